package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Characters and vehicles while the game changes them and what is around them. */
class ActorEditsTest extends WorldFixture {
  private CharacterController spawn(double y) {
    var hero = new CharacterController(world, CharacterDef.capsule(0.3f, 1.8f).at(0, y, 0));
    run(0.1);
    return hero;
  }

  private Vehicle park(double ground) {
    var car =
        new Vehicle(
            add(BodyDef.dynamic(new Box(0.9f, 0.25f, 2)).mass(1200).at(0, ground + 0.6, 0)),
            VehicleDef.car(1.6f, 2.6f, 0));
    car.setBrake(1);
    runUntilAsleep();
    return car;
  }

  @ParameterizedTest
  @ValueSource(doubles = {5, 100})
  void characterFallsWithItsGroundAtG(double mass) {
    RigidBody support = add(floor());
    RigidBody plank = add(BodyDef.dynamic(new Box(1, 0.1f, 1)).mass(mass).at(0, 0.1, 0));
    spawn(0.2);
    world.remove(support);
    run(1);
    double early = velocity(plank).y;
    run(1);
    assertWithinPercent(1, -9.81, velocity(plank).y - early);
  }

  @Test
  void groundThatChangesItsMaterialIsStillGroundButItsSuccessorIsNot() {
    BodyDef definition = floor();
    RigidBody ground = add(definition);
    CharacterController hero = spawn(0);
    ground.setFriction(0.1f);
    assertEquals(0.1f, hero.groundMaterial().friction());
    assertTrue(hero.jump(1));
    world.remove(ground);
    add(definition.at(0, -50, 0));
    assertFalse(hero.isOnGround());
  }

  @Test
  void jumpsAndLaunchesAddUpAndAChipDoesNotStopThem() {
    add(floor());
    CharacterController hero = spawn(0);
    add(BodyDef.dynamic(new Box(0.05f, 0.05f, 0.05f)).mass(0.01).at(0, 1.9, 0));
    hero.jump(3);
    hero.launch(0, 2, 0);
    hero.launch(1, 0, 0);
    assertWithinPercent(1, 25 / (2 * 9.81), greatestDuring(1, () -> position(hero.body()).y));
    assertWithinPercent(1, 1, position(hero.body()).x);
  }

  @Test
  void teleportEndsAFallAndAStandButANudgeDoesNot() {
    add(floor());
    CharacterController hero = spawn(0);
    hero.body().setPosition(0.05, 0, 0);
    assertTrue(hero.isOnGround());
    hero.body().setPosition(0, 50, 0);
    assertFalse(hero.jump(5));
    run(2);
    hero.body().setPosition(0, 50, 0);
    run(1);
    assertEquals(50 - 9.81 / 2, position(hero.body()).y, 0.01);
  }

  @Test
  void velocitySetOnACharactersBodyDoesNotMoveIt() {
    add(floor());
    RigidBody body = spawn(0).body();
    run(0.5, () -> body.setLinearVelocity(30, 0, 0));
    assertEquals(0, position(body).x);
  }

  @Test
  void carriedBodyKeepsItsSpeedWhenItIsLetGo() {
    weightless();
    RigidBody box = add(BodyDef.kinematic(new Sphere(1)));
    box.moveTo(vector(0.1, 0, 0), new Quaternionf());
    step();
    box.setMotionType(MotionType.DYNAMIC);
    run(1);
    assertNear(vector(6, 0, 0), velocity(box), 1e-3);
  }

  @Test
  void sleepingCarRisesOnNewGroundAndFallsThroughFilteredGround() {
    RigidBody ground = add(floor());
    RigidBody chassis = park(0).chassis();
    double parked = position(chassis).y;
    RigidBody slab = add(BodyDef.fixed(new Box(3, 0.05f, 3)).at(0, 0.05, 0));
    run(3);
    assertEquals(parked + 0.1, position(chassis).y, 0.01);
    runUntilAsleep();
    world.setPairFilter((a, b) -> false);
    world.refilter(ground);
    world.refilter(slab);
    run(1);
    assertBelow(-3, position(chassis).y, "height");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"removed", "lowered", "conveying", "static", "asleep", "rising", "pushed"})
  void longParkedCarNoticesEachChangeAfterARestoreToo(String change) {
    RigidBody ground = add(floor());
    RigidBody chassis = park(0).chassis();
    run(0.5);
    Snapshot parked = world.snapshot(new Snapshot());
    chassis.setPosition(50, 1, 0);
    run(0.1);
    world.restore(parked);
    Box board = new Box(3, 0.05f, 3);
    Vector3d before = position(chassis);
    switch (change) {
      case "removed" -> world.remove(ground);
      case "lowered" -> ground.setPosition(0, -9, 0);
      case "conveying" ->
          ground.collider().setMaterial(Material.DEFAULT.withSurfaceVelocity(1, 0, 0));
      case "static" -> add(BodyDef.fixed(board).at(0, 0.05, 0));
      case "asleep" -> add(BodyDef.dynamic(board).at(0, 0.05, 0).asleep(true));
      case "rising" -> add(BodyDef.kinematic(board).at(0, -0.5, 0).linearVelocity(0, 0.6f, 0));
      default -> chassis.applyImpulse(0, 1, 0);
    }
    run(1);
    assertEquals(change.equals("pushed"), position(chassis).distance(before) < 0.05);
  }

  @Test
  void carAndItsDynamicDeckSleepTogetherAndWakeTogether() {
    add(floor());
    RigidBody deck = add(BodyDef.dynamic(new Box(3, 0.1f, 3)).mass(2000).at(0, 0.1, 0));
    Vehicle car = park(0.2);
    run(1, () -> assertFalse(deck.isAwake() || car.chassis().isAwake()));
    deck.setLinearVelocity(3, 0, 0);
    step();
    assertTrue(car.chassis().isAwake());
  }

  @Test
  void bridgeOfLightPlanksComesToRestUnderACar() {
    List<RigidBody> planks = new ArrayList<>();
    RigidBody last = null;
    for (int i = 0; i < 10; i++) {
      RigidBody plank = add(BodyDef.dynamic(new Box(1.5f, 0.05f, 0.5f)).mass(40).at(0, 0, i - 4.5));
      world.createJoint(JointDef.hinge(last, plank, vector(0, 0, i - 5), new Vector3f(1, 0, 0)));
      planks.add(plank);
      last = plank;
    }
    world.createJoint(JointDef.hinge(null, last, vector(0, 0, 5), new Vector3f(1, 0, 0)));
    RigidBody chassis = add(BodyDef.dynamic(new Box(0.9f, 0.25f, 2)).mass(1200).at(0, 0.65, 0));
    new Vehicle(chassis, VehicleDef.car(1.6f, 2.6f, 0)).setBrake(1);
    run(15);
    assertAbove(-1, position(chassis).y, "height");
    planks.forEach(plank -> assertBelow(0.1, velocity(plank).length(), "speed"));
  }

  @Test
  void wheelsOfAKinematicChassisCarryNothing() {
    add(floor());
    Vehicle car = park(0);
    car.chassis().setMotionType(MotionType.KINEMATIC);
    assertEquals(0, car.wheelLoad(0));
    assertNull(car.ground(0));
    assertSays("wheel", assertThrows(IllegalArgumentException.class, () -> car.wheelLoad(4)));
  }
}
