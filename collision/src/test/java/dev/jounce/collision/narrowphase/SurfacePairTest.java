package dev.jounce.collision.narrowphase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.query.ShapeQueries;
import dev.jounce.shape.Box;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Height fields, scaled meshes and materials, and every kind of shape on rough ground. */
class SurfacePairTest {
  private static final float MARGIN = 0.02f;
  private static final Vector3d UP = new Vector3d(0, 1, 0);
  private static final List<Shape> SURFACES = Samples.roughSurfaces();
  private static final List<TriangleMesh> COPIES =
      SURFACES.stream().map(shape -> new TriangleMesh(shape.triangles())).toList();

  private final NarrowPhase phase = new NarrowPhase();

  /**
   * The distance queries have an oracle of their own, and share no search with the narrow phase.
   */
  @Property(tries = 400, seed = "1")
  void roughGroundIsMetAtTheTrueDistance(@ForAll Model.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    int which = random.nextInt(SURFACES.size());
    Shape ground = SURFACES.get(which);
    Shape shape = Model.of(kind, random, 0.6f).shape();
    Placement at =
        Placement.random(random, new Vector3d(random.nextDouble(2, 6), 3, random.nextDouble(2, 6)));
    ShapeQueries queries = new ShapeQueries();
    queries.probe.setShape(shape);
    queries.probe.pose.set(at.pose());
    queries.probe.direction.set(0, -1, 0);
    assertTrue(queries.cast(COPIES.get(which), 10, false));
    at = at.moved(random.nextDouble(-0.004, 0.03) - queries.hit.distance, UP);
    queries.probe.pose.set(at.pose());
    assertTrue(queries.separation(COPIES.get(which), 1));
    double truth = queries.hit.distance;
    int count = phase.collide(ground, shape, at.pose(), MARGIN, 0.2f, 0);
    if (count == 0) {
      assertTrue(truth > MARGIN / 2, "missed a contact at " + truth);
      assertTrue(phase.gap() <= truth + 3e-4, "gap " + phase.gap() + " exceeds " + truth);
    } else {
      double least = Answers.leastSeparation(phase, count, ground, shape, at, MARGIN, 1e-4);
      assertEquals(truth, least, 2e-3 + 0.5 * Math.abs(truth));
    }
  }

  @Property(tries = 400, seed = "3")
  void aWayFromAboveThatStaysOutCrossesNoTriangle(@ForAll Model.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    int which = random.nextInt(SURFACES.size());
    Shape shape = Model.of(kind, random, 0.3f).shape();
    Placement first =
        Placement.random(
            random,
            new Vector3d(
                random.nextDouble(2, 6), random.nextDouble(0.1, 0.8), random.nextDouble(2, 6)));
    Vector3d direction = Placement.randomDirection(random);
    double way = random.nextDouble(1);

    boolean out =
        phase.staysOut(
            SURFACES.get(which), shape, first.pose(), first.moved(way, direction).pose(), 0);

    ShapeQueries queries = new ShapeQueries();
    queries.probe.setShape(shape);
    queries.probe.pose.set(first.moved(3, UP).pose());
    queries.probe.direction.set(0, -1, 0);
    boolean fromAbove = !queries.cast(COPIES.get(which), 3, false);
    for (int i = 0; fromAbove && out && i <= 20; i++) {
      queries.probe.pose.set(first.moved(way * i / 20, direction).pose());
      assertTrue(!queries.separation(COPIES.get(which), 1) || queries.hit.distance > -1e-3);
    }
  }

  @Test
  void aWayStaysOutOfALevelFieldDownToTheGivenDepth() {
    Shape field = new HeightField(9, 9, new float[81], 1, 1);
    Shape ball = new Sphere(0.5f);
    Pose high = Placement.at(2, 2, 2).pose();
    Pose shallow = Placement.at(5, 0.41, 4).pose();
    Pose deep = Placement.at(5, 0.39, 4).pose();

    assertTrue(phase.staysOut(field, ball, high, shallow, 0.1f));
    assertFalse(phase.staysOut(field, ball, high, deep, 0.1f));
    assertFalse(phase.staysOut(field, ball, deep, high, 0.1f));
    assertFalse(phase.staysOut(field, ball, high, Placement.at(2, -9, 2).pose(), 0.1f));
  }

  @Property(tries = 300, seed = "2")
  void aSeamBetweenFieldsPushesOnlyUpwards(@ForAll Model.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Shape field = new HeightField(9, 9, new float[81], 0.5f, 0.5f);
    Model model = Model.of(kind, random, 0.6f);
    double z = random.nextBoolean() ? 2 : random.nextDouble(-0.5, 3);
    Placement at = Placement.random(random, new Vector3d(random.nextDouble(-0.7, 0.7), 0, z));
    at = at.moved(-0.0005 - model.at(at).farthest(new Vector3d(0, -1, 0)).y, UP);
    int count = phase.collide(field, model.shape(), at.pose(), MARGIN, MARGIN, 0);
    for (int i = 0; i < count; i++) {
      assertEquals(1, phase.manifold(i).normal.y, 1e-6);
    }
    assertTrue(
        Answers.leastSeparation(phase, count, field, model.shape(), at, MARGIN, 1e-4) > -6e-4);
  }

  @Test
  void theOuterRimOfAFieldStillStopsWhatHangsBelowIt() {
    Shape field = new HeightField(3, 3, new float[9], 1, 1);
    assertEquals(1, collide(field, new Sphere(0.5f), -0.3, 0.39, 1));
    assertEquals(-0.61, phase.manifold(0).normal.x, 0.01);
  }

  @Test
  void aHoleLetsABallThroughButNotALargerOne() {
    Shape field =
        new HeightField(4, 4, new float[16], 1, 1).withMaterials(0, 0, 0, 0, -1, 0, 0, 0, 0);
    assertEquals(0, collide(field, new Sphere(0.4f), 1.5, 0.1, 1.5));
    assertEquals(4, collide(field, new Sphere(0.6f), 1.5, Math.sqrt(0.11), 1.5));
  }

  @Test
  void manifoldsKeepToOneMaterialAndNameTheUsersTriangle() {
    float[] vertices = {-2, 0, -2, -2, 0, 2, 2, 0, -2, 2, 0, 2};
    Shape mesh =
        new TriangleMesh(vertices, new short[] {0, 0, 0, 0, 1, 2, 2, 1, 3}).withMaterials(9, 4, 7);
    Shape field = new HeightField(3, 2, new float[6], 2, 2).withMaterials(4, 7);
    Box cube = new Box(0.5f, 0.5f, 0.5f);
    assertEquals(2, collide(mesh, cube, 0.1, 0.5, 0));
    for (int i = 0; i < 2; i++) {
      assertEquals(3 * phase.manifold(i).part + 1, phase.manifold(i).material);
    }
    assertEquals(2, collide(field, cube, 2, 0.5, 1));
    for (int i = 0; i < 2; i++) {
      assertEquals(phase.manifold(i).part / 2 * 3 + 4, phase.manifold(i).material);
    }
    assertEquals(1, collide(new Box(1, 1, 1), cube, 0, 1.5, 0));
    assertEquals(0, phase.manifold(0).part + phase.manifold(0).material);
  }

  private int collide(Shape a, Shape b, double x, double y, double z) {
    return phase.collide(a, b, Placement.at(x, y, z).pose(), MARGIN, MARGIN, 0);
  }
}
