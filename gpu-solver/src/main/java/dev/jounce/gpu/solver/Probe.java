package dev.jounce.gpu.solver;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.jounce.gpu.driver.DeviceBuffer;
import dev.jounce.gpu.driver.DeviceKernel;
import dev.jounce.gpu.driver.Session;
import dev.jounce.solver.BackendFailure;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Checks that a device computes as it claims to, on the values where drivers tend not to. */
final class Probe {
  private static final List<String> OPERATIONS =
      List.of("a * b - c", "fma", "division", "sqrt", "minimum", "maximum", "doubles");

  static final int ANSWERS = OPERATIONS.size();

  private static final float[] VALUES = {
    0f,
    -0f,
    1e-42f,
    1e-20f,
    0.1f,
    -0.7f,
    1 + 0x1p-12f,
    3,
    7,
    3e38f,
    Float.POSITIVE_INFINITY,
    Float.NaN
  };

  private Probe() {}

  static void run(Session session, DeviceKernel kernel) {
    int count = VALUES.length * VALUES.length;
    float[] inputs = new float[3 * count];
    for (int i = 0; i < count; i++) {
      inputs[3 * i] = VALUES[i / VALUES.length];
      inputs[3 * i + 1] = VALUES[i % VALUES.length];
      // Less the rounded product, only a fused one leaves anything.
      inputs[3 * i + 2] = inputs[3 * i] * inputs[3 * i + 1];
    }
    float[] answers = compute(session, kernel, inputs);
    for (int i = 0; i < count; i++) {
      float a = inputs[3 * i];
      float b = inputs[3 * i + 1];
      float[] expected = expected(a, b, inputs[3 * i + 2]);
      for (int k = 0; k < ANSWERS; k++) {
        if (Float.compare(expected[k], answers[ANSWERS * i + k]) != 0) {
          throw new BackendFailure(
              ("the OpenCL device does not compute as the CPU does (%s of %s and %s gave %s, not"
                      + " %s): use a newer driver, another device or a CPU back end")
                  .formatted(OPERATIONS.get(k), a, b, answers[ANSWERS * i + k], expected[k]));
        }
      }
    }
  }

  private static float[] expected(float a, float b, float c) {
    return new float[] {
      a * b - c,
      Math.fma(a, b, -c),
      a / b,
      (float) Math.sqrt(a),
      a < b ? a : b,
      b < a ? a : b,
      (float) ((double) a * b - c)
    };
  }

  private static float[] compute(Session session, DeviceKernel kernel, float[] inputs) {
    int count = inputs.length / 3;
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment sent = arena.allocateFrom(JAVA_FLOAT, inputs);
      MemorySegment received = arena.allocate(JAVA_FLOAT, (long) ANSWERS * count);
      DeviceBuffer in = new DeviceBuffer(session);
      DeviceBuffer out = new DeviceBuffer(session);
      in.reserve(sent.byteSize());
      out.reserve(received.byteSize());
      in.write(sent, sent.byteSize());
      kernel.with(in).with(out).with(count).launch(count);
      out.read(received, received.byteSize());
      return received.toArray(JAVA_FLOAT);
    }
  }
}
