package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.signBit;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.SampledCore;
import dev.jounce.collision.geometry.Topology;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;

/** A convex face in A's frame, counter-clockwise about its normal, that can be cut by planes. */
final class Polygon {
  /** The corners of two faces, and as many again for cuts that rounding makes ragged. */
  private static final int CAPACITY = 4 * Polytope.MAX_VERTICES;

  /** As a share of the length. */
  private static final float LINE_WIDTH = 5e-5f;

  final Vec3 normal = new Vec3();
  int count;

  /** Whether this stands for the straight side of a curved shape. */
  boolean line;

  /** Two halves, which cuts write to in turn. */
  private final float[] corners = new float[3 * 2 * CAPACITY];

  private final Vec3 scratch = new Vec3();
  private final Vec3 across = new Vec3();
  private int start;

  void corner(int index, Vec3 out) {
    out.load(corners, start + index);
  }

  void setTriangle(float[] vertices, Vec3 faceNormal) {
    start = 0;
    count = 3;
    line = false;
    System.arraycopy(vertices, 0, corners, 0, 9);
    normal.set(faceNormal);
  }

  void setFace(Polytope polytope, int face) {
    Topology topology = polytope.topology;
    int first = topology.firstCorner[face];
    start = 0;
    line = false;
    count = topology.firstCorner[face + 1] - first;
    for (int i = 0; i < count; i++) {
      scratch.load(polytope.vertices, topology.cornerVertices[first + i]);
      scratch.store(corners, i);
    }
    normal.load(topology.faceNormals, face);
  }

  /**
   * Loads the face of a solid core that would meet a plane pressed against it along a direction. A
   * curved core may give a line or a point, and its round faces are truest {@code toward} a point.
   */
  void setFacing(Polytope core, Vec3 direction, Vec3 toward) {
    if (core instanceof SampledCore curve) {
      start = 0;
      line = false;
      count = curve.face(direction, toward, normal);
      System.arraycopy(curve.vertices, 0, corners, 0, 3 * count);
    } else {
      setFace(core, core.supportFace(core.support(direction, 0), direction));
    }
  }

  /** Gives a line just enough width to have sides that can cut. */
  void widenLine() {
    if (count == 2) {
      line = true;
      count = 4;
      corner(1, scratch);
      corner(0, across);
      Vec3.subtract(scratch, across, across);
      Vec3.cross(normal, across, across);
      for (int i = 3; i >= 0; i--) {
        corner(i == 1 || i == 2 ? 1 : 0, scratch);
        Vec3.addScaled(scratch, across, i < 2 ? -LINE_WIDTH : LINE_WIDTH, scratch);
        scratch.store(corners, i);
      }
    }
  }

  void transform(Pose pose) {
    for (int i = start; i < start + count; i++) {
      scratch.load(corners, i);
      pose.transform(scratch, scratch);
      scratch.store(corners, i);
    }
    pose.rotate(normal, normal);
  }

  /** Keeps the part where {@code outward · p <= offset} (Sutherland and Hodgman). */
  void cut(Vec3 outward, float offset) {
    float[] c = corners;
    int target = start == 0 ? CAPACITY : 0;
    int out = 3 * target;
    int end = 3 * (start + count);
    float px = c[end - 3];
    float py = c[end - 2];
    float pz = c[end - 1];
    // Adding zero turns -0 into +0, or else two corners on the plane would seem to cross it.
    float level = offset + 0f;
    float before = level - (outward.x * px + outward.y * py + outward.z * pz);
    for (int i = 3 * start; i < end; i += 3) {
      float x = c[i];
      float y = c[i + 1];
      float z = c[i + 2];
      float inside = level - (outward.x * x + outward.y * y + outward.z * z);
      // Both points are always written, and kept by advancing: the signs are unpredictable.
      float t = before / (before - inside);
      c[out] = px + t * (x - px);
      c[out + 1] = py + t * (y - py);
      c[out + 2] = pz + t * (z - pz);
      out += 3 * (signBit(before) ^ signBit(inside));
      c[out] = x;
      c[out + 1] = y;
      c[out + 2] = z;
      out += 3 - 3 * signBit(inside);
      px = x;
      py = y;
      pz = z;
      before = inside;
    }
    start = target;
    count = out / 3 - target;
  }
}
