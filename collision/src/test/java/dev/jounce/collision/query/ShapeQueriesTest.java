package dev.jounce.collision.query;

import static dev.jounce.collision.narrowphase.Solid.exact;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.collision.narrowphase.Model;
import dev.jounce.collision.narrowphase.Placement;
import dev.jounce.collision.narrowphase.Samples;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Separation;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Every query of every pair, checked by the formulas of {@link Model}. */
class ShapeQueriesTest {
  private static final Model POINT = new Model(null, d -> new Vector3d(), Vector3d::length);
  private static final List<Shape> SURFACES = Samples.roughSurfaces();
  private static final List<List<TriangleMesh>> PIECES =
      SURFACES.stream().map(ShapeQueriesTest::pieces).toList();

  private final ShapeQueries queries = new ShapeQueries();
  private final Hit hit = queries.hit;

  /** Two shapes of sizes that may be very unequal. A may be a triangle, and B a point. */
  private record Pair(Model a, Model b, double small, double noise) {
    static Pair of(Model.Kind kindA, Model.Kind kindB, Random random) {
      float sizeA = new float[] {0.03f, 1, 1, 30}[random.nextInt(4)];
      float sizeB = random.nextBoolean() ? sizeA : new float[] {0.03f, 1, 30}[random.nextInt(3)];
      float[] corners = new float[9];
      IntStream.range(0, 9).forEach(i -> corners[i] = random.nextFloat(-sizeA, sizeA));
      Model a = random.nextInt(6) == 0 ? Model.triangle(corners) : Model.of(kindA, random, sizeA);
      Model b = random.nextInt(4) == 0 ? POINT : Model.of(kindB, random, sizeB);
      double small = Math.min(sizeA, sizeB);
      // The hulls' own faces are flat to a part in ten thousand.
      return new Pair(a, b, small, 2e-5 * (sizeA + sizeB) + 3e-4 * small);
    }
  }

  @Property(tries = 400, seed = "1")
  void gapsAndOverlapsAgreeWithTheOracle(
      @ForAll Model.Kind kindA, @ForAll Model.Kind kindB, @ForAll long seed) {
    Random random = new Random(seed);
    Pair pair = Pair.of(kindA, kindB, random);
    Vector3d axis = Model.direction(random);
    Placement touching = pair.a.touch(pair.b, axis, random);
    for (double gap : new double[] {0, 3 * pair.noise, pair.small, 10 * pair.small}) {
      assertEquals(gap, measure(pair, touching.moved(gap, axis), random), pair.noise);
      assertTrue(gap == 0 || !queries.overlaps(pair.a.shape()));
      assertTrue(gap == 0 || !queries.separation(pair.a.shape(), (float) (gap / 2)));
    }
    Placement aside = touching.moved(0.3 * pair.small, Placement.randomDirection(random));
    for (Placement at : List.of(aside, new Placement(new Vector3d(), touching.rotation()))) {
      double gap = measure(pair, at, random);
      assertTrue(Math.abs(gap) < pair.noise || queries.overlaps(pair.a.shape()) == gap < 0);
    }
  }

  private double measure(Pair pair, Placement at, Random random) {
    place(pair.b, at);
    assertTrue(queries.separation(pair.a.shape(), Float.MAX_VALUE));
    Model b = pair.b.at(at);
    Vector3d normal = exact(hit.normal);
    double depth = Math.max(-hit.distance, 0);
    assertEquals(1, normal.length(), 1e-5);
    assertEquals(pair.a.separationAlong(normal, b), hit.distance, pair.noise, "along the normal");
    double slack = pair.noise + 0.05 * depth;
    assertEquals(0, pair.a.distanceTo(exact(hit.point)), slack, "point on A");
    assertEquals(0, b.distanceTo(exact(hit.point).fma(hit.distance, normal)), slack, "point on B");
    if (depth > pair.noise) {
      double best = pair.a.searchSeparation(b, random);
      assertTrue(hit.distance > best - pair.noise - 0.03 * depth, hit.distance + " for " + best);
    }
    return hit.distance;
  }

