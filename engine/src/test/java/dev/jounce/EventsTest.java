package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Contact, hit, sensor and sleep events. */
class EventsTest extends WorldFixture {
  private final List<String> log = new ArrayList<>();

  @Override
  void step() {
    super.step();
    record();
  }

  private void record() {
    Events events = world.events();
    events.contactsEnded().forEach((a, b) -> note("end", a, b));
    events.contactsBegun().forEach((a, b) -> note("begin", a, b));
    events.sensorsExited().forEach((a, b) -> note("exit", a, b));
    events.sensorsEntered().forEach((a, b) -> note("enter", a, b));
  }

  private void note(String what, Collider a, Collider b) {
    log.add(what + " " + a.body().userData() + " " + b.body().userData());
  }

  private void assertLog(String... expected) {
    assertEquals(List.of(expected), log);
    log.clear();
  }

  private static BodyDef zone() {
    return BodyDef.fixed(ColliderDef.of(new Box(2, 2, 2)).sensor(true)).userData("zone");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void removedCubeGetsOneEndAndOneExitThoughAnotherTakesItsId(boolean asleep) {
    add(floor().userData("floor"));
    add(zone());
    RigidBody old = add(cube().at(0, 0.5, 0).userData("old").userId(7));
    run(asleep ? 2 : 0.1);
    assertLog("begin floor old", "enter zone old");
    int id = old.id();
    world.remove(old);
    assertEquals(id, add(cube().at(0, 0.5, 0).userData("new")).id());
    step();
    assertEquals(7, world.events().contactsEnded().bodyB(0).userId());
    run(2);
    assertLog("end floor old", "begin floor new", "exit zone old", "enter zone new");
  }

  @Test
  void sensorHearsNothingOfSleepWakingOrATeleportWithin() {
    add(floor().userData("floor"));
    Collider sensor = add(zone()).collider();
    RigidBody cube = add(cube().at(0, 5, 0).userData("cube"));
    runUntilAsleep();
    assertLog("enter zone cube", "begin floor cube");
    cube.wake();
    runUntilAsleep();
    cube.setPosition(1, 0.5, 0);
    cube.setFriction(0.9f);
    runUntilAsleep();
    assertLog();
    List<Collider> inside = new ArrayList<>();
    sensor.forEachVisitor(inside::add);
    assertEquals(cube.colliders(), inside);
    cube.setPosition(50, 0.5, 0);
    runUntilAsleep();
    assertLog("exit zone cube");
    add(zone().at(50, 0, 0));
    run(1, () -> assertFalse(cube.isAwake()));
    assertLog("enter zone cube");
  }

  @Test
  void sensorsFeelKinematicBodiesAndRideOnBodiesButIgnoreStaticsAndSensors() {
    weightless();
    add(floor().userData("floor"));
    add(zone());
    RigidBody lift = add(BodyDef.kinematic(grid(1, 1, 1)).at(0, 1, 0).userData("lift"));
    step();
    assertLog("enter zone lift");
    lift.setLinearVelocity(0, 2, 0);
    run(1);
    assertLog("exit zone lift");
    add(cube().at(20, 5, 0).asleep(true).userData("coin"));
    RigidBody player =
        add(
            cube()
                .add(ColliderDef.of(new Sphere(3)).sensor(true))
                .at(10, 3, 0)
                .linearVelocity(5, 0, 0)
                .userData("player"));
    assertEquals(1, player.mass());
    run(4);
    assertLog("enter player coin", "exit player coin");
  }

  @ParameterizedTest
  @CsvSource({"0, true", "2.1, false"})
  void bulletTriggersAThinSensorThatItCrossesWithinAStep(double height, boolean crosses) {
    weightless();
    add(BodyDef.fixed(ColliderDef.of(new Box(0.01f, 2, 2)).sensor(true)).userData("gate"));
    add(
        BodyDef.dynamic(new Sphere(0.05f))
            .at(-20, height, 0)
            .linearVelocity(500, 0, 0)
            .userData("bullet"));
    run(0.5);
    assertLog(crosses ? new String[] {"enter gate bullet", "exit gate bullet"} : new String[0]);
  }

  @Test
  void meshGivesOneBeginHoweverManyContactsItTakes() {
    float[] valley = {-5, 5, -50, -5, 5, 50, 0, 0, -50, 0, 0, 50, 5, 5, -50, 5, 5, 50};
    add(
        BodyDef.fixed(new TriangleMesh(valley, new int[] {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5}))
            .userData("valley"));
    RigidBody ball = add(Solid.SPHERE.body().at(-1, 1 + Math.sqrt(0.5), 0).userData("ball"));
    runUntilAsleep();
    assertEquals(2, contactCount());
    assertLog("begin valley ball");
    ball.setLinearVelocity(0, 20, 0);
    run(1);
    assertLog("end valley ball");
  }

  @ParameterizedTest
  @EnumSource
  void hitGivesItsPlaceSpeedAndImpulse(Solid solid) {
    weightless();
    add(floor());
    add(
        BodyDef.dynamic(ColliderDef.of(solid.shape(1)).reportHits(1).mass(2))
            .at(3, 2, 0)
            .linearVelocity(0, -6, 0)
            .restitution(0.5f));
    add(
        BodyDef.dynamic(ColliderDef.of(solid.shape(1)).reportHits(7))
            .at(6, 2, 0)
            .linearVelocity(0, -6, 0));
    add(solid.body().at(9, 2, 0).linearVelocity(0, -6, 0));
    HitEvents hits = world.events().hits();
    int[] count = {0};
    run(
        1,
        () -> {
          for (int i = 0; i < hits.size(); i++, count[0]++) {
            assertEquals(6, hits.approachSpeed(i), 1e-3);
            assertEquals(2 * 6 * 1.5, hits.impulse(i), 0.2);
            assertNear(vector(3, 0, 0), hits.point(i, new Vector3d()), 0.01);
            assertEquals(1, hits.normal(i, new Vector3f()).y, 1e-5);
          }
        });
    assertEquals(1, count[0]);
  }

  @Test
  void bodiesReportMovingSleepingAndWaking() {
    add(floor());
    List<RigidBody> cubes = stack(2);
    Events events = world.events();
    do {
      step();
      assertEquals(events.slept().size() == 0 ? 2 : 0, events.moved().size());
    } while (events.slept().size() == 0);
    assertEquals(Set.copyOf(cubes), Set.of(events.slept().body(0), events.slept().body(1)));
    cubes.getLast().applyImpulse(0, 1, 0);
    assertEquals(2, events.slept().size(), "an edit leaves the lists alone");
    step();
    assertEquals(0, events.slept().size());
    assertEquals(2, events.woke().size());
    world.step(0);
    assertEquals(0, events.woke().size());
  }

  @Test
  void updateShowsTheEventsOfAllItsStepsAndAHookThoseOfOne() {
    weightless();
    add(floor().userData("floor"));
    add(
        Solid.SPHERE
            .body()
            .at(0, 0.6, 0)
            .linearVelocity(0, -10, 0)
            .restitution(1)
            .userData("ball"));
    world.afterStep(_ -> log.add("step " + world.events().contactsBegun().size()));
    assertEquals(3, world.update(3.0 / 60));
    record();
    assertLog("step 1", "step 0", "step 0", "end floor ball", "begin floor ball");
    assertEquals(0, world.update(0.001));
    record();
    assertLog();
  }

  @Test
  void churnGivesEveryBeginOneEnd() {
    add(floor());
    add(zone());
    Random random = new Random(1);
    List<RigidBody> boxes = new ArrayList<>();
    EventLedger ledger = new EventLedger();
    BodyDef box = BodyDef.dynamic(new Box(0.05f, 0.05f, 0.05f));
    for (int i = 0; i < 3600; i++) {
      for (int k = 0; k < 5; k++) {
        boxes.add(
            add(
                box.at(
                    random.nextDouble(-3, 3),
                    random.nextDouble(0.05, 0.4),
                    random.nextDouble(-3, 3))));
      }
      for (int k = 0; k < 5 && boxes.size() > 500; k++) {
        world.remove(boxes.remove(k == 0 ? boxes.size() - 1 : random.nextInt(boxes.size())));
      }
      world.step(STEP);
      ledger.take(world.events());
    }
    ledger.checkAgainst(world);
    boxes.forEach(world::remove);
    world.step(STEP);
    ledger.take(world.events());
    assertTrue(ledger.isEmpty());
  }

  @Test
  void eventsOfAStepThatRanOutOfContactsAreNotLost() {
    restart(settings().capacity(9, 1, 0));
    add(floor().userData("floor"));
    RigidBody first = add(cube().at(0, 0.5, 0).userData("first"));
    step();
    first.setPosition(0, 9, 0);
    RigidBody extra = add(cube().at(3, 0.5, 0).userData("extra"));
    add(cube().at(6, 0.5, 0).userData("second"));
    assertThrows(CapacityException.class, this::step);
    world.remove(extra);
    step();
    assertLog("begin floor first", "end floor first", "begin floor second");
  }

  @Test
  void readingEventsAndArbitersMakesNoGarbage() {
    add(floor());
    add(zone());
    RigidBody ball =
        add(
            BodyDef.dynamic(ColliderDef.of(new Sphere(0.5f)).reportHits(1).restitution(1))
                .at(0, 4, 0));
    ArbiterCursor cursor = new ArbiterCursor();
    Vector3d point = new Vector3d();
    long[] sum = {0};
    Runnable play =
        () -> {
          for (int i = 0; i < 300; i++) {
            world.step(STEP);
            Events events = world.events();
            for (int k = 0; k < events.hits().size(); k++) {
              sum[0] += events.hits().point(k, point).y < 0.1 ? 1 : 0;
            }
            for (int k = 0; k < events.sensorsEntered().size(); k++) {
              sum[0] += events.sensorsEntered().bodyB(k).id();
            }
            for (ball.arbiters(cursor); cursor.next(); ) {
              sum[0] += cursor.pointCount();
            }
          }
        };
    play.run();
    play.run();
    sum[0] = 0;
    assertNoGarbage(play);
    assertAbove(35, (double) sum[0], "what was read");
  }
}
