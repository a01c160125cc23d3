package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.math.Vec3.cross;
import static dev.jounce.collision.math.Vec3.scale;
import static dev.jounce.collision.math.Vec3.subtract;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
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

  /** The plane is {@code normal · p = offset}. */
  float offset;

  /** No coordinate is greater than this. Set by {@link #prepareEdges}. */
  float reach;

  /** The unit normal of each edge, in the plane and pointing out of the triangle. */
  private final float[] sides = new float[9];

  private final float[] sideOffsets = new float[3];
  private final Vec3 from = new Vec3();
  private final Vec3 edge = new Vec3();
  private int index;
  private int flags;

  /** Loads only the plane, which is enough to reject most triangles. */
  void loadPlane(Surface mesh, int index, Vec3 origin) {
    this.index = index;
    normal.load(mesh.normals, index);
    from.load(mesh.vertices, mesh.corners[3 * index]);
    subtract(from, origin, from);
    offset = normal.dot(from);
  }

  void prepareEdges(Surface mesh, Vec3 origin) {
    flags = mesh.flags[index];
    for (int k = 0; k < 3; k++) {
      from.load(mesh.vertices, mesh.corners[3 * index + k]);
      subtract(from, origin, from);
      from.store(vertices, k);
    }
    reach = abs(from.x) + abs(from.y) + abs(from.z);
    for (int k = 0; k < 3; k++) {
      reach += loadEdge(k, edge);
      cross(edge, normal, edge);
      edge.store(sides, k);
      sideOffsets[k] = edge.dot(vertices, k);
    }
  }

  boolean has(int flag, int k) {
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

  /** Writes the normal of the edge that a point is farthest outside, and returns how far. */
  float farthestOutside(Vec3 point, Vec3 side) {
    int best = Integer.MIN_VALUE;
    for (int k = 0; k < 3; k++) {
      best = Math.max(best, (rank(point.dot(sides, k) - sideOffsets[k]) & ~3) | k);
    }
    side.load(sides, best & 3);
    return ofRank(best);
  }

  /**
   * Whether a point at a given height is over the triangle. The triangle reaches a little past flat
   * edges, so that rounding opens no crack, and further past concave ones, because a point below a
   * valley is over neither side.
   */
  boolean covers(Vec3 point, float height, float margin) {
    float outside = farthestOutside(point, edge);
    float crack = 2e-3f * abs(height) + 1e-6f * reach;
    float valley = crack + margin + positivePart(-height);
    if (outside <= 0 || outside > valley) {
      return outside <= 0;
    }
    for (int k = 0; k < 3; k++) {
      float beyond = point.dot(sides, k) - sideOffsets[k];
      float slack = has(Surface.CONCAVE_EDGE, k) ? valley : crack;
      if (beyond > 0 && (beyond > slack || !isBesideEdge(point, k, slack))) {
        return false;
      }
    }
    return true;
  }

  private boolean isBesideEdge(Vec3 point, int k, float slack) {
    float length = loadEdge(k, edge);
    float along = edge.dot(point) - edge.dot(vertices, k);
    return along >= -slack && along <= length + slack;
  }

  /** Whether edge k is a crest of the whole mesh along a unit direction that is normal to it. */
  boolean isCrest(Surface mesh, int k, Vec3 direction) {
    if (!has(Surface.CONVEX_EDGE, k) || direction.dot(sides, k) < -RISE_TOLERANCE) {
      return false;
    }
    int neighbor = mesh.neighbors[3 * index + k];
    if (neighbor < 0) {
      return true;
    }
    loadEdge(k, edge);
    from.load(mesh.normals, neighbor);
    cross(edge, from, edge);
    return edge.dot(direction) <= RISE_TOLERANCE;
  }

  /** Whether corner k is a peak of the whole mesh along a unit direction. */
  boolean isPeak(Surface mesh, int k, Vec3 direction) {
    int vertex = mesh.corners[3 * index + k];
    return has(Surface.CONVEX_CORNER, k)
        && !fanRises(mesh, vertex, 0, direction)
        && !fanRises(mesh, vertex, 2, direction);
  }

  /** Walks round a vertex, leaving each triangle by the edge {@code turn} after the vertex's. */
  private boolean fanRises(Surface mesh, int vertex, int turn, Vec3 direction) {
    from.load(mesh.vertices, vertex);
    int triangle = index;
    for (int step = 0; step < MAX_FAN; step++) {
      int first = 3 * triangle;
      int k = mesh.corners[first] == vertex ? 0 : mesh.corners[first + 1] == vertex ? 1 : 2;
      edge.load(mesh.vertices, mesh.corners[first + (k + (turn == 0 ? 1 : 2)) % 3]);
      subtract(edge, from, edge);
      if (edge.dot(direction) > RISE_TOLERANCE * edge.length()) {
        return true;
      }
      triangle = mesh.neighbors[first + (k + turn) % 3];
      if (triangle < 0 || triangle == index) {
        break;
      }
    }
    return false;
  }
}
