package dev.jounce.collision.narrowphase;

import static java.lang.Math.abs;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;
import dev.jounce.shape.Cone;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Plane;
import dev.jounce.shape.ScaledShape;
import dev.jounce.shape.Shape;
import dev.jounce.shape.SupportShape;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/**
 * Every kind of convex shape against every other, and curved ones at rest on each kind of ground.
 */
class CurvedPairTest {
  private static final float MARGIN = 0.02f;
  private static final Vector3d UP = new Vector3d(0, 1, 0);
  private static final Vector3d Z = new Vector3d(0, 0, 1);

  /** Each has its top at the height beside it, round x = z = 1. */
  private static final List<Ground> GROUNDS =
      List.of(
          new Ground(new Plane(), 0),
          new Ground(new Box(50, 1, 50), 1),
          new Ground(new Box(2, 1, 2), 1),
          new Ground(Samples.hullOf(new Box(2, 1, 2)), 1),
          new Ground(new Cylinder(3, 1), 1),
          new Ground(Samples.terrain(20, 0.25f, (x, z) -> 0), 0),
          new Ground(new HeightField(9, 9, new float[81], 0.3f, 0.3f), 0));

  private record Ground(Shape shape, double top) {}

  private final NarrowPhase phase = new NarrowPhase();

  @Property(tries = 600, seed = "1")
  void touchingPairsAgreeWithTheOracle(
      @ForAll Model.Kind kindA, @ForAll Model.Kind kindB, @ForAll long seed) {
    Random random = new Random(seed);
    float sizeA = new float[] {0.03f, 0.6f, 0.6f, 30}[random.nextInt(4)];
    float sizeB = random.nextBoolean() ? sizeA : new float[] {0.03f, 0.6f, 30}[random.nextInt(3)];
    Model a = Model.of(kindA, random, sizeA);
    Model b = Model.of(kindB, random, sizeB);
    double small = Math.min(Math.min(a.shape().innerRadius(), b.shape().innerRadius()), 0.3);
    double noise = 3e-6 * (sizeA + sizeB) + 4e-3 * small;
    Vector3d axis = Model.direction(random);
    Placement touching = a.touch(b, axis, random);
    long hint = 0;
    for (double gap : new double[] {0.03, 0.01, 0, -0.01 * small, -0.1 * small}) {
      Placement at = touching.moved(gap, axis);
      int count = phase.collide(a.shape(), b.shape(), at.pose(), MARGIN, MARGIN, hint);
      hint = random.nextBoolean() ? phase.hint() : 0;
      assertEquals(gap < MARGIN ? 1 : 0, count);
      if (count == 0) {
        double along = a.separationAlong(Solid.exact(phase.gapAxis()), b.at(at));
        assertTrue(phase.gap() >= MARGIN - noise && phase.gap() <= along + noise, "gap");
        continue;
      }
      double least = check(a, b, at, noise, small);
      assertTrue(least > gap - noise - (gap < 0 ? 0.1 * small : 0), least + " for " + gap);
      assertTrue(least < abs(gap) + noise, least + " for " + gap);
    }
    assertNull(phase.takeFailure());
  }

  @Property(tries = 100, seed = "2")
  void deepAndCoincidentPairsTakeAShortWayOut(
      @ForAll Model.Kind kindA, @ForAll Model.Kind kindB, @ForAll long seed) {
    Random random = new Random(seed);
    Model a = Model.of(kindA, random, 1);
    Model b = kindA == kindB ? a : Model.of(kindB, random, 1);
    double offset = random.nextInt(3) == 0 ? 0 : random.nextDouble(0.5);
    Placement at = Placement.random(random, Model.direction(random).mul(offset));
    if (phase.collide(a.shape(), b.shape(), at.pose(), MARGIN, MARGIN, 0) == 1) {
      double least = Answers.leastSeparation(phase, 1, a.shape(), b.shape(), at, MARGIN, 1e-3);
      assertEquals(a.separationAlong(Solid.exact(phase.manifold(0).normal), b.at(at)), least, 3e-3);
      assertTrue(least > a.searchSeparation(b.at(at), random) - 0.05, "a shorter way out");
    } else {
      assertTrue(a.separationAlong(Solid.exact(phase.gapAxis()), b.at(at)) > MARGIN - 1e-4);
    }
  }

  private double check(Model a, Model b, Placement at, double noise, double small) {
    double least = Answers.leastSeparation(phase, 1, a.shape(), b.shape(), at, MARGIN, noise);
    Manifold manifold = phase.manifold(0);
    assertEquals(a.separationAlong(Solid.exact(manifold.normal), b.at(at)), least, noise, "depth");
    for (int i = 0; i < manifold.count; i++) {
      // Further points may lie a little beside a line, or over a face that bulges.
      double slack = noise + (manifold.count > 1 ? 0.15 * small + MARGIN : 0.06 * small);
      double ofA = a.distanceTo(Solid.exact(manifold.anchorA[i])) + a.shape().roundness();
      double ofB = b.distanceTo(Solid.exact(manifold.anchorB[i])) + b.shape().roundness();
      assertEquals(0, ofA, slack, "anchor A");
      assertEquals(0, ofB, slack, "anchor B");
    }
    return least;
  }

