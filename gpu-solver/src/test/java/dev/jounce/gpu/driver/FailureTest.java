package dev.jounce.gpu.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.Backend;
import dev.jounce.World;
import dev.jounce.gpu.Device;
import dev.jounce.gpu.Requirements;
import dev.jounce.gpu.Twins;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.Scene;
import java.time.Duration;
import org.jocl.CL;
import org.jocl.cl_context;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Requirements.class)
class FailureTest {
  private final Rig rig = new Rig();

  @AfterEach
  void restore() {
    rig.close();
    CL.setExceptionsEnabled(false);
  }

  /** The share is of the calls in a step; the last is the one that reads the results. */
  @ParameterizedTest
  @CsvSource({"0, -4, out of memory", "0.5, -5, was reset", "1, -9999, lost"})
  void theCpuCompletesAStepThatTheDeviceFails(double share, int status, String cause) {
    try (var twins = Twins.of(BuiltInScene.PYRAMIDS, 0.01)) {
      twins.step(5);
      int before = rig.calls;
      twins.step(1);
      rig.failingCall = rig.calls + (int) (share * (rig.calls - before - 1));
      rig.status = status;
      assertCpuTakesOver(twins, cause);
    }
  }

  @Test
  void aDeviceThatSilentlyStopsIsNotBelieved() {
    try (var twins = Twins.of(BuiltInScene.PYRAMIDS, 0.01)) {
      twins.step(5);
      rig.dropsLaunches = true;
      assertCpuTakesOver(twins, "lost");
    }
  }

  @Test
  void aWorldKeepsItsBackEndIfAnotherCannotStart() {
    try (World world = World.builder().backend(Backend.SCALAR).build()) {
      rig.dropsLaunches = true;
      assertFails(() -> world.setBackend(Backend.OPENCL), "does not compute as the CPU does");
      assertFails(() -> world.setBackend(Backend.OPENCL, "abacus"), "no OpenCL device is 'abacus'");
      assertThrows(IllegalArgumentException.class, () -> world.setBackend(Backend.AUTO, "0"));
      assertEquals("it was asked for", world.backend().reason());
    }
  }

  /** Other code in the JVM may have told JOCL to throw. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theDriversOwnRefusalsAreExplained(boolean joclThrows) {
    CL.setExceptionsEnabled(joclThrows);
    int chosen = Device.choose(Device.all(), "").device().number();
    try (var session = new Session(Drivers.scan().get(chosen))) {
      Throwable refusal = assertFails(() -> new Program(session, "#error unheard_of"), "compiler");
      assertTrue(refusal.getCause().getMessage().contains("unheard_of"));
      assertFails(() -> new DeviceBuffer(session).reserve(1L << 50), "out of memory");
    }
  }

  /** Every OpenCL object holds a reference to its context. */
  @Test
  void closingFreesEveryObject() throws InterruptedException {
    cl_context context;
    try (var twins = Twins.of(BuiltInScene.PILE, 0.02)) {
      twins.step(60);
      context = rig.session.context;
      CL.clRetainContext(context);
    }
    // The driver's own threads let go of finished commands a moment later.
    for (int i = 0; i < 6000 && references(context) > 1; i++) {
      Thread.sleep(Duration.ofMillis(10));
    }
    assertEquals(1, references(context));
    CL.clReleaseContext(context);
  }

  private static long references(cl_context context) {
    return Drivers.number(
        (size, value, got) ->
            CL.clGetContextInfo(context, CL.CL_CONTEXT_REFERENCE_COUNT, size, value, got));
  }

  private static void assertCpuTakesOver(Twins twins, String cause) {
    twins.cpu.step(Scene.TIME_STEP);
    Throwable failure = assertFails(() -> twins.device.step(Scene.TIME_STEP), cause);
    assertTrue(failure.getMessage().contains("a CPU back end"));
    assertFalse(twins.device.backend().running() == Backend.OPENCL);
    assertEquals(twins.cpu.stateHash(), twins.device.stateHash());
    twins.step(3);
  }

  private static Throwable assertFails(Executable call, String words) {
    Throwable thrown = assertThrows(IllegalStateException.class, call);
    assertTrue(thrown.getMessage().contains(words), thrown.getMessage());
    return thrown;
  }
}
