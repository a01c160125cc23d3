package dev.jounce.collision.math;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;

class SimplexTest {
  @Property(tries = 3000, seed = "1")
  void aFlatTetrahedronHoldsNoTargetThatIsBesideIt(@ForAll long seed) {
    Random random = new Random(seed);
    Vector3d u = anyVector(random);
    Vector3d v = anyVector(random);
    Simplex simplex = new Simplex();
    for (int corner = 0; corner < 4; corner++) {
      Vector3d w = new Vector3d(u).mul(1.3 + corner % 2).fma(corner / 2 - 0.4, v);
      simplex.add(corner, w.x, w.y, w.z);
    }
    assertFalse(simplex.reduce());
    assertTrue(simplex.distanceSquared > 0);
  }

  @Property(tries = 300, seed = "1")
  void aNeedleHoldsATargetInsideIt(@ForAll long seed) {
    Vector3d jitter = anyVector(new Random(seed)).mul(1e-4);
    Simplex simplex = new Simplex();
    simplex.add(0, -0.01, -0.01, -0.01);
    simplex.add(1, 0.02, -0.01, -0.01);
    simplex.add(2, -0.01, 0.02, -0.01);
    simplex.add(3, jitter.x, jitter.y, 1e6);
    assertTrue(simplex.reduce());
  }

  private static Vector3d anyVector(Random random) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
  }
}
