package dev.jounce.engine.contact;

import dev.jounce.collision.broadphase.BroadPhase;
import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.query.ShapeQueries;
import dev.jounce.engine.Listener;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.collider.Form;
import dev.jounce.engine.list.Chains;
import dev.jounce.engine.list.Links;
import dev.jounce.engine.list.Relation;
import dev.jounce.engine.list.Room;
import dev.jounce.layout.table.Tape;
import dev.jounce.shape.Shape;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.BitSet;

/**
 * Finds which colliders are inside which sensors. A sensor feels the solid colliders of dynamic and
 * kinematic bodies.
 *
 * <p>A pair of bodies is kept for as long as their boxes overlap, awake or not, so sleep changes
 * nothing. It is watched while either is awake, and tested when either has moved or been edited.
 * Workers only find out whether anything is new; the few pairs where it is are tested again, in
 * order, to report it.
 */
public final class Sensors {
  private static final int BLOCK = 128;

  /** A pair's state: it needs a test even if nothing has moved. */
  private static final byte DUE = 1;

  private static final byte CHANGED = 2;

  /** It has been dropped, or neither body is awake. */
  private static final byte IDLE = 4;

  private final Bodies bodies;
  private final Placements placements;
  private final BroadPhase broadPhase;
  private final Filters filters;
  private final PerWorker<Encounter> encounters;
  private final PerWorker<float[]> poses;
  private final PerWorker<ShapeQueries> queries;
  private final Callbacks callbacks;
  private final Listener listener;
  private final Workers workers;
  private final Task check = this::check;

  /** Of bodies. */
  private final Relation pairs = new Relation();

  /** Of a sensor, as node A, and its visitor. */
  private final Relation overlaps = new Relation();

  private final Chains overlapsOfPairs = new Chains();

  /** The pairs that a step looks at. Some may have been dropped since. */
  private final IntList watched = new IntList();

  private final BitSet isWatched = new BitSet();
  private byte[] states = {};

  /** For each overlap, whether the test in hand has found it. */
  private byte[] seen = {};

  public Sensors(Surroundings around, Listener listener) {
    this.listener = listener;
    bodies = around.bodies();
    placements = around.placements();
    broadPhase = around.broadPhase();
    filters = around.filters();
    encounters = around.encounters();
    callbacks = around.callbacks();
    workers = around.workers();
    queries = new PerWorker<>(workers.count(), _ -> new ShapeQueries());
    poses = new PerWorker<>(workers.count(), _ -> new float[7]);
  }

  /** Takes two bodies whose boxes overlap, if one may sense the other. */
  void offer(int a, Form ofA, int b, Form ofB) {
    boolean senses =
        (ofA.has(Form.SENSOR) && ofB.has(Form.SOLID) && !bodies.isStatic(b))
            || (ofB.has(Form.SENSOR) && ofA.has(Form.SOLID) && !bodies.isStatic(a));
    if (senses && pairs.find(a, b) == Links.NONE) {
      int pair = pairs.add(a, b);
      states = Room.ensure(states, pair + 1);
      states[pair] = DUE;
      watch(pair);
    }
  }

  /** Reports who has come and gone. The broad phase must still know which bodies were edited. */
  void update() {
    for (int i = 0; i < broadPhase.editedCount() && pairs.edges.count() > 0; i++) {
      int body = broadPhase.edited(i);
      if (broadPhase.wasReset(body) || broadPhase.wasActivated(body)) {
        for (int end = pairs.first(body); end != Links.NONE; end = pairs.next(end)) {
          watch(Links.edgeOf(end));
        }
      }
    }
    workers.run(check, 0, Math.ceilDiv(watched.size(), BLOCK));
    int kept = 0;
    for (int i = 0; i < watched.size(); i++) {
      int pair = watched.get(i);
      if ((states[pair] & CHANGED) != 0) {
        states[pair] &= DUE;
        test(pair, 0, true);
        sweepOut(pair);
      }
      if (states[pair] == IDLE) {
        states[pair] = 0;
        isWatched.clear(pair);
      } else {
        watched.set(kept++, pair);
      }
    }
    watched.resize(kept);
  }

  /** Ends the overlaps of a collider that is being removed. */
  public void forgetCollider(int collider) {
    while (overlaps.anyOf(collider) != Links.NONE) {
      exit(overlaps.anyOf(collider));
    }
  }

  /** Drops the pairs of a body whose colliders have all been forgotten. */
  public void forgetBody(int body) {
    while (pairs.anyOf(body) != Links.NONE) {
      drop(pairs.anyOf(body));
    }
  }

  /**
   * Starts a walk over the overlaps in which a collider is the sensor; {@link Links#NONE} ends it.
   */
  public int firstVisit(int sensor) {
    return asSensor(overlaps.first(sensor));
  }

  public int nextVisit(int visit) {
    return asSensor(overlaps.next(visit));
  }

  public int visitor(int visit) {
    return overlaps.across(visit);
  }

  public void transfer(Tape tape) {
    pairs.transfer(tape);
    overlaps.transfer(tape);
    overlapsOfPairs.transfer(tape);
    watched.transfer(tape);
    tape.pass(isWatched);
    states = tape.passAll(states);
    seen = tape.passAll(seen);
  }

  private int asSensor(int from) {
    int end = from;
    while (end != Links.NONE && Links.isAtB(end)) {
      end = overlaps.next(end);
    }
    return end;
  }

  private void watch(int pair) {
    if (!isWatched.get(pair)) {
      isWatched.set(pair);
      watched.add(pair);
    }
  }

