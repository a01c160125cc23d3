package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Plane;
import dev.jounce.shape.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VehicleTest extends WorldFixture {
  private RigidBody chassis;
  private Vehicle car;

  private static VehicleDef evenCar(float grip) {
    VehicleDef car = new VehicleDef();
    for (int i = 0; i < 4; i++) {
      car.add(
          WheelDef.at(i % 2 == 0 ? 0.8f : -0.8f, 0, i < 2 ? 1.3f : -1.3f)
              .grip(grip)
              .steer(i < 2 ? 0.6f : 0)
              .drive(400)
              .brake(3000));
    }
    return car.antiRollBar(0, 1, 15_000).antiRollBar(2, 3, 8000);
  }

  private void place(VehicleDef definition, Quaternionf rotation) {
    chassis =
        add(
            BodyDef.dynamic(new Box(0.9f, 0.25f, 2))
                .mass(1200)
                .rotation(rotation)
                .at(rotation.transform(vector(0, 0.52, 0))));
    car = new Vehicle(chassis, definition);
  }

  private void place(VehicleDef definition) {
    place(definition, new Quaternionf());
    run(1);
  }

  private static BodyDef road() {
    return BodyDef.fixed(new Plane());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void settlesOnItsSpringsAndSleepsUntilItsGroundGoes(boolean cylinders) {
    RigidBody road = add(road());
    VehicleDef definition = new VehicleDef();
    for (int i = 0; i < 4; i++) {
      WheelDef wheel = WheelDef.at(i % 2 == 0 ? 0.8f : -0.8f, 0, i < 2 ? 1.3f : -1.3f);
      definition.add(cylinders ? wheel.width(0.2f) : wheel);
    }
    place(definition);
    runUntilAsleep();
    assertEquals(0.63 - G / Math.pow(1.5 * Math.TAU, 2), position(chassis).y, 0.002);
    assertNear(vector(-0.8, 0.33, 1.3), car.wheelPosition(1, new Vector3d()), 0.002);
    assertWithinPercent(1, 300 * G, car.wheelLoad(3));
    assertSame(road.collider(), car.ground(0));
    road.setPosition(0, -5, 0);
    step();
    assertEquals(-G * STEP, velocity(chassis).y, 1e-4);
    assertNull(car.ground(0));
  }

  @ParameterizedTest
  @CsvSource({"1, 0.5, 1", "0.8, 0.5, 0.8", "1, 0.02, 0.2"})
  void brakesInTheDistanceThatItsGripImplies(float grip, float surface, double friction) {
    add(road().friction(surface));
    place(evenCar(grip));
    chassis.setLinearVelocity(0, 0, 30);
    run(1);
    double start = position(chassis).z;
    double speed = velocity(chassis).z;
    assertWithinPercent(0.5, speed / 0.33, car.wheelSpin(0));
    car.setBrake(1);
    run(0.5);
    assertEquals(-1, car.slipRatio(0), 0.02);
    run(20);
    assertWithinPercent(2, speed * speed / (2 * friction * G), position(chassis).z - start);
    assertFalse(chassis.isAwake());
  }

  @Test
  void acceleratesByItsTorqueUpToItsTopSpeedAndReverses() {
    add(road());
    place(VehicleDef.car(1.6f, 2.6f, 0).topSpeed(20));
    car.setThrottle(1);
    run(3);
    assertWithinPercent(2, 3 * 1400 / 0.33 / (1200 + 4 * 1.2 / 0.33 / 0.33), velocity(chassis).z);
    run(10);
    assertWithinPercent(2, 20, velocity(chassis).z);
    car.setThrottle(-0.5f);
    run(15);
    assertBelow(-4, velocity(chassis).z, "the speed");
  }

  @ParameterizedTest
  @ValueSource(floats = {0.6f, 1})
  void cornersUpToItsGripAndNoFurther(float grip) {
    add(road());
    place(evenCar(grip));
    car.setSteering(0.2f);
    double best = 0;
    double sum = 0;
    for (int i = 1; i <= 3600; i++) {
      car.setThrottle(
          (float) Math.clamp(0.5 * (i * STEP * 0.3 - velocity(chassis).length()), 0, 0.35));
      Vector3d before = velocity(chassis);
      step();
      sum +=
          velocity(chassis).sub(before).cross(before).length()
              / Math.max(before.length(), 1)
              / STEP;
      if (i % 120 == 0) {
        best = Math.max(best, sum / 120);
        sum = 0;
      }
      if (i == 600) {
        assertWithinPercent(3, 2.6 / Math.tan(0.12), velocity(chassis).length() / spin(chassis).y);
        assertAbove(0, car.slipAngle(2), "the slip angle");
        assertAbove(car.wheelLoad(0), car.wheelLoad(1), "the outer wheel's load");
      }
    }
    assertEquals(0.96 * grip * G, best, 0.05 * grip * G);
  }

  @Test
  void antiRollBarsHalveTheLean() {
    double[] lean = new double[2];
    for (int bars = 0; bars < 2; bars++) {
      restart(settings().gravity(2, (float) -G, 0).sleep(false));
      add(road());
      VehicleDef definition = new VehicleDef();
      for (int i = 0; i < 4; i++) {
        definition.add(WheelDef.at(i % 2 == 0 ? 0.8f : -0.8f, 0, i < 2 ? 1.3f : -1.3f));
      }
      float spring = (float) (300 * Math.pow(1.5 * Math.TAU, 2));
      place(definition.antiRollBar(0, 1, bars * spring / 2).antiRollBar(2, 3, bars * spring / 2));
      run(3);
      lean[bars] = tilt(chassis);
    }
    assertWithinPercent(6, lean[0] / 2, lean[1]);
  }

  @Test
  void staysOnCourseAt90MetresASecondOverARollingMesh() {
    float[] vertices = grid(10, 500, 2).vertices();
    for (int i = 0; i < vertices.length; i += 3) {
      vertices[i + 1] = (float) (0.02 * Math.sin(vertices[i + 2] / 7 + vertices[i] / 3));
    }
    add(BodyDef.fixed(new TriangleMesh(vertices, grid(10, 500, 2).indices())).at(0, 0, 480));
    place(VehicleDef.car(1.6f, 2.6f, 0).topSpeed(90));
    chassis.setLinearVelocity(0, 0, 90);
    car.setThrottle(0.3f);
    run(10, () -> assertBelow(3, tilt(chassis), "the tilt"));
    assertEquals(90, velocity(chassis).z, 2);
    assertEquals(0, position(chassis).x, 5);
    assertBelow(0.02, Math.abs(spin(chassis).y), "the yaw rate");
  }

  @ParameterizedTest
  @CsvSource({"0, false", "90, false", "200, false", "0, true", "45, true"})
  void parksOnASlopeWithoutCreeping(double heading, boolean handbrake) {
    restart(settings().sleep(false));
    Quaternionf slope = new Quaternionf().rotationX((float) Math.toRadians(10));
    add(road().rotation(slope));
    place(VehicleDef.car(1.6f, 2.6f, 0), slope.rotateY((float) Math.toRadians(heading)));
    car.setBrake(handbrake ? 0 : 1);
    car.setHandbrake(handbrake ? 1 : 0);
    run(2);
    Vector3d start = position(chassis);
    run(10);
    assertNear(start, position(chassis), 1e-4);
  }

  @Test
  void loadsADynamicDeckAndRidesItAway() {
    RigidBody deck = add(BodyDef.dynamic(new Box(5, 0.2f, 9)).mass(2000).at(0, -0.2, 0));
    Constraint rail =
        world.createJoint(JointDef.slider(null, deck, vector(0, 0, 0), new Vector3f(0, 0, 1)));
    place(VehicleDef.car(1.6f, 2.6f, 0));
    car.setThrottle(0.3f);
    run(2);
    assertWithinPercent(1, 3200 * G, rail.force(new Vector3f()).y);
    assertWithinPercent(1, -1200 * velocity(chassis).z, 2000 * velocity(deck).z);
    assertAbove(1.5, velocity(chassis).z, "the speed");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void carsAndCharactersRollBackAndMakeNoGarbage(int threads) {
    add(BodyDef.fixed(grid(60, 60, 2)));
    addCrowd();
    List<RigidBody> actors = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      Vehicle vehicle =
          new Vehicle(
              add(BodyDef.dynamic(new Box(0.9f, 0.25f, 2)).mass(1200).at(3 * i - 30, 0.6, -4)),
              VehicleDef.car(1.6f, 2.6f, 0));
      vehicle.setThrottle(1);
      vehicle.setSteering(i / 20f);
      CharacterController walker =
          new CharacterController(world, CharacterDef.capsule(0.3f, 1.8f).at(2, 0, i));
      walker.walk(3, 0.1f);
      actors.addAll(List.of(vehicle.chassis(), walker.body()));
    }
    run(0.5);
    Snapshot snapshot = world.snapshot(new Snapshot());
    Runnable play =
        () -> {
          for (int i = 0; i < 45; i++) {
            step();
          }
        };
    play.run();
    String expected = SnapshotTest.trace(world);
    // The least of a few, since a method that leaves compiled code allocates what that had spared.
    assertEquals(
        0,
        IntStream.range(0, 3)
            .mapToLong(
                _ -> {
                  world.restore(snapshot);
                  return garbageOf(play);
                })
            .min()
            .orElseThrow());
    int id = actors.getFirst().id();
    restart(settings().threads(threads));
    world.restore(snapshot);
    play.run();
    assertEquals(expected, SnapshotTest.trace(world));
    assertAbove(1, Vehicle.of(world.body(id)).wheelSpin(2), "the wheel's spin");
    assertTrue(CharacterController.of(world.body(id + 1)).isOnGround());
  }
}
