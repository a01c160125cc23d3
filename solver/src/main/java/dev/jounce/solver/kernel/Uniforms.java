package dev.jounce.solver.kernel;

import static dev.jounce.solver.kernel.Layout.BUNDLE;

import java.util.Arrays;

/** The numbers that all items of a pass share, each repeated across a bundle. */
public final class Uniforms {
  final AlignedFloats floats = new AlignedFloats(Uniform.values().length * BUNDLE);

  public Uniforms() {}

  @SuppressWarnings("EnumOrdinal") // Kernels are generated with these positions.
  public void set(Uniform uniform, float value) {
    int at = floats.start + uniform.ordinal() * BUNDLE;
    Arrays.fill(floats.values, at, at + BUNDLE, value);
  }

  /** Copies each number once, in the order of {@link Uniform}. */
  public void copyTo(float[] dest) {
    for (int i = 0; i < dest.length; i++) {
      dest[i] = floats.values[floats.start + i * BUNDLE];
    }
  }
}
