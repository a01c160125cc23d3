package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Gravity scale, locks, targets, motion types, and ways of creating bodies. */
class BodyControlTest extends WorldFixture {
  @Test
  void gravityScaleScalesTheFall() {
    RigidBody balloon = add(cube().gravityScale(-0.5f));
    RigidBody ghost = add(cube().gravityScale(0).at(5, 0, 0));
    run(1);
    assertEquals(G / 2, velocity(balloon).y, 1e-3);
    assertNear(vector(5, 0, 0), position(ghost), 0);
    ghost.setGravityScale(2);
    run(1);
    assertEquals(-2 * G, velocity(ghost).y, 1e-3);
  }

  @Test
  void bodiesLockedToAPlaneStayInItExactly() {
    add(floor().rotation(0.1f, 0, 0, 1));
    Random random = new Random(3);
    List<RigidBody> bodies =
        IntStream.range(0, 30)
            .mapToObj(
                i ->
                    add(
                        Solid.values()[i % 4]
                            .body()
                            .lock(Lock.TRAVEL_Z, Lock.TURN_X, Lock.TURN_Y)
                            .at(random.nextDouble(-1, 1), 1 + 1.5 * i, i % 3 * 0.125)
                            .linearVelocity(0, 0, 1)
                            .angularVelocity(1, 1, 1)))
            .toList();
    run(6);
    for (int i = 0; i < bodies.size(); i++) {
      assertEquals(i % 3 * 0.125, position(bodies.get(i)).z, 1e-12);
      assertNear(vector(0, 0, 1), orientation(bodies.get(i)).transform(vector(0, 0, 1)), 1e-6);
      assertAbove(0.1, position(bodies.get(i)).y, "the height");
    }
  }

  @Test
  void lockBearsTheLoadThatWouldSlideACubeDownASlope() {
    restart(settings().sleep(false));
    Quaternionf slope = new Quaternionf().rotationZ((float) Math.toRadians(40));
    add(BodyDef.fixed(new Box(20, 0.5f, 20)).rotation(slope).friction(0));
    Vector3d start = slope.transform(vector(0, 1, 0));
    RigidBody cube = add(cube().rotation(slope).at(start).lock(Lock.TRAVEL_X));
    run(3);
    assertNear(start, position(cube), 0.002);
    assertBelow(1e-3, velocity(cube).length(), "the speed");
  }

  @Test
  void uprightCapsuleCannotBeToppledButCanBeTurned() {
    add(floor());
    RigidBody body =
        add(
            BodyDef.dynamic(new Capsule(0.3f, 0.6f))
                .mass(80)
                .at(0, 0.9, 0)
                .lock(Lock.TURN_X, Lock.TURN_Z));
    float inverse =
        1
            / (float)
                (80
                    * new Capsule(0.3f, 0.6f).massProperties().yy()
                    / new Capsule(0.3f, 0.6f).massProperties().volume());
    body.applyAngularImpulse(50, 2, 50);
    run(5, () -> body.applyForce(new Vector3f(500, 0, 0), position(body).add(0, 0.8, 0)));
    assertBelow(1e-4, tilt(body), "the tilt");
    assertWithinPercent(0.5, 2 * inverse, spin(body).y);
    assertWithinPercent(3, 5 * (500 / 80.0 - 0.5 * G), velocity(body).x);
    body.setLocks();
    run(2, () -> body.applyForce(new Vector3f(500, 0, 0), position(body).add(0, 0.8, 0)));
    assertAbove(10, greatestDuring(1, () -> tilt(body)), "the tilt");
  }

  @Test
  void tiltedRodTurnsAboutItsOneFreeAxisWithTheInertiaAboutThat() {
    weightless();
    Quaternionf turn = new Quaternionf().rotationXYZ(0.5f, 0.2f, 0.9f);
    RigidBody rod =
        add(
            BodyDef.dynamic(new Box(0.5f, 1.5f, 0.5f))
                .mass(3)
                .rotation(turn)
                .lock(Lock.TURN_X, Lock.TURN_Z));
    double along = turn.transform(vector(0, 1, 0)).y;
    double inertia = 2.5 - 2 * along * along;
    for (int i = 0; i < 60; i++) {
      rod.applyTorque(5, 1, -4);
      step();
    }
    assertNear(vector(0, 1 / inertia, 0), spin(rod), 1e-3);
  }

