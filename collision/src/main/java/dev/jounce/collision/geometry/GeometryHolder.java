package dev.jounce.collision.geometry;

/**
 * Carries a shape's geometry without showing it in the public API. This module reads it with {@link
 * Polytope#of}, {@link Curve#of} and {@link Surface#of}.
 */
public class GeometryHolder {
  final Geometry geometry;

  /** Holds {@code geometry}. */
  protected GeometryHolder(Geometry geometry) {
    this.geometry = geometry;
  }

  /** Returns the geometry of a shape. */
  protected static Geometry geometryOf(GeometryHolder shape) {
    return shape.geometry;
  }
}
