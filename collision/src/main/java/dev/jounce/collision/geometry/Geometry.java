package dev.jounce.collision.geometry;

/** The core of a shape, in the form that collision routines read. */
public sealed interface Geometry permits Polytope, Surface {
  /** Returns the greatest distance of a vertex from the origin. */
  float reach();

  /** Returns the radius of a ball about the centre that fits inside, or 0 without a volume. */
  float innerRadius();
}
