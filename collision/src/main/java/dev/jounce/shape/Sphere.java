package dev.jounce.shape;

import dev.jounce.collision.geometry.Polytope;

/** A solid ball about the origin. */
public final class Sphere extends Shape {
  /**
   * Creates a sphere.
   *
   * @param radius in metres, from {@link #MIN_SIZE} to {@link #MAX_SIZE}
   */
  public Sphere(float radius) {
    super(Polytope.segment(0), Arguments.size("radius", radius));
  }

  /** Returns the radius in metres. */
  public float radius() {
    return roundness();
  }

  @Override
  Shape stretch(float x, float y, float z) {
    float factor = Math.abs(x);
    return factor == Math.abs(y) && factor == Math.abs(z)
        ? new Sphere(radius() * factor)
        : new ScaledShape(this, x, y, z);
  }

  @Override
  public MassProperties massProperties() {
    return Capsule.massProperties(radius(), 0);
  }

  @Override
  public String toString() {
    return "Sphere[radius=" + radius() + "]";
  }
}
