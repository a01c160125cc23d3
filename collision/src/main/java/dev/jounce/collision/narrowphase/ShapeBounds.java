package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.rank;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Curve;
import dev.jounce.collision.geometry.Frustum;
import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.SupportCurve;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;

/** Computes the axis-aligned bounds of posed shapes. */
public final class ShapeBounds {
  private ShapeBounds() {}

  /** Writes bounds that are tight, or that hold the own box of a mesh or a support shape. */
  public static void compute(Shape shape, Pose pose, Aabb out) {
    if (shape instanceof Box box) {
      ofBox(box.halfX(), box.halfY(), box.halfZ(), pose, out);
    } else if (shape instanceof Sphere || shape instanceof Capsule) {
      float h = shape.reach();
      float r = shape.roundness();
      out.setAround(
          pose.position, h * abs(pose.m01) + r, h * abs(pose.m11) + r, h * abs(pose.m21) + r);
    } else if (shape instanceof ConvexHull || shape instanceof Plane) {
      ofPoints(Polytope.of(shape).vertices, pose, out);
    } else if (shape.isCurved()) {
      ofCurve(Curve.of(shape), pose, out);
    } else {
      ofOffsetBox(Surface.of(shape).bounds, pose, out);
    }
  }

  private static void ofCurve(Curve curve, Pose p, Aabb out) {
    switch (curve) {
      case SupportCurve free -> ofOffsetBox(free.bounds, p, out);
      case Frustum f -> {
        float x = Scalars.sqrt(p.m00 * p.m00 + p.m02 * p.m02);
        float y = Scalars.sqrt(p.m10 * p.m10 + p.m12 * p.m12);
        float z = Scalars.sqrt(p.m20 * p.m20 + p.m22 * p.m22);
        out.set(
            -f.extent(x, -p.m01),
            -f.extent(y, -p.m11),
            -f.extent(z, -p.m21),
            f.extent(x, p.m01),
            f.extent(y, p.m11),
            f.extent(z, p.m21));
        out.translate(p.position);
      }
    }
  }

  private static void ofBox(float x, float y, float z, Pose p, Aabb out) {
    out.setAround(
        p.position,
        x * abs(p.m00) + y * abs(p.m01) + z * abs(p.m02),
        x * abs(p.m10) + y * abs(p.m11) + z * abs(p.m12),
        x * abs(p.m20) + y * abs(p.m21) + z * abs(p.m22));
  }

  /** Writes bounds that hold a posed box, which must not be {@code out}. */
  public static void ofOffsetBox(Aabb box, Pose p, Aabb out) {
    ofBox((box.maxX - box.minX) / 2, (box.maxY - box.minY) / 2, (box.maxZ - box.minZ) / 2, p, out);
    float x = (box.minX + box.maxX) / 2;
    float y = (box.minY + box.maxY) / 2;
    float z = (box.minZ + box.maxZ) / 2;
    float dx = p.m00 * x + p.m01 * y + p.m02 * z;
    float dy = p.m10 * x + p.m11 * y + p.m12 * z;
    float dz = p.m20 * x + p.m21 * y + p.m22 * z;
    out.set(
        out.minX + dx, out.minY + dy, out.minZ + dz, out.maxX + dx, out.maxY + dy, out.maxZ + dz);
  }

  private static void ofPoints(float[] points, Pose p, Aabb out) {
    int minX = Integer.MAX_VALUE;
    int minY = Integer.MAX_VALUE;
    int minZ = Integer.MAX_VALUE;
    int maxX = Integer.MIN_VALUE;
    int maxY = Integer.MIN_VALUE;
    int maxZ = Integer.MIN_VALUE;
    for (int i = 0; i < points.length - 2; i += 3) {
      int x = rank(p.m00 * points[i] + p.m01 * points[i + 1] + p.m02 * points[i + 2]);
      int y = rank(p.m10 * points[i] + p.m11 * points[i + 1] + p.m12 * points[i + 2]);
      int z = rank(p.m20 * points[i] + p.m21 * points[i + 1] + p.m22 * points[i + 2]);
      minX = Math.min(minX, x);
      minY = Math.min(minY, y);
      minZ = Math.min(minZ, z);
      maxX = Math.max(maxX, x);
      maxY = Math.max(maxY, y);
      maxZ = Math.max(maxZ, z);
    }
    out.set(ofRank(minX), ofRank(minY), ofRank(minZ), ofRank(maxX), ofRank(maxY), ofRank(maxZ));
    out.translate(p.position);
  }
}
