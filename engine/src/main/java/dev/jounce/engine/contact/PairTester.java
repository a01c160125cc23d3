package dev.jounce.engine.contact;

import static dev.jounce.engine.contact.Pairs.ALLOWANCE;
import static dev.jounce.engine.contact.Pairs.MEMO_STRIDE;
import static dev.jounce.engine.contact.Pairs.NO_CONTACT;

import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.collider.Form;
import dev.jounce.solver.Tuning;

/** Brings the contacts of pairs whose watch has run out up to date, for one worker. */
final class PairTester {
  /**
   * How far, as a share of their thickness, bodies at the very same place are taken to be apart.
   */
  private static final float NUDGE_SHARE = 1e-3f;

  final Changes changes = new Changes();
  int tests;

  /** Takes the results of {@link #touch}, lest the JIT drop its reads. */
  int touched;

  private final Bodies bodies;
  private final Placements placements;
  private final Pairs pairs;
  private final Encounter encounter;
  private final ColliderTester colliders;
  private final ContactMatcher matcher;
  private final float[] relative = new float[ALLOWANCE];
  private final Vec3 scratch = new Vec3();

  PairTester(
      Bodies bodies,
      Placements placements,
      Pairs pairs,
      Encounter encounter,
      ColliderTester colliders,
      ContactWriter writer) {
    this.bodies = bodies;
    this.placements = placements;
    this.pairs = pairs;
    this.encounter = encounter;
    this.colliders = colliders;
    matcher = new ContactMatcher(pairs, writer, changes);
  }

  /** Forgets the last step's changes and count. */
  void clear() {
    changes.clear();
    tests = 0;
  }

  /** Reads what a test will start with, so that the cache misses of many pairs overlap. */
  void touch(int pair) {
    touched +=
        placements.touch(pairs.bodies[2 * pair])
            + placements.touch(pairs.bodies[2 * pair + 1])
            + pairs.touch(pair);
  }

  void test(int pair) {
    int a = pairs.bodies[2 * pair];
    int b = pairs.bodies[2 * pair + 1];
    Form formB = bodies.form(b);
    placements.relativePose(a, b, scratch, relative);
    if (pairs.firstContacts[pair] != NO_CONTACT && recycle(pair, formB.reach)) {
      return;
    }
    Form formA = bodies.form(a);
    encounter.rank = pair;
    encounter.meet(a, b, relative);
    encounter.takeTravel(Placements.TRAVEL);
    if (encounter.bodyPose.position.lengthSquared() == 0 && bodies.isDynamic(a)) {
      nudge(a, b, Pairs.thickness(formA, formB));
    }
    encounter.sweeper.tests = 0;
    matcher.begin(pair);
    float slack;
    if (formA instanceof Fixture ofA && formB instanceof Fixture ofB) {
      slack = testLone(pair, ofA, ofB);
    } else {
      slack = testEach();
    }
    matcher.endTheRest();
    tests += encounter.sweeper.tests;
    watch(pair, slack, formA, formB);
  }

  private float testLone(int pair, Fixture a, Fixture b) {
    encounter.pickLone(a, b);
    encounter.sweeper.hint = pairs.hint(pair);
    colliders.test(matcher.anyInHand());
    pairs.setHint(pair, encounter.sweeper.hint);
    matcher.match(encounter);
    return colliders.slack;
  }

  /** Returns the least slack of any two colliders. Those that were not listed have the most. */
  private float testEach() {
    float slack = Tuning.RECYCLE_DISTANCE;
    matcher.sortByColliders();
    int count = encounter.listCandidates(slack + Tuning.CONTACT_MARGIN);
    for (int i = 0; i < count; i++) {
      if (encounter.pick(i) && encounter.areSolid()) {
        matcher.select(encounter.colliderA(), encounter.colliderB());
        colliders.test(matcher.anyInHand());
        matcher.match(encounter);
        slack = Scalars.min(slack, colliders.slack);
      }
    }
    colliders.axis.set(0, 0, 0);
    return slack;
  }

  /** Or else a heap of such bodies would all part along one line, each pushing the next faster. */
  private void nudge(int a, int b, float thickness) {
    Vec3 position = encounter.bodyPose.position;
    position.set(
        jitter(b, 0) - jitter(a, 0), jitter(b, 1) - jitter(a, 1), jitter(b, 2) - jitter(a, 2));
    Vec3.scale(position, NUDGE_SHARE * thickness, position);
    placements.toLocal(a, position);
  }

  /** A coordinate from -1 to 1 that is a body's own, so that all its pairs agree on where it is. */
  private static float jitter(int body, int axis) {
    int hash = (3 * body + axis) * 0x9e3779b9;
    return ((hash ^ (hash >>> 15)) * 0x85ebca6b) * 0x1p-31f;
  }

  /** Keeps the manifolds if the bodies, whatever they did together, have hardly moved apart. */
  private boolean recycle(int pair, float reachB) {
    float[] memos = pairs.memos;
    int memo = pairs.firstContacts[pair] * MEMO_STRIDE;
    if (memos[memo + ALLOWANCE] < 0) {
      return false;
    }
    scratch.set(
        relative[0] - memos[memo], relative[1] - memos[memo + 1], relative[2] - memos[memo + 2]);
    float drift = scratch.length() + reachB * Placements.angleBetween(relative, 3, memos, memo + 3);
    float slack = memos[memo + ALLOWANCE] - drift;
    pairs.watches.setSlack(pair, slack);
    return slack > 0;
  }

  private void watch(int pair, float slack, Form a, Form b) {
    Vec3 axis = colliders.axis;
    boolean anyWay = axis.lengthSquared() == 0;
    float leverA = a.reach;
    if (anyWay) {
      int memo = pairs.firstContacts[pair] * MEMO_STRIDE;
      if (memo >= 0) {
        System.arraycopy(relative, 0, pairs.memos, memo, relative.length);
        pairs.memos[memo + ALLOWANCE] = slack;
      }
      // What counts of A's turning is then how it moves B in A's frame.
      leverA = encounter.bodyPose.position.length() + b.reach;
    } else {
      placements.toWorld(encounter.bodyA, axis);
    }
    pairs.watches.aim(pair, axis, leverA, b.reach, Pairs.fast(a, b));
    pairs.watches.setSlack(pair, slack);
    if (slack == ColliderTester.NO_SLACK) {
      pairs.expire(pair);
    }
  }
}
