package dev.jounce.collision.query;

import static dev.jounce.collision.math.Vec3.addScaled;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Simplex;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Penetration;

/**
 * Measures and casts a probe against a convex core with a ball swept over it.
 *
 * <p>Both walk a simplex over the difference of the cores (Gilbert, Johnson and Keerthi). A cast
 * also moves its target up to each plane that still separates them (van den Bergen).
 */
final class Gjk {
  private static final int MAX_STEPS = 64;

  private final Probe probe;
  private final Simplex simplex = new Simplex();
  private final Penetration penetration = new Penetration();
  private final Vec3 axis = new Vec3();
  private final Vec3 local = new Vec3();
  private double tolerance;

  /** The axis at a length that the cores accept, so that most need not wait for a square root. */
  private final Vec3 toward = new Vec3();

  private boolean anyLength;

  /** The unit direction of the next support point, from the core towards the probe. */
  private double nx;

  private double ny;
  private double nz;

  /** The latest vertex of the difference, and the vertices of the two cores behind it. */
  private double wx;

  private double wy;
  private double wz;
  private int pair;

  Gjk(Probe probe) {
    this.probe = probe;
  }

  /** Whether the surfaces overlap or touch. The guess points from the core to the probe. */
  boolean overlaps(Polytope core, float radius, Vec3 guess) {
    double radii = (double) radius + probe.radius;
    return approach(core, radii, radii, guess);
  }

  /** Writes the unit direction from a triangle to a point, or zero if the point is on it. */
  void leaveTriangle(float[] corners, Vec3 point, Vec3 out) {
    simplex.count = 0;
    for (int i = 0; i < 9; i += 3) {
      simplex.add(0, corners[i] - point.x, corners[i + 1] - point.y, corners[i + 2] - point.z);
    }
    simplex.reduce();
    out.set((float) simplex.x, (float) simplex.y, (float) simplex.z);
    Vec3.scale(out, -1 / (out.length() + 1e-15f), out);
  }

  /** Finds the gap, if it is at most {@code limit}. An overlap always counts. */
  boolean separation(Polytope core, float radius, float limit, Vec3 guess, Hit hit) {
    double radii = (double) radius + probe.radius;
    if (!approach(core, Math.max(limit, 0) + radii, 0, guess)) {
      return false;
    }
    double gap = Math.sqrt(simplex.distanceSquared);
    // Closer than this, the direction of the nearest point is mostly noise.
    if (gap > 100 * tolerance) {
      aimAtTarget();
      hit.normal.set(axis);
      nearestOn(core, hit.point);
    } else {
      float size = core.innerRadius() > 0 ? Math.min(core.innerRadius(), probe.size) : probe.size;
      gap = penetration.find(core, probe.core, probe.pose, size, axis, hit.point);
      hit.normal.set(axis);
      addScaled(hit.point, axis, (float) -gap, hit.point);
    }
    addScaled(hit.point, hit.normal, radius, hit.point);
    hit.distance = (float) (gap - radii);
    return true;
  }

  /**
   * Walks to the nearest points of the cores, or until they are known to be within {@code enough}.
   * Returns false if they are farther apart than {@code limit}.
   */
  private boolean approach(Polytope core, double limit, double enough, Vec3 guess) {
    begin(core, guess);
    double least = Math.max(enough, tolerance);
    for (int step = 0; step < MAX_STEPS; step++) {
      findSupport(core);
      double lowerBound = -(wx * nx + wy * ny + wz * nz);
      if (lowerBound > limit) {
        return false;
      }
      double upperBound = lowerBound + tolerance;
      if (step > 0 && (simplex.distanceSquared <= upperBound * Math.abs(upperBound) || isKnown())) {
        break;
      }
      simplex.add(pair, wx, wy, wz);
      if (simplex.reduce()) {
        simplex.distanceSquared = 0;
      }
      if (simplex.distanceSquared <= least * least) {
        return true;
      }
      aimAtTarget();
    }
    return simplex.distanceSquared <= (limit + tolerance) * (limit + tolerance);
  }

