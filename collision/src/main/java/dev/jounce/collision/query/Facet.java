package dev.jounce.collision.query;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Points;
import dev.jounce.collision.math.Vec3;
import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.addScaled;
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

  private float twiceArea; private final float[] plane = new float[4];

  void load(Surface surface, int triangle) {
    surface.load(triangle, corners);
    moveToOrigin();
  }

  void load(float[] triangle) {
    System.arraycopy(triangle, 0, corners, 0, corners.length);
    moveToOrigin();
  }

  /** Finishes loading corners that are in the surface's frame. */
  void moveToOrigin() {
    float[] c = corners;
    c[8] -= origin.z; c[7] -= origin.y; c[6] -= origin.x;
    c[5] -= origin.z; c[4] -= origin.y; c[3] -= origin.x;
    c[2] -= origin.z; c[1] -= origin.y; c[0] -= origin.x;
  }

  /** Finds the plane of the side that faces the origin. */
  void turnToOrigin() { twiceArea = (float) Points.plane(corners, plane, 0);
    turn(Math.copySign(1, -plane[3]));
  }

  /** Finds the plane of the side that a direction runs into. */
  void turnAgainst(Vec3 direction) { twiceArea = (float) Points.plane(corners, plane, 0);
    turn(Math.copySign(1, -(direction.dot(plane, 0) + 0f)));
  }

  private void turn(float sign) {
    side = sign;
    offset = sign * plane[3];
    normal.set(sign * plane[0], sign * plane[1], sign * plane[2]);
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
    float x = point.x - c[6];
    float y = point.y - c[7];
    float z = point.z - c[8];
    float acrossX = normal.y * z - normal.z * y;
    float acrossY = normal.z * x - normal.x * z;
    float acrossZ = normal.x * y - normal.y * x;
    // The weights of the first two corners, times twice the area.
    float first = side * (acrossX * (c[3] - c[6]) + acrossY * (c[4] - c[7]) + acrossZ * (c[5] - c[8]));
    float second = side * (acrossX * (c[6] - c[0]) + acrossY * (c[7] - c[1]) + acrossZ * (c[8] - c[2]));
    return (signBit(first) | signBit(second) | signBit(twiceArea - first - second)) == 0;
  }

  /** Returns 1 if all corners are lower along an axis than a level, and otherwise 0. */
  int isBelow(Vec3 axis, float level) {
    return signBit(axis.dot(corners, 2) - level)
        & signBit(axis.dot(corners, 1) - level)
        & signBit(axis.dot(corners, 0) - level);
  }

  /** Returns 1 if all corners are on one side of a range along an axis, and otherwise 0. */
  int isBeside(Vec3 axis, float low, float high) {
    float c = axis.dot(corners, 2);
    float b = axis.dot(corners, 1);
    float a = axis.dot(corners, 0);
    return Scalars.beside(a, b, c, low, high);
  }
}
