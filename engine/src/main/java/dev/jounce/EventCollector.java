package dev.jounce;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.engine.Listener;
import dev.jounce.engine.list.Links;
import dev.jounce.layout.table.Tape;
import org.joml.Vector3dc;

/** Turns what the simulation reports into events, and keeps the world's objects in line with it. */
final class EventCollector implements Listener {
  private final World world;
  private final Events events;

  /**
   * The colliders whose contacts edits have ended since the last step, each edge numbered by its
   * event's place. If the step finds such a contact again, neither change is reported.
   */
  private final Links endedByEdits = new Links();

  // The colliders, in twos, of the step's contacts. Storing objects in the midst of the commit
  // would stall it at every write barrier.
  private final IntList begunInStep = new IntList();
  private final IntList endedInStep = new IntList();

  private int endedCount;
  private boolean stepping;

  EventCollector(World world, Events events) {
    this.world = world;
    this.events = events;
  }

  void beginStep() {
    stepping = true;
  }

  /** Ends a step. The events of one that failed wait for the next. */
  void endStep(boolean complete) {
    stepping = false;
    for (int i = 0; i < endedInStep.size(); i += 2) {
      addEnd(endedInStep.get(i), endedInStep.get(i + 1));
    }
    for (int i = 0; i < begunInStep.size(); i += 2) {
      addBegin(begunInStep.get(i), begunInStep.get(i + 1));
    }
    endedInStep.clear();
    begunInStep.clear();
    if (complete) {
      while (endedCount > 0) {
        endedByEdits.unlink(--endedCount);
      }
      events.publish();
    }
  }

  void transfer(Tape tape) {
    events.transfer(tape);
    endedByEdits.transfer(tape);
    endedCount = tape.pass(endedCount);
  }

  @Override
  public void contactBegan(int colliderA, int colliderB) {
    begunInStep.add(colliderA);
    begunInStep.add(colliderB);
  }

  private void addBegin(int colliderA, int colliderB) {
    Collider a = world.colliders.get(colliderA);
    Collider b = world.colliders.get(colliderB);
    int end = endedCount == 0 ? Links.NONE : endedByEdits.firstBetween(colliderA, colliderB);
    for (; end != Links.NONE; end = endedByEdits.nextBetween(end)) {
      int place = Links.edgeOf(end);
      if (names(place, a) && names(place, b)) {
        events.ended.cancel(place);
        return;
      }
    }
    events.begun.add(a, b);
  }

  @Override
  public void contactEnded(int colliderA, int colliderB) {
    if (stepping) {
      endedInStep.add(colliderA);
      endedInStep.add(colliderB);
      return;
    }
    int place = addEnd(colliderA, colliderB);
    // A step that ran out of contacts leaves its ends among those of the edits.
    for (; endedCount <= place; endedCount++) {
      endedByEdits.link(endedCount, colliderA, colliderB);
    }
  }

  @Override
  public void sensorEntered(int sensor, int visitor) {
    events.entered.add(world.colliders.get(sensor), world.colliders.get(visitor));
  }

  @Override
  public void sensorExited(int sensor, int visitor) {
    events.exited.add(world.colliders.get(sensor), world.colliders.get(visitor));
  }

  @Override
  public void hit(
      int colliderA,
      int colliderB,
      int part,
      Vector3dc point,
      Vector3dc normal,
      float speed,
      float impulse) {
    events.hits.add(
        world.colliders.get(colliderA),
        world.colliders.get(colliderB),
        part,
        point,
        normal,
        speed,
        impulse);
  }

  @Override
  public void slept(int body) {
    events.slept.add(world.bodies.get(body));
  }

  @Override
  public void woke(int body) {
    events.woke.add(world.bodies.get(body));
  }

  @Override
  public void colliderRemoved(int collider) {
    world.colliders.set(collider, null);
  }

  @Override
  public void jointBroke(int joint) {
    events.broken.add(world.constraints.get(joint));
  }

  @Override
  public void jointRemoved(int joint) {
    world.constraints.set(joint, null);
  }

  private int addEnd(int colliderA, int colliderB) {
    return events.ended.add(world.colliders.get(colliderA), world.colliders.get(colliderB));
  }

  /** Ids are reused, so only the objects can tell. */
  private boolean names(int place, Collider collider) {
    return collider.equals(events.ended.collected(place, 0))
        || collider.equals(events.ended.collected(place, 1));
  }
}
