package dev.jounce.shape;

import dev.jounce.collision.geometry.Polytope;

/**
 * Solid ground below y = 0 of its frame, out to {@link #MAX_SIZE}, for bodies that are not dynamic.
 * Whatever sinks into it is pushed out along Y. Turn its body or collider to make a slope or a
 * wall.
 */
public final class Plane extends Shape {
  private static final Polytope GROUND = Polytope.slab(MAX_SIZE);

  /** Creates a plane. */
  public Plane() {
    super(GROUND, 0);
  }

  @Override
  Shape stretch(float x, float y, float z) {
    if (y < 0) {
      throw new IllegalArgumentException("y must be positive for a plane, but is " + y);
    }
    return this;
  }

  @Override
  public MassProperties massProperties() {
    throw massless();
  }

  @Override
  public String toString() {
    return "Plane";
  }
}
