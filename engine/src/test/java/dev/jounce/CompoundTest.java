package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Cone;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.joml.Matrix3d;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies with several colliders, and their masses. */
class CompoundTest extends WorldFixture {
  private static BodyDef column(float shift) {
    BodyDef column = BodyDef.of(MotionType.DYNAMIC);
    for (int i = -1; i <= 1; i++) {
      column.add(ColliderDef.of(CUBE).at(shift, i, 0).mass(1));
    }
    return column;
  }

  private static Matrix3f inertia(RigidBody body) {
    return body.inverseInertia(new Matrix3f()).invert();
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 5})
  void columnOfCubesHasTheInertiaOfOneBoxAndSpinsAboutItsCentre(float shift) {
    weightless();
    RigidBody body = add(column(shift).angularVelocity(0, 0, 3));
    assertEquals(3, body.mass(), 1e-6);
    assertTrue(inertia(body).equals(new Matrix3f().scaling(2.5f, 0.5f, 2.5f), 1e-5f));
    run(2);
    assertNear(vector(shift, 0, 0), body.centerOfMass(new Vector3d()), 1e-4);
    assertNear(vector(0, 0, 3), spin(body), 1e-4);
  }

  private record Sample(Shape shape, Predicate<Vector3d> contains) {}

  static Stream<Sample> samples() {
    return Stream.of(
        new Sample(new Sphere(0.5f), p -> p.length() < 0.5),
        new Sample(
            new Box(0.5f, 0.25f, 0.375f), p -> Math.abs(p.y) < 0.25 && Math.abs(p.z) < 0.375),
        new Sample(
            new Capsule(0.25f, 0.25f), p -> p.distance(0, Math.clamp(p.y, -0.25, 0.25), 0) < 0.25),
        new Sample(new Cylinder(0.4f, 0.5f), p -> Math.hypot(p.x, p.z) < 0.4),
        new Sample(new Cone(0.5f, 0.5f), p -> Math.hypot(p.x, p.z) < (0.5 - p.y) / 2),
        new Sample(
            new Sphere(1).scaled(0.5f, 0.25f, 0.4f),
            p -> p.div(0.5, 0.25, 0.4, new Vector3d()).length() < 1),
        new Sample(
            new ConvexHull(
                new float[] {-.5f, -.5f, -.5f, .5f, -.5f, -.5f, -.5f, .5f, -.5f, -.5f, -.5f, .5f}),
            p -> p.x + p.y + p.z < -0.5));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void offsetAndRotatedShapeHasTheMassOfItsPoints(Sample sample) {
    Quaternionf turn = new Quaternionf().rotationXYZ(0.3f, -1.1f, 0.7f);
    RigidBody body =
        add(BodyDef.dynamic(ColliderDef.of(sample.shape).at(1, -2, 3).rotation(turn).density(1)));
    Vector3d centre = body.centerOfMass(new Vector3d());
    SobolSequenceGenerator sobol = new SobolSequenceGenerator(3);
    int count = 1 << 22;
    double mass = 0;
    Vector3d moment = new Vector3d();
    Matrix3d second = new Matrix3d().scale(0);
    for (int i = 0; i < count; i++) {
      Vector3d p = new Vector3d(sobol.nextVector()).sub(0.5, 0.5, 0.5);
      if (sample.contains.test(p)) {
        turn.transform(p).add(1, -2, 3).sub(centre);
        mass += 1.0 / count;
        moment.fma(1.0 / count, p);
        second.add(
            new Matrix3d(
                p.y * p.y + p.z * p.z,
                -p.x * p.y,
                -p.x * p.z,
                -p.x * p.y,
                p.x * p.x + p.z * p.z,
                -p.y * p.z,
                -p.x * p.z,
                -p.y * p.z,
                p.x * p.x + p.y * p.y));
      }
    }
    assertWithinPercent(0.1, mass, body.mass());
    assertNear(vector(0, 0, 0), moment.div(mass), 1e-3);
    assertTrue(second.scale(1.0 / count).equals(new Matrix3d(inertia(body)), 1e-3 * second.m00));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void tableStandsOnItsLegsAndCarriesACube(boolean onMesh) {
    add(onMesh ? BodyDef.fixed(grid(20, 20, 0.5f)) : floor());
    BodyDef table = BodyDef.dynamic(ColliderDef.of(new Box(1, 0.05f, 1)).at(0, 1.05f, 0));
    for (int leg = 0; leg < 4; leg++) {
      table.add(
          ColliderDef.of(new Box(0.05f, 0.5f, 0.05f))
              .at(leg < 2 ? -0.9f : 0.9f, 0.5f, leg % 2 == 0 ? -0.9f : 0.9f));
    }
    RigidBody body = add(table.mass(10).at(0, 0.3, 0));
    RigidBody cube = add(cube().at(0.3, 2.5, 0));
    RigidBody ball = add(BodyDef.dynamic(new Sphere(0.2f)).mass(1).at(0, 0.2, 0));
    runUntilAsleep();
    assertEquals(0, position(body).y, 0.002);
    assertNear(vector(0, 0, 0), position(body), 0.02);
    assertNear(vector(0.3, 1.6, 0), position(cube), 0.01);
    assertNear(vector(0, 0.2, 0), position(ball), 0.002);
    assertEquals(6, contactCount());
  }

  @Test
  void offsetWheelRollsAsACentredOneDoes() {
    add(floor());
    Quaternionf onItsSide = new Quaternionf().rotationX((float) Math.PI / 2);
    RigidBody body =
        add(
            BodyDef.dynamic(ColliderDef.of(new Capsule(0.5f, 1)).at(2, 3, 0).rotation(onItsSide))
                .at(-2, -2.5, 0)
                .linearVelocity(2, 0, 0)
                .angularVelocity(0, 0, -4));
    run(3);
    assertNear(vector(6, 0.5, 0), body.centerOfMass(new Vector3d()), 0.03);
  }

  @Test
  void collidersComeAndGoAtRunTime() {
    add(floor());
    RigidBody body = add(cube().density(1).at(0, 0.5, 0));
    RigidBody rider = add(cube().at(0, 1.5, 0));
    runUntilAsleep();
    Collider first = body.collider();
    Collider low =
        body.addCollider(ColliderDef.of(new Box(0.5f, 0.25f, 0.5f)).at(0, -0.25f, 0).mass(3));
    assertEquals(4, body.mass(), 1e-5);
    assertEquals(List.of(first, low), body.colliders());
    world.remove(first);
    assertFalse(first.isValid());
    assertEquals(3, body.mass(), 1e-5);
    runUntilAsleep();
    assertEquals(1, position(rider).y, 0.005);

    world.remove(low);
    assertEquals(1, body.mass(), "a body without colliders has the fallback mass");
    run(1);
    assertBelow(-4, position(body).y, "its height");
    assertEquals(0.5, position(rider).y, 0.005);
  }

  @Test
  void pointsKeepTheirVelocityWhenTheCentreOfMassShifts() {
    RigidBody body = add(cube().density(1).angularVelocity(0, 0, 2));
    body.addCollider(ColliderDef.of(CUBE).at(2, 0, 0).mass(1));
    assertNear(vector(0, 2, 0), velocity(body), 1e-6);
    assertNear(vector(0, 0, 0), body.velocityAt(vector(0, 0, 0), new Vector3d()), 1e-6);
  }

  @Test
  void massSurvivesThousandsOfEdits() {
    RigidBody body = add(column(0));
    Collider giant = body.addCollider(ColliderDef.of(CUBE).at(9e5f, 0, 0).mass(1e11));
    List<Collider> more =
        IntStream.range(0, 3000)
            .mapToObj(i -> body.addCollider(ColliderDef.of(CUBE).at(i, 7, -i).mass(5)))
            .toList();
    world.remove(giant);
    more.forEach(world::remove);
    assertTrue(inertia(body).equals(new Matrix3f().scaling(2.5f, 0.5f, 2.5f), 1e-5f));
  }

  @Test
  void overridesHoldUntilTheyAreReset() {
    RigidBody body = add(column(0).mass(6).centerOfMass(0, -1, 0));
    assertTrue(inertia(body).equals(new Matrix3f().scaling(5, 1, 5), 1e-5f));
    body.setInertia(new Matrix3f().scaling(7, 8, 9));
    body.addCollider(ColliderDef.of(CUBE).at(0, 2, 0).mass(1));
    assertEquals(6, body.mass(), 1e-6);
    assertNear(vector(0, -1, 0), body.centerOfMass(new Vector3d()), 0);
    assertTrue(inertia(body).equals(new Matrix3f().scaling(7, 8, 9), 1e-5f));
    body.resetMass();
    assertEquals(4, body.mass(), 1e-6);
    assertNear(vector(0, 0.5, 0), body.centerOfMass(new Vector3d()), 1e-6);
    assertSays(
        "inertia",
        assertThrows(
            IllegalArgumentException.class,
            () -> body.setInertia(new Matrix3f().scaling(1, -1, 1))));
  }

  @Test
  void ballFindsOneOfTenThousandCollidersWithAFewTests() {
    BodyDef level = BodyDef.of(MotionType.STATIC);
    for (int i = 0; i < 10_000; i++) {
      level.add(
          ColliderDef.of(CUBE).at(2 * (i % 100), i % 7, 2f * Math.floorDiv(i, 100)).userData(i));
    }
    add(level);
    RigidBody ball = add(Solid.SPHERE.body().at(2 * 34, 9, 2 * 12));
    assertBelow(
        5, greatestDuring(3, () -> world.profile().count(Counter.NARROW_TESTS)), "tests in a step");
    ArbiterCursor cursor = ball.arbiters(new ArbiterCursor());
    assertTrue(cursor.next());
    assertEquals(1234, cursor.other().userData());
    assertEquals(1, cursor.normalTowardsBody(new Vector3f()).y, 1e-5);
    assertFalse(cursor.next());
  }

  @Test
  void raftOfManyCollidersRestsOnAnother() {
    add(floor());
    BodyDef raft = BodyDef.of(MotionType.DYNAMIC);
    for (int i = 0; i < 49; i++) {
      raft.add(ColliderDef.of(CUBE).at(i % 7, 0, (float) Math.floorDiv(i, 7)));
    }
    add(raft.at(0, 0.5, 0));
    RigidBody top = add(raft.at(0.5, 1.7, 0.5));
    runUntilAsleep();
    assertNear(vector(0.5, 1.5, 0.5), position(top), 0.01);
  }

  @Test
  void redefinedColliderIsWeighedInPlaceOfTheOldOne() {
    RigidBody body = add(BodyDef.dynamic(ColliderDef.of(CUBE).mass(8e11)));
    body.setFriction(1);
    body.collider().redefine(ColliderDef.of(CUBE).mass(9e11));
    assertWithinPercent(0.01, 9e11, body.mass());
    ColliderDef weightless = ColliderDef.of(CUBE).density(1e-12f);
    assertSays(
        "mass",
        assertThrows(IllegalArgumentException.class, () -> body.collider().redefine(weightless)));
  }
}
