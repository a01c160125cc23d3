package dev.jounce.collision.query;

import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.scale;

import dev.jounce.collision.geometry.Points;
import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.collision.tree.TreeWalk;

/** Queries of meshes and height fields. Of triangles that tie, the first that is tried wins. */
final class SurfaceQueries {
  /** What is measured against each triangle. */
  enum Question {
    RAY,
    CAST,
    GAP,
    OVERLAP
  }

  private static final int DEFERRED = 32;

  /** Up to about this many triangles are quicker to take as they come than nearest first. */
  private static final int FEW_TO_OVERLAP = 200;

  private static final int FEW_TO_MEASURE = 12;

  private final Probe probe;
  private final Hit hit;
  private final Gjk gjk;
  private final TreeWalk walk = new TreeWalk();
  private final TreeSearch found = new TreeSearch();
  private final Hit trial = new Hit();
  private final Aabb box = new Aabb();
  private final Vec3 scratch = new Vec3();
  private final Vec3 normal = new Vec3();
  private final Vec3 start = new Vec3();
  private final float[] plane = new float[4];
  private final float[] corners = new float[9];
  private final Polytope triangle = Polytope.over(corners);

  private final Vec3 axis = new Vec3();

  /** The best triangle so far, or -1, and the distance within which another must be. */
  private int best;

  private float reach;

  /** The triangles that wait for a full cast, and the least distance at which each can be met. */
  private final int[] waiting = new int[DEFERRED];

  private final float[] soonest = new float[DEFERRED];
  private int deferred;

  SurfaceQueries(Probe probe, Hit hit, Gjk gjk) {
    this.probe = probe;
    this.hit = hit;
    this.gjk = gjk;
  }

  /** Finds the nearest triangle within a limit or, with {@code any}, the first that turns up. */
  boolean search(Question question, Surface surface, float limit, boolean any) {
    best = -1;
    reach = limit;
    deferred = 0;
    if (isSmallOn(surface, question)) {
      box.roundOutwards();
      surface.find(box, found);
      testFound(question, surface, any, false);
    } else {
      aim(question, surface);
      for (int item;
          !(any && best >= 0)
              && (item = walk.next(surface.triangles.tree(), bound(question))) != TreeWalk.DONE; ) {
        surface.triangles.open(item, walk, bound(question), box, found);
        testFound(question, surface, any, true);
      }
    }
    if (!(any && best >= 0)) {
      castAtDeferred(surface);
    }
    if (best >= 0 && question != Question.OVERLAP) {
      hit.part = surface.triangles.part(best);
      hit.material = surface.material(best);
    }
    return best >= 0;
  }

  /** Whether all that the probe can reach, which this leaves in the box, holds few triangles. */
  private boolean isSmallOn(Surface surface, Question question) {
    probe.bounds(box);
    if (question == Question.RAY || question == Question.CAST) {
      box.sweep(probe.direction, reach);
    } else if (reach > 0) {
      box.expand(reach);
    }
    float share = box.girth() / surface.bounds.girth();
    int few = question == Question.OVERLAP ? FEW_TO_OVERLAP : FEW_TO_MEASURE;
    return share * share * surface.triangles.count() < few;
  }

  boolean separation(float[] loose, float limit) {
    best = -1;
    reach = limit;
    System.arraycopy(loose, 0, corners, 0, corners.length);
    moveToOrigin();
    if (moveBack(measure(Question.GAP))) {
      offer(0);
    }
    return best >= 0;
  }

  private void testFound(Question question, Surface surface, boolean any, boolean walking) {
    for (int i = 0; i < found.count() && !(any && best >= 0); i++) {
      int index = found.item(i);
      if (deferred == DEFERRED) {
        castAtDeferred(surface);
      }
      surface.load(index, corners);
      if (question == Question.RAY
          ? ray()
          : ((!walking || isInReach(question, surface)) && test(question, index))) {
        offer(index);
      }
    }
  }

