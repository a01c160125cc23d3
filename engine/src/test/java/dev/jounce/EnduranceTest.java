package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.jounce.shape.Box;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/**
 * Long use leaves nothing behind. {@code -Djounce.churnSteps=1000000} and {@code
 * -Djounce.worlds=10000} give the full sizes.
 */
class EnduranceTest extends WorldFixture {
  private static final int CHURN_STEPS = Integer.getInteger("jounce.churnSteps", 1500);
  private static final int WORLDS = Integer.getInteger("jounce.worlds", 20);

  /** A snapshot holds all that a world keeps, so what it allocates measures that exactly. */
  @Test
  void churnLeavesMemoryLevel() {
    Churn churn = new Churn();
    churn.run(500);
    world.snapshot(new Snapshot()); // Loads the classes.
    long heap = garbageOf(() -> world.snapshot(new Snapshot()));
    long offHeap = world.rawData().bytesReserved();
    List<WeakReference<RigidBody>> early = churn.alive.stream().map(WeakReference::new).toList();

    churn.run(CHURN_STEPS);
    assertBelow(1.5 * heap, garbageOf(() -> world.snapshot(new Snapshot())), "the heap bytes");
    assertBelow(1.5 * offHeap, world.rawData().bytesReserved(), "the native bytes");
    awaitCollection(early);
  }

  @Test
  void churnOfManyBoxesKeepsTheRecordsLevelAndSound() {
    add(floor());
    Random random = new Random(3);
    BodyDef small = BodyDef.dynamic(Solid.BOX.shape(0.1f));
    List<RigidBody> boxes = new ArrayList<>();
    long reservedEarly = 0;
    for (int i = 0; i < 3600; i++) {
      for (int k = 0; k < 5; k++) {
        boxes.add(add(small.at(random.nextDouble(6), 0.5, random.nextDouble(6))));
      }
      if (boxes.size() > 500) {
        world.remove(boxes.removeLast());
        for (int k = 0; k < 4; k++) {
          world.remove(boxes.remove(random.nextInt(boxes.size())));
        }
      }
      step();
      reservedEarly = i == 600 ? world.rawData().bytesReserved() : reservedEarly;
    }
    assertBelow(1.2 * reservedEarly, world.rawData().bytesReserved(), "the bytes reserved");
    boxes.forEach(box -> assertAbove(0.03, position(box).y, "height"));
    boxes.forEach(world::remove);
    assertEquals(0, contactCount());
  }

  @Test
  void closedWorldsLeaveNoThreadAndNoMemory() {
    Set<Thread> earlier = Thread.getAllStackTraces().keySet();
    addCrowd();
    Snapshot crowd = world.snapshot(new Snapshot());
    List<WeakReference<World>> closed = new ArrayList<>();
    for (int i = 0; i < WORLDS; i++) {
      restart(settings().threads(3));
      world.restore(crowd);
      step();
      MemorySegment records = world.rawData().bodies().segment();
      closed.add(new WeakReference<>(world));
      restart(settings());
      assertFalse(records.scope().isAlive());
    }
    await(() -> workersSince(earlier).isEmpty());
    awaitCollection(closed);
  }

  private static void awaitCollection(List<? extends WeakReference<?>> references) {
    await(
        () -> {
          System.gc();
          return references.stream().allMatch(reference -> reference.refersTo(null));
        });
  }

  /** Each step brings a body of the next kind, and takes the oldest or the newest away. */
  private final class Churn {
    private static final int POPULATION = 30;

    final Deque<RigidBody> alive = new ArrayDeque<>();

    private final Random random = new Random(1);
    private final Query query = world.newQuery();

    Churn() {
      add(BodyDef.fixed(grid(10, 10, 2)));
      add(BodyDef.fixed(ColliderDef.of(new Box(2, 1, 2)).sensor(true)));
    }

    void run(int steps) {
      for (int i = 0; i < steps; i++) {
        alive.add(spawn(i % 10));
        if (alive.size() > POPULATION) {
          world.remove(random.nextInt(7) == 0 ? alive.removeLast() : alive.removeFirst());
        }
        step();
        query.ray(0, 9, 0, 0, -9, 0).any();
      }
    }

    private RigidBody spawn(int kind) {
      Vector3d at = vector(random.nextDouble(-3, 3), 0.3, random.nextDouble(-3, 3));
      if (kind == 1) {
        return new CharacterController(world, CharacterDef.capsule(0.3f, 1.8f).at(at.x, 0, at.z))
            .body();
      }
      ColliderDef part = ColliderDef.of(Solid.values()[kind % 4].shape(0.6f)).reportHits(0);
      RigidBody body = add(BodyDef.dynamic(part).at(at).asleep(kind == 2));
      switch (kind) {
        case 3 -> new Vehicle(body, VehicleDef.car(1, 1, 0));
        case 4 -> body.addCollider(part.at(0, 1, 0));
        case 5 -> world.setIgnored(body, alive.getLast(), true);
        case 6 -> world.createJoint(JointDef.weld(alive.getLast(), body, at).breakAt(900, 900));
        case 7 -> world.createJoint(JointDef.ball(null, body, at));
        default -> body.setLocks(Lock.TURN_X);
      }
      return body;
    }
  }
}