  private void check(int block, int worker) {
    for (int i = block * BLOCK; i < Math.min(watched.size(), (block + 1) * BLOCK); i++) {
      int pair = watched.get(i);
      if (pair >= pairs.edges.limit() || !pairs.edges.contains(pair)) {
        states[pair] = IDLE;
        continue;
      }
      int a = pairs.nodeA(pair);
      int b = pairs.nodeB(pair);
      if ((states[pair] | placements.flags[a] | placements.flags[b]) != 0
          || broadPhase.wasReset(a)
          || broadPhase.wasReset(b)) {
        states[pair] = test(pair, worker, false) || !broadPhase.overlaps(a, b) ? CHANGED : 0;
      } else if (!bodies.table().isActive(a) && !bodies.table().isActive(b)) {
        states[pair] = IDLE;
      }
    }
  }

  /** Says whether a pair's overlaps have changed, and, if asked to, reports the new ones. */
  private boolean test(int pair, int worker, boolean report) {
    int a = pairs.nodeA(pair);
    int b = pairs.nodeB(pair);
    Encounter encounter = encounters.of(worker);
    placements.relativePose(a, b, encounter.travel, poses.of(worker));
    encounter.rank = Integer.MAX_VALUE + (long) pair;
    encounter.meet(a, b, poses.of(worker));
    encounter.takeTravel(Placements.MOVED);
    Vec3.scale(encounter.bodyTravel, -1, encounter.bodyTravel);
    int count = filters.ignores(a, b) ? 0 : encounter.listCandidates(0);
    int kept = 0;
    boolean anyNew = false;
    for (int i = 0; i < count; i++) {
      if (!encounter.pick(i) || !canSense(encounter)) {
        continue;
      }
      boolean senses = encounter.a().has(Form.SENSOR);
      int sensor = senses ? encounter.colliderA() : encounter.colliderB();
      int visitor = senses ? encounter.colliderB() : encounter.colliderA();
      int overlap = find(sensor, visitor);
      if (overlap == Links.NONE
          ? !(overlap(encounter, true) && callbacks.meets(encounter))
          : !overlap(encounter, false)) {
        continue;
      }
      anyNew |= overlap == Links.NONE;
      kept++;
      if (report) {
        int found = overlap == Links.NONE ? enter(pair, sensor, visitor) : overlap;
        seen[found] = 1;
      }
    }
    return anyNew || kept != overlapsOfPairs.size(pair);
  }

  /** The overlap in which two colliders have these roles, which edits can exchange. */
  private int find(int sensor, int visitor) {
    int end = overlaps.firstBetween(sensor, visitor);
    while (end != Links.NONE && overlaps.nodeA(Links.edgeOf(end)) != sensor) {
      end = overlaps.nextBetween(end);
    }
    return Links.edgeOf(end);
  }

  private boolean canSense(Encounter encounter) {
    boolean senses = encounter.a().has(Form.SENSOR);
    return senses != encounter.b().has(Form.SENSOR)
        && (senses ? encounter.b() : encounter.a()).spec.generator() == null
        && !bodies.isStatic(senses ? encounter.bodyB : encounter.bodyA)
        && (encounter.a().shape.isConvex() || encounter.b().shape.isConvex());
  }

  /**
   * Whether two colliders overlap, or, looking back, passed through each other in the last step.
   */
  private boolean overlap(Encounter encounter, boolean lookBack) {

    encounter.place();
    boolean inOrder = encounter.b().shape.isConvex();
    if (!inOrder) {
      encounter.reverse();
    }
    Shape a = (inOrder ? encounter.a() : encounter.b()).shape;
    Shape b = (inOrder ? encounter.b() : encounter.a()).shape;
    float distance = encounter.travel.length();
    ShapeQueries queries = this.queries.of(encounter.worker);
    queries.probe.setShape(b);
    queries.probe.pose.set(encounter.sweeper.pose);
    queries.probe.backFaces = true;
    boolean found = queries.overlaps(a);
    if (!found && lookBack && distance > Pairs.fast(encounter.a(), encounter.b())) {
      Vec3.scale(encounter.travel, 1 / distance, queries.probe.direction);
      found = queries.cast(a, distance, true);
    }
    RuntimeException failure = queries.takeFailure();
    if (failure != null) {
      callbacks.fail(encounter.rank, failure);
    }
    return found;
  }

  private int enter(int pair, int sensor, int visitor) {
    int overlap = overlaps.add(sensor, visitor);
    overlapsOfPairs.add(pair, overlap);
    seen = Room.ensure(seen, overlap + 1);
    // What has only passed through must leave in the next step, though it may have stopped.
    states[pair] = DUE;
    listener.sensorEntered(sensor, visitor);
    return overlap;
  }

  /** Ends the overlaps that the test did not find, and the pair if it has parted. */
  private void sweepOut(int pair) {
    for (int overlap = overlapsOfPairs.first(pair); overlap != Chains.NONE; ) {
      int next = overlapsOfPairs.next(overlap);
      if (seen[overlap] == 0) {
        exit(overlap);
      }
      seen[overlap] = 0;
      overlap = next;
    }
    if (overlapsOfPairs.size(pair) == 0
        && !broadPhase.overlaps(pairs.nodeA(pair), pairs.nodeB(pair))) {
      drop(pair);
    }
  }

  private void exit(int overlap) {
    listener.sensorExited(overlaps.nodeA(overlap), overlaps.nodeB(overlap));
    overlapsOfPairs.remove(overlap);
    overlaps.remove(overlap);
  }

  private void drop(int pair) {
    states[pair] = 0;
    pairs.remove(pair);
  }
}
