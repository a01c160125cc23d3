package dev.jounce.collision.query;

import static dev.jounce.collision.math.Scalars.signBit;
import static java.lang.Math.abs;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;

/** Tests two boxes on their fifteen separating axes. */
final class BoxOverlap {
  /** Keeps the axis of two parallel edges, which is all noise, from separating anything. */
  private static final float PARALLEL = 1e-6f;

  private BoxOverlap() {}

  static boolean test(Box a, Box b, Pose p) {
    Vec3 t = p.position;
    int apart =
        faceApart(t.x, a.halfX(), p.m00, p.m01, p.m02, b)
            | faceApart(t.y, a.halfY(), p.m10, p.m11, p.m12, b)
            | faceApart(t.z, a.halfZ(), p.m20, p.m21, p.m22, b)
            | faceApart(t.x * p.m00 + t.y * p.m10 + t.z * p.m20, b.halfX(), p.m00, p.m10, p.m20, a)
            | faceApart(t.x * p.m01 + t.y * p.m11 + t.z * p.m21, b.halfY(), p.m01, p.m11, p.m21, a)
            | faceApart(t.x * p.m02 + t.y * p.m12 + t.z * p.m22, b.halfZ(), p.m02, p.m12, p.m22, a);
    if (apart != 0) {
      return false;
    }
    // Each line crosses one axis of B, given first, with the three of A.
    return (edgesApart(
                a, t, p.m00, p.m10, p.m20, b.halfY(), p.m01, p.m11, p.m21, b.halfZ(), p.m02, p.m12,
                p.m22)
            | edgesApart(
                a, t, p.m01, p.m11, p.m21, b.halfZ(), p.m02, p.m12, p.m22, b.halfX(), p.m00, p.m10,
                p.m20)
            | edgesApart(
                a, t, p.m02, p.m12, p.m22, b.halfX(), p.m00, p.m10, p.m20, b.halfY(), p.m01, p.m11,
                p.m21))
        == 0;
  }

  private static int faceApart(float offset, float half, float x, float y, float z, Box other) {
    return signBit(
        half
            + other.halfX() * abs(x)
            + other.halfY() * abs(y)
            + other.halfZ() * abs(z)
            - abs(offset));
  }

  private static int edgesApart(
      Box a,
      Vec3 t,
      float x,
      float y,
      float z,
      float halfU,
      float ux,
      float uy,
      float uz,
      float halfV,
      float vx,
      float vy,
      float vz) {
    float slack = PARALLEL * (a.reach() + halfU + halfV);
    return signBit(
            slack
                + a.halfY() * abs(z)
                + a.halfZ() * abs(y)
                + halfU * abs(vx)
                + halfV * abs(ux)
                - abs(t.z * y - t.y * z))
        | signBit(
            slack
                + a.halfZ() * abs(x)
                + a.halfX() * abs(z)
                + halfU * abs(vy)
                + halfV * abs(uy)
                - abs(t.x * z - t.z * x))
        | signBit(
            slack
                + a.halfX() * abs(y)
                + a.halfY() * abs(x)
                + halfU * abs(vz)
                + halfV * abs(uz)
                - abs(t.y * x - t.x * y));
  }
}
