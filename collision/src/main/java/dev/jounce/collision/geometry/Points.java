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
    for (int i = 0; i < points.length / 3; i++) {
      squared = Math.max(squared, get(points, i).lengthSquared());
    }
    return (float) Math.sqrt(squared);
  }
}
