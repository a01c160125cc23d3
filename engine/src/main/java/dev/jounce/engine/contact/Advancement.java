package dev.jounce.engine.contact;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.collision.narrowphase.NarrowPhase;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Shape;

/**
 * Follows two colliders along the path that they took in a step, by conservative advancement, to
 * where one sinks too deep into the other. For one worker.
 */
final class Advancement {
  /** Depths, as shares of the moving shape's inner radius: how deep it may sink. */
  private static final float ALLOWED = 0.25f;

  /** How much deeper than that it may be before a test notices. */
  static final float UNSEEN = 0.25f;

  /** A body that moves less than this needs no look. */
  static final float DEEPEST = ALLOWED + UNSEEN;

  /** How much further it may sink if it started deep. */
  private static final float FURTHER = 0.1f;

  /** A body that would take more tests than this is left where they ran out. */
  private static final int MAX_TESTS = 1024;

  /** Whether the latest advance was stopped although it began too deep. */
  boolean failed;

  /** The normal where it was stopped, in collider A's frame. */
  final Vec3 deepest = new Vec3();

  private final Encounter encounter;
  private final Path path;
  private final Pose start = new Pose();
  private final Vec3 spinAxis = new Vec3();
  private final Vec3 across = new Vec3();
  private int tests;

  Advancement(Encounter encounter, Path path) {
    this.encounter = encounter;
    this.path = path;
  }

  /**
   * When the colliders first overlap too far, if before {@code latest}; else that.
   *
   * @param swing how far turning can carry a point of B in the step
   */
  float advance(float latest, float swing) {
    Sweeper sweeper = encounter.sweeper;
    Shape a = encounter.a().shape;
    Shape b = encounter.b().shape;
    float size = b.innerRadius();

    float allowed = 0;
    float time = 0;
    failed = false;
    boolean faceted = !(a.isConvex() || a instanceof Plane);
    // A turning point sags below the straight line between its places, by the square of the time.
    float longest = Scalars.sqrt(4 * UNSEEN * size / (swing * path.turn));
    if (faceted && longest >= latest && staysOut(0, latest, ALLOWED * size)) {
      return latest;
    }
    float lookAhead = faceted ? 0 : path.travel.length() + swing;
    sweeper.margin = 0;
    spinAxis.set(path.axis);
    Pose offset = encounter.a().offset;
    if (offset != null) {
      offset.inverseRotate(spinAxis, spinAxis);
    }
    for (tests = 0; tests < MAX_TESTS; tests++) {
      moveTo(time);
      int manifolds = sweeper.collide(a, b, lookAhead * (1 - time));
      float depth = -sweeper.separation(manifolds);
      if (tests == 0) {
        allowed = Math.max(ALLOWED * size, depth + FURTHER * size);
      } else if (depth > allowed) {
        failed = allowed > (ALLOWED + FURTHER) * size;
        deepest.set(sweeper.deepest(manifolds).normal);
        return time;
      }
      float safe = safeTime(manifolds, allowed + UNSEEN * size, swing, faceted);
      time =
          faceted
              ? Math.max(time + safe, stride(time, latest, safe, longest, allowed))
              : time + safe;
      if (time >= latest) {
        return latest;
      }
    }
    return time;
  }

  /**
   * Returns how far the body can be shown to stay out of a mesh from a time on, in strides between
   * two lengths.
   */
  private float stride(float from, float latest, float shortest, float longest, float depth) {
    float time = from;
    float length = Math.min(longest, latest - time);
    for (; length > 2 * shortest && time < latest && tests < MAX_TESTS; tests++) {
      float end = Math.min(time + length, latest);
      if (staysOut(time, end, depth)) {
        time = end;
        length = Math.min(2 * length, longest);
      } else {
        length = (end - time) / 4;
      }
    }
    return time;
  }

  private boolean staysOut(float from, float to, float depth) {
    Sweeper sweeper = encounter.sweeper;
    moveTo(from);
    start.set(sweeper.pose);
    moveTo(to);
    return sweeper.narrowPhase.staysOut(
        encounter.a().shape, encounter.b().shape, start, sweeper.pose, depth);
  }

  private void moveTo(float time) {
    encounter.meet(encounter.bodyA, encounter.bodyB, path.poseAt(time));
    encounter.place();
  }

  /** For how long after the latest test nothing can sink deeper than {@code limit}. */
  private float safeTime(int manifolds, float limit, float swing, boolean faceted) {
    NarrowPhase found = encounter.sweeper.narrowPhase;
    float anyWay = encounter.travel.length() + swing;
    if (manifolds == 0) {
      return (limit + found.gap()) / (faceted ? anyWay : closing(found.gapAxis(), swing));
    }
    float time = faceted ? limit / anyWay : Float.MAX_VALUE;
    for (int i = 0; i < manifolds; i++) {
      Manifold manifold = found.manifold(i);
      float closing = faceted ? anyWay : closing(manifold.normal, swing);
      time = Math.min(time, (limit + Sweeper.leastSeparation(manifold)) / closing);
    }
    return time;
  }

  /** The greatest speed of any of B's points against a unit direction. */
  private float closing(Vec3 direction, float swing) {
    Vec3.cross(spinAxis, direction, across);
    return swing * across.length() + Math.max(0, -direction.dot(encounter.travel));
  }
}
