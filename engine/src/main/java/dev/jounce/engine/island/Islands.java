package dev.jounce.engine.island;

import dev.jounce.engine.Listener;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Tracker;
import dev.jounce.engine.contact.Pairs;
import dev.jounce.engine.list.Links;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.Tuning;
import dev.jounce.solver.graph.Components;
import dev.jounce.solver.graph.ConstraintGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * Puts islands to sleep and wakes them. An island is a set of dynamic bodies connected by contacts
 * and joints.
 *
 * <p>Islands are not stored, so contacts come and go without merging or splitting anything. Waking
 * floods along the links; sleep is found by union-find, a few times a second, and only when some
 * body has rested long enough.
 */
public final class Islands {
  private final Bodies bodies;
  private final RecordTable table;
  private final Edges edges;
  private final Links links;
  private final ConstraintGraph graph;
  private final Tracker tracker;
  private final Pairs pairs;
  private final IntPredicate justWoke;
  private final Listener listener;

  /** The bodies that were created asleep and have no contacts yet. */
  private final BitSet dormant = new BitSet();

  private boolean rousing;
  private int[] queue = {};
  private final Components components = new Components();

  /** By slot. */
  private boolean[] restless = {};

  private int[] probes = {};
  private int probeCount;
  private boolean anyHasSlept;
  private float sinceSearch;

  /** {@code justWoke} says whether a body has woken since the broad phase last looked. */
  public Islands(
      Bodies bodies,
      Edges edges,
      ConstraintGraph graph,
      Tracker tracker,
      Pairs pairs,
      IntPredicate justWoke,
      Listener listener) {
    this.listener = listener;
    this.bodies = bodies;
    this.table = bodies.table();
    this.edges = edges;
    this.links = edges.links();
    this.graph = graph;
    this.tracker = tracker;
    this.pairs = pairs;
    this.justWoke = justWoke;
  }

  /** Wakes a body, with its island if it is dynamic, and restarts its wait for sleep. */
  public void wake(int id) {
    if (!bodies.isStatic(id)) {
      bodies.set(id, RigidBodyData.restTime$offset(), 0);
      wakeIfAsleep(id);
      // It may have been roused, by this step or by one that then ran out of contacts.
      if (dormant.get(id)) {
        dormant.clear(id);
        listener.woke(id);
      }
    }
  }

  /** Has a dynamic body count as having rested for no more than some seconds. */
  public void limitRest(int id, float seconds) {
    if (seconds < Tuning.SLEEP_TIME) {
      float rested = bodies.get(id, RigidBodyData.restTime$offset());
      wakeIfAsleep(id);
      bodies.set(id, RigidBodyData.restTime$offset(), Math.min(rested, seconds));
    }
  }

  /** Wakes the dynamic bodies that touch this one or are jointed to it. */
  public void wakeNeighbours(int id) {
    for (int end = links.first(id); end != Links.NONE; end = links.next(end)) {
      if (bodies.isDynamic(links.across(end))) {
        wake(links.across(end));
      }
    }
  }

  public void wakeAll() {
    for (int id = 0; id < table.idLimit(); id++) {
      if (table.contains(id) && bodies.isDynamic(id)) {
        wake(id);
      }
    }
  }

  /** Wakes a sleeping body's island. A kinematic body takes all that it touches with it. */
  public void wakeIfAsleep(int id) {
    if (table.isActive(id)) {
      return;
    }
    reserve();
    int queued = 0;
    queue[queued++] = activate(id);
    while (queued > 0) {
      int body = queue[--queued];
      int firstPair = pairs.size();
      for (int end = links.first(body); end != Links.NONE; end = links.next(end)) {
        int other = links.across(end);
        if (bodies.isDynamic(other) && !table.isActive(other)) {
          queue[queued++] = activate(other);
        }
        if (Links.isAtB(end)) {
          int edge = Links.edgeOf(end);
          edges.setActive(edge, true);
          if (!ConstraintGraph.isJoint(edge)) {
            pairs.resume(other, body, ConstraintGraph.recordId(edge), firstPair);
          }
        }
      }
    }
  }

  /**
   * Has the next step wake the sleepers that a newly placed body touches. The broad phase pairs
   * nothing that is at rest, so a static or stopped body counts as active there for that one step.
   */
  public void probe(int id) {
    if ((anyHasSlept || bodies.colliders().anySensors())
        && !bodies.isDynamic(id)
        && !table.isActive(id)
        && !justWoke.test(id)) {
      if (probeCount == probes.length) {
        probes = Arrays.copyOf(probes, Math.max(16, 2 * probeCount));
      }
      probes[probeCount++] = id;
      tracker.probe(id);
    }
  }

