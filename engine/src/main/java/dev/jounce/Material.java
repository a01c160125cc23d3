package dev.jounce;

/**
 * What a surface is like. Start from {@link #DEFAULT} and change what differs.
 *
 * @param friction from 0 to 1,000; a pair takes the geometric mean
 * @param restitution from 0 to 1; a pair takes the larger. Impacts under 1 m/s do not bounce
 * @param rollingResistance from 0 to 1,000: the greatest torque against rolling, over the normal
 *     force times the radius of the smaller dynamic shape. A pair takes the larger
 * @param surfaceVelocityX how fast the surface moves, as a conveyor's does, along the collider's X
 *     axis; in m/s within ±1e6. What points out of the surface is ignored
 * @param surfaceVelocityY likewise
 * @param surfaceVelocityZ likewise
 */
public record Material(
    float friction,
    float restitution,
    float rollingResistance,
    float surfaceVelocityX,
    float surfaceVelocityY,
    float surfaceVelocityZ) {
  /** Friction 0.5, and all else zero. */
  public static final Material DEFAULT = new Material(0.5f, 0, 0, 0, 0, 0);

  /** Checks the ranges. */
  public Material {
    Require.friction(friction);
    Require.restitution(restitution);
    Require.within("rollingResistance", rollingResistance, 0, 1000);
    Require.vector(
        "surfaceVelocity", surfaceVelocityX, surfaceVelocityY, surfaceVelocityZ, Require.MAX_RATE);
  }

  /** Returns a copy with another friction. */
  public Material withFriction(float friction) {
    return new Material(
        friction,
        restitution,
        rollingResistance,
        surfaceVelocityX,
        surfaceVelocityY,
        surfaceVelocityZ);
  }

  /** Returns a copy with another restitution. */
  public Material withRestitution(float restitution) {
    return new Material(
        friction,
        restitution,
        rollingResistance,
        surfaceVelocityX,
        surfaceVelocityY,
        surfaceVelocityZ);
  }

  /** Returns a copy with another rolling resistance. */
  public Material withRollingResistance(float rollingResistance) {
    return new Material(
        friction,
        restitution,
        rollingResistance,
        surfaceVelocityX,
        surfaceVelocityY,
        surfaceVelocityZ);
  }

  /** Returns a copy with another surface velocity. */
  public Material withSurfaceVelocity(float x, float y, float z) {
    return new Material(friction, restitution, rollingResistance, x, y, z);
  }

  /** Returns whether the surface has a velocity. */
  public boolean moves() {
    return surfaceVelocityX != 0 || surfaceVelocityY != 0 || surfaceVelocityZ != 0;
  }
}
