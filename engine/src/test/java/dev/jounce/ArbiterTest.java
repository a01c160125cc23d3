package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What contacts tell the game. */
class ArbiterTest extends WorldFixture {
  @ParameterizedTest
  @CsvSource({"SPHERE, 1", "CAPSULE, 1", "BOX, 4", "HULL, 4"})
  void restingBodyPressesWithItsWeight(Solid solid, int points) {
    RigidBody body = add(solid.body().mass(7).at(3, 0.5, 4));
    RigidBody floor = add(floor().rotation(1, 0, 0, 0));
    run(0.4);
    assertEquals(1, contactCount());
    Arbiter arbiter = world.rawData().contacts().arbiter(0);
    assertSame(floor, arbiter.bodyA());
    assertSame(body, arbiter.bodyB());
    assertEquals(points, arbiter.pointCount());
    assertNear(vector(0, 1, 0), normal(arbiter), 1e-5);
    assertWithinPercent(0.5, 7 * G * STEP, impulse(arbiter));
    double spread = points == 1 ? 0 : Math.sqrt(0.5);
    for (int i = 0; i < points; i++) {
      Vector3d onFloor = arbiter.pointOnA(i, new Vector3d());
      assertEquals(0, onFloor.y, 1e-5);
      assertEquals(spread, onFloor.distance(3, 0, 4), 1e-3);
      assertNear(onFloor, arbiter.pointOnB(i, new Vector3d()), 2e-3);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "4, 0", "8, 0", "4, 0.5"})
  void eachContactOfAStackBearsWhatIsAboveIt(int substeps, float restitution) {
    restart(settings().sleep(false).substeps(substeps));
    add(floor());
    stack(4).forEach(cube -> cube.setRestitution(restitution));
    run(4);
    ContactSpan contacts = world.rawData().contacts();
    assertEquals(4, contacts.size());
    for (int i = 0; i < contacts.size(); i++) {
      Arbiter arbiter = contacts.arbiter(i);
      long cubesAbove = 4 - Math.round(arbiter.pointOnA(0, new Vector3d()).y);
      assertWithinPercent(1, cubesAbove * G * STEP, impulse(arbiter));
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 0.5f, 1})
  void impulsesOfAnImpactSumToTheChangeInMomentum(float restitution) {
    weightless();
    add(floor().restitution(restitution));
    RigidBody cube = add(cube().mass(2).at(0, 1, 0).linearVelocity(0, -5, 0));
    double sum = 0;
    for (int i = 0; i < 30; i++) {
      step();
      sum += contactCount() == 0 ? 0 : impulse(world.rawData().contacts().arbiter(0));
    }
    assertEquals(5 * restitution, velocity(cube).y, 0.1);
    assertWithinPercent(1, 2 * (velocity(cube).y + 5), sum);
  }

  @Test
  void pointsOfTurnedSpheresLieOnTheirSurfaces() {
    weightless();
    Vector3d direction = vector(2, 3, 6).div(7);
    RigidBody large = add(BodyDef.dynamic(new Sphere(2)).rotation(1, 2, 3, 4));
    add(Solid.SPHERE.body().at(new Vector3d(direction).mul(2.505)).rotation(4, -1, 2, 1));
    step();
    Arbiter arbiter = world.rawData().contacts().arbiter(0);
    assertSame(large, arbiter.bodyA());
    assertNear(direction, normal(arbiter), 1e-5);
    assertNear(new Vector3d(direction).mul(2), arbiter.pointOnA(0, new Vector3d()), 1e-5);
    assertNear(new Vector3d(direction).mul(2.005), arbiter.pointOnB(0, new Vector3d()), 1e-5);
    assertEquals(0, impulse(arbiter));
  }

  @Test
  void ballInAMeshValleyHasAnArbiterForEachSide() {
    float[] vertices = {-2, 2, -2, -2, 2, 2, 0, 0, -2, 0, 0, 2, 2, 2, -2, 2, 2, 2};
    add(BodyDef.fixed(new TriangleMesh(vertices, new int[] {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5})));
    RigidBody ball = add(Solid.SPHERE.body().at(0, 1, 0));
    runUntilAsleep();
    ball.wake();
    step();
    ContactSpan contacts = world.rawData().activeContacts();
    assertEquals(2, contacts.size());
    Vector3d support = new Vector3d();
    for (int i = 0; i < 2; i++) {
      assertEquals(Math.sqrt(0.5), normal(contacts.arbiter(i)).y, 1e-4);
      support.add(normal(contacts.arbiter(i)));
    }
    assertNear(vector(0, Math.sqrt(2), 0), support, 1e-4);
    assertNear(vector(0, Math.sqrt(0.5), 0), position(ball), 0.005);
  }

  @Test
  void profileCountsContactsAsTheyBeginAndEnd() {
    add(floor());
    RigidBody cube = stack(1).getFirst();
    step();
    StepProfile profile = world.profile();
    assertEquals(1, profile.count(Counter.CONTACTS_BEGUN));
    assertEquals(1, profile.count(Counter.ACTIVE_CONTACTS));
    assertEquals(Stream.of(Phase.values()).mapToLong(profile::nanos).sum(), profile.totalNanos());
    cube.setLinearVelocity(0, 5, 0);
    assertEquals(1, greatestDuring(0.1, () -> profile.count(Counter.CONTACTS_ENDED)));
    assertEquals(0, contactCount());
  }

  private static Vector3d normal(Arbiter arbiter) {
    return new Vector3d(arbiter.normal(new Vector3f()));
  }

  private static double impulse(Arbiter arbiter) {
    return IntStream.range(0, arbiter.pointCount()).mapToDouble(arbiter::normalImpulse).sum();
  }
}
