package dev.jounce.engine.contact;

import static dev.jounce.engine.body.Placements.MOTION_STRIDE;
import static dev.jounce.engine.body.Placements.TRAVEL;
import static dev.jounce.engine.contact.Pairs.ALLOWANCE;
import static dev.jounce.engine.contact.Pairs.MEMO_STRIDE;
import static dev.jounce.engine.contact.Pairs.NO_CONTACT;
import static dev.jounce.engine.contact.Pairs.WATCH_STRIDE;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.collision.narrowphase.NarrowPhase;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Placements;
import dev.jounce.shape.Shape;
import dev.jounce.shape.TriangleMesh;
import dev.jounce.solver.Tuning;
import java.util.Arrays;

/** Brings the contacts of pairs whose watch has run out up to date, for one worker. */
final class PairTester {
  /** How many steps of travel ahead it is worth measuring a mesh's gap. */
  private static final float LOOK_AHEAD_STEPS = 3;

  /**
   * How far, as a share of their thickness, bodies at the very same place are taken to be apart.
   */
  private static final float NUDGE_SHARE = 1e-3f;

  final Changes changes = new Changes();
  int tests;

  private final Bodies bodies;
  private final Placements placements;
  private final Pairs pairs;
  private final ContactWriter writer;
  private final float[] relative = new float[ALLOWANCE];
  private final Vec3 travel = new Vec3();
  private final Vec3 scratch = new Vec3();
  private int[] unmatched = new int[4];

  private final Sweeper sweeper = new Sweeper();
  private final CentreGuard guard;

  PairTester(Bodies bodies, Placements placements, Pairs pairs, ContactWriter writer) {
    this.bodies = bodies;
    this.placements = placements;
    this.pairs = pairs;
    this.writer = writer;
    guard = new CentreGuard(bodies);
  }

  /** Forgets the last step's changes and count. */
  void clear() {
    changes.clear();
    tests = 0;
  }

  void test(int pair) {
    int a = pairs.bodies[2 * pair];
    int b = pairs.bodies[2 * pair + 1];
    Shape shapeA = bodies.shape(a);
    Shape shapeB = bodies.shape(b);
    placements.relativePose(a, b, scratch, relative);
    if (pairs.firstContacts[pair] != NO_CONTACT && recycle(pair, shapeB.reach())) {
      return;
    }

    place(sweeper.pose, a, b);
    sweeper.hint = pairs.hints[pair];
    sweeper.tests = 0;
    int manifolds = collide(pair, a, shapeA, shapeB);
    pairs.hints[pair] = sweeper.hint;
    tests += sweeper.tests;
    // A sphere's only point is under its centre already.
    if (manifolds > 0 && shapeB.reach() > 0 && guard.guard(sweeper, manifolds, shapeA, b, travel)) {
      pairs.expire(pair);
    }
    if (manifolds > 0 || pairs.firstContacts[pair] != NO_CONTACT) {
      updateContacts(sweeper.narrowPhase, pair, a, b, manifolds);
    }
  }

  /** Sets B's pose, and its travel in this step, in A's frame. */
  private void place(Pose pose, int a, int b) {
    pose.set(
        relative[0], relative[1], relative[2], relative[3], relative[4], relative[5], relative[6]);
    if (pose.position.lengthSquared() == 0 && bodies.isDynamic(a)) {
      // Or else a heap of such bodies would all part along one line, each pushing the next faster.
      pose.position.set(
          jitter(b, 0) - jitter(a, 0), jitter(b, 1) - jitter(a, 1), jitter(b, 2) - jitter(a, 2));
      float reach = NUDGE_SHARE * Pairs.thickness(bodies.shape(a), bodies.shape(b));
      Vec3.scale(pose.position, reach, pose.position);
      placements.toLocal(a, pose.position);
    }
    float[] motion = placements.motion;
    int travelA = a * MOTION_STRIDE + TRAVEL;
    int travelB = b * MOTION_STRIDE + TRAVEL;
    travel.set(
        motion[travelB] - motion[travelA],
        motion[travelB + 1] - motion[travelA + 1],
        motion[travelB + 2] - motion[travelA + 2]);
    placements.toLocal(a, travel);
  }

  /** A coordinate from -1 to 1 that is a body's own, so that all its pairs agree on where it is. */
  private static float jitter(int body, int axis) {
    int hash = (3 * body + axis) * 0x9e3779b9;
    return ((hash ^ (hash >>> 15)) * 0x85ebca6b) * 0x1p-31f;
  }