  @Property(tries = 600, seed = "2")
  void castsAndRaysAgreeWithTheOracle(
      @ForAll Model.Kind kindA, @ForAll Model.Kind kindB, @ForAll long seed) {
    Random random = new Random(seed);
    Pair pair = Pair.of(kindA, kindB, random);
    Shape shape = pair.a.shape();
    double far = 3 * (shape.reach() + shape.roundness()) + 4 * reach(pair.b);
    Vector3d axis = Model.direction(random);
    Placement touching = pair.a.touch(pair.b, axis, random);
    Vector3d across = Model.direction(random).add(1e-9, 2e-9, 3e-9).cross(axis).normalize();
    queries.probe.backFaces = true;
    assertFalse(cast(pair, touching.moved(pair.noise, axis).moved(-far, across), across, 2 * far));

    // Here a point of each lies inside the other.
    double share = random.nextBoolean() ? 0.05 : random.nextDouble(0.05, 1);
    Vector3d ofB = pair.b.at(touching).inside(new Vector3d(axis).negate(), share);
    Placement sunk = touching.moved(1, pair.a.inside(axis, share).sub(ofB));
    Vector3d direction = random.nextBoolean() ? across : Model.direction(random);
    assertTrue(
        cast(pair, sunk.moved(-far, direction), direction, 2 * far),
        "a miss of " + shape + " by " + pair.b.shape());
    double distance = hit.distance;
    Model met = pair.b.at(sunk.moved(distance - far, direction));
    Vector3d normal = exact(hit.normal);
    assertEquals(1, normal.length(), 1e-5);
    assertTrue(normal.dot(direction) < 1e-3, "a normal that faces away");
    assertEquals(0, pair.a.separationAlong(normal, met), pair.noise, "along the normal");
    assertEquals(0, pair.a.distanceTo(exact(hit.point)), pair.noise, "point on A");
    assertEquals(0, met.distanceTo(exact(hit.point)), pair.noise, "point on B");
    assertFalse(queries.cast(shape, (float) (0.9 * distance), false), "a hit past the limit");

    if (pair.a.separationAlong(axis, pair.b.at(sunk)) < 0 && shape.isConvex()) {
      place(pair.b, sunk);
      assertTrue(queries.separation(shape, 0));
      boolean deep = hit.distance < -pair.noise;
      for (double length : new double[] {0, 1e-30, 1e-8, far}) {
        assertTrue(!deep || (cast(pair, sunk, direction, length) && hit.distance == 0), "inside");
        assertEquals(1, hit.normal.length(), 1e-5);
        assertFalse(cast(pair, touching.moved(pair.small, axis), axis, length), "clear");
      }
    }
  }

  private static double reach(Model model) {
    return model == POINT ? 0 : model.shape().reach() + model.shape().roundness();
  }

  private boolean cast(Pair pair, Placement from, Vector3d direction, double limit) {
    place(pair.b, from);
    queries.probe.direction.set((float) direction.x, (float) direction.y, (float) direction.z);
    return queries.cast(pair.a.shape(), (float) limit, false);
  }

  private void place(Model probe, Placement at) {
    queries.probe.setShape(probe.shape());
    queries.probe.pose.set(at.pose());
  }

  @Property(tries = 100, seed = "3")
  void aSurfaceAnswersAsTheBestOfItsTriangles(@ForAll Model.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    int which = random.nextInt(SURFACES.size());
    Vector3d from = new Vector3d(random.nextInt(9), random.nextDouble(-1, 3), random.nextDouble(9));
    place(
        random.nextInt(3) == 0 ? POINT : Model.of(kind, random, 0.6f),
        Placement.random(random, from));
    Vector3d d = Model.direction(random);
    queries.probe.direction.set((float) d.x, (float) d.y, (float) d.z);
    queries.probe.backFaces = random.nextBoolean();
    List<Predicate<Shape>> questions =
        List.of(s -> queries.cast(s, 6, false), s -> queries.separation(s, 2), queries::overlaps);
    for (Predicate<Shape> question : questions) {
      double least = Double.POSITIVE_INFINITY;
      for (Shape piece : PIECES.get(which)) {
        least = question.test(piece) ? Math.min(least, hit.distance) : least;
      }
      boolean found = question.test(SURFACES.get(which));
      assertEquals(least, found ? hit.distance : Double.POSITIVE_INFINITY, 1e-4);
    }
  }

