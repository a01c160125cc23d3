package dev.jounce.gpu;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import dev.jounce.Backend;
import dev.jounce.BodyDef;
import dev.jounce.Counter;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.shape.Box;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A hundred separate stacks of two boxes, at rest but awake. */
@ExtendWith(Requirements.class)
class TrafficTest {
  private final World world =
      World.builder().backend(Backend.OPENCL).threads(1).sleep(false).build();
  private RigidBody top;

  @BeforeEach
  void settle() {
    world.createBody(BodyDef.fixed(new Box(300, 1, 5)).at(0, -1, 0));
    for (int i = 0; i < 200; i++) {
      top = world.createBody(BodyDef.dynamic(new Box(.5f, .5f, .5f)).at(i & ~1, 0.5 + i % 2, 0));
    }
    for (int i = 0; i < 30; i++) {
      world.step(1 / 60f);
    }
  }

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void onlyWhatChangedIsSent() {
    assertEquals(0, world.profile().count(Counter.DEVICE_KIB_SENT));
    top.applyForce(1, 0, 0);
    world.step(1 / 60f);
    assertEquals(1, world.profile().count(Counter.DEVICE_KIB_SENT));
  }

  @Test
  void islandsAndThinColoursShareOneLaunchAPass() {
    // Load, prepare, four times solve and advance, the closing pass, and store.
    assertEquals(12, world.profile().count(Counter.DEVICE_LAUNCHES));
  }

  @Test
  void aStepMakesNoGarbage() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] bytes = new long[21];
    for (int i = 0; i < bytes.length; i++) {
      top.applyForce(1, 0, 0);
      long before = threads.getCurrentThreadAllocatedBytes();
      world.step(1 / 60f);
      bytes[i] = threads.getCurrentThreadAllocatedBytes() - before;
    }
    Arrays.sort(bytes);
    assertEquals(0, bytes[bytes.length / 2]);
  }
}
