package dev.jounce.collision.geometry;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A mesh without repeated or unused vertices, its triangles sorted by whether they have area. */
final class WeldedMesh {
  private static final double CELLS_PER_METRE = 65536;

  final float[] vertices;
  final int[] triangles;

  /** Triangles of three distinct vertices in a line. Exporters close T-junctions with them. */
  final int[] slivers;

  WeldedMesh(float[] points, int[] indices) {
    int[] sources = new int[points.length / 3];
    int[] welded = new int[indices.length];
    vertices =
        Points.select(points, Arrays.copyOf(sources, weld(points, indices, sources, welded)));
    IntStream.Builder withArea = IntStream.builder();
    IntStream.Builder inLine = IntStream.builder();
    for (int i = 0; i < welded.length; i += 3) {
      int a = welded[i];
      int b = welded[i + 1];
      int c = welded[i + 2];
      if (a != b && b != c && c != a) {
        (hasArea(a, b, c) ? withArea : inLine).add(a).add(b).add(c);
      }
    }
    triangles = withArea.build().toArray();
    slivers = inLine.build().toArray();
    if (triangles.length == 0) {
      throw new IllegalArgumentException("indices must give at least one triangle with an area");
    }
  }

  /** Fills in each vertex's source point and each corner's vertex; returns the vertex count. */
  private static int weld(float[] points, int[] indices, int[] sources, int[] welded) {
    HashChains chains = new HashChains(sources.length);
    int count = 0;
    for (int i = 0; i < indices.length; i++) {
      int point = indices[i];
      long key =
          HashChains.key(
              HashChains.key(cell(points, point, 0), cell(points, point, 1)),
              cell(points, point, 2));
      int vertex = chains.first(key);
      while (vertex >= 0 && !sameCell(points, point, sources[vertex])) {
        vertex = chains.next(vertex);
      }
      if (vertex < 0) {
        vertex = count++;
        sources[vertex] = point;
        chains.add(key, vertex);
      }
      welded[i] = vertex;
    }
    return count;
  }

  private static long cell(float[] points, int point, int axis) {
    return Math.round(points[3 * point + axis] * CELLS_PER_METRE);
  }

  private static boolean sameCell(float[] points, int a, int b) {
    return cell(points, a, 0) == cell(points, b, 0)
        && cell(points, a, 1) == cell(points, b, 1)
        && cell(points, a, 2) == cell(points, b, 2);
  }

  /** A triangle has no area if rounding its coordinates could account for its height. */
  private boolean hasArea(int a, int b, int c) {
    Vector3d origin = Points.get(vertices, a);
    Vector3d u = Points.get(vertices, b).sub(origin);
    Vector3d v = Points.get(vertices, c).sub(origin);
    double longest = Math.max(u.distance(v), Math.max(u.length(), v.length()));
    return u.cross(v).length() > longest * Math.ulp((float) (origin.length() + longest));
  }
}
