package dev.jounce;

/**
 * What pushes a joint along one of its axes: a motor or a spring. Units are those of the {@link
 * Axis}.
 *
 * @param target the position that a spring pulls towards, within ±1e6
 * @param speed what a motor turns at, or a spring's damper pulls towards; within ±1e6
 * @param stiffness in hertz up to 1e4 if {@code byFrequency}, else force for each unit of error up
 *     to 1e18
 * @param damping a damping ratio up to 1e4 if {@code byFrequency}, else force for each unit of
 *     speed up to 1e18. A drive with neither stiffness nor damping is a motor
 * @param byFrequency whether the spring is scaled to the mass that moves along the axis
 * @param maxForce the greatest force or torque, from 0 up; it may be infinite
 */
public record Drive(
    float target,
    float speed,
    float stiffness,
    float damping,
    boolean byFrequency,
    float maxForce) {
  /** No drive. */
  public static final Drive NONE = motor(0, 0);

  /** Checks the ranges. */
  public Drive {
    float most = byFrequency ? 1e4f : (float) Require.MAX_LOAD;
    Require.setting("target", target);
    Require.setting("speed", speed);
    Require.within(byFrequency ? "hertz" : "stiffness", stiffness, 0, most);
    Require.within(byFrequency ? "dampingRatio" : "damping", damping, 0, most);
    Require.within("maxForce", maxForce, 0, Float.POSITIVE_INFINITY);
  }

  /** Returns a motor. At a speed of 0 it is a brake, or friction. */
  public static Drive motor(float speed, float maxForce) {
    return new Drive(0, speed, 0, 0, false, maxForce);
  }

  /**
   * Returns a spring towards 0 at which the joint's two bodies alone would swing at a frequency,
   * with a damping ratio at which 1 is critical. It must have a frequency above 0.
   */
  public static Drive spring(float hertz, float dampingRatio) {
    Require.within("hertz", hertz, Float.MIN_NORMAL, 1e4f);
    return new Drive(0, 0, hertz, dampingRatio, true, Float.POSITIVE_INFINITY);
  }

  /**
   * Returns a spring towards 0 by its constants, as suits one that carries more than its two
   * bodies.
   */
  public static Drive stiffness(float stiffness, float damping) {
    return new Drive(
        0, 0, stiffness, damping, false, stiffness + damping > 0 ? Float.POSITIVE_INFINITY : 0);
  }

  /** Returns a copy with another target. */
  public Drive towards(float target) {
    return new Drive(target, speed, stiffness, damping, byFrequency, maxForce);
  }

  /** Returns a copy with another speed. */
  public Drive atSpeed(float speed) {
    return new Drive(target, speed, stiffness, damping, byFrequency, maxForce);
  }

  /** Returns a copy with another greatest force. */
  public Drive limitedTo(float maxForce) {
    return new Drive(target, speed, stiffness, damping, byFrequency, maxForce);
  }
}