  private static List<TriangleMesh> pieces(Shape surface) {
    float[] all = surface.triangles();
    return IntStream.range(0, all.length / 9)
        .mapToObj(t -> new TriangleMesh(Arrays.copyOfRange(all, 9 * t, 9 * t + 9)))
        .toList();
  }

  @Property(tries = 300, seed = "4")
  void noRaySlipsThroughAnEdgeOrAVertex(@ForAll long seed) {
    Random random = new Random(seed);
    Shape surface = SURFACES.get(random.nextInt(SURFACES.size()));
    float[] lines = surface.outline();
    int at = 6 * random.nextInt(lines.length / 6);
    Vector3d target =
        new Vector3d(lines[at], lines[at + 1], lines[at + 2])
            .lerp(
                new Vector3d(lines[at + 3], lines[at + 4], lines[at + 5]), random.nextInt(3) / 2.0);
    Vector3d d = Model.direction(random).mul(0.2).add(0, -1, 0).normalize();
    place(POINT, Placement.at(target.x, target.y, target.z).moved(-5, d));
    queries.probe.direction.set((float) d.x, (float) d.y, (float) d.z);
    if (target.x > 0.1 && target.x < 7.9 && target.z > 0.1 && target.z < 7.9) {
      assertTrue(queries.cast(surface, 10, false));
      assertEquals(5, hit.distance, 1e-4);
    }
  }

  @Property(tries = 100, seed = "5")
  void aPlaneAnswersForTheLowestPoint(@ForAll Model.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Model b = random.nextInt(4) == 0 ? POINT : Model.of(kind, random, 0.6f);
    Placement at = Placement.random(random, new Vector3d(70, random.nextDouble(-2, 4), -9));
    double height = b.at(at).farthest(new Vector3d(0, -1, 0)).y;
    place(b, at);
    queries.probe.direction.set(0.6f, -0.8f, 0);
    assertEquals(height < 0, queries.overlaps(new Plane()));
    assertTrue(queries.separation(new Plane(), 9));
    assertEquals(height, hit.distance, 1e-5);
    assertTrue(queries.cast(new Plane(), 9, false));
    assertEquals(Math.max(height, 0) / 0.8, hit.distance, 1e-5);
  }

  @Property(tries = 100, seed = "6")
  void separationIsTheSameFarAwayAndEitherWayRound(@ForAll Model.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Model a = Model.of(kind, random, 1).at(Placement.at(0, 0, 0));
    Placement at = Placement.random(random, new Vector3d(3e7, -2e7, 5));
    Vector3d axis = Model.direction(random);
    Vector3d onA = a.at(at).farthest(axis);
    Vector3d center = new Vector3d(onA).fma(2.5, axis);
    Quaternionf turn = new Quaternionf(at.rotation());
    Separation s = new Separation();
    Shape ball = new Sphere(random.nextBoolean() ? 2 : 0.1f);
    double gap = 2.5 - ball.roundness();
    assertEquals(gap, s.measure(a.shape(), at.position(), turn, ball, center, turn), 1e-4);
    assertEquals(0, s.pointA(new Vector3d()).distance(onA), 0.01);
    assertEquals(gap, s.measure(ball, center, turn, a.shape(), at.position(), turn), 1e-4);
    assertEquals(0, s.pointB(new Vector3d()).distance(onA), 0.01);
    assertEquals(-1, axis.dot(new Vector3d(s.normal(new Vector3f()))), 1e-4);
  }
}
