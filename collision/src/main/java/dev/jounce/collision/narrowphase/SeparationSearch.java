package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.subtract;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.SampledCore;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Simplex;
import dev.jounce.collision.math.Vec3;

/**
 * Finds the axis along which two convex cores are farthest apart, or overlap least.
 *
 * <p>It walks a simplex over the Minkowski difference A − B towards a target. While the cores may
 * be apart the target is the origin, which is the algorithm of Gilbert, Johnson and Keerthi. When
 * they overlap, it is the origin's projection on the best supporting plane so far (an idea from
 * Bepu's depth refiner). That ends at a local optimum, which is trusted only if it is shallow;
 * otherwise {@link AxisScan} tries every axis.
 */
final class SeparationSearch {
  private static final int MAX_STEPS = 48;
  private static final int PAIR_BITS = 16;
  private static final int COUNT_SHIFT = 3 * PAIR_BITS;

  /** The best unit axis, in A's frame and from A to B. */
  final Vec3 axis = new Vec3();

  private final Contacts contacts;
  private final Simplex simplex = new Simplex();
  private final AxisScan scan = new AxisScan();
  private final Vec3 direction = new Vec3();
  private final Vec3 earlierAxis = new Vec3();
  private final Vec3 local = new Vec3();

  /** The overlap along the axis; negative when apart. */
  private double depth;

  private int supportPair;
  private double tolerance;
  private boolean curved;

  /** The direction to try next, of unit length. */
  private double dx;

  private double dy;
  private double dz;

  /** The target. */
  private double tx;

  private double ty;
  private double tz;

  /** The latest vertex of the difference. */
  private double wx;

  private double wy;
  private double wz;

  SeparationSearch(Contacts contacts) {
    this.contacts = contacts;
  }

  /** Searches from the simplex that an earlier search of the same cores ended with, if any. */
  void resume(Polytope a, Polytope b, Pose bInA, long hint) {
    bInA.transform(b.center, direction);
    subtract(direction, a.center, direction);
    simplex.count = 0;
    int count = (int) (hint >>> COUNT_SHIFT) & 3;
    for (int i = 0; i < count; i++) {
      int pair = (int) (hint >>> (i * PAIR_BITS)) & 0xFFFF;
      findVertex(a, b, bInA, pair);
      simplex.add(pair, wx, wy, wz);
    }
    if (count == 0 || !aimFromSimplex(count)) {
      simplex.count = 0;
      if (!aim(direction.x, direction.y, direction.z)) {
        aim(0, 1, 0);
      }
    }
    search(a, b, bInA, a.reach());
  }

  /** Searches from a guess at the axis. No coordinate of A is greater than {@code reachA}. */
  void start(Polytope a, Polytope b, Pose bInA, Vec3 guess, float reachA) {
    simplex.count = 0;
    aim(guess.x, guess.y, guess.z);
    search(a, b, bInA, reachA);
  }

  /**
   * Returns the separation of the cores along the axis. Once that is beyond the limit of contact,
   * the search may have stopped short of the best axis.
   */
  float distance() {
    return (float) -depth;
  }

  /** Returns the separation of two cores along any unit axis. */
  static float along(Vec3 axis, Polytope a, Polytope b, Pose bInA, Vec3 scratch) {
    bInA.inverseRotate(-axis.x, -axis.y, -axis.z, scratch);
    return axis.dot(bInA.position)
        - scratch.dot(b.vertices, b.support(scratch, 0))
        - axis.dot(a.vertices, a.support(axis, 0));
  }

  /** Returns the distance that the latest search took for noise. */
  float tolerance() {
    return (float) tolerance;
  }

  int supportA() {
    return supportPair >> 8;
  }

  int supportB() {
    return supportPair & 0xFF;
  }

  /** Returns a mask of the vertices that span the nearest feature of A, which has at most 32. */
  int featureOfA() {
    int mask = 0;
    for (int i = 0; i < simplex.count; i++) {
      mask |= 1 << (simplex.pairs[i] >> 8);
    }
    return mask;
  }

  /** Writes B's nearest or deepest point, in A's frame. */
  void nearestOnB(Polytope b, Pose bInA, Vec3 out) {
    out.set(0, 0, 0);
    for (int i = 0; i < simplex.count; i++) {
      local.load(b.vertices, simplex.pairs[i] & 0xFF);
      addScaled(out, local, (float) simplex.weights[i], out);
    }
    bInA.transform(out, out);
  }

  long hint() {
    long hint = (long) simplex.count << COUNT_SHIFT;
    for (int i = 0; i < simplex.count; i++) {
      hint |= (long) simplex.pairs[i] << (i * PAIR_BITS);
    }
    return hint;
  }

  /** The origin may have sunk below the old simplex, so the line of centres tells out from in. */
  private boolean aimFromSimplex(int oldCount) {
    simplex.reduce();
    double x = -simplex.x;
    double y = -simplex.y;
    double z = -simplex.z;
    if (oldCount == 3) {
      double nx = simplex.normalX;
      double ny = simplex.normalY;
      double nz = simplex.normalZ;
      if (simplex.count == 3 || outwards(nx, ny, nz) * (nx * x + ny * y + nz * z) <= 0) {
        x = nx;
        y = ny;
        z = nz;
      }
    }
    double sign = Math.copySign(1, outwards(x, y, z));
    return aim(sign * x, sign * y, sign * z);
  }