  /** Returns how many manifolds the pair needs in this step, and sets its watch. */
  private int collide(int pair, int bodyA, Shape a, Shape b) {
    NarrowPhase found = sweeper.narrowPhase;
    float distance = travel.length();
    int manifolds = sweeper.collide(a, b, LOOK_AHEAD_STEPS * distance);
    if (manifolds == 0) {
      watchGap(pair, bodyA, a, b, found.gap(), found.gapAxis());
      float fast = pairs.watches[pair * WATCH_STRIDE + Pairs.FAST];
      manifolds = distance > fast ? sweeper.sweep(a, b, travel, fast) : 0;
      if (manifolds > 0) {
        pairs.expire(pair);
      }
    } else if (pairs.firstContacts[pair] == NO_CONTACT
        && staysClear(found.manifold(0), pair, bodyA, a, b)) {
      manifolds = 0;
    } else {
      watchTouching(pair, a, b, sweeper.pose);
    }
    return manifolds;
  }

  /** Keeps the manifolds if the bodies, whatever they did together, have hardly moved apart. */
  private boolean recycle(int pair, float reachB) {
    float[] memos = pairs.memos;
    int memo = pair * MEMO_STRIDE;
    scratch.set(
        relative[0] - memos[memo], relative[1] - memos[memo + 1], relative[2] - memos[memo + 2]);
    float drift = scratch.length() + reachB * Placements.angleBetween(relative, 3, memos, memo + 3);
    float slack = memos[memo + ALLOWANCE] - drift;
    pairs.watches[pair * WATCH_STRIDE + Pairs.SLACK] = slack;
    return slack > 0;
  }

  private void watchTouching(int pair, Shape a, Shape b, Pose pose) {
    float allowance =
        Scalars.min(Tuning.RECYCLE_DISTANCE, Tuning.RECYCLE_SHARE * Pairs.thickness(a, b));
    System.arraycopy(relative, 0, pairs.memos, pair * MEMO_STRIDE, relative.length);
    pairs.memos[pair * MEMO_STRIDE + ALLOWANCE] = allowance;
    scratch.set(0, 0, 0);
    // The normal turns with A, so what counts of A's turning is how it moves B in A's frame.
    watch(pair, 1, allowance, pose.position.length() + b.reach(), b.reach());
  }

  /** Spares the solver a convex pair that is within the margin but is not about to touch. */
  private boolean staysClear(Manifold manifold, int pair, int bodyA, Shape a, Shape b) {
    float gap = manifold.separation[0];
    for (int k = 1; k < manifold.count; k++) {
      gap = Scalars.min(gap, manifold.separation[k]);
    }
    float closing = Scalars.positivePart(-manifold.normal.dot(travel));
    if (a instanceof TriangleMesh || gap - closing < Tuning.BEGIN_DISTANCE) {
      return false;
    }
    watchGap(pair, bodyA, a, b, gap, manifold.normal);
    return true;
  }

  private void watchGap(int pair, int bodyA, Shape a, Shape b, float gap, Vec3 axis) {
    scratch.set(axis);
    float anyWay = scratch.lengthSquared() == 0 ? 1 : 0;
    placements.toWorld(bodyA, scratch);
    watch(pair, anyWay, gap - Tuning.BEGIN_DISTANCE, a.reach(), b.reach());
  }

  private void watch(int pair, float anyWay, float slack, float leverA, float leverB) {
    float[] watches = pairs.watches;
    int at = pair * WATCH_STRIDE;
    watches[at + Pairs.AXIS] = scratch.x;
    watches[at + Pairs.AXIS + 1] = scratch.y;
    watches[at + Pairs.AXIS + 2] = scratch.z;
    watches[at + Pairs.ANY_WAY] = anyWay;
    watches[at + Pairs.SLACK] = slack;
    watches[at + Pairs.LEVER_A] = leverA;
    watches[at + Pairs.LEVER_B] = leverB;
  }

  /** Each manifold renews the old contact most like it, or begins one; the rest end. */
  private void updateContacts(NarrowPhase narrowPhase, int pair, int a, int b, int manifolds) {
    int old = 0;
    for (int id = pairs.firstContacts[pair]; id != NO_CONTACT; id = pairs.nextContacts[id]) {
      if (old == unmatched.length) {
        unmatched = Arrays.copyOf(unmatched, 2 * old);
      }
      unmatched[old++] = id;
    }
    for (int i = 0; i < manifolds; i++) {
      Manifold manifold = narrowPhase.manifold(i);
      if (old == 0) {
        int at = changes.begin(pair);
        writer.stage(manifold, a, b, changes.staged, at);
      } else {
        int best = old == 1 ? 0 : mostAligned(manifold.normal, old);
        writer.renew(unmatched[best], manifold, !bodies.isDynamic(a));
        unmatched[best] = unmatched[--old];
      }
    }
    while (old > 0) {
      changes.end(pair, unmatched[--old]);
    }
  }

  private int mostAligned(Vec3 normal, int count) {
    int best = 0;
    float greatest = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      float alignment = writer.alignment(unmatched[i], normal);
      if (alignment > greatest) {
        greatest = alignment;
        best = i;
      }
    }
    return best;
  }
}
