package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Cylinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class SnapshotTest extends WorldFixture {
  /** The hash, and every event in order, by ids. */
  static String trace(World world) {
    StringBuilder text = new StringBuilder(Long.toHexString(world.stateHash()));
    Events events = world.events();
    for (ColliderEvents list :
        List.of(
            events.contactsBegun(),
            events.contactsEnded(),
            events.sensorsEntered(),
            events.sensorsExited(),
            events.hits())) {
      text.append('|');
      list.forEach((a, b) -> text.append(a).append(a.isValid()).append(b).append(b.isValid()));
    }
    for (BodyEvents list : List.of(events.slept(), events.woke())) {
      text.append('|').append(IntStream.range(0, list.size()).mapToObj(list::body).toList());
    }
    return text.append(events.jointsBroken().size()).toString();
  }

  private List<String> playOn() {
    List<String> traces = new ArrayList<>();
    for (int i = 0; i < 120; i++) {
      if (i % 20 == 10) {
        world.remove(world.body(2 + i / 2));
        traces.add(add(cube().at(1, 7, 1)).toString());
      }
      step();
      traces.add(trace(world));
    }
    return traces;
  }

  @Test
  void pushedBlockReplaysBitForBitHereAndInAFreshWorld() {
    add(floor());
    add(BodyDef.kinematic(new Box(0.5f, 1, 3)).at(-2, 1.1, 1.5).linearVelocity(3, 0, 0));
    for (int i = 0; i < 64; i++) {
      add(cube().at(i & 3, 0.5 + (i >> 4), i >> 2 & 3));
    }
    run(0.6);
    Snapshot snapshot = world.snapshot(new Snapshot());
    List<String> first = playOn();
    world.restore(snapshot);
    assertEquals(first, playOn());
    restart(settings().threads(3).substeps(9).gravity(1, 2, 3).sleep(false));
    addCrowd();
    run(0.1);
    world.restore(snapshot);
    assertEquals(first, playOn());
  }

  @Test
  void hundredsOfJointsContactsAndHintsReplayAfterTheWorldHasGrown() {
    add(floor());
    RigidBody last = null;
    for (int i = 0; i < 600; i++) {
      RigidBody link =
          add(cube().at(1.5 * (i % 30) - 20, 0.5, 1.5 * (i / 30) - 20).linearVelocity(0, 0, i % 3));
      if (i % 2 == 1) {
        world.createJoint(
            JointDef.ball(last, link, 1.5 * (i % 30) - 20.75, 0.5, 1.5 * (i / 30) - 20));
      }
      last = link;
    }
    run(0.1);
    Snapshot snapshot = world.snapshot(new Snapshot());
    List<String> first = playOn();
    for (int i = 0; i < 300; i++) {
      add(
          BodyDef.dynamic(new Cylinder(0.4f, 0.4f))
              .at(1.5 * (i % 30) - 20, 1.4, 1.5 * (i / 30) - 20));
    }
    run(0.1);
    world.restore(snapshot);
    assertEquals(first, playOn());
    restart(settings().threads(3));
    world.restore(snapshot);
    assertEquals(first, playOn());
  }

  @Test
  void handlesFromBeforeWorkAgainAndThoseFromAfterThrow() {
    RigidBody old = add(cube().at(0, 5, 0).userId(3));
    Constraint joint = world.createJoint(JointDef.ball(null, old, 0, 6, 0));
    Query query = world.newQuery();
    Snapshot snapshot = world.snapshot(new Snapshot());
    int generation = old.handle().generation();
    world.remove(old);
    RigidBody late = add(cube().at(9, 5, 0));
    assertEquals(0, late.id());
    assertTrue(query.ray(9, 9, 0, 0, -9, 0).any());
    BodySpan span = world.rawData().bodies();

    world.restore(snapshot);
    assertTrue(old.isValid() && joint.isValid() && old.collider().isValid());
    assertEquals(3, old.userId());
    assertEquals(generation, old.handle().generation());
    assertThrows(IllegalStateException.class, late::id);
    assertThrows(IllegalStateException.class, span::size);
    assertFalse(query.any());
    assertTrue(query.ray(0, 9, 0, 0, -9, 0).nearest());
    assertSame(old, query.hit().body());
  }

  @Test
  void snapshotThatIsEmptyOrTooLargeIsRefusedAndChangesNothing() {
    stack(3);
    Snapshot snapshot = world.snapshot(new Snapshot());
    restart(settings().capacity(2, 9, 9));
    RigidBody body = add(cube());
    assertSays("numBodies", assertThrows(CapacityException.class, () -> world.restore(snapshot)));
    assertSays(
        "empty", assertThrows(IllegalArgumentException.class, () -> world.restore(new Snapshot())));
    assertSame(body, world.body(0));
    assertSays("id 1", assertThrows(IllegalArgumentException.class, () -> world.body(1)));
  }

  @Test
  void rollingBackMakesNoGarbage() {
    add(floor());
    addCrowd();
    run(1);
    Snapshot snapshot = new Snapshot();
    Runnable rollBack =
        () -> {
          world.snapshot(snapshot);
          for (int i = 0; i < 5; i++) {
            step();
          }
          world.restore(snapshot);
        };
    IntStream.range(0, 3).forEach(_ -> rollBack.run());
    assertNoGarbage(rollBack);
  }

  @Property(tries = 8, seed = "1", shrinking = ShrinkingMode.OFF)
  void anyDetourThatIsRolledBackLeavesNoTrace(@ForAll long seed) {
    RandomPlayer straight = new RandomPlayer(seed);
    RandomPlayer wandering = new RandomPlayer(seed);
    Random random = new Random(seed);
    Snapshot snapshot = new Snapshot();
    for (int round = 0; round < 150; round++) {
      if (random.nextInt(3) == 0) {
        wandering.world.snapshot(snapshot);
        if (random.nextInt(4) == 0) {
          wandering.restart(settings().threads(2));
          wandering.populate();
        }
        for (int moves = random.nextInt(30); moves > 0; moves--) {
          wandering.move(random.nextLong());
        }
        wandering.world.restore(snapshot);
        assertEquals(trace(straight.world), trace(wandering.world));
      }
      long move = random.nextLong();
      straight.move(move);
      wandering.move(move);
      assertEquals(trace(straight.world), trace(wandering.world));
    }
    straight.closeWorld();
    wandering.closeWorld();
  }
}