  private void offer(int index) {
    if (best < 0 || trial.distance < reach) {
      best = index;
      reach = trial.distance;
      hit.set(trial);
    }
  }

  private float bound(Question question) {
    return question == Question.RAY || question == Question.CAST ? reach : squaredRange(reach);
  }

  /** The walk starts from the bounds of the core, so the ball round it adds to the range. */
  private float squaredRange(float gap) {
    float range = Math.min(Math.max(gap + probe.radius, 0), 1e18f);
    return range * range;
  }

  private void aim(Question question, Surface surface) {
    probe.bounds(box);
    Vec3 unit = surface.scale;
    if (question == Question.RAY || question == Question.CAST) {
      surface.unscale(box);
      Vec3 d = probe.direction;
      scratch.set(d.x / unit.x, d.y / unit.y, d.z / unit.z);
      walk.aimAlong(box, scratch, Float.POSITIVE_INFINITY);
    } else {
      box.roundOutwards();
      box.expand(-probe.radius);
      surface.unscale(box);
      walk.aimAround(box, unit.x, unit.y, unit.z);
    }
    walk.start(surface.triangles.tree(), bound(question));
  }

  private boolean isInReach(Question question, Surface surface) {
    box.encloseTriangle(corners);
    surface.unscale(box);
    return walk.reaches(box, bound(question));
  }

  private boolean test(Question question, int index) {
    moveToOrigin();
    return moveBack(question == Question.CAST ? castAtFace(index) : measure(question));
  }

  /** About the probe's origin, the tolerances need not allow for the size of the whole mesh. */
  private void moveToOrigin() {
    start.set(probe.pose.position);
    for (int i = 0; i < 9; i += 3) {
      corners[i] -= start.x;
      corners[i + 1] -= start.y;
      corners[i + 2] -= start.z;
    }
    probe.pose.position.set(0, 0, 0);
  }

  private boolean moveBack(boolean met) {
    probe.pose.position.set(start);
    Vec3.add(trial.point, start, trial.point);
    return met;
  }

  private boolean measure(Question question) {
    float side = Math.copySign(1, -loadPlane());
    scale(normal, side, normal);
    if (heightOverPlane() > Math.max(reach, 0)) {
      return false;
    }
    if (question == Question.OVERLAP) {
      trial.distance = 0;
      return gjk.overlaps(triangle, 0, normal);
    }
    if (!gjk.separation(triangle, 0, reach, normal, trial)) {
      return false;
    }
    if (probe.isBall() && trial.distance + probe.radius < 1e-6f) {
      scale(normal, side, trial.normal);
    }
    return trial.distance <= reach;
  }

  /** Puts the core's lowest point in the trial, and returns the probe's gap from the plane. */
  private float heightOverPlane() {
    probe.lowest(normal, trial.point);
    return normal.dot(trial.point) - normal.dot(corners, 0) - probe.radius;
  }

  /**
   * Most triangles are settled by where the probe's lowest point meets their plane. The others
   * wait, since by the end of the walk a nearer hit has usually ruled them out.
   */
  private boolean castAtFace(int index) {
    loadPlane();
    boolean back = faceProbe();
    float closing = -normal.dot(probe.direction);
    float gap = heightOverPlane();
    if (gap > (back && !probe.backFaces ? 0 : reach * closing)) {
      return false;
    }
    trial.distance = gap > 0 ? Math.min(gap / closing, reach) : 0;
    addScaled(trial.point, probe.direction, trial.distance, trial.point);
    addScaled(trial.point, normal, -probe.radius, trial.point);
    if (gap > 0 && covers(trial.point, back ? -1 : 1)) {
      trial.normal.set(normal);
      return true;
    }
    waiting[deferred] = index;
    soonest[deferred++] = trial.distance;
    return false;
  }

  /** Turns the normal against the probe's direction, and says whether that is from the back. */
  private boolean faceProbe() {
    boolean back = normal.dot(probe.direction) >= 0;
    scale(normal, back ? -1 : 1, normal);
    return back;
  }

