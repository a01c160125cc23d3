package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.math.Vec3.cross;
import static dev.jounce.collision.math.Vec3.scale;
import static java.lang.Math.abs;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;

/** Collides two boxes by testing their 15 separating axes (Gottschalk), then clipping two faces. */
final class BoxPair {
  private static final float[] UNIT_AXES = {1, 0, 0, 0, 1, 0, 0, 0, 1};

  /** An axis's number is kept in the low bits of its separation's rank. */
  private static final int AXIS_BITS = 15;

  private static final int FIRST_OF_B = 3;
  private static final int FIRST_EDGE_PAIR = 6;

  private final Contacts contacts;
  private final Patch patch;
  private final BoxClipper clipper;
  private final HullPair hullPair;
  private final Vec3 normal = new Vec3();
  private final Vec3 other = new Vec3();

  BoxPair(Contacts contacts, Patch patch, HullPair hullPair) {
    this.contacts = contacts;
    this.patch = patch;
    clipper = new BoxClipper(contacts, patch);
    this.hullPair = hullPair;
  }

  void collide(Box a, Box b, Pose bInA) {
    int best = bestFace(a, b, bInA);
    if (separation(best) < contacts.limit) {
      // A face wins a near tie: its normal does not flicker.
      int edges = bestEdgePair(a, b, bInA);
      best = separation(edges) > separation(best) + 2e-4f * contacts.size ? edges : best;
    }
    float separation = separation(best);
    findNormal(best & AXIS_BITS, bInA);
    if (separation >= contacts.limit) {
      contacts.apart(normal, separation);
      return;
    }
    clipper.clip(a, b, bInA, normal);
    if (patch.leastDistance(0) < separation + 0.05f * contacts.spacing()) {
      patch.emit(normal, b, bInA);
    } else {
      // The nearest features are a corner and an edge or a corner, which none of the axes joins.
      hullPair.collideFrom(normal, a, b, bInA);
    }
  }

  private static int bestFace(Box a, Box b, Pose p) {
    Vec3 t = p.position;
    int x = key(abs(t.x) - a.halfX() - extent(b, p.m00, p.m01, p.m02), 0);
    int y = key(abs(t.y) - a.halfY() - extent(b, p.m10, p.m11, p.m12), 1);
    int z = key(abs(t.z) - a.halfZ() - extent(b, p.m20, p.m21, p.m22), 2);
    int u = key(along(t, p.m00, p.m10, p.m20) - b.halfX() - extent(a, p.m00, p.m10, p.m20), 3);
    int v = key(along(t, p.m01, p.m11, p.m21) - b.halfY() - extent(a, p.m01, p.m11, p.m21), 4);
    int w = key(along(t, p.m02, p.m12, p.m22) - b.halfZ() - extent(a, p.m02, p.m12, p.m22), 5);
    return Math.max(Math.max(x, Math.max(y, z)), Math.max(u, Math.max(v, w)));
  }

  private static float along(Vec3 t, float x, float y, float z) {
    return abs(t.x * x + t.y * y + t.z * z);
  }

  private static float extent(Box box, float x, float y, float z) {
    return box.halfX() * abs(x) + box.halfY() * abs(y) + box.halfZ() * abs(z);
  }

  private static int bestEdgePair(Box a, Box b, Pose p) {
    float x = b.halfX();
    float y = b.halfY();
    float z = b.halfZ();
    // Outweighs the rounding in the matrix, which nearly parallel edges would magnify.
    float guard = 1e-6f * b.reach();
    int alongX =
        bestAcross(
            a,
            p.position,
            p.m00,
            p.m10,
            p.m20,
            FIRST_EDGE_PAIR,
            guard + y * abs(p.m02) + z * abs(p.m01),
            guard + y * abs(p.m12) + z * abs(p.m11),
            guard + y * abs(p.m22) + z * abs(p.m21));
    int alongY =
        bestAcross(
            a,
            p.position,
            p.m01,
            p.m11,
            p.m21,
            FIRST_EDGE_PAIR + 3,
            guard + x * abs(p.m02) + z * abs(p.m00),
            guard + x * abs(p.m12) + z * abs(p.m10),
            guard + x * abs(p.m22) + z * abs(p.m20));
    int alongZ =
        bestAcross(
            a,
            p.position,
            p.m02,
            p.m12,
            p.m22,
            FIRST_EDGE_PAIR + 6,
            guard + x * abs(p.m01) + y * abs(p.m00),
            guard + x * abs(p.m11) + y * abs(p.m10),
            guard + x * abs(p.m21) + y * abs(p.m20));
    return Math.max(alongX, Math.max(alongY, alongZ));
  }

  /** Crosses B's edge (x, y, z) with each of A's, given B's extent along the three products. */
  private static int bestAcross(
      Box a, Vec3 t, float x, float y, float z, int axis, float withX, float withY, float withZ) {
    return Math.max(
        edgeKey(t.y, t.z, a.halfY(), a.halfZ(), y, z, withX, axis),
        Math.max(
            edgeKey(t.z, t.x, a.halfZ(), a.halfX(), z, x, withY, axis + 1),
            edgeKey(t.x, t.y, a.halfX(), a.halfY(), x, y, withZ, axis + 2)));
  }

  /** Works in the plane (u, v) across A's edge. */
  private static int edgeKey(
      float tu, float tv, float halfU, float halfV, float u, float v, float extentB, int axis) {
    float scaled = abs(tv * u - tu * v) - halfU * abs(v) - halfV * abs(u) - extentB;
    return key(scaled / Scalars.sqrt(u * u + v * v + 1e-24f), axis);
  }

  private static int key(float separation, int axis) {
    return (rank(separation) & ~AXIS_BITS) | axis;
  }

  private static float separation(int key) {
    return ofRank(key & ~AXIS_BITS);
  }

  private void findNormal(int axis, Pose bInA) {
    normal.load(UNIT_AXES, axis % 3);
    if (axis >= FIRST_EDGE_PAIR) {
      other.load(UNIT_AXES, (axis - FIRST_EDGE_PAIR) / 3);
      bInA.rotate(other, other);
      cross(normal, other, normal);
      normal.normalize();
    } else if (axis >= FIRST_OF_B) {
      bInA.rotate(normal, normal);
    }
    scale(normal, Math.copySign(1, normal.dot(bInA.position)), normal);
  }
}
