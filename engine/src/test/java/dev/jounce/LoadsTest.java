package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Forces, torques and impulses, on a weightless 3 kg column with inertia (2.5, 0.5, 2.5). */
class LoadsTest extends WorldFixture {
  private static final Shape COLUMN = new Box(0.5f, 1.5f, 0.5f);

  @BeforeEach
  void removeGravity() {
    weightless();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void forcesAddUpAndActInTheNextStepOnly(boolean asleep) {
    RigidBody body = add(column());
    if (asleep) {
      runUntilAsleep();
    }
    body.applyForce(180, 0, 0);
    body.applyForce(new Vector3f(180, 0, -540));
    assertNear(vector(0, 0, 0), velocity(body), 0);
    run(0.1, () -> assertNear(vector(2, 0, -3), velocity(body), 1e-5));
  }

  @Test
  void slightForceMovesABodyThatIsAboutToSleep() {
    RigidBody body = add(column());
    for (int i = 0; i < 120; i++) {
      body.applyForce(0.03f, 0, 0);
      step();
    }
    assertWithinPercent(0.1, 0.02, velocity(body).x);
  }

  @Test
  void loadsActThroughTheWholeOfALongStep() {
    RigidBody body = add(column());
    RigidBody crawler = add(column().at(0, 0, 9));
    body.applyForce(6, 0, 0);
    body.applyTorque(0, 1, 0);
    crawler.applyForce(0.03f, 0, 0);
    world.step(1);
    assertNear(vector(1, 0, 0), position(body), 0.02);
    step();
    assertNear(vector(2, 0, 0), velocity(body), 1e-4);
    assertNear(vector(0, 2, 0), spin(body), 1e-4);
    assertNear(vector(0.01, 0, 0), velocity(crawler), 1e-6);
  }

  @Test
  void forceWaitsThroughAStepOfZero() {
    RigidBody body = add(column());
    body.applyForce(180, 0, 0);
    world.step(0);
    step();
    assertNear(vector(1, 0, 0), velocity(body), 1e-5);
  }

  @Test
  void torqueMeetsTheInertiaAsTheBodyIsTurned() {
    RigidBody upright = add(column());
    RigidBody lying = add(column().at(9, 0, 0).rotation(0, 0, 1, 1));
    upright.applyTorque(150, 0, 0);
    lying.applyTorque(new Vector3f(150, 0, 0));
    run(0.1);
    assertNear(vector(1, 0, 0), spin(upright), 1e-4);
    assertNear(vector(5, 0, 0), spin(lying), 1e-4);
  }

  @Test
  void impulsesActAtOnce() {
    RigidBody lying = add(column().rotation(0, 0, 1, 1).linearVelocity(1, 0, 0));
    lying.applyImpulse(3, 6, 9);
    lying.applyAngularImpulse(1, 5, -5);
    assertNear(vector(2, 2, 3), velocity(lying), 1e-5);
    assertNear(vector(2, 2, -2), spin(lying), 1e-5);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "2.9e7, 0", "0, 5"})
  void loadAtAPointTurnsTheBodyAboutItsCentreOfMass(double far, float shift) {
    BodyDef column = BodyDef.dynamic(new ConvexHull(Solid.corners(0.5f, 1.5f, 0.5f, shift)));
    RigidBody struck = add(column.mass(3).at(far, 0, 0));
    RigidBody pushed = add(column.at(far, 0, 20));
    struck.applyImpulse(new Vector3f(3, 0, 0), vector(far + shift, shift + 1, shift));
    pushed.applyForce(new Vector3f(180, 0, 0), vector(far + shift, shift + 1, shift + 20));
    step();
    for (RigidBody body : List.of(struck, pushed)) {
      assertNear(vector(1, 0, 0), velocity(body), 1e-4);
      assertNear(vector(0, 0, -1.2), spin(body), 1e-4);
    }
  }

  @Test
  void immovableBodiesIgnoreLoads() {
    List<RigidBody> bodies = List.of(add(BodyDef.fixed(CUBE)), add(BodyDef.kinematic(CUBE)));
    long before = world.stateHash();
    for (RigidBody body : bodies) {
      body.applyForce(new Vector3f(1, 2, 3), vector(1, 0, 0));
      body.applyImpulse(new Vector3f(1, 2, 3), vector(1, 0, 0));
    }
    assertEquals(before, world.stateHash());
  }

  @ParameterizedTest
  @CsvSource({"1e-9, 2e-4", "1e-9, 1", "1, 1", "1e12, 2e-4", "1e12, 1e5"})
  void greatestLoadsLeaveEveryValueFinite(double mass, float size) {
    RigidBody body = add(BodyDef.dynamic(new Box(size / 2, size, 2 * size)).mass(mass));
    for (int i = 0; i < 10; i++) {
      body.applyForce(new Vector3f(1e18f, -1e18f, 1e18f), vector(1e9, 1e9, -1e9));
      body.applyImpulse(new Vector3f(1e18f), vector(-1e9, 1e9, 1e9));
      step();
      assertBelow(1001, velocity(body).length(), "speed");
      assertBelow(101, spin(body).length(), "spin");
      assertTrue(position(body).isFinite() && orientation(body).isFinite());
    }
  }

  private static BodyDef column() {
    return BodyDef.dynamic(COLUMN).mass(3);
  }
}
