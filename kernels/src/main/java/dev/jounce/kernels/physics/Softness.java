package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Real;

/**
 * A constraint as an implicit spring and damper (Catto, "Soft Constraints", 2011). With effective
 * mass m, speed v and error C, the accumulated impulse λ becomes {@code massScale (λ - m (v +
 * biasRate C))}. A rate of 0 and a scale of 1 make it rigid.
 */
record Softness(Real biasRate, Real massScale) {
  static final Softness CONTACT = of(Uniform.CONTACT_BIAS_RATE, Uniform.CONTACT_MASS_SCALE);
  static final Softness ANCHORED = of(Uniform.ANCHORED_BIAS_RATE, Uniform.ANCHORED_MASS_SCALE);
  static final Softness JOINT = of(Uniform.JOINT_BIAS_RATE, Uniform.JOINT_MASS_SCALE);

  private static Softness of(Uniform biasRate, Uniform massScale) {
    return new Softness(biasRate.value(), massScale.value());
  }
}
