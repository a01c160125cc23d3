package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.shape.Box;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.math3.ode.FirstOrderDifferentialEquations;
import org.apache.commons.math3.ode.nonstiff.DormandPrince853Integrator;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HingeTest extends JointFixture {
  /** A 2 m, 3 kg bar from the origin along X; its inertia about its end is 4.0025. */
  private RigidBody bar() {
    return add(BodyDef.dynamic(new Box(1, 0.05f, 0.2f)).mass(3).at(1, 0, 0));
  }

  private static final double BAR_INERTIA = 4.0025;

  @ParameterizedTest
  @CsvSource({"WORLD, 4", "STATIC, 4", "HEAVY, 4", "WORLD, 8", "WORLD, 16"})
  void barSwingsAsAnIntegrationOfItsEquationDoes(Base base, int substeps) {
    restart(settings().substeps(substeps));
    Constraint hinge = join(JointDef.hinge(base(base), bar(), ORIGIN, Z));
    FirstOrderDifferentialEquations equation =
        new FirstOrderDifferentialEquations() {
          @Override
          public int getDimension() {
            return 2;
          }

          @Override
          public void computeDerivatives(double time, double[] state, double[] rate) {
            rate[0] = state[1];
            rate[1] = -3 * G * Math.cos(state[0]) / BAR_INERTIA;
          }
        };
    double[] state = {0, 0};
    run(
        3,
        () -> {
          new DormandPrince853Integrator(1e-6, 1, 1e-9, 1e-9)
              .integrate(equation, 0, state, STEP, state);
          assertEquals(state[0], hinge.position(), 0.6 / substeps);
          assertBelow(0.001, gap(hinge), "the gap");
        });
  }

  @ParameterizedTest
  @CsvSource({
    "WORLD, 180, 3",
    "STATIC, 270, 3",
    "HEAVY, 270, 3",
    "WORLD, 270, -3",
    "WORLD, 1000, 30"
  })
  void spunHingeStopsAtItsLimitAndNeverSpeedsUp(Base base, double upper, float rate) {
    weightless();
    RigidBody bar = bar();
    bar.setAngularVelocity(0, 0, rate);
    bar.setLinearVelocity(0, rate, 0);
    JointDef definition =
        JointDef.hinge(base(base), bar, ORIGIN, Z).limit(radians(-10), radians(upper));
    Constraint hinge = join(definition);
    assertEquals(0, hinge.position(), 1e-6);
    run(
        4,
        () -> {
          assertBelow(Math.abs(rate) * 1.001, spin(bar).length(), "the spin");
          assertEquals((upper - 10) / 2, Math.toDegrees(hinge.position()), (upper + 10) / 2 + 2);
        });
    assertEquals(rate > 0 ? upper : -10, Math.toDegrees(hinge.position()), 2);
  }

  @ParameterizedTest
  @CsvSource({"WORLD", "HEAVY"})
  void barOnItsLimitStaysThereWhileAWeakMotorComesAndGoes(Base base) {
    Constraint hinge = join(JointDef.hinge(base(base), bar(), ORIGIN, Z).limit(0, 1));
    run(0.4);

    for (int i = 0; i < 60; i++) {
      hinge.setDrive(Axis.TURN_X, Drive.motor(1, i % 2));
      step();
      assertEquals(0, hinge.position(), radians(0.1));
    }
    assertWithinPercent(5, 3 * G, torque(hinge).z);
  }

  @ParameterizedTest
  @CsvSource({"WORLD, 1", "WORLD, 4", "WORLD, 8", "STATIC, 4", "HEAVY, 1", "HEAVY, 8"})
  void motorStallsAtItsTorqueAtAnySubstepCount(Base base, int substeps) {
    for (double load : new double[] {0.98, 1.02}) {
      restart(settings().substeps(substeps).gravity(0, 0, 0));
      RigidBody bar = bar();
      Constraint hinge = join(JointDef.hinge(base(base), bar, ORIGIN, Z).motor(0.2f, 50));
      world.beforeStep(_ -> bar.applyTorque(0, 0, (float) (-50 * load)));
      run(2);
      assertEquals(load < 1 ? 0.2 : -2 / BAR_INERTIA, spin(bar).z, 0.02);
      assertWithinPercent(0.5, Math.min(50, 50 * load), torque(hinge).z);
    }
  }

  @ParameterizedTest
  @CsvSource({"WORLD, false", "STATIC, false", "HEAVY, false", "STATIC, true", "HEAVY, true"})
  void barRestingOnItsLimitReportsItsWeightAndMoment(Base base, boolean barFirst) {
    RigidBody bar = bar();
    RigidBody other = base(base);
    int sign = barFirst ? -1 : 1;
    Constraint hinge =
        join(
            barFirst
                ? JointDef.hinge(bar, other, ORIGIN, Z).limit(-1, 0.5f)
                : JointDef.hinge(other, bar, ORIGIN, Z).limit(-0.5f, 1));
    run(2);
    assertEquals(-0.5 * sign, hinge.position(), 0.002);
    assertNear(vector(0, sign * 3 * G, 0), force(hinge), 0.1);
    assertNear(vector(0, 0, sign * 3 * G * Math.cos(0.5)), torque(hinge), 0.1);
  }

  @Test
  void doorCarriesItsOwnMomentWithoutSagging() {
    Constraint hinge = join(JointDef.hinge(null, bar(), ORIGIN, Y).motor(1, 100));
    run(10);
    assertEquals(10, hinge.position(), 0.03);
    assertBelow(1e-3, hinge.swing(), "the sag");
    assertWithinPercent(1, 3 * G, torque(hinge).length());
  }

  @ParameterizedTest
  @CsvSource({"WORLD, 1", "WORLD, 4", "STATIC, 8", "HEAVY, 4"})
  void springHasItsFrequencyAndDampingRatio(Base base, int substeps) {
    restart(settings().substeps(substeps).gravity(0, 0, 0).sleep(false));
    Constraint hinge =
        join(JointDef.hinge(base(base), bar(), ORIGIN, Z).spring(1, 0.05f).target(0.2f));
    assertWithinPercent(1, 1, period(4.6, () -> hinge.position() - 0.2));
    run(0.4);
    assertWithinPercent(
        substeps == 1 ? 6 : 3,
        0.2 * Math.exp(-0.05 * Math.TAU * 5.5),
        greatestDuring(1, () -> hinge.position() - 0.2));
  }

  @Test
  void slowMotorKeepsItsBodyAwakeAndAStoppedOneLetsItSleep() {
    RigidBody bar = bar();
    Constraint hinge = join(JointDef.hinge(null, bar, ORIGIN, Y).motor(0.005f, 100));
    run(4);
    assertWithinPercent(1, 0.02, hinge.position());
    hinge.setSpeed(Axis.TURN_X, 0);
    runUntilAsleep();
    hinge.setDrive(Axis.TURN_X, Drive.spring(3, 1).towards(7));
    runUntilAsleep();
    assertEquals(7, hinge.position(), 0.005);
    hinge.setLimit(0, 0);
    runUntilAsleep();
    assertEquals(0, Math.IEEEremainder(hinge.position(), Math.TAU), 0.005);
  }

  @Test
  void tumblingPairKeepsItsAxisAndMomentumAndGainsNoEnergy() {
    weightless();
    RigidBody first = add(cube().at(-1, 0, 0).angularVelocity(3, 5, -2));
    RigidBody second = add(cube().at(1, 0.5, 0).linearVelocity(0, 3, 4));
    Constraint hinge = join(JointDef.hinge(first, second, ORIGIN, new Vector3f(1, 1, 1)));
    DoubleSupplier energy =
        () ->
            Stream.of(first, second)
                .mapToDouble(
                    body -> velocity(body).lengthSquared() / 2 + spin(body).lengthSquared() / 12)
                .sum();
    Supplier<Vector3d> momentum =
        () ->
            Stream.of(first, second)
                .map(body -> position(body).cross(velocity(body)).fma(1 / 6.0, spin(body)))
                .reduce(Vector3d::add)
                .orElseThrow();
    Vector3d before = momentum.get();
    run(0.1);
    double start = energy.getAsDouble();
    run(
        5,
        () -> {
          assertBelow(start * 1.002, energy.getAsDouble(), "the energy");
          assertBelow(0.003, hinge.swing(), "the swing");
        });
    assertAbove(start * 0.85, energy.getAsDouble(), "the energy");
    assertNear(before, momentum.get(), 0.06 * before.length());
  }
}
