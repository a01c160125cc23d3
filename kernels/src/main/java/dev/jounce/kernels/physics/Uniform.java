package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Real;

/** The numbers that all items of a pass share. */
enum Uniform {
  /** The length of the step. */
  STEP,
  SUBSTEP,
  INVERSE_SUBSTEP,
  /** The time by which positions have advanced. */
  ELAPSED,
  GRAVITY_X,
  GRAVITY_Y,
  GRAVITY_Z,
  /** Scales the last step's impulses to this step's length. */
  WARM_START,
  /** 1 in the first pass of each substep after the first, else 0. */
  NEW_SUBSTEP,
  /** -1 in the closing pass, which may take back the impulses of earlier substeps; else 0. */
  TAKE_BACK,
  /** With the next five, the softness of each kind of constraint: see {@link Softness}. */
  CONTACT_BIAS_RATE,
  CONTACT_MASS_SCALE,
  ANCHORED_BIAS_RATE,
  ANCHORED_MASS_SCALE,
  JOINT_BIAS_RATE,
  JOINT_MASS_SCALE,
  /** The most negative bias: minus the greatest speed at which overlap is undone. */
  LEAST_BIAS,
  /** One over the separation at which a point stops counting as touching. */
  INVERSE_TOUCH_DISTANCE,
  /** The approach speed under which nothing bounces. */
  BOUNCE_SPEED,
  MAX_SPEED,
  MAX_SPIN,
  REST_SPEED;

  private static final Area AREA = Area.uniform("uniforms");

  @SuppressWarnings("EnumOrdinal") // The solver's copy of this enum is printed in the same order.
  Real value() {
    return AREA.real(ordinal());
  }
}
