package dev.jounce.collision.narrowphase;

import static java.lang.Math.abs;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MeshPairTest {
  private static final float MARGIN = 0.02f;
  private static final Vector3d UP = new Vector3d(0, 1, 0);
  private static final TriangleMesh FLAT = Samples.terrain(40, 0.25f, (x, z) -> 0);
  private static final TriangleMesh HILLS = Samples.terrain(24, 1, Samples::hills);
  private static final TriangleMesh CRAGS =
      Samples.terrain(24, 1, (x, z) -> 0.5 * Math.sin(2.3 * x + z) * Math.cos(1.9 * z));

  private final NarrowPhase phase = new NarrowPhase();

  @Property(tries = 400, seed = "1")
  void flatMeshesPushOnlyUpwards(@ForAll Samples.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Shape shape = Samples.convex(kind, random, random.nextBoolean() ? 0.6f : 0.05f);
    double depth = random.nextDouble(-0.015, shape.innerRadius() * random.nextDouble(0.9));
    double x = random.nextBoolean() ? 0.25 * random.nextInt(8) : random.nextDouble(2);
    Placement at = onPlane(shape, Placement.random(random, new Vector3d(x, 0, x / 2)), depth);
    assertEquals(1, collide(FLAT, shape, at));
    assertEquals(1, phase.manifold(0).normal.y, 1e-6);
    double least = Answers.leastSeparation(phase, 1, FLAT, shape, at, MARGIN, 1e-5);
    if (depth < 0.1 * shape.innerRadius()) {
      assertEquals(-depth, least, 2e-4);
    } else {
      assertTrue(least < 0 && least > -depth - 1e-4, least + " at a depth of " + depth);
    }
  }

  @Property(tries = 300, seed = "2")
  void terrainAgreesWithTheOracle(
      @ForAll Samples.Kind kind, @ForAll boolean rough, @ForAll long seed) {
    Random random = new Random(seed);
    TriangleMesh mesh = rough ? CRAGS : HILLS;
    Shape shape = Samples.convex(kind, random, 0.6f);
    Solid solid = Solid.of(shape);
    Placement at =
        Placement.random(random, new Vector3d(random.nextDouble(-8, 8), 2, random.nextDouble(8)));
    List<Solid> triangles = trianglesUnder(mesh, at.position());
    double wanted = random.nextDouble(-0.005, 0.04);
    double truth = distance(triangles, solid.at(at)) - shape.roundness();
    for (int i = 0; i < 8 && truth > wanted + 1e-3; i++) {
      at = at.moved(wanted - truth, UP);
      truth = distance(triangles, solid.at(at)) - shape.roundness();
    }
    int count = collide(mesh, shape, at);
    if (count == 0) {
      assertTrue(truth > MARGIN - 1e-3, "missed a contact at " + truth);
      assertTrue(phase.gap() <= truth + 1e-4, "gap " + phase.gap() + " exceeds " + truth);
      assertEquals(0, phase.gapAxis().length());
    } else {
      double least = Answers.leastSeparation(phase, count, mesh, shape, at, MARGIN, 1e-4);
      assertEquals(truth, least, 2e-3 + 0.5 * abs(truth));
      assertTrue(least < truth + 1e-3, least + " hides a separation of " + truth);
    }
  }

  /** Every edge and corner is sharp, and may be met from any side. */
  @Property(tries = 300, seed = "4")
  void aClosedMeshAgreesWithItsSolid(@ForAll Samples.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Solid block = Solid.of(new Box(0.8f, 0.5f, 0.3f));
    float[] corners = new float[24];
    for (int i = 0; i < 24; i++) {
      corners[i] = (float) block.points().get(i / 3).get(i % 3);
    }
    int[] faces = {
      0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1,
      3, 5, 3, 7, 5
    };
    TriangleMesh mesh = new TriangleMesh(corners, faces);
    Shape shape = Samples.convex(kind, random, 0.6f);
    Solid solid = Solid.of(shape);
    Placement at = Placement.random(random, Placement.randomDirection(random).mul(1.1));
    Solid.Separation start = block.separation(solid.at(at));
    double truth = Math.max(random.nextDouble(-0.02, 0.015), -0.3 * shape.innerRadius());
    at = at.moved(truth + shape.roundness() - start.distance(), start.axis());
    truth = block.separation(solid.at(at)).distance() - shape.roundness();
    double least =
        Answers.leastSeparation(phase, collide(mesh, shape, at), mesh, shape, at, MARGIN, 1e-4);
    assertEquals(truth, least, 2e-3);
  }

  @Property(tries = 200, seed = "5")
  void aSunkenBodyIsPushedOut(@ForAll Samples.Kind kind, @ForAll boolean rough, @ForAll long seed) {
    Random random = new Random(seed);
    TriangleMesh mesh = rough ? CRAGS : HILLS;
    Shape shape = Samples.convex(kind, random, random.nextBoolean() ? 0.6f : 0.1f);
    Placement at =
        Placement.random(random, new Vector3d(random.nextDouble(8), 2, random.nextDouble(8)));
    Sphere inner = new Sphere(shape.innerRadius());
    // Lowers it until the ball inside it is in the ground.
    Pose ball = centerOf(shape, at).pose();
    while (phase.collide(mesh, inner, ball, 0, 0.2f, 0) == 0) {
      at = at.moved(-0.1 * inner.radius() - phase.gap(), UP);
      ball = centerOf(shape, at).pose();
    }
    at = at.moved(-0.5 * inner.radius(), UP);
    int count = collide(mesh, shape, at);
    double least = Answers.leastSeparation(phase, count, mesh, shape, at, MARGIN, 1e-4);
    assertTrue(least < -0.2 * inner.radius(), "least separation " + least);
    assertTrue(IntStream.range(0, count).anyMatch(i -> phase.manifold(i).normal.y > 0.3));
  }

  private static Placement centerOf(Shape shape, Placement at) {
    var m = shape.massProperties();
    return new Placement(
        at.transform(new Vector3d(m.centerX(), m.centerY(), m.centerZ())), at.rotation());
  }

  @Test
  void aCubeOnFineCellsStandsOnItsFourCorners() {
    Box cube = new Box(0.5f, 0.5f, 0.5f);
    for (int step = 0; step < 100; step++) {
      assertEquals(1, collide(FLAT, cube, Placement.at(0.025 * step, 0.499, 0.01 * step)));
      Manifold manifold = phase.manifold(0);
      assertEquals(4, manifold.count);
      for (Vec3 anchor : manifold.anchorB) {
        assertEquals(0.25, abs(anchor.x * anchor.z), 1e-4);
      }
    }
  }

  @Property(tries = 200, seed = "3")
  void bodiesOverhangingARimMeetNoBumpAlongIt(@ForAll Samples.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Shape shape = Samples.convex(kind, random, 0.6f);
    Placement upright = Placement.at(random.nextDouble(2), 0, 5 - random.nextDouble(0.05));
    Placement at = onPlane(shape, upright, 0.001);
    int count = collide(FLAT, shape, at);
    assertTrue(count > 0 || kind == Samples.Kind.HULL);
    for (int i = 0; i < count; i++) {
      assertEquals(0, phase.manifold(i).normal.x, 3e-3);
    }
  }

  @Test
  void aSlopeFarFromTheMeshsOriginHasNoCracks() {
    TriangleMesh near = Samples.terrain(8, 0.5f, (x, z) -> 0.25 * x);
    float[] vertices = near.vertices();
    for (int i = 0; i < vertices.length; i += 3) {
      vertices[i] += 4096;
    }
    TriangleMesh far = new TriangleMesh(vertices, near.indices());
    for (double x = -1; x < 1; x += 1 / 256.0) {
      Placement at = Placement.at(4096 + x, 0.25 * x + 0.1 * Math.hypot(1, 0.25), x);
      assertEquals(1, collide(far, new Sphere(0.1f), at));
      assertEquals(-0.25, phase.manifold(0).normal.x / phase.manifold(0).normal.y, 1e-5);
      assertEquals(0, phase.manifold(0).separation[0], 2e-4);
    }
  }

  @Test
  void aCubeThinnerThanTheMarginStandsOnItsBottom() {
    for (double x = 0; x < 0.3; x += 0.01) {
      assertEquals(1, collide(FLAT, new Box(0.005f, 0.005f, 0.005f), Placement.at(x, 0.005, 0.1)));
      assertEquals(4, phase.manifold(0).count);
      assertArrayEquals(new float[4], phase.manifold(0).separation, 1e-6f);
    }
  }

  @Test
  void aPlankOnARidgeIsHeldAtBothEnds() {
    TriangleMesh roof = Samples.terrain(20, 0.25f, (x, z) -> -abs(x));
    for (Shape plank : List.of(new Box(0.1f, 0.1f, 1), new Capsule(0.1f, 1))) {
      Placement at = Placement.at(0, 0.1, 0.1);
      double tilt = plank instanceof Capsule ? Math.PI / 2 + 0.005 : 0.005;
      assertEquals(1, collide(roof, plank, at.turned(tilt, new Vector3d(1, 0, 0))));
      Manifold manifold = phase.manifold(0);
      assertEquals(2, manifold.count);
      assertEquals(2, abs(manifold.anchorA[0].z - manifold.anchorA[1].z), 0.02);
    }
  }

  @Test
  void aBoxAgainstALowStepIsPushedBackAndNotUp() {
    float[] vertices = {0, 0, -2, 0, 0, 2, 0, 0.03f, -2, 0, 0.03f, 2, 3, 0.03f, -2, 3, 0.03f, 2};
    TriangleMesh step = new TriangleMesh(vertices, new int[] {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5});
    assertEquals(1, collide(step, new Box(0.5f, 0.5f, 0.5f), Placement.at(-0.498, 0.5, 0)));
    assertEquals(-1, phase.manifold(0).normal.x, 1e-5);
    assertEquals(-0.002, phase.manifold(0).separation[0], 1e-5);
  }

  @Test
  void aCornerPressedIntoAValleyMeetsBothSides() {
    TriangleMesh valley = Samples.terrain(4, 1, (x, z) -> abs(x));
    Placement at = Placement.at(0, Math.sqrt(0.5) - 0.01, 0.2);
    Box cube = new Box(0.5f, 0.5f, 0.5f);
    assertEquals(2, collide(valley, cube, at.turned(Math.PI / 4, new Vector3d(0, 0, 1))));
    assertEquals(-0.5, phase.manifold(0).normal.x * phase.manifold(1).normal.x, 1e-5);
    assertEquals(8, phase.manifold(0).count + phase.manifold(1).count);
  }

  @Test
  void aPlankThatDipsBelowARimWithoutTouchingIsClear() {
    Placement at = Placement.at(5.6, 0.1, 0).turned(0.9, new Vector3d(0, 0, 1));
    assertEquals(0, collide(FLAT, new Box(2, 0.05f, 0.3f), at));
  }

  @Test
  void trianglesAreOneSided() {
    assertEquals(0, collide(FLAT, new Sphere(0.5f), Placement.at(0, -0.01, 0)));
    assertEquals(1, collide(FLAT, new Sphere(0.5f), Placement.at(0, 0.01, 0)));
  }

  @Test
  void theGapReachesAsFarAsTheLookAhead() {
    assertEquals(0, collide(FLAT, new Sphere(0.5f), Placement.at(0, 0.6, 0)));
    assertEquals(0.1, phase.gap(), 1e-5);
    assertEquals(0, collide(FLAT, new Sphere(0.5f), Placement.at(0, 9, 0)));
    assertEquals(0.2, phase.gap(), 1e-5);
  }

  @Test
  void aBallInAFacetedBowlKeepsEveryNormal() {
    TriangleMesh bowl = Samples.terrain(24, 0.05f, (x, z) -> -Math.sqrt(1 - x * x - z * z));
    assertTrue(collide(bowl, new Sphere(1), Placement.at(0, 0, 0)) > 30);
  }

  /** Each triangle has its own vertices, and a sliver closes the T-junction on the diagonal. */
  @Test
  void anExportersMeshBehavesAsTheCleanOne() {
    float[] soup = {
      -2, 0, -2, -2, 0, 2, 2, 0, -2, 2, 0, -2, 0, 0, 0, 2, 1e-7f, 2, 0, 0, 0, -2, 0, 2, 2, 0, 2, 2,
      0, -2, -2, 0, 2, 0, 0, 0, 2, 0, 2, 2, 0, 2, 0, 0, 0
    };
    TriangleMesh mesh = new TriangleMesh(soup, IntStream.range(0, 15).toArray());
    assertEquals(27, mesh.triangles().length);
    assertEquals(15, mesh.vertices().length);
    for (Shape shape : List.of(new Box(0.3f, 0.3f, 0.3f), new Sphere(0.3f))) {
      for (double x = -1.2; x < 1.2; x += 0.005) {
        assertEquals(1, collide(mesh, shape, Placement.at(x, 0.295, 0.1)));
        assertEquals(1, phase.manifold(0).normal.y, 1e-6);
      }
    }
  }

  private int collide(TriangleMesh mesh, Shape shape, Placement at) {
    return phase.collide(mesh, shape, at.pose(), MARGIN, 0.2f, 0);
  }

  private static Placement onPlane(Shape shape, Placement at, double depth) {
    double below = Solid.of(shape).at(at).extent(new Vector3d(0, -1, 0)) + shape.roundness();
    return at.moved(below - depth, UP);
  }

  private static List<Solid> trianglesUnder(TriangleMesh mesh, Vector3d place) {
    float[] v = mesh.vertices();
    List<Vector3d> corners =
        Arrays.stream(mesh.indices())
            .mapToObj(i -> new Vector3d(v[3 * i], v[3 * i + 1], v[3 * i + 2]))
            .toList();
    return IntStream.range(0, corners.size() / 3)
        .mapToObj(t -> corners.subList(3 * t, 3 * t + 3))
        .filter(t -> t.stream().anyMatch(p -> Math.hypot(p.x - place.x, p.z - place.z) < 1.9))
        .map(Solid::of)
        .toList();
  }

  private static double distance(List<Solid> triangles, Solid body) {
    return triangles.stream().mapToDouble(t -> t.separation(body).distance()).min().orElseThrow();
  }
}
