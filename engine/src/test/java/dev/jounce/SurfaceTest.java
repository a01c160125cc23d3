package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Materials, and sliding over joints between immovable colliders. */
class SurfaceTest extends WorldFixture {
  /** A frictionless capsule on its end would topple at the least rounding error. */
  private static final Lock[] UPRIGHT = {Lock.TURN_X, Lock.TURN_Z};

  @ParameterizedTest
  @CsvSource({"SPHERE, 0.5", "SPHERE, 0.05", "CAPSULE, 0.5"})
  void rollingResistanceStopsABodyAtTheTextbookDistance(Solid solid, float radius) {
    add(floor());
    float c = 0.05f;
    Shape shape = solid == Solid.SPHERE ? new Sphere(radius) : new Capsule(radius, 1);
    RigidBody body =
        add(
            BodyDef.dynamic(shape)
                .material(Material.DEFAULT.withRollingResistance(c))
                .rotation(1, 0, 0, 1)
                .at(0, radius, 0)
                .linearVelocity(2, 0, 0)
                .angularVelocity(0, 0, -2 / radius));
    double rollingMass =
        1 + 1 / (body.inverseInertia(new Matrix3f()).m11 * body.mass() * radius * radius);
    runUntilAsleep();
    assertWithinPercent(2, 2 * 2 / (2 * c * G / rollingMass), position(body).x);
  }

  @ParameterizedTest
  @CsvSource({"4, true", "8, false"})
  void rollingResistanceHoldsABallOnAGentleSlope(double degrees, boolean holds) {
    restart(settings().sleep(false));
    world.setGravity(
        (float) (G * Math.sin(Math.toRadians(degrees))),
        (float) (-G * Math.cos(Math.toRadians(degrees))),
        0);
    add(floor().material(Material.DEFAULT.withRollingResistance(0.1f)));
    RigidBody ball = add(Solid.SPHERE.body().at(0, 0.5, 0));
    run(10);
    assertTrue(
        holds ? position(ball).x < 0.002 : position(ball).x > 5, () -> "x = " + position(ball).x);
  }

  @ParameterizedTest
  @CsvSource({"1, 2, 1.90, 0.03", "0.01, 10, 0.1, 0.005"})
  void supportThatGainsASurfaceSpeedCarriesASleepingCube(
      float speed, double seconds, double travel, double tolerance) {
    // The belt's X is the world's Z.
    Collider belt = add(floor().rotation(0, -1, 0, 1)).collider();
    RigidBody cube = add(cube().at(0, 0.5, 0));
    runUntilAsleep();
    belt.setMaterial(Material.DEFAULT.withSurfaceVelocity(speed, 0, 0));
    run(seconds);
    assertNear(vector(0, 0.5, travel), position(cube), tolerance);
  }

  @Test
  void bodyWithAMovingSurfaceDrivesItselfOverAnother() {
    weightless();
    RigidBody raft = add(BodyDef.dynamic(new Box(20, 0.5f, 20)).mass(3).at(0, -0.5, 0));
    RigidBody track =
        add(cube().material(Material.DEFAULT.withSurfaceVelocity(-1, 0, 0)).at(0, 0.5, 0));
    run(
        1,
        () -> {
          track.applyForce(0, -10, 0);
          raft.applyForce(0, 10, 0);
        });
    assertEquals(0.75, velocity(track).x, 0.01);
    assertEquals(-0.25, velocity(raft).x, 0.01);
  }

  @Test
  void eachTriangleHasItsOwnMaterial() {
    float[] vertices = {-1, 0, -9, -1, 0, 9, 5, 0, -9, 5, 0, 9, 30, 0, -9, 30, 0, 9};
    Shape road =
        new TriangleMesh(vertices, new int[] {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5})
            .withMaterials(0, 0, 1, 1);
    add(
        BodyDef.fixed(
            ColliderDef.of(road)
                .materials(List.of(Material.DEFAULT.withFriction(0), Material.DEFAULT))));
    RigidBody puck =
        add(BodyDef.dynamic(new Box(0.1f, 0.05f, 0.1f)).at(0, 0.05, 3).linearVelocity(4, 0, 0));
    run(1);
    assertEquals(4, velocity(puck).x, 1e-3);
    runUntilAsleep();
    assertEquals(5 + 16 / (2 * 0.5 * G), position(puck).x, 0.12);
    ArbiterCursor cursor = puck.arbiters(new ArbiterCursor());
    assertTrue(cursor.next());
    assertEquals(2, cursor.part());
  }

