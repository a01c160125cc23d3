package dev.jounce.collision.narrowphase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Shape;
import org.joml.Vector3d;

/** Checks that hold for any answer of the narrow phase. */
final class Answers {
  private Answers() {}

  /** Checks each manifold's arithmetic and returns the least separation of any point. */
  static double leastSeparation(
      NarrowPhase phase, int count, Shape a, Shape b, Placement at, float margin, double noise) {
    double least = Double.POSITIVE_INFINITY;
    for (int m = 0; m < count; m++) {
      Manifold manifold = phase.manifold(m);
      Vector3d normal = Solid.exact(manifold.normal);
      assertEquals(1, normal.length(), 1e-5, "length of the normal");
      assertTrue(manifold.count >= 1 && manifold.count <= 4, "point count");
      for (int i = 0; i < manifold.count; i++) {
        double cores = manifold.separation[i] + (double) a.roundness() + b.roundness();
        Vector3d between =
            at.transform(Solid.exact(manifold.anchorB[i])).sub(Solid.exact(manifold.anchorA[i]));
        assertEquals(0, between.fma(-cores, normal).length(), noise, "anchors and separation");
        assertTrue(manifold.separation[i] <= margin + noise, "point beyond the margin");
        least = Math.min(least, manifold.separation[i]);
      }
    }
    return least;
  }
}
