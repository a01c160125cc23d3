package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BallJointTest extends JointFixture {

  @ParameterizedTest
  @CsvSource({"true, 0, 1", "false, 0, 1", "true, 90, 1e-3", "false, 200, 1e4"})
  void pendulumHasTheTextbookPeriod(boolean pivotFirst, double heading, double mass) {
    Vector3d start = vector(0, -1, 0).rotateZ(Math.toRadians(5)).rotateY(Math.toRadians(heading));
    RigidBody pivot = add(BodyDef.fixed(BOB));
    RigidBody bob = add(BodyDef.dynamic(BOB).mass(mass).at(start));
    world.createJoint(JointDef.ball(pivotFirst ? pivot : bob, pivotFirst ? bob : pivot, 0, 0, 0));
    double period = period(10, () -> position(bob).dot(start.x, 0, start.z));
    assertWithinPercent(1, 2 * Math.PI / Math.sqrt(G), period);
    assertAbove(0.08, greatestDuring(2, () -> position(bob).distance(0, -1, 0)), "the swing");
  }

  @Test
  void chainHoldsTogetherAndGainsNoEnergy() {
    RigidBody last = add(BodyDef.fixed(BOB));
    List<RigidBody> links = new ArrayList<>();
    List<Constraint> joints = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      RigidBody link = add(Solid.CAPSULE.body().at(i + 0.5, 0, 0).rotation(0, 0, 1, 1));
      joints.add(world.createJoint(JointDef.ball(last, link, i, 0, 0)));
      links.add(link);
      last = link;
    }
    run(
        5,
        () -> {
          joints.forEach(
              joint -> assertBelow(0.04, gap(joint), "a joint's gap as the chain whips"));
          double energy =
              links.stream()
                  .mapToDouble(link -> G * position(link).y + velocity(link).lengthSquared() / 2)
                  .sum();
          assertBelow(0.1, energy, "energy");
        });
  }

  @Test
  void jointedBodiesKeepTheirMomentum() {
    weightless();
    RigidBody light = add(cube().at(-1, 0, 0).linearVelocity(0, 4, 2));
    RigidBody heavy = add(cube().mass(3).at(1, 0, 0).rotation(1, 2, 3, 4));
    Constraint joint = world.createJoint(JointDef.ball(light, heavy, 0, 0.3, 0));
    run(3);
    assertNear(vector(0, 4, 2), velocity(light).fma(3, velocity(heavy)), 1e-4);
    assertBelow(1e-3, gap(joint), "the gap");
  }

  @Test
  void jointLetsABodyTurnFreely() {
    RigidBody body = add(cube().angularVelocity(1, 2, 3));
    world.createJoint(JointDef.ball(add(BodyDef.fixed(BOB)), body, 0, 0, 0));
    run(2);
    assertNear(vector(1, 2, 3), spin(body), 1e-3);
    assertNear(vector(0, 0, 0), position(body), 1e-3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void kinematicBodyTowsASleeper(boolean craneFirst) {
    RigidBody crane = add(BodyDef.kinematic(BOB).at(0, 1, 0));
    RigidBody load = add(cube());
    RigidBody first = craneFirst ? crane : load;
    RigidBody second = craneFirst ? load : crane;
    Constraint joint = world.createJoint(JointDef.ball(first, second, 0, 1, 0));
    runUntilAsleep();
    crane.setLinearVelocity(0, 0.02f, 0);
    run(5);
    assertNear(vector(0, 0.1, 0), position(load), 0.005);
    assertSame(first, joint.firstBody());
    assertSame(second, joint.secondBody());
    assertNear(vector(0, 1.1, 0), joint.firstAnchor(new Vector3d()), 0.005);
    assertNear(vector(0, 1.1, 0), joint.secondAnchor(new Vector3d()), 0.005);
  }

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void jointedBodiesCollideOnlyIfAsked(boolean collide, boolean asleep) {
    add(floor());
    List<RigidBody> cubes = stack(2);
    run(asleep ? 2 : 0.1);
    Constraint joint =
        world.createJoint(JointDef.ball(cubes.get(0), cubes.get(1), 0, 1, 0).collide(collide));
    step();
    assertEquals(collide ? 2 : 1, contactCount());
    world.remove(joint);
    step();
    assertEquals(2, contactCount());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void sleeperFallsWhenItsJointOrItsHookGoes(boolean removeJoint) {
    RigidBody hook = add(BodyDef.fixed(BOB).at(0, 2, 0));
    RigidBody load = add(cube());
    Constraint joint = world.createJoint(JointDef.ball(hook, load, 0, 2, 0));
    runUntilAsleep();
    assertEquals(1, world.rawData().inactiveConstraints().size());
    if (removeJoint) {
      world.remove(joint);
    } else {
      world.remove(hook);
    }
    step();
    assertWithinPercent(1, -G * STEP, velocity(load).y);
    assertFalse(joint.isValid());
    assertEquals(0, world.rawData().constraints().size());
  }

  @Test
  void jointedBodiesSleepAndWakeTogether() {
    weightless();
    RigidBody left = add(cube().at(-2, 0, 0));
    RigidBody right = add(cube().at(2, 0, 0));
    world.createJoint(JointDef.ball(left, right, 0, 0, 0));
    runUntilAsleep();
    left.setAngularVelocity(1, 0, 0);
    run(2, () -> assertTrue(right.isAwake()));
    left.setAngularVelocity(0, 0, 0);
    runUntilAsleep();
  }

  @Test
  void teleportedHookPullsItsLoadAfterIt() {
    RigidBody hook = add(BodyDef.fixed(BOB).at(0, 2, 0));
    RigidBody load = add(cube().linearDamping(2));
    Constraint joint = world.createJoint(JointDef.ball(hook, load, 0, 2, 0));
    runUntilAsleep();
    hook.setPosition(0, 3, 0);
    run(2);
    assertBelow(0.005, gap(joint), "the gap");
  }

  @Test
  void hangingLoadPullsWithItsWeight() {
    RigidBody load = add(cube().mass(7));
    world.createJoint(JointDef.ball(add(BodyDef.fixed(BOB)), load, 0, 2, 0));
    runUntilAsleep();
    Vector3f impulse = world.rawData().constraints().substepImpulse(0, new Vector3f());
    assertNear(vector(0, 7 * G * STEP / 4, 0), new Vector3d(impulse), 1e-3);
  }
}