  @Property(tries = 150, seed = "3")
  void aPlaneHoldsEveryShapeAtItsLowestPoint(@ForAll Model.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Model b = Model.of(kind, random, 0.6f);
    Placement at = Placement.random(random, new Vector3d(random.nextDouble(-9, 9), 0, 3));
    double gap = random.nextBoolean() ? random.nextDouble(-0.01, 0.019) : -random.nextDouble(5);
    at = at.moved(gap - b.at(at).farthest(new Vector3d(0, -1, 0)).y, UP);
    Shape plane = new Plane();
    assertEquals(1, phase.collide(plane, b.shape(), at.pose(), MARGIN, MARGIN, 0));
    assertEquals(1, phase.manifold(0).normal.y);
    assertEquals(gap, Answers.leastSeparation(phase, 1, plane, b.shape(), at, MARGIN, 1e-5), 3e-4);
  }

  @Test
  void capsStandOnFourSteadyPoints() {
    for (Ground ground : GROUNDS) {
      for (Shape body : List.of(new Cylinder(0.4f, 0.5f), new Cone(0.4f, 0.5f))) {
        Random random = new Random(1);
        Vector3d corner = null;
        for (int i = 0; i < 20; i++) {
          Placement at = Placement.at(1, ground.top + 0.499, 1);
          Manifold m = rest(ground, body, at.turned(3e-5, Placement.randomDirection(random)), 4);
          Vector3d middle = new Vector3d();
          for (Vec3 anchor : m.anchorB) {
            assertEquals(0.4, Math.hypot(anchor.x, anchor.z), 0.01, ground + " " + body);
            middle.fma(0.25, Solid.exact(anchor));
          }
          assertEquals(0, Math.hypot(middle.x, middle.z), 0.04, ground + " " + body);
          corner = corner == null ? Solid.exact(m.anchorB[0]) : corner;
          assertEquals(0, corner.distance(Solid.exact(m.anchorB[0])), 1e-3, ground + " " + body);
        }
      }
    }
  }

  @Test
  void sidesRollOnTheLineUnderTheirAxis() {
    Shape drum = Model.of(Model.Kind.USERS_DRUM, new Random(1), 1).shape();
    drum = ((ScaledShape) drum).base().scaled(0.4f, 0.5f, 0.4f);
    for (Ground ground : GROUNDS) {
      for (Shape body : List.of(new Cylinder(0.4f, 0.5f), new Cone(0.4f, 0.5f), drum)) {
        double slant = body instanceof Cone ? Math.atan(0.4) : 0;
        double height = body instanceof Cone ? 0.5 * Math.sin(slant) : 0.4;
        for (double roll = 0; roll < 7; roll += 0.37) {
          Placement at = Placement.at(1, ground.top + height - 0.001, 1 + roll / 100);
          at = at.turned(roll, UP).turned(Math.PI / 2 + slant, Z);
          Manifold m = rest(ground, body, at, 2);
          assertEquals(1, abs(m.anchorB[0].y - m.anchorB[1].y), 1e-3);
          assertEquals(at.position().z, m.anchorA[0].z, 2e-3, ground + " " + body);
          assertEquals(at.position().z, m.anchorA[1].z, 2e-3, ground + " " + body);
        }
      }
    }
  }

  private Manifold rest(Ground ground, Shape body, Placement at, int points) {
    String what = body + " on " + ground;
    assertEquals(1, phase.collide(ground.shape, body, at.pose(), MARGIN, MARGIN, 0), what);
    Manifold manifold = phase.manifold(0);
    assertEquals(points, manifold.count, what);
    assertEquals(0, Math.hypot(manifold.normal.x, manifold.normal.z), 1e-4, what);
    for (int i = 0; i < points; i++) {
      assertEquals(-0.001, manifold.separation[i], 1e-4, what);
    }
    return manifold;
  }

  @Test
  void parallelCylindersMeetAtBothEndsOfTheirOverlap() {
    Cylinder log = new Cylinder(0.3f, 1);
    for (double angle = 0; angle < 7; angle += 0.3) {
      Placement at = Placement.at(0.599 * Math.cos(angle), 0.5, 0.599 * Math.sin(angle));
      assertEquals(1, phase.collide(log, log, at.pose(), MARGIN, MARGIN, 0));
      Manifold m = phase.manifold(0);
      assertEquals(2, m.count);
      assertEquals(1.5, abs(m.anchorA[0].y - m.anchorA[1].y), 0.02);
      assertEquals(0, Solid.exact(m.normal).distance(Math.cos(angle), 0, Math.sin(angle)), 5e-3);
    }
  }

  @Test
  void aFaultySupportFunctionIsAnsweredForAndReported() {
    AtomicInteger fault = new AtomicInteger();
    Shape ball =
        new SupportShape(
            (d, out) -> {
              switch (fault.get()) {
                case 0 -> out.set(d);
                case 1 -> throw new IllegalStateException("mine");
                case 2 -> out.set(Float.NaN);
                case 3 -> throw new AssertionError("mine");
                default -> out.set(d).mul(1e9f);
              }
            });
    for (fault.set(1); fault.get() < 5; fault.incrementAndGet()) {
      for (Ground ground : GROUNDS) {
        Placement at = Placement.at(1, ground.top + 0.99, 1);
        int count = phase.collide(ground.shape, ball, at.pose(), MARGIN, MARGIN, 0);
        assertEquals(
            -0.01,
            Answers.leastSeparation(phase, count, ground.shape, ball, at, MARGIN, 1e-4),
            0.02);
        assertInstanceOf(IllegalStateException.class, phase.takeFailure());
        assertNull(phase.takeFailure());
      }
    }
  }
}
