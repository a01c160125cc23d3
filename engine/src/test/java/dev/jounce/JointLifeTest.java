package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Joints that break, rest, carry much, or make no sense. */
class JointLifeTest extends JointFixture {
  @ParameterizedTest
  @CsvSource({"20, 100, false", "19, 100, true", "100, 10.2, false", "100, 9.5, true"})
  void jointBreaksOnlyPastAThresholdAndSaysSoOnce(float force, float torque, boolean breaks) {
    weightless();
    RigidBody wall = add(BodyDef.fixed(new Box(9, 0.5f, 9)).at(0, -2, 0));
    RigidBody body = add(cube().mass(2).at(0.5, 0, 0));
    Constraint weld = join(JointDef.weld(wall, body, ORIGIN).breakAt(force, torque));
    List<Constraint> broken = new ArrayList<>();
    for (int i = 1; i <= 240; i++) {
      world.setGravity(0, (float) (-G * Math.min(1, i / 60.0)), 0);
      step();
      for (int k = 0; k < world.events().jointsBroken().size(); k++) {
        broken.add(world.events().jointsBroken().joint(k));
      }
    }
    assertEquals(breaks ? List.of(weld) : List.of(), broken);
    assertEquals(breaks, weld.isBroken());
    assertEquals(breaks ? -1 : 0, position(body).y, 0.002);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 0.51, 0.52, 0.53})
  void ballJointBreaksUnderABlowInAnySubstep(double distance) {
    weightless();
    RigidBody hung = add(cube());
    Constraint joint = join(JointDef.ball(null, hung, ORIGIN).breakAt(80, FREE));
    add(cube().at(-1 - distance, 0, 0).linearVelocity(3, 0, 0));
    run(0.5);
    assertTrue(joint.isBroken());
  }

  @Test
  void disabledJointLetsGoAndTakesHoldAgain() {
    RigidBody body = add(cube());
    Constraint joint = join(JointDef.slider(null, body, ORIGIN, X));
    runUntilAsleep();
    joint.setEnabled(false);
    run(0.2);
    assertEquals(-0.2 * G, velocity(body).y, 1e-3);
    assertNear(ORIGIN, force(joint), 0);
    joint.setEnabled(true);
    runUntilAsleep();
    assertNear(ORIGIN, position(body), 0.001);
  }

  @Test
  void jointKeepsItsMeaningWhileItsBodiesChangeTheirMotion() {
    weightless();
    RigidBody first = add(BodyDef.kinematic(CUBE));
    RigidBody second = add(BodyDef.fixed(CUBE).at(2, 0, 0));
    Constraint hinge = join(JointDef.hinge(first, second, vector(1, 0, 0), Y).motor(1, 1e6f));
    run(1);
    assertEquals(0, hinge.position(), 1e-6);
    double expected = 0;
    for (List<MotionType> types :
        List.of(
            List.of(MotionType.DYNAMIC, MotionType.STATIC),
            List.of(MotionType.DYNAMIC, MotionType.DYNAMIC),
            List.of(MotionType.STATIC, MotionType.DYNAMIC))) {
      first.setMotionType(types.get(0));
      second.setMotionType(types.get(1));
      run(2);
      assertEquals(expected += 2, hinge.position(), 0.02);
      assertBelow(0.001, gap(hinge), "the gap");
    }
    hinge.setEnabled(false);
    world.remove(first);
    assertFalse(hinge.isValid());
    assertEquals(0, world.rawData().constraints().size());
  }

  @Test
  void jointedBodiesCreatedAsleepStaySoAndWakeTogether() {
    RigidBody upper = add(cube().asleep(true).at(1, 0, 0));
    RigidBody lower = add(cube().asleep(true).at(3, 0, 0));
    join(JointDef.ball(null, upper, ORIGIN));
    Constraint joint = join(JointDef.ball(upper, lower, vector(2, 0, 0)));
    run(0.5, () -> assertFalse(upper.isAwake() || lower.isAwake()));
    lower.wake();
    run(1);
    assertBelow(-0.5, position(upper).y, "the height");
    assertBelow(0.005, gap(joint), "the gap");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 2.9e7})
  void jointFromLocalFramesPullsItsBodyIntoPlaceAnywhereInTheWorld(double shift) {
    RigidBody body = add(cube().at(shift, 0, 0));
    Quaternionf turn = new Quaternionf().rotationZ(1);
    Constraint weld =
        join(
            JointDef.of(JointType.WELD, null, body)
                .localFrames(
                    vector(shift + 0.123, 0, 0), turn, vector(0, 1, 0), new Quaternionf()));
    runUntilAsleep();
    assertNear(vector(0, -1, 0).rotateZ(1).add(shift + 0.123, 0, 0), position(body), 0.001);
    assertBelow(0.001, gap(weld), "the gap");
  }

  @ParameterizedTest
  @EnumSource(names = {"BALL", "HINGE"})
  void chainOfTwentyLinksHoldsAHundredKilograms(JointType type) {
    RigidBody last = null;
    List<Constraint> joints = new ArrayList<>();
    for (int i = 0; i <= 20; i++) {
      RigidBody link =
          add(
              i < 20
                  ? BodyDef.dynamic(new Capsule(0.05f, 0.45f)).mass(1).at(0, -i - 0.5, 0)
                  : cube().mass(100).at(0, -20.5, 0));
      joints.add(
          join(
              type == JointType.BALL
                  ? JointDef.ball(last, link, 0, -i, 0)
                  : JointDef.hinge(last, link, vector(0, -i, 0), Z)));
      last = link;
    }
    DoubleSupplier widest =
        () -> joints.stream().mapToDouble(JointFixture::gap).max().orElseThrow();
    assertBelow(0.035, greatestDuring(8, widest), "the widest gap as the chain takes up the load");
    assertBelow(0.02, greatestDuring(22, widest), "the widest gap at rest");
    assertFalse(last.isAwake());
    assertWithinPercent(2, 120 * G, force(joints.getFirst()).y);
  }

  @Test
  void fourBarLoopOfHingesSwingsAsAParallelogram() {
    RigidBody left = add(BodyDef.dynamic(new Box(0.5f, 0.05f, 0.05f)).at(0.5, 0, 0));
    RigidBody right = add(BodyDef.dynamic(new Box(0.5f, 0.05f, 0.05f)).at(0.5, 2, 0));
    RigidBody bar = add(BodyDef.dynamic(new Box(0.05f, 1, 0.05f)).at(1, 1, 0));
    List<Constraint> hinges =
        List.of(
            join(JointDef.hinge(null, left, ORIGIN, Z).limit(-1, 1)),
            join(JointDef.hinge(null, right, vector(0, 2, 0), Z)),
            join(JointDef.hinge(left, bar, vector(1, 0, 0), Z)),
            join(JointDef.hinge(right, bar, vector(1, 2, 0), Z)));
    run(
        3,
        () -> hinges.forEach(hinge -> assertBelow(0.03, gap(hinge), "a gap as it hits the limit")));
    hinges.forEach(hinge -> assertBelow(0.001, gap(hinge), "a gap"));
    assertBelow(0.2, tilt(bar), "the tilt");
    assertEquals(-1, hinges.get(1).position(), 0.005);
  }

  @Property(tries = 200, seed = "1", shrinking = ShrinkingMode.OFF)
  void redundantAndContradictoryJointsStayFinite(@ForAll long seed) {
    restart(settings());
    Random random = new Random(seed);
    List<RigidBody> bodies =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    add(
                        BodyDef.dynamic(new Sphere(i == 0 ? 0.001f : 1))
                            .mass(Math.pow(10, random.nextInt(-3, 5)))
                            .at(random.nextInt(2) * 10, 0, 0)))
            .toList();
    List<Constraint> joints = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      JointType type = JointType.values()[random.nextInt(JointType.values().length - 1)];
      int second = random.nextInt(3);
      JointDef definition =
          JointDef.of(
              type,
              random.nextInt(4) == 0 ? null : bodies.get((second + 1) % 3),
              bodies.get(second));
      definition.localFrames(
          vector(random.nextInt(3), 0, 0),
          new Quaternionf(0, random.nextInt(2), 0, 1e-9f),
          vector(0, random.nextInt(2), 0),
          new Quaternionf(random.nextInt(2), 0, 0, 1));
      for (Axis axis : Axis.values()) {
        if (type.isAdjustable(axis) && random.nextBoolean()) {
          definition
              .drive(
                  axis,
                  random.nextBoolean() ? Drive.motor(50, FREE) : Drive.spring(1e4f, 0).towards(9))
              .limit(axis, 0, random.nextInt(2));
        }
      }
      joints.add(
          join(type.hasSwingLimit() ? definition.swingLimit(random.nextInt(3)) : definition));
    }
    run(2);
    bodies.forEach(
        body ->
            assertTrue(
                position(body).isFinite() && velocity(body).isFinite() && spin(body).isFinite()));
    joints.forEach(joint -> assertTrue(force(joint).isFinite() && torque(joint).isFinite()));
    world.close();
  }

  @Test
  void axesLockedTwiceHoldAsIfLockedOnce() {
    RigidBody body = add(cube().at(1, 0, 0));
    join(JointDef.weld(null, body, ORIGIN));
    join(JointDef.weld(null, body, vector(2, 0, 0)));
    join(JointDef.fixedAngle(null, body));
    join(JointDef.distance(null, body, position(body), position(body)));
    runUntilAsleep();
    assertNear(vector(1, 0, 0), position(body), 0.001);
  }

  @Test
  void badSettingsAreRefusedByName() {
    RigidBody body = add(cube());
    Constraint hinge = join(JointDef.hinge(null, body, ORIGIN, Y));
    long hash = world.stateHash();
    Map<String, Runnable> calls =
        Map.of(
            "axis must be", () -> JointDef.hinge(null, body, ORIGIN, new Vector3f()),
            "right angles", () -> JointDef.wheel(null, body, ORIGIN, Y, Y),
            "TURN_Y of a HINGE", () -> hinge.setLimit(Axis.TURN_Y, 0, 1),
            "at least lower", () -> hinge.setLimit(1, 0),
            "upper must", () -> hinge.setLimit(0, Float.NaN),
            "no swing limit", () -> hinge.setSwingLimit(1),
            "maxForce", () -> hinge.setMotor(1, -1),
            "hertz", () -> Drive.spring(0, 1),
            "distance at least 0", () -> JointDef.rope(null, body, ORIGIN, ORIGIN, -1),
            "JointDef.custom", () -> join(JointDef.of(JointType.CUSTOM, null, body)));
    calls.forEach(
        (words, call) ->
            assertSays(words, assertThrows(IllegalArgumentException.class, call::run)));
    assertEquals(hash, world.stateHash());
  }

  @Test
  void driveAtTheEndsOfItsRangesReadsBack() {
    Drive stiffest = Drive.stiffness(1e18f, 1e18f);
    JointDef hinge = JointDef.of(JointType.HINGE, null, add(cube())).drive(Axis.TURN_X, stiffest);
    assertEquals(stiffest, world.createJoint(hinge).drive(Axis.TURN_X));
  }
}
