package dev.jounce.collision.query;

import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.cross;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;

/**
 * Finds the first triangle that a moving shape meets. Most are settled by where the probe's lowest
 * point meets their plane. The others wait, since by the end a nearer hit has usually ruled them
 * out.
 */
final class TriangleCast extends TriangleQuestion {
  private static final int MAX_WAITING = 32;

  /** Covers rounding, as a share of the lengths in play. */
  private static final float NOISE = 1e-6f;

  private final Gjk gjk;
  private final Vec3 scratch = new Vec3();
  private final Vec3 axis = new Vec3();

  // Two axes across the path, and the probe's range along each, in the surface's frame.
  private final Vec3 across = new Vec3();
  private final Vec3 over = new Vec3();
  private float leastAcross;
  private float mostAcross;
  private float leastOver;
  private float mostOver;

  /** The triangles that wait for a full cast, and the least distance at which each can be met. */
  private final int[] waiting = new int[MAX_WAITING];

  private final float[] soonest = new float[MAX_WAITING];
  private int waitingCount;
  private float floor;

  TriangleCast(Probe probe, Hit hit, Gjk gjk) {
    super(probe, hit);
    this.gjk = gjk;
  }

  /** Takes the measure of the probe, once it is at the origin. */
  void aim() {
    Vec3 d = probe.direction;
    // Most surfaces are level, and a level axis across the path cuts them most cleanly.
    across.set(d.z + Math.copySign(1e-9f, d.z), 0, -d.x);
    across.normalize();
    cross(d, across, over);
    Vec3 o = facet.origin;
    float slack =
        NOISE * (reach + probe.core.reach() + probe.radius + abs(o.x) + abs(o.y) + abs(o.z));
    leastAcross = across.dot(o) + lowestAlong(across, 1) - slack;
    mostAcross = across.dot(o) - lowestAlong(across, -1) + slack;
    leastOver = over.dot(o) + lowestAlong(over, 1) - slack;
    floor = -Float.MAX_VALUE;
    mostOver = over.dot(o) - lowestAlong(over, -1) + slack;
    waitingCount = 0;
  }

  private float lowestAlong(Vec3 up, float sign) {
    Vec3.scale(up, sign, axis);
    probe.lowest(axis, scratch);
    return axis.dot(scratch) - probe.radius;
  }

  @Override
  void test(Surface surface, TreeSearch found) {
    int count = found.count();
    found.clear();
    for (int i = 0; i < count; i++) {
      float[] corners = surface.corners(found.item(i), facet.corners);
      int at = surface.cornersAt(found.item(i));
      found.addUnless(
          found.item(i),
          beside(corners, at, across, leastAcross, mostAcross)
              | beside(corners, at, over, leastOver, mostOver));
    }
    for (int i = 0; i < found.count() && !isSettled(); i++) {
      facet.load(surface, found.item(i));
      if (facet.isBelow(hit.normal, floor) == 0) {
        castAtFace(found.item(i));
      }
      if (waitingCount == MAX_WAITING) {
        finish(surface);
      }
    }
  }

  /** Returns 1 if all corners are on one side of a range along an axis, and otherwise 0. */
  private static int beside(float[] c, int at, Vec3 axis, float low, float high) {
    return Scalars.beside(
        axis.z * c[at + 8] + axis.x * c[at + 6] + axis.y * c[at + 7],
        axis.x * c[at] + axis.y * c[at + 1] + axis.z * c[at + 2],
        axis.x * c[at + 3] + axis.y * c[at + 4] + axis.z * c[at + 5],
        low,
        high);
  }

  private void castAtFace(int triangle) {
    facet.turnAgainst(probe.direction);
    float closing = -facet.normal.dot(probe.direction);
    float gap = facet.gapTo(probe, trial.point);
    if (gap > (isFromBehind() ? 0 : reach * closing)) {
      return;
    }
    trial.distance = gap > 0 ? Scalars.min(gap / closing, reach) : 0;
    addScaled(trial.point, probe.direction, trial.distance, trial.point);
    if (gap > 0 && facet.covers(trial.point)) {
      trial.normal.set(facet.normal);
      offer(triangle);
      floor = floor();
    } else {
      waiting[waitingCount] = triangle;
      soonest[waitingCount++] = trial.distance;
    }
  }

  private boolean isFromBehind() {
    return facet.side < 0 && !probe.backFaces;
  }

  /** Settles the triangles that wait. */
  void finish(Surface surface) {

    for (int i = 0; i < waitingCount && !isSettled() && (best == NONE || reach > 0); i++) {
      if (soonest[i] <= reach) {
        facet.load(surface, waiting[i]);
        if (facet.isBelow(hit.normal, floor) == 0 && castInFull(soonest[i])) {
          offer(waiting[i]);
          floor = floor();
        }
      }
    }
    waitingCount = 0;
  }

  /** Returns a level along the best hit's normal that the probe stays above until that hit. */
  private float floor() {
    if (best == NONE) {
      return -Float.MAX_VALUE;
    }
    float lowest = lowestAlong(hit.normal, 1);
    float fall = Scalars.min(reach * hit.normal.dot(probe.direction), 0);
    // The best triangle's neighbours reach the level itself.
    return lowest + fall + NOISE * (probe.size + reach / 4);
  }

  private boolean castInFull(float from) {
    facet.turnAgainst(probe.direction);
    return isFromBehind()
        ? (gjk.overlaps(facet.core, 0, facet.normal) && gjk.startsInContact(facet.core, 0, trial))
        : (!passesBeside(from) && gjk.cast(facet.core, 0, reach, facet.normal, trial));
  }

  /**
   * Whether the probe stays clear of the triangle from a distance up to the reach, by the plane
   * that faces it at the end. That plane is exact for a ball, and a fair guess for other shapes.
   */
  private boolean passesBeside(float from) {
    Vec3 d = probe.direction;
    probe.lowest(facet.normal, scratch);
    addScaled(scratch, d, reach, scratch);
    gjk.leaveTriangle(facet.corners, scratch, axis);
    float rate = axis.dot(d);
    return facet.isBelow(axis, lowestAlong(axis, 1) + Scalars.min(from * rate, reach * rate)) != 0;
  }
}
