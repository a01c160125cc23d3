package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Coulomb's law, rolling, and sliding over meshes. */
class FrictionTest extends WorldFixture {
  @ParameterizedTest
  @CsvSource({"BOX, 1, 0", "BOX, 1, 45", "BOX, 0.1, 90", "BOX, 10, 200", "HULL, 1, 30"})
  void holdsOnASlopeOf25Degrees(Solid solid, float size, double heading) {
    restart(settings().sleep(false));
    RigidBody body = onSlope(solid.shape(size), size / 2, slope(25, heading));
    run(0.5);
    Vector3d start = position(body);
    run(10);
    assertNear(start, position(body), 1e-3);
  }

  @ParameterizedTest
  @CsvSource({"BOX, 1, 0", "BOX, 1, 45", "BOX, 0.1, 90", "BOX, 10, 200", "HULL, 1, 30"})
  void slidesDownASlopeOf30Degrees(Solid solid, float size, double heading) {
    RigidBody body = onSlope(solid.shape(size), size / 2, slope(30, heading));
    assertWithinPercent(2, G * (0.5 - 0.5 * Math.sqrt(0.75)), acceleration(body));
    assertBelow(0.01, spin(body).length(), "spin");
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0", "0.5, 130", "0.1, 45", "5, 270"})
  void sphereRollsDownASlopeOf20Degrees(float radius, double heading) {
    RigidBody ball = onSlope(new Sphere(radius), radius, slope(20, heading));
    assertWithinPercent(2, 5 / 7.0 * G * Math.sin(Math.toRadians(20)), acceleration(ball));
    assertWithinPercent(1, velocity(ball).length(), spin(ball).length() * radius);
  }

  @Test
  void capsuleRollsOnItsSide() {
    double angle = Math.toRadians(20);
    world.setGravity((float) (G * Math.sin(angle)), (float) (-G * Math.cos(angle)), 0);
    add(floor());
    RigidBody capsule = add(Solid.CAPSULE.body().at(0, 0.25, 0).rotation(1, 0, 0, 1));
    // The cylinder is 3/5 of the mass, with I = m r² / 2; the caps have I = 2 m r² / 5.
    double inertia = 0.6 * 0.5 + 0.4 * 0.4;
    assertWithinPercent(2, G * Math.sin(angle) / (1 + inertia), acceleration(capsule));
    assertEquals(0, position(capsule).z, 0.01);
  }

  @ParameterizedTest
  @CsvSource({"5, 0, 0.5, 0.5", "-3, 4, 0.5, 0.5", "0, 5, 0.1, 0.9"})
  void slidingCubeStopsAtTheBrakingDistance(float x, float z, float own, float ground) {
    RigidBody cube = add(cube().at(0, 0.5, 0).friction(own).linearVelocity(x, 0, z));
    add(floor().friction(ground));
    runUntilAsleep();
    double halfTime = 5 / (2 * G * Math.sqrt(own * ground));
    assertNear(vector(x * halfTime, 0.5, z * halfTime), position(cube), 0.02 * 5 * halfTime);
  }

  @Test
  void skiddingSphereEndsUpRollingAtFiveSeventhsOfItsSpeed() {
    add(floor());
    RigidBody ball = add(Solid.SPHERE.body().at(0, 0.5, 0).linearVelocity(7, 0, 0));
    run(3);
    assertNear(vector(5, 0, 0), velocity(ball), 0.05);
    assertNear(vector(0, 0, -10), spin(ball), 0.1);
  }

  @Test
  void frictionStopsACubeThatSpinsOnTheSpot() {
    add(floor());
    RigidBody cube = add(cube().at(0, 0.5, 0).angularVelocity(0, 10, 0));
    run(0.2);
    assertAbove(1, spin(cube).y, "spin");
    runUntilAsleep();
    assertNear(vector(0, 0.5, 0), position(cube), 0.01);
  }

  @Test
  void changedFrictionReleasesASleepingCube() {
    RigidBody cube = onSlope(CUBE, 0.5f, slope(20, 0));
    runUntilAsleep();
    cube.setFriction(0);
    assertWithinPercent(2, G * Math.sin(Math.toRadians(20)), acceleration(cube));
  }

  @ParameterizedTest
  @EnumSource
  void frictionlessBodySlidesStraightOverAFlatMesh(Solid solid) {
    add(BodyDef.fixed(grid(136, 56, 0.25f)).at(15, 0, 5));
    RigidBody body = add(solid.body().at(0, 0.5, 0).friction(0).linearVelocity(6, 0, 2));
    double disturbance =
        greatestDuring(5, () -> Math.max(Math.abs(velocity(body).y), spin(body).length()));
    assertBelow(0.05, disturbance, "vertical speed or spin");
    assertNear(vector(30, 0.5, 10), position(body), 0.1);
  }

  @ParameterizedTest
  @EnumSource(names = {"BOX", "SPHERE"})
  void dirtyMeshBehavesAsTheCleanOne(Solid solid) {
    TriangleMesh clean = grid(40, 16, 0.25f);
    assertNear(slideOver(clean, solid), slideOver(asExported(clean), solid), 1e-3);
  }

  private Vector3d slideOver(TriangleMesh mesh, Solid solid) {
    restart(settings());
    add(BodyDef.fixed(mesh));
    RigidBody body = add(solid.body().at(-4, 0.5, -1).friction(0.1f).linearVelocity(4, 0, 1));
    run(2);
    assertEquals(0.5, position(body).y, 0.01);
    return position(body);
  }

  /** Gives every triangle its own vertices, and a twin without area. */
  private static TriangleMesh asExported(TriangleMesh mesh) {
    float[] shared = mesh.vertices();
    int[] corners = mesh.indices();
    float[] vertices = new float[3 * corners.length];
    for (int i = 0; i < corners.length; i++) {
      System.arraycopy(shared, 3 * corners[i], vertices, 3 * i, 3);
    }
    int[] indices =
        IntStream.iterate(0, i -> i < corners.length, i -> i + 3)
            .flatMap(i -> IntStream.of(i, i + 1, i + 2, i, i + 1, i + 1))
            .toArray();
    return new TriangleMesh(vertices, indices);
  }

  /** Tilts by one angle, about a level axis that the other chooses; both in degrees. */
  private static Quaternionf slope(double angle, double heading) {
    float x = (float) Math.cos(Math.toRadians(heading));
    float z = (float) Math.sin(Math.toRadians(heading));
    return new Quaternionf().rotationAxis((float) Math.toRadians(angle), x, 0, z);
  }

  private RigidBody onSlope(Shape shape, float height, Quaternionf slope) {
    add(floor().rotation(slope).at(slope.transform(vector(0, -1, 0))));
    return add(BodyDef.dynamic(shape).rotation(slope).at(slope.transform(vector(0, height, 0))));
  }

  private double acceleration(RigidBody body) {
    run(0.5);
    Vector3d before = velocity(body);
    run(2);
    return velocity(body).distance(before) / 2;
  }
}
