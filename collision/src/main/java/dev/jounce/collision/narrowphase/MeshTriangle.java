package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.cross;
import static dev.jounce.collision.math.Vec3.scale;
import static dev.jounce.collision.math.Vec3.subtract;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;

/** One triangle of a mesh, moved so that the other body's origin is at zero. */
final class MeshTriangle {
  private static final int THREE = 0b111;

  /** The slope by which a neighbour may rise along a contact normal: a little over "flat". */
  private static final float RISE_TOLERANCE = 2e-3f;

  /** Bounds the walk round a vertex, which need not close on a tangled mesh. */
  private static final int MAX_FAN = 64;

  final float[] vertices = new float[9];
  final Polytope core = Polytope.over(vertices);
  final Vec3 normal = new Vec3();
  int index;

  /** The plane is {@code normal · p = offset}. */
  float offset;

  /** No coordinate is greater than this. Set by {@link #prepareEdges}. */
  float reach;

  /** The unit normal of each edge, in the plane and pointing out of the triangle. */
  private final float[] sides = new float[9];

  /** The corners of another triangle. */
  private final float[] others = new float[9];

  private final float[] sideOffsets = new float[3];
  private final Vec3 from = new Vec3();
  private final Vec3 edge = new Vec3();
  private int flags;

  /** Loads only the plane, which is often enough to reject the triangle. */
  void loadPlane(Surface mesh, int index, Vec3 origin) {
    this.index = index;
    offset = mesh.loadPlane(index, others, normal) - normal.dot(origin);
  }

  void prepareEdges(Surface mesh, Vec3 origin) {
    flags = mesh.flags[index];
    mesh.load(index, vertices);
    for (int i = 0; i < 9; i += 3) {
      vertices[i] -= origin.x;
      vertices[i + 1] -= origin.y;
      vertices[i + 2] -= origin.z;
    }
    from.load(vertices, 2);
    reach = abs(from.x) + abs(from.y) + abs(from.z) + setSide(0, 1) + setSide(1, 2) + setSide(2, 0);
  }

  /** Stores the normal of the edge from corner k to the next, and returns the edge's length. */
  private float setSide(int k, int next) {
    float ex = vertices[3 * next] - vertices[3 * k];
    float ey = vertices[3 * next + 1] - vertices[3 * k + 1];
    float ez = vertices[3 * next + 2] - vertices[3 * k + 2];
    float length = Scalars.sqrt(ex * ex + ey * ey + ez * ez);
    edge.set(ex, ey, ez);
    cross(edge, normal, edge);
    scale(edge, 1 / (length + 1e-30f), edge);
    edge.store(sides, k);
    sideOffsets[k] = edge.dot(vertices, k);
    return length;
  }

  /** Returns a mask with bit k set if edge k is convex. */
  int convexEdges() {
    return flags & (Surface.CONVEX_EDGE * THREE);
  }

  private boolean has(int flag, int k) {
    return (flags & (flag << k)) != 0;
  }

  boolean hasAny(int flag) {
    return (flags & (flag * THREE)) != 0;
  }

  /** Writes the unit direction of edge k and returns its length. */
  float loadEdge(int k, Vec3 out) {
    from.load(vertices, k);
    out.load(vertices, k == 2 ? 0 : k + 1);
    subtract(out, from, out);
    float length = out.length();
    scale(out, 1 / (length + 1e-30f), out);
    return length;
  }

  private float beyond(int k, Vec3 point) {
    return point.dot(sides, k) - sideOffsets[k];
  }

  /** Returns a mask with bit k set if a point is more than {@code slack} outside edge k. */
  int edgesPassed(Vec3 point, float slack) {
    return signBit(slack - beyond(0, point))
        | (signBit(slack - beyond(1, point)) << 1)
        | (signBit(slack - beyond(2, point)) << 2);
  }

  /** Writes the normal of the edge that a point is farthest outside, and returns how far. */
  float farthestOutside(Vec3 point, Vec3 side) {
    int best = Integer.MIN_VALUE;
    for (int k = 0; k < 3; k++) {
      best = Math.max(best, (rank(beyond(k, point)) & ~3) | k);
    }
    side.load(sides, best & 3);
    return ofRank(best);
  }

  /** Returns the greatest reach of the triangle along a direction. */
  float extent(Vec3 direction) {
    int first = Math.max(rank(direction.dot(vertices, 0)), rank(direction.dot(vertices, 1)));
    return ofRank(Math.max(first, rank(direction.dot(vertices, 2))));
  }

