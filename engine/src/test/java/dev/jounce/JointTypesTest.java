package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of joint but the ball and the hinge, against its closed form. */
class JointTypesTest extends JointFixture {
  @ParameterizedTest
  @CsvSource({"WORLD, false", "STATIC, false", "HEAVY, false", "STATIC, true"})
  void sliderRunsDownItsRailToItsLimit(Base base, boolean bodyFirst) {
    RigidBody body = add(cube().at(0, 0, 1));
    RigidBody other = base(base);
    Vector3f rail = new Vector3f(3, -4, 0);
    int sign = bodyFirst ? -1 : 1;
    Constraint slider =
        join(
            (bodyFirst
                    ? JointDef.slider(body, other, ORIGIN, rail)
                    : JointDef.slider(other, body, ORIGIN, rail))
                .limit(-6, 6));
    run(1);
    assertWithinPercent(0.6, sign * 0.8 * G / 2, slider.position());
    assertNear(vector(4, 3, 0).mul(sign * 0.6 * G / 5), force(slider), 0.05);
    run(2);
    assertNear(vector(3.6, -4.8, 1), position(body), 0.005);
    assertBelow(0.1, tilt(body), "the tilt");
    assertNear(vector(0, sign * G, 0), force(slider), 0.05);
  }

  @Test
  void beadIsFlungAlongASpinningRod() {
    weightless();
    RigidBody rod = add(BodyDef.kinematic(BOB).angularVelocity(0, 2, 0));
    RigidBody bead = add(cube().at(1, 0, 0).linearVelocity(0, 0, -2).angularVelocity(0, 2, 0));
    Constraint slider = join(JointDef.slider(rod, bead, vector(1, 0, 0), X));
    run(1);
    assertWithinPercent(1.5, Math.cosh(2), 1 + slider.position());
    assertEquals(0, slider.position(Axis.Z), 0.002);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 8})
  void linearMotorLiftsNoMoreThanItsForce(int substeps) {
    restart(settings().substeps(substeps));
    RigidBody light = add(cube().mass(0.98));
    RigidBody heavy = add(cube().mass(1.02).at(5, 0, 0).linearVelocity(1, 0, 0));
    join(JointDef.linearMotor(null, light, Y, 0.1f, (float) G));
    join(JointDef.linearMotor(null, heavy, Y, 0.1f, (float) G));
    run(2);
    assertNear(vector(0, 0.1, 0), velocity(light), 1e-4);
    assertNear(vector(1, 2 * G * (1 / 1.02 - 1), 0), velocity(heavy), 1e-3);
  }

  @Test
  void angularMotorSpinsBothBodiesByTheirInertias() {
    weightless();
    RigidBody first = add(cube().mass(3));
    RigidBody second = add(cube().at(3, 0, 0));
    Constraint motor = join(JointDef.angularMotor(first, second, Y, 8, 0.5f));
    run(1);
    assertNear(vector(0, 3, 0), spin(second), 1e-3);
    run(2);
    assertNear(vector(0, -2, 0), spin(first), 1e-3);
    assertNear(vector(0, 6, 0), spin(second), 1e-3);
    assertWithinPercent(0.5, 16, motor.position());
  }

  @ParameterizedTest
  @EnumSource
  void weldHoldsASmallWeightOnALongArm(Base base) {
    RigidBody bob = add(BodyDef.dynamic(BOB).mass(2).at(1.5, 0, 0));
    Constraint weld = join(JointDef.weld(base(base), bob, ORIGIN));
    run(1);
    assertNear(vector(1.5, 0, 0), position(bob), 0.001);
    assertNear(vector(0, 2 * G, 0), force(weld), 0.1);
    assertNear(vector(0, 0, 3 * G), torque(weld), 0.1);
  }

  @Test
  void softWeldSagsAsItsSpringDoes() {
    RigidBody body = add(cube().mass(5));
    join(JointDef.weld(null, body, ORIGIN).spring(2, 1));

    run(2);
    assertWithinPercent(2, -G / Math.pow(2 * Math.TAU, 2), position(body).y);
  }

  @ParameterizedTest
  @EnumSource
  void rodMakesAPendulum(Base base) {
    RigidBody bob = add(BodyDef.dynamic(BOB).at(vector(0, -2, 0).rotateZ(radians(5))));
    Constraint rod = join(JointDef.distance(base(base), bob, ORIGIN, position(bob)));
    assertWithinPercent(1, Math.TAU * Math.sqrt(2 / G), period(10, () -> position(bob).x));
    assertEquals(2, rod.position(), 0.001);
  }

  @Test
  void ropeIsSlackUntilItIsTautAndARangeAlsoPushes() {
    RigidBody hung = add(cube().mass(4).at(0, -1, 0));
    RigidBody propped = add(cube().at(5, 3, 0));
    Constraint rope = join(JointDef.rope(null, hung, ORIGIN, position(hung), 3));
    join(JointDef.distance(null, propped, vector(5, 0, 0), position(propped)).limit(2, 4));
    run(0.5);
    assertEquals(-G / 2, velocity(hung).y, 1e-3);
    assertNear(ORIGIN, force(rope), 0);
    run(1.5);
    assertEquals(3, rope.position(), 0.002);
    assertNear(vector(0, 4 * G, 0), force(rope), 0.1);
    assertEquals(2, position(propped).y, 0.002);
  }

  @ParameterizedTest
  @CsvSource({"1, true", "4, true", "8, true", "1, false", "4, false"})
  void undampedSpringKeepsItsPeriodAndNearlyItsAmplitude(int substeps, boolean byFrequency) {
    restart(settings().substeps(substeps).gravity(0, 0, 0).sleep(false));
    RigidBody first = add(cube().mass(3));
    RigidBody second = add(cube().mass(6).at(3, 0, 0));
    JointDef definition =
        JointDef.spring(first, second, ORIGIN, position(second), 0.5f, 0).target(2.5f);
    Constraint spring =
        join(
            byFrequency
                ? definition
                : definition.drive(
                    Axis.X, Drive.stiffness((float) (2 * Math.PI * Math.PI), 0).towards(2.5f)));
    assertWithinPercent(0.5, 2, period(9, () -> spring.position() - 2.5));
    assertWithinPercent(
        substeps == 1 ? 6 : 1, 0.5, greatestDuring(2, () -> spring.position() - 2.5));
  }

  @Test
  void pointOnALineSlidesWhileItsBodyHangsFreely() {
    RigidBody body =
        add(BodyDef.dynamic(BOB).at(0, -1, 0).linearVelocity(2, 0, 0).angularVelocity(0, 3, 0));
    Constraint joint = join(JointDef.pointOnLine(null, body, ORIGIN, X));
    run(2);
    assertNear(vector(4, 0, 0), joint.secondAnchor(new Vector3d()), 0.002);
    assertEquals(3, spin(body).y, 1e-3);
  }

  @Test
  void pointOnAPlaneSlidesDownIt() {
    RigidBody body = add(cube().linearVelocity(0, 0, 1));
    join(JointDef.pointOnPlane(null, body, ORIGIN, new Vector3f(3, 4, 0)));
    run(1);
    assertNear(vector(0.8, -0.6, 0).mul(0.6 * G).add(0, 0, 1), velocity(body), 0.005);
  }

  @Test
  void fixedAngleSharesSpinAndHingeAngleAllButOneAxisOfIt() {
    weightless();
    RigidBody a = add(cube().angularVelocity(2, 4, 6));
    RigidBody b = add(cube().at(5, 0, 0).linearVelocity(1, 0, 0));
    RigidBody c = add(cube().at(0, 5, 0).angularVelocity(0.2f, 0, 0.4f));
    RigidBody d = add(cube().at(5, 5, 0));
    join(JointDef.fixedAngle(a, b));
    Constraint hinge = join(JointDef.hingeAngle(c, d, Z));
    step();
    assertNear(vector(0.1, 0, 0), spin(d), 2e-3);
    assertNear(vector(0.1, 0, 0.4), spin(c), 2e-3);
    run(2);
    assertNear(vector(1, 2, 3), spin(b), 1e-3);
    assertNear(vector(1, 0, 0), velocity(b), 0);
    assertBelow(1e-3, hinge.swing(), "the swing");
  }

  @ParameterizedTest
  @CsvSource({"20, 0", "60, 100", "150, 230"})
  void coneAndTwistLimitsHoldAgainstATorque(double cone, double heading) {
    weightless();
    RigidBody parts = add(cube().angularDamping(5));
    RigidBody whole = add(cube().angularDamping(5).at(5, 0, 0));
    Constraint swing = join(JointDef.coneLimit(null, parts, Y, radians(cone)));
    Constraint twist = join(JointDef.twistLimit(null, parts, Y, -0.2f, 0.4f));
    Constraint ball =
        join(
            JointDef.ball(null, whole, vector(5, 0, 0), Y)
                .swingLimit(radians(cone))
                .limit(-0.2f, 0.4f));
    Vector3f push = new Vector3f(1, 0, 0).rotateY(radians(heading));
    run(6, () -> Stream.of(parts, whole).forEach(body -> body.applyTorque(push)));
    for (RigidBody body : List.of(parts, whole)) {
      assertEquals(cone, tilt(body), 0.2);
    }
    assertNear(new Vector3d(push).negate(), torque(swing), 0.02);
    assertEquals(radians(cone), ball.swing(), 0.003);
    run(
        4,
        () ->
            Stream.of(parts, whole)
                .forEach(
                    body ->
                        body.applyTorque(
                            orientation(body)
                                .transform(new Vector3f(0, 0.5f, 0))
                                .add(0, 0.5f, 0))));
    assertEquals(0.4, twist.position(), 0.005);
    assertEquals(0.4, ball.position(), 0.005);
  }

  @Test
  void universalJointGivesItsShaftTheTextbookUnevenTurn() {
    weightless();
    double bend = Math.toRadians(40);
    Vector3f output = new Vector3f(1, 0, 0).rotateZ((float) bend);
    RigidBody in = add(cube().at(-2, 0, 0));
    RigidBody out = add(cube().at(new Vector3d(output).mul(2)));
    Constraint driver = join(JointDef.hinge(null, in, position(in), X).motor(2, 1000));
    Constraint driven = join(JointDef.hinge(null, out, position(out), output));
    join(JointDef.universal(in, out, ORIGIN, Z, new Vector3f(0, 1, 0).rotateZ((float) bend)));
    run(
        4,
        () -> {
          double expected =
              Math.atan2(Math.sin(driver.position()) * Math.cos(bend), Math.cos(driver.position()));
          assertEquals(0, Math.IEEEremainder(driven.position() - expected, Math.TAU), 0.01);
        });
    assertAbove(7, driven.position(), "the turn");
  }

  @ParameterizedTest
  @ValueSource(floats = {-0.5f, 3})
  void gearKeepsItsRatioAndMultipliesTorque(float ratio) {
    weightless();
    RigidBody first = add(cube());
    RigidBody second = add(cube().at(3, 0, 0));
    Constraint in = join(JointDef.hinge(null, first, position(first), Y).motor(5, 100));
    Constraint out = join(JointDef.hinge(null, second, position(second), Z).motor(0, 2));
    Constraint gear = join(JointDef.gear(first, second, Y, Z, ratio));
    run(10);
    assertEquals(ratio * in.position(), out.position(), 0.01);
    assertEquals(out.position(), gear.position(), 0.01);
    assertWithinPercent(1, 2 * Math.abs(ratio), torque(in).y);
    assertWithinPercent(1, Math.copySign(2, ratio), torque(gear).z);
  }

  @Test
  void carOnWheelJointsSagsDrivesAndSteersAsItsGeometrySays() {
    add(floor().friction(1));
    RigidBody chassis = add(BodyDef.dynamic(new Box(1.5f, 0.2f, 0.7f)).mass(800).at(0, 0.7, 0));
    List<Constraint> wheels = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      RigidBody wheel =
          add(
              BodyDef.dynamic(new Sphere(0.35f))
                  .mass(25)
                  .friction(1)
                  .at(i < 2 ? 1.25 : -1.25, 0.35, i % 2 == 0 ? 0.8 : -0.8));
      JointDef definition =
          JointDef.wheel(chassis, wheel, position(wheel), Y, Z)
              .drive(Axis.SUSPENSION, Drive.stiffness(20_000, 2000));
      wheels.add(join(definition));
    }
    run(3);
    wheels.forEach(
        wheel -> assertWithinPercent(3, 200 * G / 20_000, wheel.position(Axis.SUSPENSION)));
    wheels.subList(2, 4).forEach(wheel -> wheel.setMotor(-20, 300));
    run(6);
    assertNear(vector(7, 0, 0), velocity(chassis), 0.05);
    wheels.get(2).setMotor(-8, 300);
    wheels.get(3).setDrive(Axis.AXLE, Drive.NONE);
    float outer = (float) Math.atan(2.5 / 12.8);
    float inner = (float) Math.atan(2.5 / 11.2);
    wheels.get(0).setLimit(Axis.STEERING, outer, outer);
    wheels.get(1).setLimit(Axis.STEERING, inner, inner);
    run(8);
    assertWithinPercent(2, Math.hypot(12, 1.25), velocity(chassis).length() / spin(chassis).y);
    assertEquals(outer, wheels.getFirst().position(Axis.STEERING), 0.01);
  }

  @ParameterizedTest
  @EnumSource
  void sixAxisJointMovesAlongItsOneOpenAxisOnly(Axis open) {
    weightless();
    Quaternionf axes = new Quaternionf().rotationXYZ(0.4f, 1, -2);
    RigidBody body = add(BodyDef.dynamic(new Box(0.2f, 0.5f, 0.1f)).at(1, 0.5, 0));
    Constraint joint =
        join(
            JointDef.sixAxis(base(Base.HEAVY), body, ORIGIN, axes)
                .limit(open, -0.3f, 1.2f)
                .drive(open, Drive.motor(1, 1e4f)));
    run(1);
    assertEquals(1, joint.position(open), 0.01);
    run(1);
    for (Axis axis : Axis.values()) {
      assertEquals(axis == open ? 1.2 : 0, joint.position(axis), 0.002);
    }
    Vector3d direction = axes.transform(new Vector3d().setComponent(open.index() % 3, 1));
    Vector3d expected =
        open.index() < 3
            ? direction.mul(1.2).add(1, 0.5, 0)
            : vector(1, 0.5, 0).rotateAxis(1.2, direction.x, direction.y, direction.z);
    assertNear(expected, position(body), 0.004);
  }

  @Test
  void ballJointsSpringsTurnItToAnySwingAndTwist() {
    weightless();
    RigidBody body = add(cube().at(1, 0, 0));
    Constraint ball = join(JointDef.ball(null, body, ORIGIN).spring(3, 1));
    ball.setTarget(Axis.TURN_X, 1);
    ball.setTarget(Axis.TURN_Y, 1.2f);
    ball.setTarget(Axis.TURN_Z, -1.6f);
    runUntilAsleep();
    Quaternionf expected = new Quaternionf().rotationAxis(2, 0, 0.6f, -0.8f).rotateX(1);
    assertEquals(1, Math.abs(expected.dot(orientation(body))), 1e-5);
  }

  @ParameterizedTest
  @CsvSource({"DYNAMIC, DYNAMIC", "DYNAMIC, KINEMATIC", "KINEMATIC, DYNAMIC"})
  void customRowMakesAPulley(MotionType left, MotionType right) {
    RigidBody first =
        add(BodyDef.of(left).mass(3).linearVelocity(0, left == MotionType.KINEMATIC ? -1 : 0, 0));
    RigidBody second =
        add(
            BodyDef.of(right)
                .mass(1)
                .at(2, 0, 0)
                .linearVelocity(0, right == MotionType.KINEMATIC ? -1 : 0, 0));
    Vector3fc none = new Vector3f();
    Constraint pulley =
        join(
            JointDef.custom(
                first,
                second,
                rows ->
                    rows.add((float) (position(first).y + position(second).y))
                        .first(Y, none)
                        .second(Y, none)
                        .force(0, FREE)));
    run(1);
    assertEquals(0, position(first).y + position(second).y, 0.002);
    assertWithinPercent(0.5, left != right ? 1 : G / 2, Math.abs(velocity(second).y));
    if (left == right) {
      assertNear(vector(0, 1.5 * G, 0), force(pulley), 0.05);
    }
  }

  @Test
  void customJointThatThrowsDoesNothingInThatStep() {
    RigidBody body = add(cube());
    join(JointDef.custom(null, body, rows -> rows.add(0).second(Y, Y).add(Float.NaN)));
    assertSays("error", assertThrows(IllegalArgumentException.class, this::step));
    assertEquals(-G * STEP, velocity(body).y, 1e-6);
  }
}
