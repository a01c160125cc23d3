package dev.jounce.collision.narrowphase;

import dev.jounce.collision.math.Vec3;
import java.util.Arrays;

/**
 * One to four contact points that share a normal.
 *
 * <p>Anchors lie on the shapes' cores and differ only along the normal, so a point's separation is
 * {@code normal · (bInA.transform(anchorB) − anchorA) − a.roundness() − b.roundness()}.
 */
public final class Manifold {
  /** The most points of a manifold. */
  public static final int MAX_POINTS = 4;

  /** Of unit length, in A's frame, from A to B. */
  public final Vec3 normal = new Vec3();

  /** In A's frame. */
  public final Vec3[] anchorA = vectors();

  /** In B's frame. */
  public final Vec3[] anchorB = vectors();

  /** In metres between the surfaces; negative where they overlap. */
  public final float[] separation = new float[MAX_POINTS];

  public int count;

  /** The triangle of A that holds the deepest point, or 0 if A has none. */
  public int part;

  /** The material number of A's triangles at all the points, or 0 if A has none. */
  public int material;

  /** Creates a manifold without points. */
  public Manifold() {}

  /** Copies another manifold. */
  public void set(Manifold other) {
    normal.set(other.normal);
    count = other.count;
    part = other.part;
    material = other.material;
    for (int k = 0; k < count; k++) {
      anchorA[k].set(other.anchorA[k]);
      anchorB[k].set(other.anchorB[k]);
      separation[k] = other.separation[k];
    }
  }

  private static Vec3[] vectors() {
    Vec3[] vectors = new Vec3[MAX_POINTS];
    Arrays.setAll(vectors, i -> new Vec3());
    return vectors;
  }
}
