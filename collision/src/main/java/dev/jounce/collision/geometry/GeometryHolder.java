package dev.jounce.collision.geometry;

/**
 * Carries a shape's geometry without showing it in the public API. This module reads it with {@link
 * Polytope#of} and {@link Surface#of}.
 */
public class GeometryHolder {
  final Geometry geometry;

  /** Holds {@code geometry}. */
  protected GeometryHolder(Geometry geometry) {
    this.geometry = geometry;
  }
}
