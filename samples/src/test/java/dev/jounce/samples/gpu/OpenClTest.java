package dev.jounce.samples.gpu;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.phase.GpuSystem;
import dev.jounce.ecs.phase.GpuSystems;
import dev.jounce.ecs.phase.PhaseScheduler;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Skipped without an OpenCL device, unless JOUNCE_REQUIRE_OPENCL is set. */
class OpenClTest {
  private static final Logger LOG = Logger.getLogger(PhaseScheduler.class.getName());

  private static OpenClQueues queues;
  private static cl_kernel append;

  private final EcsWorld world = new EcsWorld();
  private final GpuSystems<OpenClCommands> gpu =
      world.system(PhaseScheduler.class).gpuSystems(queues);
  private final cl_mem digits = queues.upload(0);

  /** Appends a decimal digit to a number on the device, and then does something else. */
  private final class Digit implements GpuSystem<OpenClCommands> {
    private final int digit;
    private final Consumer<OpenClCommands> then;

    Digit(int digit, Consumer<OpenClCommands> then) {
      this.digit = digit;
      this.then = then;
    }

    @Override
    public boolean isEnabled() {
      return true;
    }

    @Override
    public void onSimulateGpu(OpenClCommands commands) {
      commands.dispatch(append, 1, digits, digit);
      then.accept(commands);
    }
  }

  @BeforeAll
  static void openDevice() {
    try {
      queues = new OpenClQueues();
    } catch (IllegalStateException e) {
      Assumptions.assumeTrue(System.getenv("JOUNCE_REQUIRE_OPENCL") != null, e.getMessage());
      throw e;
    }
    append =
        queues.kernel("kernel void append(global float *n, int d) { *n = *n * 10 + d; }", "append");
  }

  @AfterAll
  static void closeDevice() {
    if (queues != null) {
      queues.close();
    }
  }

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void sparksOnTheAsynchronousQueueFollowTheirParabolasWhileEnabled() {
    Sparks sparks = world.register(new Sparks(queues, 0, 5, 20));
    gpu.register(sparks);
    gpu.register(Sparks.class);
    for (int frame = 0; frame < 90; frame++) {
      sparks.setEnabled(frame < 60);
      world.update(1 / 60f);
    }
    assertArrayEquals(new float[] {-4.905f, 0.095f, 15.095f}, sparks.heights(), 1e-3f);
  }

  @Test
  void theMainQueueRunsSystemsInOrderBeforeTheFramesBody() {
    gpu.register(new Digit(1, commands -> {}));
    gpu.register(new Digit(2, commands -> {}));
    world.update(0);
    world.update(0, () -> assertEquals(1212, queues.download(digits, new float[1])[0]));
  }

  @Test
  void aSystemThatThrowsSubmitsNothingAndEveryBufferIsReleased() {
    var logged = new ArrayList<Throwable>();
    LOG.setFilter(entry -> !logged.add(entry.getThrown()));
    var kept = new ArrayList<OpenClCommands>();
    gpu.register(new Digit(1, commands -> commands.dispatch(append, 1, "text")));
    gpu.register(new Digit(2, kept::add));
    world.update(0);
    assertEquals(2, queues.download(digits, new float[1])[0]);
    assertInstanceOf(IllegalArgumentException.class, logged.getFirst());
    assertThrows(IllegalStateException.class, () -> kept.getFirst().dispatch(append, 1));
  }
}
