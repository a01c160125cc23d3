package dev.jounce.collision.narrowphase;

import static java.lang.Math.abs;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import dev.jounce.shape.TriangleMesh;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The points that a body needs to rest on. */
class ManifoldTest {
  private static final Box CUBE = new Box(0.5f, 0.5f, 0.5f);
  private static final ConvexHull HULL_CUBE = Samples.hullOf(CUBE);
  private static final Vector3d X = new Vector3d(1, 0, 0);
  private static final Vector3d Y = new Vector3d(0, 1, 0);

  private final NarrowPhase phase = new NarrowPhase();

  @Property(tries = 400, seed = "1")
  void stackedCubesTouchAtTheCornersOfTheirOverlap(
      @ForAll boolean hullA, @ForAll boolean hullB, @ForAll long seed) {
    Random random = new Random(seed);
    double x = 0.5 * random.nextInt(-1, 2);
    double z = 0.5 * random.nextInt(-1, 2);
    double noise = random.nextBoolean() ? 0 : Math.pow(10, -random.nextDouble(3, 8));
    Placement at =
        Placement.at(x, 1 - 0.002 * random.nextInt(-1, 3), z)
            .turned(Math.PI / 2 * random.nextInt(4), X)
            .turned(noise, Placement.randomDirection(random))
            .moved(noise, Placement.randomDirection(random));
    Manifold manifold = touch(hullA ? HULL_CUBE : CUBE, hullB ? HULL_CUBE : CUBE, at);
    assertEquals(1, manifold.normal.y, 1e-5);
    assertEquals(4, manifold.count);
    double area = 0;
    Vec3[] p = manifold.anchorA;
    for (int i = 0; i < 4; i++) {
      Vector3d corner = Solid.exact(p[i]);
      Vector3d u = Solid.exact(p[(i + 1) % 4]).sub(corner);
      area += u.cross(Solid.exact(p[(i + 2) % 4]).sub(corner)).length() / 4;
    }
    assertEquals((1 - abs(x)) * (1 - abs(z)), area, 0.01);
  }

  @Test
  void aTwistedCubeKeepsFourOfEightPointsSpreadWide() {
    Manifold manifold = touch(CUBE, CUBE, Placement.at(0, 1, 0).turned(Math.PI / 4, Y));
    assertEquals(4, manifold.count);
    Vector3d sum = new Vector3d();
    Arrays.stream(manifold.anchorA).forEach(anchor -> sum.add(anchor.x, 0, anchor.z));
    assertEquals(0, sum.length(), 1e-3);
  }

  @Test
  void aCentimetreCubeRestsOnFourPointsFarOutOnAHugeFloor() {
    Box floor = new Box(350, 1, 350);
    Box die = new Box(0.005f, 0.005f, 0.005f);
    Placement at = Placement.at(340, 1.005, -300).turned(0.3, Y);
    Placement inverse = new Placement(new Vector3d(), at.rotation().conjugate(new Quaterniond()));
    for (Shape small : List.of(die, Samples.hullOf(die))) {
      assertRestsFlat(touch(floor, small, at), 1);
      assertRestsFlat(touch(small, floor, inverse.moved(-1, inverse.transform(at.position()))), -1);
    }
  }

  private static void assertRestsFlat(Manifold manifold, float up) {
    assertEquals(up, manifold.normal.y, 1e-6);
    assertEquals(4, manifold.count);
    assertArrayEquals(new float[4], manifold.separation, 1e-5f);
  }

  @Test
  void aLyingCapsuleIsHeldAtBothEnds() {
    Capsule capsule = new Capsule(0.2f, 0.4f);
    Placement lying = Placement.at(0, 0, 0).turned(Math.PI / 2 + 0.005, X);
    for (Shape below : List.of(CUBE, HULL_CUBE)) {
      assertSpan(0.8, touch(below, capsule, lying.moved(0.7, Y)));
      assertSpan(0.5, touch(below, capsule, lying.moved(1, new Vector3d(0, 0.7, 0.4))));
      assertSpan(0.8, touch(below, capsule, lying.moved(1, new Vector3d(0.64, 0.64, 0))));
    }
    assertSpan(0.8, touch(capsule, capsule, Placement.at(0.4, 0, 0)));
    assertSpan(0.5, touch(capsule, capsule, Placement.at(0, 0.3, 0.4).turned(0.01, X)));
    assertEquals(1, touch(capsule, capsule, lying.moved(0.4, X)).count);
  }

  @Test
  void aHullOfManyVerticesStandsOnItsRim() {
    ConvexHull drum = Samples.prism(128, 0.4f, 0.3f);
    Manifold manifold = touch(drum, drum, Placement.at(0, 0.599, 0).turned(0.01, Y));
    assertEquals(4, manifold.count);
    assertArrayEquals(new float[] {-1e-3f, -1e-3f, -1e-3f, -1e-3f}, manifold.separation, 1e-5f);
    Arrays.stream(manifold.anchorA).forEach(p -> assertEquals(0.4, Math.hypot(p.x, p.z), 1e-3));
  }

  @Test
  void aMeshIsRefusedAsTheSecondShape() {
    TriangleMesh mesh = Samples.terrain(1, 1, (x, z) -> 0);
    assertThrows(
        IllegalArgumentException.class, () -> phase.collide(CUBE, mesh, new Pose(), 0, 0, 0));
  }

  private static void assertSpan(double length, Manifold manifold) {
    assertEquals(2, manifold.count);
    assertEquals(length, abs(manifold.anchorB[0].y - manifold.anchorB[1].y), 0.02);
  }

  private Manifold touch(Shape a, Shape b, Placement at) {
    assertEquals(1, phase.collide(a, b, at.pose(), 0.02f, 0.02f, 0));
    return phase.manifold(0);
  }
}
