package dev.jounce.collision.narrowphase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;

/** Every convex pair against the oracle, from a cold start and along a path with hints. */
class ConvexPairTest {
  private final NarrowPhase phase = new NarrowPhase();

  @Property(tries = 500, seed = "1")
  void pairsOfLikeSizeAgreeWithTheOracle(
      @ForAll Samples.Kind kindA, @ForAll Samples.Kind kindB, @ForAll long seed) {
    Random random = new Random(seed);
    float size = new float[] {0.01f, 0.6f, 0.6f, 100}[random.nextInt(4)];
    Shape a = Samples.convex(kindA, random, size);
    Shape b = Samples.convex(kindB, random, size);
    follow(a, b, random, size, size);
  }

  @Property(tries = 200, seed = "2")
  void tinyShapesOnHugeOnesAgreeWithTheOracle(
      @ForAll Samples.Kind tiny, @ForAll Samples.Kind huge, @ForAll long seed) {
    Random random = new Random(seed);
    Shape a = Samples.convex(tiny, random, 0.02f);
    Shape b = Samples.convex(huge, random, 100);
    if (random.nextBoolean()) {
      follow(a, b, random, 0.02f, 100);
    } else {
      follow(b, a, random, 0.02f, 100);
    }
  }

  @Property(tries = 300, seed = "3")
  void deepAndCoincidentPairsAgreeWithTheOracle(
      @ForAll Samples.Kind kindA, @ForAll Samples.Kind kindB, @ForAll long seed) {
    Random random = new Random(seed);
    Shape a = Samples.convex(kindA, random, 1);
    Shape b = kindA == kindB && random.nextBoolean() ? a : Samples.convex(kindB, random, 1);
    double offset = random.nextInt(3) == 0 ? 0 : random.nextDouble();
    Placement at = Placement.random(random, Placement.randomDirection(random).mul(offset));
    check(a, b, Solid.of(a), Solid.of(b), at, 0.02f, 0, 1);
  }

  /** Hulls this large find their support by climbing. */
  @Property(tries = 12, seed = "4")
  void hullsOfManyVerticesAgreeWithTheOracle(@ForAll Samples.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Shape hull =
        random.nextBoolean()
            ? Samples.prism(17, 0.5f, 0.3f)
            : Samples.rock(random, 40, 1, 0.5f, 0.7f);
    follow(Samples.convex(kind, random, 0.6f), hull, random, 0.6f, 1);
  }

  private void follow(Shape a, Shape b, Random random, float small, float large) {
    Solid solidA = Solid.of(a);
    Solid solidB = Solid.of(b);
    float margin = Math.min(0.02f, small);
    Placement at = Placement.random(random, Placement.randomDirection(random).mul(1.2 * large));
    long hint = 0;
    for (int step = 0; step < 5; step++) {
      Solid.Separation now = solidA.separation(solidB.at(at));
      double wanted = random.nextInt(4) == 0 ? 0 : random.nextDouble(-0.06, 0.08) * small;
      at = at.moved(wanted + a.roundness() + b.roundness() - now.distance(), now.axis());
      check(a, b, solidA, solidB, at, margin, 0, large);
      check(a, b, solidA, solidB, at, margin, hint, large);
      hint = phase.hint();
      at = at.moved(0.1 * small, Placement.randomDirection(random));
      if (random.nextBoolean()) {
        at = at.turned(0.05 * small / (b.reach() + small), Placement.randomDirection(random));
      }
    }
  }

  private void check(
      Shape a,
      Shape b,
      Solid solidA,
      Solid local,
      Placement at,
      float margin,
      long hint,
      float scale) {
    Solid solidB = local.at(at);
    double radii = (double) a.roundness() + b.roundness();
    double truth = solidA.separation(solidB).distance() - radii;
    double size = Math.min(a.innerRadius(), b.innerRadius());
    double noise = 3e-6 * scale;
    double tolerance = 2 * noise + 3e-4 * size + 6e-3 * Math.min(size, 0.3);
    int count = phase.collide(a, b, at.pose(), margin, margin, hint);
    if (count == 0) {
      assertTrue(truth > margin - tolerance, "missed a contact at " + truth);
      Vector3d axis = Solid.exact(phase.gapAxis());
      assertEquals(1, axis.length(), 1e-5);
      assertTrue(phase.gap() >= margin - noise, "gap " + phase.gap());
      assertTrue(
          phase.gap() <= solidA.separationAlong(axis, solidB) - radii + noise, "gap too big");
      return;
    }
    assertEquals(1, count);
    double least = Answers.leastSeparation(phase, 1, a, b, at, margin, noise + 1e-4 * size);
    Manifold manifold = phase.manifold(0);
    double along = solidA.separationAlong(Solid.exact(manifold.normal), solidB) - radii;
    assertEquals(along, least, tolerance, "depth along the normal");
    // A shallow overlap of hulls may settle for a local optimum.
    boolean mayBeLocal = least + radii < 0 && least + radii > -Math.min(0.125 * size, 0.05);
    if (!mayBeLocal || !(a instanceof ConvexHull || b instanceof ConvexHull || radii > 0)) {
      assertEquals(truth, least, tolerance, "least separation");
    }
    // A capsule's second point may lie a little beside the other core.
    boolean capsule = a instanceof Capsule || b instanceof Capsule;
    double slack = tolerance + (capsule && manifold.count > 1 ? Math.min(0.1 * size, 0.03) : 0);
    for (int i = 0; i < manifold.count; i++) {
      assertEquals(0, solidA.distanceTo(Solid.exact(manifold.anchorA[i])), slack, "anchor A");
      assertEquals(0, local.distanceTo(Solid.exact(manifold.anchorB[i])), slack, "anchor B");
    }
  }
}
