package dev.jounce.shape;

import dev.jounce.collision.geometry.Frustum;

/** A solid with a circular base, centred on the origin and lying along Y. */
abstract sealed class RoundSolid extends Shape permits Cylinder, Cone {
  RoundSolid(float radius, float halfHeight, boolean pointed) {
    super(
        new Frustum(
            Arguments.size("radius", radius), Arguments.size("halfHeight", halfHeight), pointed),
        0);
  }

  /** Returns the radius in metres. */
  public float radius() {
    return ((Frustum) geometryOf(this)).radius;
  }

  /** Returns half the length along Y, in metres. */
  public float halfHeight() {
    return ((Frustum) geometryOf(this)).halfHeight;
  }

  @Override
  public String toString() {
    return getClass().getSimpleName()
        + "[radius="
        + radius()
        + ", halfHeight="
        + halfHeight()
        + "]";
  }
}
