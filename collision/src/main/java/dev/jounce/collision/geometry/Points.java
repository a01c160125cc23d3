package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Vec3;
import org.joml.Vector3d;

/** Queries on flat xyz arrays. */
public final class Points {
  private Points() {}

  /** Returns the first of the vectors {@code from} to {@code to - 1} farthest along a direction. */
  public static int farthest(float[] vectors, int from, int to, Vec3 direction) {
    // Leads over the first vector matter only when positive, and positive floats order as their
    // bits do. That leaves the loop without a branch to mispredict.
    float first = direction.dot(vectors, from);
    int bestLead = 0;
    int best = from;
    for (int i = from + 1; i < to; i++) {
      int lead = Math.max(bestLead, Float.floatToRawIntBits(direction.dot(vectors, i) - first));
      best = Math.max(best, i & ((bestLead - lead) >> 31));
      bestLead = lead;
    }
    return best;
  }

  static Vector3d get(float[] points, int index) {
    return new Vector3d(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
  }

  static void put(float[] points, int index, Vector3d value) {
    points[3 * index] = (float) value.x;
    points[3 * index + 1] = (float) value.y;
    points[3 * index + 2] = (float) value.z;
  }

  static float[] select(float[] points, int[] indices) {
    float[] selected = new float[3 * indices.length];
    for (int i = 0; i < indices.length; i++) {
      System.arraycopy(points, 3 * indices[i], selected, 3 * i, 3);
    }
    return selected;
  }

  static float reach(float[] points) {
    double squared = 0;
    for (int i = 0; i < points.length; i += 3) {
      squared = Math.max(squared, Vector3d.lengthSquared(points[i], points[i + 1], points[i + 2]));
    }
    return (float) Math.sqrt(squared);
  }

  /** Returns new vectors, each component times a factor. */
  static float[] scaled(float[] vectors, float x, float y, float z) {
    float[] result = new float[vectors.length];
    for (int i = 0; i < result.length; i += 3) {
      result[i] = vectors[i] * x;
      result[i + 1] = vectors[i + 1] * y;
      result[i + 2] = vectors[i + 2] * z;
    }
    return result;
  }

  /** Returns the square of twice a triangle's area. */
  static double squaredParallelogram(float[] corners) {
    return Vector3d.lengthSquared(
        across(corners, 1, 2), across(corners, 2, 0), across(corners, 0, 1));
  }

  /**
   * Writes a triangle's unit normal and the normal's product with its points. The output may be the
   * input.
   */
  public static void plane(float[] corners, float[] out, int at) {
    double nx = across(corners, 1, 2);
    double ny = across(corners, 2, 0);
    double nz = across(corners, 0, 1);
    double inverse = 1 / (Math.sqrt(nx * nx + ny * ny + nz * nz) + 1e-100);
    float x = (float) (nx * inverse);
    float y = (float) (ny * inverse);
    float z = (float) (nz * inverse);
    out[at + 3] =
        (float) (x * (double) corners[0] + y * (double) corners[1] + z * (double) corners[2]);
    out[at] = x;
    out[at + 1] = y;
    out[at + 2] = z;
  }

  /** Returns twice a triangle's area in the plane of two axes. */
  private static double across(float[] corners, int u, int v) {
    return (corners[6 + v] - (double) corners[v]) * (corners[3 + u] - (double) corners[u])
        - (corners[3 + v] - (double) corners[v]) * (corners[6 + u] - (double) corners[u]);
  }
}