  @Test
  void kinematicBodyReachesItsTargetCarriesItsLoadAndStops() {
    RigidBody platform = add(BodyDef.kinematic(new Box(3, 0.5f, 3)).at(0, -0.5, 0));
    RigidBody cube = add(cube().at(1, 0.5, 0));
    runUntilAsleep();
    Quaternionf turn = new Quaternionf();
    Vector3d target = new Vector3d();
    for (int i = 1; i <= 240; i++) {
      double share = (1 - Math.cos(Math.PI * i / 240)) / 2;
      platform.moveTo(target.set(3 * share, share - 0.5, 0), turn.rotationY((float) share));
      step();
      assertEquals(target, position(platform));
    }
    runUntilAsleep();
    assertEquals(target, position(platform));
    assertTrue(turn.equals(orientation(platform), 1e-6f));
    assertNear(vector(1, 1, 0), platform.toLocal(position(cube), new Vector3d()), 0.02);
    assertThrows(IllegalStateException.class, () -> cube.moveTo(target, turn));
  }

  @Test
  void kinematicMeshLiftsAndCarriesBodies() {
    RigidBody deck = add(BodyDef.kinematic(grid(8, 8, 1)));
    List<RigidBody> load =
        Stream.of(Solid.BOX, Solid.HULL)
            .map(solid -> add(solid.body().at(solid == Solid.BOX ? -1 : 1, 0.5, 0)))
            .toList();
    runUntilAsleep();
    deck.setLinearVelocity(0.5f, 1, 0);
    run(3);
    for (RigidBody body : load) {
      assertEquals(3.5, position(body).y, 0.005);
      assertNear(vector(0.5, 1, 0), velocity(body), 0.01);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"STATIC", "KINEMATIC"})
  void motionTypeChangesThereAndBack(MotionType held) {
    add(floor());
    RigidBody lower = add(cube().at(0, 3, 0));
    RigidBody upper = add(cube().at(0, 4, 0));
    lower.setMotionType(held);
    assertEquals(Float.POSITIVE_INFINITY, lower.mass());
    runUntilAsleep();
    assertEquals(3, position(lower).y);
    assertEquals(4, position(upper).y, 0.002);
    lower.setMotionType(MotionType.DYNAMIC);
    assertEquals(1, lower.mass());
    runUntilAsleep();
    assertEquals(1.5, position(upper).y, 0.005);
    RigidBody mesh = add(BodyDef.fixed(grid(1, 1, 1)));
    assertThrows(IllegalArgumentException.class, () -> mesh.setMotionType(MotionType.DYNAMIC));
    assertEquals(MotionType.STATIC, mesh.motionType());
  }

  @Test
  void stackCreatedAsleepStaysSoUntilItsSupportGoes() {
    RigidBody support = add(floor());
    List<RigidBody> cubes =
        world.createBodies(
            IntStream.range(0, 4).mapToObj(i -> cube().asleep(true).at(0, i + 0.5, 0)).toList());
    RigidBody floating = add(cube().asleep(true).at(9, 9, 9));
    assertFalse(floating.isAwake());
    run(
        1,
        () ->
            assertEquals(
                0,
                world.events().moved().size()
                    + world.events().woke().size()
                    + world.events().slept().size()));
    assertEquals(3.5, position(cubes.getLast()).y);
    world.remove(support);
    step();
    assertEquals(4, world.events().woke().size());
    assertEquals(-G * STEP, velocity(cubes.getLast()).y, 1e-3);
    assertNear(vector(9, 9, 9), position(floating), 0);
  }

  @Test
  void bodyCreatedAsleepWakesIfSomethingMovingTouchesIt() {
    RigidBody sleeper = add(cube().asleep(true));
    add(cube().at(-1, 0, 0).linearVelocity(2, 0, 0));
    step();
    assertEquals(sleeper, world.events().woke().body(0));
    assertEquals(1, velocity(sleeper).x, 0.01);
  }

  @Test
  void batchIsCreatedWholeOrNotAtAll() {
    restart(settings().capacity(3000, 0, 0));
    List<BodyDef> definitions =
        IntStream.range(0, 2000).mapToObj(i -> cube().at(2 * i, 0, 0).userId(i)).toList();
    assertEquals(1999, world.createBodies(definitions).getLast().userId());
    long hash = world.stateHash();
    assertThrows(CapacityException.class, () -> world.createBodies(definitions));
    assertThrows(
        IllegalArgumentException.class,
        () -> world.createBodies(List.of(cube(), cube().density(1e30f))));
    assertEquals(hash, world.stateHash());
  }

  @Test
  void negativeZeroIsNoVelocity() {
    assertFalse(add(floor().linearVelocity(-0f, 0, 0)).isAwake());
    assertFalse(add(BodyDef.kinematic(CUBE).angularVelocity(0, -0f, 0)).isAwake());
  }
}
