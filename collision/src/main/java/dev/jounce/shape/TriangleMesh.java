package dev.jounce.shape;

import dev.jounce.collision.geometry.Surface;
import java.util.Objects;

/**
 * A surface of one-sided triangles, for static bodies. A body whose centre is behind a triangle
 * passes through it.
 *
 * <p>Vertices that round to the same multiple of 2⁻¹⁶ m are welded, and triangles without area are
 * dropped. Bodies slide smoothly over the edges that triangles then share.
 */
public final class TriangleMesh extends Shape {
  /** The most triangles that a mesh may have. It may have three times as many vertices. */
  public static final int MAX_TRIANGLES = 16_000_000;

  /**
   * Builds a mesh. The arrays are not kept.
   *
   * @param vertices x, y and z of each vertex, in metres and within {@link #MAX_SIZE} of 0
   * @param indices three vertex numbers for each triangle, counter-clockwise seen from its front
   * @throws IllegalArgumentException also if no triangle has an area
   */
  public TriangleMesh(float[] vertices, int[] indices) {
    super(build(vertices, indices), 0);
  }

  private static Surface build(float[] vertices, int[] indices) {
    Arguments.triples(
        "indices", Objects.requireNonNull(indices, "indices").length, 1, MAX_TRIANGLES);
    float[] points = Arguments.points("vertices", vertices, 3, 3 * MAX_TRIANGLES);
    int[] corners = indices.clone();
    for (int i = 0; i < corners.length; i++) {
      if (corners[i] < 0 || corners[i] >= points.length / 3) {
        throw new IllegalArgumentException(
            "indices[%s] must be from 0 to %s, but is %s"
                .formatted(i, points.length / 3 - 1, corners[i]));
      }
    }
    return new Surface(points, corners);
  }

  /** Returns a new array with x, y and z of each vertex that is left after welding. */
  public float[] vertices() {
    return Surface.of(this).vertices.clone();
  }

  /** Returns a new array of the triangles over {@link #vertices()}, in the mesh's own order. */
  public int[] indices() {
    return Surface.of(this).corners.clone();
  }

  @Override
  public MassProperties massProperties() {
    throw new UnsupportedOperationException("a triangle mesh has no mass; use it on a static body");
  }

  @Override
  public String toString() {
    return "TriangleMesh[" + Surface.of(this).corners.length / 3 + " triangles]";
  }
}
