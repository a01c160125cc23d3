package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When bodies sleep, and everything that must wake them. */
class SleepTest extends WorldFixture {
  @Test
  void sleepingStackKeepsItsContactsAndCostsNothing() {
    add(floor());
    stack(3);
    runUntilAsleep();
    long before = world.stateHash();
    run(1);
    assertEquals(before, world.stateHash());
    assertEquals(3, world.rawData().inactiveContacts().size());
    for (Counter counter : Counter.values()) {
      assertEquals(0, world.profile().count(counter), counter.name());
    }
  }

  @Test
  void nothingSleepsIfSleepIsOff() {
    restart(settings().sleep(false));
    add(floor());
    RigidBody cube = stack(1).getFirst();
    run(3);
    assertTrue(cube.isAwake());
  }

  @ParameterizedTest
  @CsvSource({
    "DYNAMIC, true", "DYNAMIC, false", "STATIC, true",
    "STATIC, false", "KINEMATIC, true", "KINEMATIC, false"
  })
  void cubesFallInTheStepAfterTheirSupportGoes(MotionType motion, boolean remove) {
    add(floor().at(0, -2, 0));
    RigidBody support =
        add(
            switch (motion) {
              case DYNAMIC -> cube().at(0, -0.5, 0);
              case STATIC -> BodyDef.fixed(CUBE).at(0, -0.5, 0);
              case KINEMATIC -> BodyDef.kinematic(CUBE).at(0, -0.5, 0);
            });
    List<RigidBody> rest = stack(2);
    runUntilAsleep();
    if (remove) {
      world.remove(support);
    } else {
      support.setPosition(10, -0.5, 0);
    }
    step();
    assertWithinPercent(1, -G * STEP, (velocity(rest.get(0)).y + velocity(rest.get(1)).y) / 2);
    rest.forEach(cube -> assertBelow(-G * STEP / 2, velocity(cube).y, "vertical velocity"));
    runUntilAsleep();
    assertNear(vector(0, 0.5, 0), position(rest.getLast()), 0.02);
  }

  @Test
  void turnedSupportDropsItsLoad() {
    RigidBody shelf = add(BodyDef.fixed(new Box(5, 0.5f, 0.5f)).at(4, -0.5, 0));
    RigidBody cube = stack(1).getFirst();
    runUntilAsleep();
    shelf.setOrientation(0, 1, 0, 1);
    step();
    assertWithinPercent(1, -G * STEP, velocity(cube).y);
  }

  @ParameterizedTest
  @CsvSource({"1, 2, 1.9, 0.03", "0.01, 10, 0.1, 0.005"})
  void platformCarriesASleepingCube(float speed, double seconds, double travel, double tolerance) {
    RigidBody platform = add(BodyDef.kinematic(new Box(5, 0.5f, 5)).at(0, -0.5, 0));
    RigidBody cube = stack(1).getFirst();
    runUntilAsleep();
    platform.setLinearVelocity(speed, 0, 0);
    run(seconds);
    assertNear(vector(travel, 0.5, 0), position(cube), tolerance);
    platform.setLinearVelocity(0, 0, 0);
    runUntilAsleep();
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 0.02f, -0.02f, -1})
  void liftCarriesASleepingStack(float speed) {
    RigidBody lift = add(BodyDef.kinematic(new Box(5, 0.5f, 5)).at(0, -0.5, 0));
    RigidBody top = stack(2).getLast();
    runUntilAsleep();
    lift.setLinearVelocity(0, speed, 0);
    run(3);
    assertNear(vector(0, 1.5 + 3 * speed, 0), position(top), 0.01);
  }

  @Test
  void turntableCarriesACubeRound() {
    add(BodyDef.kinematic(new Box(5, 0.5f, 5)).at(0, -0.5, 0).angularVelocity(0, 0.2f, 0));
    RigidBody cube = add(cube().at(2, 0.5, 0));
    run(5);
    assertNear(vector(2, 0.5, 0).rotateY(1), position(cube), 0.05);
  }

  @Test
  void kinematicPusherWakesWhatItMeets() {
    add(floor());
    RigidBody cube = stack(1).getFirst();
    runUntilAsleep();
    add(BodyDef.kinematic(CUBE).at(-3, 0.5, 0).linearVelocity(1, 0, 0));
    run(1.5);
    assertFalse(cube.isAwake());
    run(2.5);
    assertNear(vector(2, 0.5, 0), position(cube), 0.02);
  }

  @Test
  void impactWakesOneWholeIslandOnly() {
    add(floor());
    List<RigidBody> stack = stack(3);
    RigidBody apart = add(cube().at(3, 0.5, 0));
    runUntilAsleep();
    add(Solid.SPHERE.body().at(0, 4, 0));
    run(0.4);
    assertTrue(stack.stream().allMatch(RigidBody::isAwake));
    assertFalse(apart.isAwake());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void staticBodyPutIntoASleeperPushesItOut(boolean teleported) {
    weightless();
    RigidBody cube = add(cube());
    RigidBody wall = add(BodyDef.fixed(CUBE).at(9, 0, 0));
    runUntilAsleep();
    if (teleported) {
      wall.setPosition(-0.7, 0, 0);
    } else {
      add(BodyDef.fixed(CUBE).at(-0.7, 0, 0));
    }
    run(1);
    assertAbove(0.29, position(cube).x, "x");
  }

  /** The delays cover the time in which the neighbour falls asleep. */
  @Test
  void bodyThatWakesAsItsNeighbourSleepsGetsOneContactWithIt() {
    for (int delay = 20; delay < 50; delay++) {
      restart(settings().gravity(0, 0, 0));
      RigidBody sleeper = add(Solid.SPHERE.body());
      runUntilAsleep();
      RigidBody neighbour = add(Solid.SPHERE.body().at(0.8, 0.8, 0));
      run(delay * STEP);
      RigidBody waker = add(Solid.SPHERE.body().at(-1, 0, 0));
      step();
      world.remove(waker);
      step();
      assertEquals(1, world.profile().count(Counter.CANDIDATE_PAIRS));
      sleeper.setLinearVelocity(1, 1, 0);
      assertEquals(1, greatestDuring(0.3, this::contactCount));
      assertAbove(0.1, velocity(neighbour).x, "the neighbour's speed");
    }
  }

  @Test
  void changedGravityWakesEveryBody() {
    add(floor());
    RigidBody cube = stack(1).getFirst();
    runUntilAsleep();
    world.setGravity(0, 5, 0);
    run(1);
    assertEquals(5, velocity(cube).y, 0.1);
  }

  @Test
  void bodyAtTheTopOfItsFlightStaysAwake() {
    RigidBody ball = add(Solid.SPHERE.body().linearVelocity(0, 9.81f, 0));
    run(2, () -> assertTrue(ball.isAwake()));
  }

  @Test
  void wokenStackDoesNotStir() {
    add(floor());
    RigidBody top = stack(5).getLast();
    runUntilAsleep();
    top.wake();
    assertEquals(5, world.rawData().activeBodies().size());
    assertBelow(0.02, greatestDuring(0.4, () -> velocity(top).length()), "speed");
  }
}
