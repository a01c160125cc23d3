package dev.jounce.collision.query;

import dev.jounce.collision.math.Vec3;

/** The answer to a query of one shape, in that shape's frame. */
public final class Hit {
  /**
   * Of a ray or a cast, the metres travelled. Otherwise the gap, which is negative in an overlap.
   */
  public float distance;

  /** On the shape's surface, or where a ray began if that was inside. */
  public final Vec3 point = new Vec3();

  /** Of unit length, out of the shape. */
  public final Vec3 normal = new Vec3();

  /** The triangle, or 0 if the shape has none. */
  public int part;

  /** The triangle's material number, or 0. */
  public int material;

  Hit() {}

  void set(Hit other) {
    distance = other.distance;
    point.set(other.point);
    normal.set(other.normal);
  }
}
