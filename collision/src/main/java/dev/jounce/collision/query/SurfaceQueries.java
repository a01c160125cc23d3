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

  SurfaceQueries(Probe probe, Hit hit, Gjk gjk) {
    this.probe = probe;
    this.hit = hit;
    this.gjk = gjk;
  }

  /** Finds the nearest triangle within a limit or, with {@code any}, the first that turns up. */
  boolean search(Question question, Surface surface, float limit, boolean any) {
    aim(question, surface);
    boolean moving = question == Question.RAY || question == Question.CAST;
    int best = -1;
    float reach = limit;
    float bound = moving ? reach : squaredRange(reach);
    for (int item; (item = walk.next(bound)) != TreeWalk.DONE; ) {
      surface.triangles.open(item, walk, bound, box, found);
      for (int i = 0; i < found.count(); i++) {
        surface.load(found.item(i), corners);
        if (test(question, reach) && (best < 0 || trial.distance < reach)) {
          best = found.item(i);
          reach = trial.distance;
          bound = moving ? reach : squaredRange(reach);
          hit.set(trial);
        }
      }
      if (any && best >= 0) {
        break;
      }
    }
    if (best < 0) {
      return false;
    }
    hit.part = best;
    hit.material = surface.materials().of(best);
    return true;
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
      walk.aimAlong(box, scratch);
    } else {
      box.roundOutwards();
      box.expand(-probe.radius);
      surface.unscale(box);
      walk.aimAround(box, unit.x, unit.y, unit.z);
    }
    walk.start(surface.triangles.tree());
  }

  private boolean test(Question question, float limit) {
    if (question == Question.RAY) {
      return ray(limit);
    }
    // About the probe's origin, the tolerances need not allow for the size of the whole mesh.
    Vec3 position = probe.pose.position;
    start.set(position);
    for (int i = 0; i < 9; i += 3) {
      corners[i] -= start.x;
      corners[i + 1] -= start.y;
      corners[i + 2] -= start.z;
    }
    position.set(0, 0, 0);
    boolean met = question == Question.CAST ? cast(limit) : measure(question, limit);
    position.set(start);
    Vec3.add(trial.point, start, trial.point);
    return met;
  }

  private boolean measure(Question question, float limit) {
    triangle.center.load(corners, 0);
    if (question == Question.OVERLAP) {
      trial.distance = 0;
      return gjk.isWithin(triangle, 0, 0);
    }
    if (!gjk.separation(triangle, 0, limit, trial)) {
      return false;
    }
    if (probe.isBall() && trial.distance + probe.radius < 1e-6f) {
      loadPlane();
      trial.normal.set(normal);
    }
    return trial.distance <= limit;
  }

  /** Most triangles are settled by where the probe's lowest point meets their plane. */
  private boolean cast(float limit) {
    float offset = loadPlane();
    float closing = -normal.dot(probe.direction);
    boolean back = closing <= 0;
    if (back) {
      scale(normal, -1, normal);
      offset = -offset;
      closing = -closing;
    }
    probe.lowest(normal, trial.point);
    float gap = normal.dot(trial.point) - offset - probe.radius;
    boolean ignored = back && !probe.backFaces;
    if (gap > (ignored ? 0 : limit * closing)) {
      return false;
    }
    if (gap > 0) {
      trial.distance = Math.min(gap / closing, limit);
      addScaled(trial.point, probe.direction, trial.distance, trial.point);
      addScaled(trial.point, normal, -probe.radius, trial.point);
      trial.normal.set(normal);
      if (covers(trial.point, back ? -1 : 1)) {
        return true;
      }
    }
    triangle.center.load(corners, 0);
    if (ignored) {
      return gjk.isWithin(triangle, 0, 0) && gjk.startsInContact(triangle, 0, trial);
    }
    return gjk.cast(triangle, 0, limit, trial);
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
  private boolean ray(float limit) {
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
    if (!(distance >= 0 && distance <= limit)) {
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
