package dev.jounce.collision.query;

import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.addScaled;

import dev.jounce.collision.geometry.Points;
import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Vec3;

/**
 * The triangle that a query is looking at. It is measured from where the probe starts, so that the
 * tolerances need not allow for the size of the whole mesh.
 */
final class Facet {
  /** Where the probe starts, in the surface's frame. */
  final Vec3 origin = new Vec3();

  final float[] corners = new float[9];
  final Polytope core = Polytope.over(corners);

  /** Of unit length, out of the side that was last turned to. */
  final Vec3 normal = new Vec3();

  /** The normal's product with the triangle's points. */
  float offset;

  /** 1 if the normal is out of the front, and -1 if out of the back. */
  float side;

  private final float[] scratch = new float[9];

  /** Takes a triangle with the normal of its front. */
  void load(Surface surface, int triangle) {
    surface.loadPlane(triangle, scratch, normal);
    moveToOrigin(surface.corners(triangle, scratch), surface.cornersAt(triangle));
  }

  void load(float[] triangle) {
    Points.plane(triangle, scratch, 0);
    normal.load(scratch, 0);
    moveToOrigin(triangle, 0);
  }

  private void moveToOrigin(float[] c, int at) {
    corners[8] = c[at + 8] - origin.z;
    corners[0] = c[at] - origin.x;
    corners[1] = c[at + 1] - origin.y;
    corners[2] = c[at + 2] - origin.z;
    corners[3] = c[at + 3] - origin.x;
    corners[4] = c[at + 4] - origin.y;
    corners[5] = c[at + 5] - origin.z;
    corners[6] = c[at + 6] - origin.x;
    corners[7] = c[at + 7] - origin.y;
  }

  /** Turns a new facet's normal to the side where the origin is. */
  void turnToOrigin() {
    turn(Math.copySign(1, -normal.dot(corners, 0)));
  }

  /** Turns a new facet's normal to the side that a direction runs into. */
  void turnAgainst(Vec3 direction) {
    turn(Math.copySign(1, -(normal.dot(direction) + 0f)));
  }

  private void turn(float sign) {
    side = sign;
    Vec3.scale(normal, sign, normal);
    offset = normal.dot(corners, 0);
  }

  /** Writes the point of the probe that is lowest over the plane, and returns its height. */
  float gapTo(Probe probe, Vec3 lowest) {
    probe.lowest(normal, lowest);
    float gap = normal.dot(lowest) - offset - probe.radius;
    addScaled(lowest, normal, -probe.radius, lowest);
    return gap;
  }

  /** Whether a point in the plane is inside the triangle. */
  boolean covers(Vec3 point) {
    float[] c = corners;
    float ux = c[0] - c[6];
    float uy = c[1] - c[7];
    float uz = c[2] - c[8];
    float vx = c[3] - c[6];
    float vy = c[4] - c[7];
    float vz = c[5] - c[8];
    float x = point.x - c[6];
    float y = point.y - c[7];
    float z = point.z - c[8];
    float first = twiceArea(x, y, z, vx, vy, vz);
    float second = twiceArea(ux, uy, uz, x, y, z);
    float third = twiceArea(ux, uy, uz, vx, vy, vz) - first - second;
    return (signBit(first) | signBit(second) | signBit(third)) == 0;
  }

  /** Returns the area that two vectors in the plane span, seen from the front. */
  private float twiceArea(float ux, float uy, float uz, float vx, float vy, float vz) {
    return side
        * (ux * (vy * normal.z - vz * normal.y)
            + uy * (vz * normal.x - vx * normal.z)
            + uz * (vx * normal.y - vy * normal.x));
  }

  /** Returns 1 if all corners are lower along an axis than a level, and otherwise 0. */
  int isBelow(Vec3 axis, float level) {
    return signBit(axis.dot(corners, 2) - level)
        & signBit(axis.dot(corners, 1) - level)
        & signBit(axis.dot(corners, 0) - level);
  }
}
