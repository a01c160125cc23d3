package dev.jounce.collision.query;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;

/**
 * Something to ask of a surface's triangles, a few at a time, and the best answer so far. The probe
 * and the hit are measured from the {@link Facet#origin} meanwhile. Of triangles that tie, the
 * first that is tried wins.
 */
abstract sealed class TriangleQuestion permits TriangleRay, TriangleCast, TriangleGap {
  static final int NONE = -1;

  final Probe probe;
  final Facet facet = new Facet();
  final Hit trial = new Hit();
  final Hit hit;

  /** The best triangle, and the distance within which another must be. */
  int best;

  float reach;

  private boolean any;

  TriangleQuestion(Probe probe, Hit hit) {
    this.probe = probe;
    this.hit = hit;
  }

  /**
   * Starts afresh, and moves the probe to the origin. With {@code any}, the first hit settles it.
   */
  final void begin(float limit, boolean any) {
    this.any = any;
    best = NONE;
    reach = limit;
    facet.origin.set(probe.pose.position);
    probe.pose.position.set(0, 0, 0);
  }

  /** Tries some triangles. */
  abstract void test(Surface surface, TreeSearch found);

  /** Moves the probe and the hit back, and says whether there is a hit. */
  final boolean end() {
    probe.pose.position.set(facet.origin);
    Vec3.add(hit.point, facet.origin, hit.point);
    return best != NONE;
  }

  final boolean isSettled() {
    return any && best != NONE;
  }

  /** Takes the trial as a triangle's answer, if it is the best. */
  final void offer(int triangle) {
    if (best == NONE || trial.distance < reach) {
      best = triangle;
      reach = trial.distance;
      hit.set(trial);
    }
  }
}
