package dev.jounce.collision.geometry;

/** The core of a shape, in the form that collision routines read. */
public sealed interface Geometry permits Polytope, Curve, Surface {
  /** Returns a distance from the origin that no point of the core exceeds. */
  float reach();

  /** Returns the radius of a ball about the centre that fits inside, or 0 without a volume. */
  float innerRadius();
}