  private double outwards(double x, double y, double z) {
    return x * direction.x + y * direction.y + z * direction.z;
  }

  private boolean aim(double x, double y, double z) {
    double squared = x * x + y * y + z * z;
    double inverse = 1 / Math.sqrt(squared);
    dx = x * inverse;
    dy = y * inverse;
    dz = z * inverse;
    return squared > 1e-40;
  }

  private void search(Polytope a, Polytope b, Pose bInA, float reachA) {
    tolerance = 1e-5 * Math.min(contacts.size, 1) + 1e-7 * (reachA + b.reach());
    curved = a instanceof SampledCore || b instanceof SampledCore;
    if (!walk(a, b, bInA)) {
      tryAllAxes(a, b, bInA);
    }
  }

  /** Replaces a local optimum of the latest search with the global one. */
  void tryAllAxes(Polytope a, Polytope b, Pose bInA) {
    double earlierDepth = depth;
    earlierAxis.set(axis);
    if (scan.improve(a.facets(), b.facets(), bInA, axis, distance())) {
      walkFrom(axis, a, b, bInA);
      // Facets lie inside a curved surface, so they may promise more than it gives.
      if (curved && depth > earlierDepth + tolerance) {
        walkFrom(earlierAxis, a, b, bInA);
      }
    }
  }

  private void walkFrom(Vec3 guess, Polytope a, Polytope b, Pose bInA) {
    simplex.count = 0;
    aim(guess.x, guess.y, guess.z);
    walk(a, b, bInA);
  }

  /** Returns whether the result can be trusted. */
  private boolean walk(Polytope a, Polytope b, Pose bInA) {
    tx = 0;
    ty = 0;
    tz = 0;
    boolean enclosed = false;
    depth = Double.POSITIVE_INFINITY;
    for (int step = 0; step < MAX_STEPS; step++) {
      int pair = findSupport(a, b, bInA);
      double height = wx * dx + wy * dy + wz * dz;
      if (height < depth) {
        accept(height, pair);
      }
      if (simplex.count == 0) {
        simplex.add(pair, wx, wy, wz);
        if (-depth >= contacts.limit) {
          return true;
        }
      } else {
        double px = tx + simplex.x;
        double py = ty + simplex.y;
        double pz = tz + simplex.z;
        if (isFarEnough(px * px + py * py + pz * pz)) {
          return true;
        }
        if (height - (px * dx + py * dy + pz * dz) > tolerance) {
          simplex.add(pair, wx - tx, wy - ty, wz - tz);
        } else if (height < depth + tolerance
            && isNear(px - height * dx, py - height * dy, pz - height * dz)) {
          accept(height, pair);
          return isTrusted();
        }
      }
      if (!enclosed && depth >= contacts.shallow()) {
        enclosed = reaches(0);
      }
      if ((enclosed || depth < contacts.shallow()) && reaches(depth > 0 ? depth : 0)) {
        return isTrusted();
      }
      aim(-simplex.x, -simplex.y, -simplex.z);
    }
    return curved && isTrusted();
  }

  /** Finds the vertex of the difference that is farthest along the next direction. */
  private int findSupport(Polytope a, Polytope b, Pose bInA) {
    direction.set((float) dx, (float) dy, (float) dz);
    bInA.inverseRotate(-direction.x, -direction.y, -direction.z, local);
    int guess = simplex.count == 0 ? 0 : simplex.pairs[simplex.count - 1];
    int pair = (a.support(direction, guess >> 8) << 8) | b.support(local, guess & 0xFF);
    findVertex(a, b, bInA, pair);
    return pair;
  }

  private void accept(double height, int pair) {
    depth = height;
    axis.set(direction);
    supportPair = pair;
  }

  /** Puts the target {@code lift} along the axis, and says whether the simplex reaches it. */
  private boolean reaches(double lift) {
    simplex.moveTarget(lift * axis.x - tx, lift * axis.y - ty, lift * axis.z - tz);
    tx = lift * axis.x;
    ty = lift * axis.y;
    tz = lift * axis.z;
    return simplex.reduce() || isNear(simplex.x, simplex.y, simplex.z);
  }

  /** An overlap that ends on an edge or a vertex of the difference may be a saddle. */
  private boolean isTrusted() {
    return depth < contacts.shallow() && (curved || depth < 2 * tolerance || simplex.count == 3);
  }

  /** Whether the cores are out of contact, with at least half of the room to spare proven. */
  private boolean isFarEnough(double upperBoundSquared) {
    double doubled = -2 * depth - contacts.limit;
    return -depth >= contacts.limit && doubled * doubled >= upperBoundSquared;
  }

  private boolean isNear(double x, double y, double z) {
    return x * x + y * y + z * z <= 4 * tolerance * tolerance;
  }

  private void findVertex(Polytope a, Polytope b, Pose p, int pair) {
    int i = 3 * (pair >> 8);
    int j = 3 * (pair & 0xFF);
    double x = b.vertices[j];
    double y = b.vertices[j + 1];
    double z = b.vertices[j + 2];
    wx = a.vertices[i] - (p.m00 * x + p.m01 * y + p.m02 * z + p.position.x);
    wy = a.vertices[i + 1] - (p.m10 * x + p.m11 * y + p.m12 * z + p.position.y);
    wz = a.vertices[i + 2] - (p.m20 * x + p.m21 * y + p.m22 * z + p.position.z);
  }
}
