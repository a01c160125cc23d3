package dev.jounce.engine.contact;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.collision.narrowphase.NarrowPhase;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.collider.Form;
import dev.jounce.solver.Tuning;

/** Finds the touches between an encounter's two colliders, and how long that answer holds. */
final class ColliderTester {
  /** How many steps of travel ahead it is worth measuring a mesh's gap. */
  private static final float LOOK_AHEAD_STEPS = 3;

  /** The slack of an answer that holds for this step only. */
  static final float NO_SLACK = -Float.MAX_VALUE;

  /** How far the colliders may move, one against the other, before they need another test. */
  float slack;

  /**
   * Only closing along this axis, in body A's frame, uses up the slack; zero if any motion does.
   */
  final Vec3 axis = new Vec3();

  private final Encounter encounter;
  private final Sweeper sweeper;
  private final Touches touches;
  private final CentreGuard guard;
  private final FlushStatics flushStatics;
  private final Callbacks callbacks;

  ColliderTester(Encounter encounter, Surroundings around) {
    this.encounter = encounter;
    guard = new CentreGuard(around.bodies());
    flushStatics = new FlushStatics(around);
    callbacks = around.callbacks();
    sweeper = encounter.sweeper;
    touches = encounter.touches;
  }

  /** Leaves the touches, in the bodies' frames, in the encounter. */
  void test(boolean wereTouching) {
    boolean asksUser = encounter.a().has(Form.CALLBACK) || encounter.b().has(Form.CALLBACK);
    axis.set(0, 0, 0);
    slack = NO_SLACK;
    if (!(asksUser && callbacks.generate(encounter))) {
      collide(wereTouching);
    }
    if (touches.count() == 0) {
      return;
    }
    if (!wereTouching && !callbacks.meets(encounter)) {
      touches.clear();
      slack = NO_SLACK;
    } else if (asksUser) {
      callbacks.edit(encounter);
      slack = NO_SLACK;
    }
  }

  private void collide(boolean wereTouching) {
    Fixture a = encounter.a();
    Fixture b = encounter.b();
    NarrowPhase found = sweeper.narrowPhase;
    encounter.place();
    sweeper.margin = Tuning.CONTACT_MARGIN;
    float distance = encounter.travel.length();
    int manifolds = sweeper.collide(a.shape, b.shape, LOOK_AHEAD_STEPS * distance);
    if (manifolds == 0) {
      noteGap(found.lastingGap(), found.gapAxis());
      float fast = Pairs.fast(a, b);
      manifolds = distance > fast ? sweeper.sweep(a.shape, b.shape, encounter.travel, fast) : 0;
      slack = manifolds > 0 ? NO_SLACK : slack;
    } else if (!wereTouching && a.shape.isConvex() && staysClear(found.manifold(0))) {
      manifolds = 0;
    } else {
      // A rolling cylinder's points are out of date at once, unlike those on its cap.
      boolean rolls = (a.has(Form.CURVED) || b.has(Form.CURVED)) && found.manifold(0).count < 3;
      slack =
          rolls
              ? NO_SLACK
              : Scalars.min(Tuning.RECYCLE_DISTANCE, Tuning.RECYCLE_SHARE * Pairs.thickness(a, b));
    }
    if (manifolds > 0 && guard.guard(encounter, manifolds)) {
      slack = NO_SLACK;
    }
    sweeper.reportFailure(encounter, callbacks);
    touches.take(found, manifolds);
    if (manifolds > 0) {
      slack = flushStatics.dropHidden(encounter) ? NO_SLACK : slack;
      encounter.moveTouchesToBodies();
    }
  }

  /** Spares the solver a convex pair that is within the margin but is not about to touch. */
  private boolean staysClear(Manifold manifold) {
    float gap = Sweeper.leastSeparation(manifold);
    if (gap - Scalars.positivePart(-manifold.normal.dot(encounter.travel))
        < Tuning.BEGIN_DISTANCE) {
      return false;
    }
    noteGap(gap, manifold.normal);
    return true;
  }

  private void noteGap(float gap, Vec3 direction) {
    slack = gap - Tuning.BEGIN_DISTANCE;
    axis.set(direction);
    Pose offset = encounter.a().offset;
    if (offset != null) {
      offset.rotate(axis, axis);
    }
  }
}
