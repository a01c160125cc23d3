package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A full table is an error that the world survives. */
class CapacityTest extends WorldFixture {
  @Test
  void fullBodyTableRefusesOneMore() {
    restart(settings().capacity(3, 10, 10));
    List<RigidBody> cubes = stack(3);
    long before = world.stateHash();
    assertSays("numBodies", assertThrows(CapacityException.class, () -> add(cube())));
    assertEquals(before, world.stateHash());
    world.remove(cubes.getFirst());
    assertTrue(add(cube()).isValid());
  }

  @Test
  void fullConstraintTableRefusesOneMore() {
    restart(settings().capacity(10, 10, 1).gravity(0, 0, 0));
    List<RigidBody> cubes = stack(2);
    JointDef definition = JointDef.ball(cubes.get(0), cubes.get(1), 0, 1, 0);
    Constraint joint = world.createJoint(definition);
    runUntilAsleep();
    long before = world.stateHash();
    assertSays(
        "numConstraints",
        assertThrows(CapacityException.class, () -> world.createJoint(definition)));
    assertEquals(before, world.stateHash());
    world.remove(joint);
    assertTrue(world.createJoint(definition).isValid());
  }

  @Test
  void worldOfNoCapacitySteps() {
    restart(settings().capacity(0, 0, 0));
    step();
    assertEquals(0, world.rawData().bytesReserved());
    assertThrows(CapacityException.class, () -> add(cube()));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void stepWithTooManyContactsMovesNothingAndWorksAfterARemoval(boolean asleep) {
    restart(settings().capacity(10, 3, 0));
    add(floor());
    List<RigidBody> cubes = new ArrayList<>(stack(2));
    run(asleep ? 2 : 0.1);
    cubes.add(add(cube().at(0, 2.5, 0)));
    cubes.add(add(cube().at(5, 0.5, 0)));
    cubes.add(add(cube().at(9, 20, 0).linearVelocity(1, 0, 0)));
    List<Vector3d> before = motionOf(cubes);
    for (int attempt = 0; attempt < 3; attempt++) {
      assertSays("numContacts", assertThrows(CapacityException.class, this::step));
      assertEquals(before, motionOf(cubes));
    }
    world.remove(cubes.get(3));
    run(1);
    assertEquals(3, contactCount());
    assertNear(vector(0, 2.5, 0), position(cubes.get(2)), 0.01);
  }

  @Test
  void contactThatEndsMakesRoomInTheSameStep() {
    restart(settings().capacity(10, 1, 0).gravity(0, 0, 0));
    add(floor());
    add(cube().at(0, 0.5, 0).linearVelocity(0, 30, 0));
    step();
    RigidBody newcomer = add(cube().at(5, 0.5, 0));
    step();
    assertSame(newcomer, world.rawData().contacts().bodyB(0));
  }

  @Test
  void candidatePairsTakeNoSlot() {
    restart(settings().capacity(10, 0, 0).gravity(0, 0, 0));
    add(Solid.SPHERE.body());
    add(Solid.SPHERE.body().at(0.8, 0.8, 0));
    step();
    assertEquals(1, world.profile().count(Counter.CANDIDATE_PAIRS));
  }

  @Test
  void bodyCreatedAsleepCanBeMadeStaticAfterAStepThatFailed() {
    restart(settings().capacity(10, 0, 0));
    add(floor());
    RigidBody body = add(cube().at(0, 0.5, 0).asleep(true));
    assertThrows(CapacityException.class, this::step);
    body.setMotionType(MotionType.STATIC);
    step();
    assertFalse(body.isAwake());
  }

  private static List<Vector3d> motionOf(List<RigidBody> bodies) {
    return bodies.stream().flatMap(body -> Stream.of(position(body), velocity(body))).toList();
  }
}