  /**
   * Whether a point outside the triangle, at a given height, counts as over it. The triangle
   * reaches a little past flat edges, so that rounding opens no crack, and further past concave
   * ones, because a point below a valley is over neither side.
   */
  boolean almostCovers(Vec3 point, float height, float margin) {
    float crack = 2e-3f * abs(height) + 1e-6f * reach;
    float valley = crack + margin + positivePart(-height);
    if (edgesPassed(point, valley) != 0) {
      return false;
    }
    for (int k = 0; k < 3; k++) {
      float beyond = beyond(k, point);
      float slack = has(Surface.CONCAVE_EDGE, k) ? valley : crack;
      if (beyond > 0 && (beyond > slack || !isBesideEdge(point, k, slack, crack))) {
        return false;
      }
    }
    return true;
  }

  void loadNeighborNormal(Surface mesh, int k, Vec3 out) {
    mesh.loadPlane(mesh.neighbor(index, k), others, out);
  }

  /**
   * Whether a point, seen along the normal of the neighbour at edge k, is on the neighbour's side.
   */
  boolean isOverNeighbor(int k, Vec3 neighborNormal, Vec3 point) {
    edge.load(vertices, k == 2 ? 0 : k + 1);
    from.load(vertices, k);
    subtract(edge, from, edge);
    cross(edge, neighborNormal, edge);
    return edge.dot(point) - edge.dot(from) > 1e-6f * reach * reach;
  }

  /** The slack does not carry on past a convex corner, where the surface may fall away. */
  private boolean isBesideEdge(Vec3 point, int k, float slack, float crack) {
    float length = loadEdge(k, edge);
    float along = edge.dot(point) - edge.dot(vertices, k);
    return along >= -(has(Surface.CONVEX_CORNER, k) ? crack : slack)
        && along <= length + (has(Surface.CONVEX_CORNER, (k + 1) % 3) ? crack : slack);
  }

  /** Whether a point of the triangle is within {@code range} of a sharp edge or corner of it. */
  boolean isNearRim(Vec3 point, float range) {
    for (int k = 0; k < 3; k++) {
      from.load(vertices, k);
      subtract(from, point, from);
      if ((has(Surface.SHARP_EDGE, k) && beyond(k, point) > -range)
          || (has(Surface.SHARP_CORNER, k) && from.length() < range)) {
        return true;
      }
    }
    return false;
  }

  /** Whether every corner in a mask lies where another shape is likely to carry on. */
  boolean isOnSeam(Surface mesh, int corners) {
    for (int k = 0; k < 3; k++) {
      if ((corners & (1 << k)) != 0 && !mesh.triangles.isOnSeam(mesh.vertex(index, k))) {
        return false;
      }
    }
    return true;
  }

  /** Whether edge k is a crest of the whole mesh along a unit direction that is normal to it. */
  boolean isCrest(Surface mesh, int k, Vec3 direction) {
    if (!has(Surface.CONVEX_EDGE, k) || direction.dot(sides, k) < -RISE_TOLERANCE) {
      return false;
    }
    int neighbor = mesh.neighbor(index, k);
    if (neighbor < 0) {
      return true;
    }
    loadEdge(k, edge);
    mesh.loadPlane(neighbor, others, from);
    cross(edge, from, edge);
    return edge.dot(direction) <= RISE_TOLERANCE;
  }

  /** Whether corner k is a peak of the whole mesh along a unit direction. */
  boolean isPeak(Surface mesh, int k, Vec3 direction) {
    int vertex = mesh.vertex(index, k);
    return has(Surface.CONVEX_CORNER, k)
        && !fanRises(mesh, vertex, 0, direction)
        && !fanRises(mesh, vertex, 2, direction);
  }

  /** Walks round a vertex, leaving each triangle by the edge {@code turn} after the vertex's. */
  private boolean fanRises(Surface mesh, int vertex, int turn, Vec3 direction) {
    int triangle = index;
    for (int step = 0; step < MAX_FAN; step++) {
      int k = mesh.vertex(triangle, 0) == vertex ? 0 : mesh.vertex(triangle, 1) == vertex ? 1 : 2;
      mesh.load(triangle, others);
      from.load(others, k);
      edge.load(others, (k + (turn == 0 ? 1 : 2)) % 3);
      subtract(edge, from, edge);
      if (edge.dot(direction) > RISE_TOLERANCE * edge.length()) {
        return true;
      }
      triangle = mesh.neighbor(triangle, (k + turn) % 3);
      if (triangle < 0 || triangle == index) {
        break;
      }
    }
    return false;
  }
}
