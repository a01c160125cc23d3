package dev.jounce.ecs.physics;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.BodySpan;
import dev.jounce.MotionType;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.UpdateBefore;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.entity.CommandBuffer;
import dev.jounce.ecs.entity.Prefab;
import dev.jounce.ecs.standard.FixedStepGroup;
import dev.jounce.ecs.standard.Playbacks;
import dev.jounce.shape.Box;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Sphere;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class BridgeTest extends PhysicsFixture {
  @Test
  void aBodyFallsFromItsTransformAndComesToRest() {
    long ball = world.create(Transform.at(0, 10, 0), BALL, new InitialVelocity(0, 2, 0, 0, 0, 0));
    run(60);
    assertEquals(10 + 2 - 9.81 / 2, height(ball), 0.03);
    assertEquals(ball, data.activeBodies().userId(0));
    run(180);
    assertEquals(0.5, height(ball), 0.01);
    assertEquals(0, data.activeBodies().size());
    // Nothing writes a sleeper's transform.
    world.set(ball, Transform.Y, 7);
    run(1);
    assertEquals(7, height(ball));
  }

  @Test
  void bodiesComeAndGoWithTheirComponentsButNeverForPrefabs() {
    long prefab = world.create(Prefab.class, Transform.class, BALL);
    CommandBuffer commands = world.singleton(Playbacks.BeginSimulation.class).createBuffer();
    for (int i = 1; i <= 3; i++) {
      commands.set(commands.instantiate(prefab), Transform.Y, 5 * i);
    }
    commands.destroy(commands.instantiate(prefab));
    run(1);
    assertEquals(4, data.bodies().size());
    long[] balls = world.query(Body.class).toEntities();
    RigidBody replaced = physics.body(balls[3]);
    world.remove(balls[1], Body.class);
    world.destroy(balls[2]);
    long heir = world.create(Transform.at(9, 9, 9), BALL);
    world.set(balls[3], BALL.withMass(7));
    assertEquals(7, physics.body(balls[3]).mass(), 1e-5);
    assertFalse(replaced.isValid());
    assertEquals(heir, physics.body(heir).userId());
    assertRefused(IllegalArgumentException.class, "has no body", () -> physics.body(balls[2]));
    assertEquals(3, data.bodies().size());
    world.remove(prefab, Prefab.class);
    world.add(heir, Prefab.class);
    assertEquals(prefab, physics.body(prefab).userId());
    assertEquals(3, data.bodies().size());
  }

  @Test
  void entitiesFromBeforeTheSystemGetBodiesAndRemovingItEndsThem() {
    world.removeSystem(physics);
    long ball = world.create(Transform.at(0, 2, 0), BALL);
    assertFalse(world.hasSingleton(PhysicsData.class));
    world.addSystem(PhysicsSystem.class);
    run(90);
    assertEquals(0.5, height(ball), 0.01);
  }

  @Test
  void forcesAndTargetsFlowIntoPhysics() {
    long ball =
        world.create(
            Transform.at(0, 20, 0),
            BALL.withMass(2).withGravityScale(0),
            new Force(4, 0, 0, 0, 1, 0));
    var target = new KinematicTarget(Transform.at(5, 6, 7));
    long lift = world.create(Transform.at(5, 5.9, 7), Body.kinematic(new Box(1, 1, 1)), target);
    run(1);
    assertEquals(6, height(lift), 1e-5);
    run(59);
    assertEquals(2, physics.body(ball).linearVelocity(new Vector3f()).x, 1e-3);
    assertEquals(1 / (0.4 * 2 * 0.25), physics.body(ball).angularVelocity(new Vector3f()).y, 1e-2);
    assertFalse(physics.body(lift).isAwake());
  }

  @Test
  void drawingLiesBetweenTheLastTwoStepsAndEndsWhereTheBodyDoes() {
    var speed = new InitialVelocity(60, 0, 0, 0, 0, 0);
    long ball =
        world.create(Transform.at(0, 9, 0), BALL.withGravityScale(0), speed, Interpolated.class);
    world.update(1.25f * FRAME);
    assertEquals(0.25, world.get(ball, Interpolated.class).pose().x(), 1e-4);
    world.update(0.5f * FRAME);
    assertEquals(0.75, world.get(ball, Interpolated.class).pose().x(), 1e-4);
    physics.teleport(ball, Transform.at(0, 1, 0));
    world.update(0);
    assertEquals(Transform.at(0, 1, 0), world.get(ball, Interpolated.class).pose());
    physics.body(ball).setLinearVelocity(0, 0, 0);
    physics.body(ball).setGravityScale(1);
    run(120);
    assertEquals(0.5, height(ball), 0.01);
    assertEquals(world.get(ball, Transform.class), world.get(ball, Interpolated.class).pose());
  }

  @Test
  void aBodyAtRestThatComesToBeInterpolatedIsDrawnWhereItLies() {
    long ball = world.create(Transform.at(3, 0.5, 0), BALL);
    long gone = world.create(Transform.at(6, 0.5, 0), BALL);
    run(120);

    world.add(ball, Interpolated.class);
    world.add(gone, Interpolated.class);
    world.destroy(gone);
    run(1);

    assertEquals(0, data.activeBodies().size());
    assertEquals(world.get(ball, Transform.class), world.get(ball, Interpolated.class).pose());
  }

  @Test
  void aFramesEventsAreEachSeenOnceHoweverManyStepsItHas() {
    Part zone = Part.of(new Box(1, 0.2f, 1)).withSensor(true);
    long sensor = world.create(Transform.at(0, 2, 0), Body.of(MotionType.STATIC, zone));
    Body loud = Body.of(MotionType.DYNAMIC, Part.of(new Sphere(0.5f)).withHits(1));
    long ball = world.create(Transform.at(0, 4, 0), loud);
    var seen = new ArrayList<String>();
    for (int frame = 0; frame < 20; frame++) {
      if (frame == 18) {
        world.destroy(ball);
      }
      world.update(frame % 2 == 0 ? 0.2f : 0);
      EntityEvents events = data.thisFrame();
      pairs(events.sensorsEntered()).forEach(pair -> seen.add("enter " + pair));
      pairs(events.sensorsExited()).forEach(pair -> seen.add("exit " + pair));
      pairs(events.contactsBegun()).forEach(pair -> seen.add("begin " + pair));
      pairs(events.hits()).forEach(pair -> seen.add("hit " + pair));
      pairs(events.contactsEnded()).forEach(pair -> seen.add("end " + pair));
    }
    List<Long> sensed = List.of(sensor, ball);
    List<Long> landed = List.of(floor, ball);
    assertEquals(
        List.of(
            "enter " + sensed,
            "exit " + sensed,
            "begin " + landed,
            "hit " + landed,
            "end " + landed),
        seen);
  }

  @Test
  void spansShowTheRecordsAfterAnEditAndTheStepWaitsForTheirReaders() {
    long ball = world.create(Transform.at(0, 9, 0), BALL);
    run(1);
    physics.body(ball).setPosition(0, 30, 0);
    assertEquals(30, data.activeBodies().position(0, new Vector3d()).y);
    var heights = new ArrayList<Double>();
    world.addSystem(new SlowReader(heights));
    world.update(3 * FRAME);
    assertEquals(List.of(0.0, 0.0, 0.0), heights);
  }

  /** Notes how far the first awake body moves while its job dawdles. */
  @UpdateInGroup(FixedStepGroup.class)
  @UpdateBefore(PhysicsSystem.class)
  static final class SlowReader extends EcsSystem {
    private final List<Double> drifts;

    SlowReader(List<Double> drifts) {
      this.drifts = drifts;
    }

    @Override
    protected void onUpdate() {
      BodySpan awake = world().singleton(PhysicsData.class).activeBodies();
      double before = awake.position(0, new Vector3d()).y;
      schedule(
          () -> {
            LockSupport.parkNanos(20_000_000);
            drifts.add(awake.position(0, new Vector3d()).y - before);
          });
    }
  }

  @Test
  void anEntityThatTheEngineRefusesIsNamedAndStopsNoOther() {
    long bad = world.create(Transform.at(Double.NaN, 0, 0), BALL);
    long good = world.create(Transform.at(0, 9, 0), BALL);
    var state = IllegalStateException.class;
    assertRefused(state, Entities.toString(bad) + " gets no body: position", () -> run(1));
    assertTrue(height(good) < 9);
    run(1);
    world.add(good, new KinematicTarget(Transform.at(0, 0, 0)));
    assertRefused(state, "only a kinematic body", () -> run(1));
    var wrong = IllegalArgumentException.class;
    assertRefused(wrong, "position", () -> physics.teleport(good, Transform.at(1e30, 0, 0)));
    assertRefused(wrong, "mass", () -> BALL.withMass(-1));
    assertRefused(wrong, "static or kinematic", () -> Body.dynamic(new Plane()));
  }

  @Test
  void aFullPhysicsWorldTakesWhatFitsAndNamesTheLimit() {
    world.removeSystem(physics);
    world.addSystem(new PhysicsSystem(World.builder().capacity(2, 10, 0)));
    long first = world.create(Transform.at(0, 9, 0), BALL);
    world.create(Transform.at(5, 9, 0), BALL);
    assertRefused(IllegalStateException.class, "numBodies", () -> run(1));
    assertTrue(height(first) < 9);
  }

  @Test
  void aSteadyFrameAllocatesNothingForEachBody() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Body floating = BALL.withGravityScale(0);
    for (int i = 0; i < 2000; i++) {
      var push = new Force(1, 0, 0, 0, 0, 0);
      world.create(Transform.at(0, 5, 3 * i), floating, push, Interpolated.class);
    }
    long least = Long.MAX_VALUE;
    for (int frame = 0; frame < 40; frame++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      run(1);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertTrue(least < 4 * 2000, least + " bytes a frame");
  }
}