  /** Finds where the moving probe first touches, if that is within {@code limit}. */
  boolean cast(Polytope core, float radius, float limit, Vec3 guess, Hit hit) {
    begin(core, guess);
    Vec3 d = probe.direction;
    double radii = (double) radius + probe.radius;
    double touching = (radii + tolerance) * (radii + tolerance);
    double travelled = 0;
    for (int step = 0; step < MAX_STEPS; step++) {
      findSupport(core);
      double closing = -(d.x * nx + d.y * ny + d.z * nz);
      double gap = -(wx * nx + wy * ny + wz * nz) - travelled * closing - radii;
      boolean advances = gap > tolerance / 2;
      if (advances) {
        if (gap > (limit - travelled) * closing || closing <= 0) {
          return false;
        }
        double advance = gap / closing;
        travelled += advance;
        simplex.moveTarget(advance * d.x, advance * d.y, advance * d.z);
        hit.normal.set(axis);
      }
      if (!isKnown()) {
        simplex.add(pair, wx - travelled * d.x, wy - travelled * d.y, wz - travelled * d.z);
      } else if (!advances) {
        break;
      }
      if (simplex.reduce() || simplex.distanceSquared <= touching) {
        break;
      }
      aimAtTarget();
    }
    if (travelled == 0) {
      return startsInContact(core, radius, hit);
    }
    if (radii > 100 * tolerance) {
      aimAtTarget();
      hit.normal.set(axis);
    }
    nearestOn(core, hit.point);
    addScaled(hit.point, hit.normal, radius, hit.point);
    hit.distance = (float) travelled;
    return true;
  }

  /** A probe that only touches, and does not move inwards, misses. */
  boolean startsInContact(Polytope core, float radius, Hit hit) {
    boolean found =
        separation(core, radius, Float.MAX_VALUE, axis, hit) && blocks(hit, (float) tolerance);
    hit.distance = 0;
    return found;
  }

  /** Whether a gap that is at most noise stops the probe at once. */
  boolean blocks(Hit contact, float noise) {
    return contact.distance < -noise - 1e-4f * probe.size
        || contact.normal.dot(probe.direction) < -1e-4f;
  }

  private void begin(Polytope core, Vec3 guess) {
    tolerance = 1e-6 * probe.size + 1e-7 * (core.reach() + probe.core.reach());
    simplex.count = 0;
    pair = 0;
    anyLength = core.takesAnyLength() && probe.core.takesAnyLength();
    aim(guess.x, guess.y + 1e-20, guess.z);
  }

  private void aimAtTarget() {
    aim(-simplex.x, -simplex.y, -simplex.z);
  }

  private void aim(double x, double y, double z) {
    double inverse = 1 / Math.sqrt(x * x + y * y + z * z);
    nx = x * inverse;
    ny = y * inverse;
    nz = z * inverse;
    axis.set((float) nx, (float) ny, (float) nz);
    if (anyLength) {
      toward.set((float) x, (float) y, (float) z);
    } else {
      toward.set(axis);
    }
  }

  private void findSupport(Polytope core) {
    Pose p = probe.pose;
    int own = core.support(toward, pair >> 8);
    wx = core.vertices[3 * own] - (double) p.position.x;
    wy = core.vertices[3 * own + 1] - (double) p.position.y;
    wz = core.vertices[3 * own + 2] - (double) p.position.z;
    int other = 0;
    if (!probe.isBall()) {
      p.inverseRotate(-toward.x, -toward.y, -toward.z, local);
      other = probe.core.support(local, pair & 0xFF);
      double x = probe.core.vertices[3 * other];
      double y = probe.core.vertices[3 * other + 1];
      double z = probe.core.vertices[3 * other + 2];
      wx -= p.m00 * x + p.m01 * y + p.m02 * z;
      wy -= p.m10 * x + p.m11 * y + p.m12 * z;
      wz -= p.m20 * x + p.m21 * y + p.m22 * z;
    }
    pair = (own << 8) | other;
  }

  private boolean isKnown() {
    for (int i = 0; i < simplex.count; i++) {
      if (simplex.pairs[i] == pair) {
        return true;
      }
    }
    return false;
  }

  private void nearestOn(Polytope core, Vec3 out) {
    double x = 0;
    double y = 0;
    double z = 0;
    for (int i = 0; i < simplex.count; i++) {
      int at = 3 * (simplex.pairs[i] >> 8);
      x += simplex.weights[i] * core.vertices[at];
      y += simplex.weights[i] * core.vertices[at + 1];
      z += simplex.weights[i] * core.vertices[at + 2];
    }
    out.set((float) x, (float) y, (float) z);
  }
}