  private void castAtDeferred(Surface surface) {
    for (int i = 0; i < deferred; i++) {
      if (soonest[i] <= reach) {
        surface.load(waiting[i], corners);
        moveToOrigin();
        loadPlane();
        boolean fromBehind = faceProbe() && !probe.backFaces;
        boolean met =
            fromBehind
                ? (gjk.overlaps(triangle, 0, normal) && gjk.startsInContact(triangle, 0, trial))
                : (!passesBeside(soonest[i]) && gjk.cast(triangle, 0, reach, normal, trial));
        if (moveBack(met)) {
          offer(waiting[i]);
        }
      }
    }
    deferred = 0;
  }

  /**
   * Whether the probe stays clear of the triangle from a distance up to the reach, by the plane
   * that faces it at the end. That plane is exact for a ball, and a fair guess for other shapes.
   */
  private boolean passesBeside(float from) {
    Vec3 d = probe.direction;
    probe.lowest(normal, scratch);
    addScaled(scratch, d, reach, scratch);
    gjk.leaveTriangle(corners, scratch, axis);
    probe.lowest(axis, scratch);
    float top =
        Math.max(axis.dot(corners, 0), Math.max(axis.dot(corners, 1), axis.dot(corners, 2)));
    float rate = axis.dot(d);
    return axis.dot(scratch) + Math.min(from * rate, reach * rate) > top + probe.radius;
  }

  private float loadPlane() {
    Points.plane(corners, plane, 0);
    normal.load(plane, 0);
    return plane[3];
  }

  /**
   * Whether a point in the triangle's plane is inside it. The normal has been times {@code sign}.
   */
  private boolean covers(Vec3 point, float sign) {
    for (int k = 0, before = 6; k < 9; before = k, k += 3) {
      scratch.set(
          corners[k] - corners[before],
          corners[k + 1] - corners[before + 1],
          corners[k + 2] - corners[before + 2]);
      Vec3.cross(normal, scratch, scratch);
      if (sign * (scratch.dot(point) - scratch.dot(corners, k / 3)) < 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * Each edge's test is the exact negative of its neighbour's for the same edge, so no ray slips
   * between two triangles.
   */
  private boolean ray() {
    Vec3 o = probe.pose.position;
    Vec3 d = probe.direction;
    double ax = corners[0] - (double) o.x;
    double ay = corners[1] - (double) o.y;
    double az = corners[2] - (double) o.z;
    double bx = corners[3] - (double) o.x;
    double by = corners[4] - (double) o.y;
    double bz = corners[5] - (double) o.z;
    double cx = corners[6] - (double) o.x;
    double cy = corners[7] - (double) o.y;
    double cz = corners[8] - (double) o.z;
    double u = volume(d, bx, by, bz, cx, cy, cz);
    double v = volume(d, cx, cy, cz, ax, ay, az);
    double w = volume(d, ax, ay, az, bx, by, bz);
    boolean front = Math.max(u, Math.max(v, w)) <= 0;
    if (!front && !(probe.backFaces && Math.min(u, Math.min(v, w)) >= 0)) {
      return false;
    }
    double inverse = 1 / (u + v + w);
    double x = (u * ax + v * bx + w * cx) * inverse;
    double y = (u * ay + v * by + w * cy) * inverse;
    double z = (u * az + v * bz + w * cz) * inverse;
    double distance = x * d.x + y * d.y + z * d.z;
    if (!(distance >= 0 && distance <= reach)) {
      return false;
    }
    trial.distance = (float) distance;
    trial.point.set((float) (o.x + x), (float) (o.y + y), (float) (o.z + z));
    loadPlane();
    scale(normal, front ? 1 : -1, trial.normal);
    return true;
  }

  private static double volume(
      Vec3 d, double ax, double ay, double az, double bx, double by, double bz) {
    return d.x * (ay * bz - az * by) + d.y * (az * bx - ax * bz) + d.z * (ax * by - ay * bx);
  }
}