  @ParameterizedTest
  @CsvSource({
    "BOX, 10, 0, 0, bodies", "SPHERE, 10, 0, 0, bodies", "CAPSULE, 10, 0, 0, bodies",
        "HULL, 10, 0, 0, bodies",
    "BOX, 0.7, 0, 0, bodies", "SPHERE, 0.7, 0, 0, bodies", "BOX, 40, 0.5, 0, bodies",
        "SPHERE, 3, 0.5, 0, bodies",
    "BOX, 10, 0.4, 1e6, bodies", "BOX, 10, 0.4, 0, compound", "SPHERE, 10, 0, 0, compound",
        "BOX, 10, 0.4, 0, meshes",
    "SPHERE, 10, 0, 0, meshes", "CAPSULE, 3, 0, 0, meshes"
  })
  void frictionlessBodySlidesOverFlushStatics(
      Solid solid, float speed, float side, double shift, String kind) {
    BodyDef compound = BodyDef.of(MotionType.STATIC).at(shift, 0, 0);
    for (int i = 0; i < 80; i++) {
      ColliderDef tile =
          kind.equals("meshes") ? ColliderDef.of(grid(2, 2, 0.5f)) : ColliderDef.of(CUBE);
      Vector3f place =
          new Vector3f(i % 40, kind.equals("meshes") ? 0 : -0.5f, (float) Math.floorDiv(i, 40));
      if (kind.equals("compound")) {
        compound.add(tile.at(place));
      } else {
        add(BodyDef.fixed(tile).at(vector(shift, 0, 0).add(place)));
      }
    }
    add(compound);
    RigidBody body =
        add(
            BodyDef.dynamic(solid.shape(0.5f))
                .friction(0)
                .lock(solid == Solid.CAPSULE ? UPRIGHT : new Lock[0])
                .at(shift, 0.25, side)
                .linearVelocity(speed, 0, 0));
    double seconds = Math.min(10, 38 / speed);
    assertBelow(
        0.05,
        greatestDuring(seconds, () -> Math.abs(velocity(body).y) + spin(body).length()),
        "vertical speed and spin");
    assertWithinPercent(1, speed, velocity(body).x);
    assertEquals(0.25, position(body).y, 0.002);
  }

  @ParameterizedTest
  @EnumSource
  void kerbAndWallOnAFloorOfTilesStillStopABody(Solid solid) {
    for (int i = 0; i < 6; i++) {
      add(BodyDef.fixed(CUBE).at(i, i == 5 ? -0.2 : -0.5, 0));
    }
    RigidBody body =
        add(
            BodyDef.dynamic(solid.shape(0.5f))
                .friction(0)
                .lock(Lock.TURN_Z)
                .at(0, 0.25, 0)
                .linearVelocity(2, 0, 0));
    assertBelow(4.41, greatestDuring(4, () -> position(body).x), "x");
    assertEquals(0.25, position(body).y, 0.002);
  }

  @Test
  void cubeClimbsARampThatStartsFlushWithTheFloor() {
    add(floor());
    add(
        BodyDef.fixed(
            new ConvexHull(
                new float[] {3, 0, -2, 3, 0, 2, 23, 0, -2, 23, 0, 2, 23, 2, -2, 23, 2, 2})));
    RigidBody cube = add(cube().friction(0).at(0, 0.5, 0).linearVelocity(5, 0, 0));
    assertEquals(0.5 + 25 / (2 * G), greatestDuring(6, () -> position(cube).y), 0.06);
  }
}
