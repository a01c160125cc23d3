package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Vec3;

/** A convex core with a curved surface. Collision reads it through a {@link SampledCore}. */
public abstract sealed class Curve implements Geometry permits Frustum, SupportCurve {
  /** A polyhedron just inside the surface, which finds the way out of a deep overlap. */
  public final Polytope facets;

  Curve(Polytope facets) {
    this.facets = facets;
  }

  /** Returns the core of a curved shape. */
  public static Curve of(GeometryHolder shape) {
    return (Curve) shape.geometry;
  }

  /** Writes the point farthest along a unit direction. */
  abstract void support(Vec3 direction, SampledCore view, Vec3 out);

  /**
   * Writes, as the view's leading vertices, the flat part of the surface that most nearly faces a
   * unit direction, and its normal. Returns the number of points: 1, 2 for a straight line, or the
   * corners of a polygon, counter-clockwise.
   *
   * @param toward a point near which the outline of a round face should be truest
   */
  abstract int face(Vec3 direction, Vec3 toward, SampledCore view, Vec3 normal);

  /** Writes, as the view's leading vertices, the points that could touch a plane; counts them. */
  abstract int candidates(Vec3 direction, SampledCore view);

  @Override
  public float innerRadius() {
    return facets.innerRadius();
  }
}
