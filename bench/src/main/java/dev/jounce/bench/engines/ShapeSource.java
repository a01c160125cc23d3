package dev.jounce.bench.engines;

import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import dev.jounce.shape.TriangleMesh;

/** The arrays that an engine builds a mesh from or, without indices, a hull. None is copied. */
public final class ShapeSource {
  private final float[] points;
  private final int[] indices;

  public ShapeSource(float[] points, int... indices) {
    this.points = points;
    this.indices = indices;
  }

  public Shape build() {
    return isMesh() ? new TriangleMesh(points, indices) : new ConvexHull(points);
  }

  boolean isMesh() {
    return indices.length > 0;
  }

  float[] points() {
    return points;
  }

  int[] indices() {
    return indices;
  }
}
