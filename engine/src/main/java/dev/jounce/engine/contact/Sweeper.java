package dev.jounce.engine.contact;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.collision.narrowphase.NarrowPhase;
import dev.jounce.shape.Shape;
import dev.jounce.solver.Tuning;

/** Collides two shapes where they are, and then further along B's travel, for one worker. */
final class Sweeper {
  /** Bounds the cost of sweeping something very thin and very fast. */
  private static final int MAX_SAMPLES = 256;

  final NarrowPhase narrowPhase = new NarrowPhase();

  /** B in A's frame. A sweep leaves it where the shapes meet. */
  final Pose pose = new Pose();

  /** Points closer than this are contacts. */
  float margin;

  /** How much larger than its shape B counts in a sweep; part of the margin. */
  float inflation;

  /** The narrow phase's hint for these shapes; each test renews it. */
  long hint;

  int tests;

  /** Returns the number of manifolds. A mesh's gap is measured up to {@code lookAhead}. */
  int collide(Shape a, Shape b, float lookAhead) {
    tests++;

    int manifolds = narrowPhase.collide(a, b, pose, margin, margin + lookAhead, hint);
    hint = narrowPhase.hint();
    return manifolds;
  }

  /** After a test, the least separation of any point; or, without points, a bound on the gap. */
  float separation(int manifolds) {
    return manifolds == 0 ? narrowPhase.gap() : leastSeparation(deepest(manifolds));
  }

  /** The manifold with the least separation, after a test that found some. */
  Manifold deepest(int manifolds) {
    Manifold deepest = narrowPhase.manifold(0);
    for (int i = 1; i < manifolds; i++) {
      if (leastSeparation(narrowPhase.manifold(i)) < leastSeparation(deepest)) {
        deepest = narrowPhase.manifold(i);
      }
    }
    return deepest;
  }

  static float leastSeparation(Manifold manifold) {
    float least = manifold.separation[0];
    for (int k = 1; k < manifold.count; k++) {
      least = Scalars.min(least, manifold.separation[k]);
    }
    return least;
  }

  /**
   * Whether a sweep this long has enough samples for a shape this thick to pass through nothing.
   */
  static boolean missesNothing(float distance, float thickness) {
    return distance < MAX_SAMPLES * Tuning.SWEEP_SHARE * thickness;
  }

  /** Passes on what a user's support function has thrown since the last call. */
  void reportFailure(Encounter encounter, Callbacks callbacks) {
    RuntimeException failure = narrowPhase.takeFailure();
    if (failure != null) {
      callbacks.fail(encounter.rank, failure);
    }
  }

  /**
   * After a test that found nothing, moves B along its travel until it meets A, and returns the
   * manifolds there. Their anchors are in the bodies' frames, so the solver sees them as still
   * apart and stops the bodies just as they meet. A pair that merely passes close by gets none.
   *
   * @param harmless an overlap so shallow that the next step may be left to find it
   */
  int sweep(Shape a, Shape b, Vec3 travel, float harmless) {
    float distance = travel.length();
    float leastAdvance = Scalars.max(harmless, distance / MAX_SAMPLES);
    for (float left = distance; left > harmless; ) {
      Vec3 axis = narrowPhase.gapAxis();
      float gap = narrowPhase.gap() - inflation;
      float closing = axis.lengthSquared() == 0 ? 1 : -axis.dot(travel) / distance;
      if (closing * left <= Scalars.max(gap, harmless)) {
        return 0;
      }
      float advance = Scalars.min(left, Scalars.max(gap / closing, leastAdvance));
      Vec3.addScaled(pose.position, travel, advance / distance, pose.position);
      left -= advance;
      int manifolds = collide(a, b, left);
      if (manifolds > 0) {
        return manifolds;
      }
    }
    return 0;
  }
}