  /** Notes a dynamic body that has been created inactive. */
  public void addDormant(int id) {
    dormant.set(id);
  }

  public boolean isDormant(int id) {
    return dormant.get(id) && !table.isActive(id);
  }

  public boolean anyDormant() {
    return !dormant.isEmpty();
  }

  public void forget(int id) {
    dormant.clear(id);
  }

  /**
   * Wakes the bodies that were created asleep, unseen and for the collision half of one step. They
   * get their contacts, and go back to sleep before the solver unless something disturbs them.
   */
  public void rouseDormant() {
    rousing = true;
    for (int id = dormant.nextSetBit(0); id >= 0; id = dormant.nextSetBit(id + 1)) {
      wakeIfAsleep(id);
      sinceSearch = Tuning.SLEEP_SEARCH_INTERVAL;
    }
    rousing = false;
  }

  /** Ends the probes, once their contacts have begun. */
  public void endProbes() {
    if (probeCount == 0) {
      return;
    }
    while (probeCount > 0) {
      int id = probes[--probeCount];
      if (table.contains(id) && !table.isActive(id)) {
        tracker.setActive(id, false);
      }
    }
    pairs.dropSleeping(justWoke);
  }

  /** Puts the islands that have come to rest to sleep, if it is time to look for them. */
  public void sleepResting(float duration) {
    sinceSearch += duration;
    if (sinceSearch >= Tuning.SLEEP_SEARCH_INTERVAL) {
      sinceSearch = 0;
      search();
      for (int id = dormant.nextSetBit(0); id >= 0; id = dormant.nextSetBit(id + 1)) {
        listener.woke(id);
      }
      dormant.clear();
    }
  }

  public void transfer(Tape tape) {
    probeCount = tape.pass(probeCount);
    anyHasSlept = tape.pass(anyHasSlept);
    sinceSearch = tape.pass(sinceSearch);
    probes = tape.passStart(probes, probeCount);
    tape.pass(dormant);
  }

  private void search() {
    reserve();
    if (!markRestless()) {
      return;
    }
    components.reset(table.activeCount());
    for (int position = 0; position < graph.size(); position++) {
      join(graph.edgeAt(position));
    }
    components.flatten();
    for (int slot = 0; slot < table.activeCount(); slot++) {
      restless[components.first(slot)] |= restless[slot];
    }

    int sleepers = 0;
    for (int slot = table.activeCount() - 1; slot >= 0; slot--) {
      if (!restless[components.first(slot)]) {
        queue[sleepers++] = table.idAt(slot);
      }
    }
    for (int i = 0; i < sleepers; i++) {
      deactivate(queue[i]);
    }
    if (sleepers > 0) {
      anyHasSlept = true;
      pairs.dropSleeping(justWoke);
    }
  }

  /** Marks the active bodies that are not at rest, and says whether any other could sleep. */
  private boolean markRestless() {
    boolean anyResting = false;
    for (int slot = 0; slot < table.activeCount(); slot++) {
      int id = table.idAt(slot);
      float restTime = table.getFloat(table.startOfSlot(slot) + RigidBodyData.restTime$offset());
      restless[slot] = bodies.isDynamic(id) ? restTime < Tuning.SLEEP_TIME : bodies.isMoving(id);
      anyResting |= !restless[slot];
    }
    return anyResting;
  }

  private void join(int edge) {
    int a = links.nodeA(edge);
    int slotB = table.slot(links.nodeB(edge));
    if (bodies.isDynamic(a)) {
      components.join(table.slot(a), slotB);
    } else if (table.isActive(a)) {
      restless[slotB] |= restless[table.slot(a)];
    }
    restless[slotB] |= edges.drives(edge);
  }

  private int activate(int id) {
    table.setActive(id, true);
    tracker.setActive(id, true);
    boolean unseen = rousing && dormant.get(id);
    bodies.set(id, RigidBodyData.restTime$offset(), unseen ? Tuning.SLEEP_TIME : 0);
    if (!unseen) {
      dormant.clear(id);
      listener.woke(id);
    }
    return id;
  }

  private void deactivate(int id) {
    table.setActive(id, false);
    tracker.setActive(id, false);
    bodies.stop(id);
    bodies.unload(id);
    if (dormant.get(id)) {
      dormant.clear(id);
    } else {
      listener.slept(id);
    }
    for (int end = links.first(id); end != Links.NONE; end = links.next(end)) {
      if (Links.isAtB(end)) {
        edges.setActive(Links.edgeOf(end), false);
      }
    }
  }

  private void reserve() {
    if (queue.length < table.idLimit()) {
      int length = table.idLimit() + table.idLimit() / 2;
      queue = new int[length];

      restless = new boolean[length];
    }
  }
}
