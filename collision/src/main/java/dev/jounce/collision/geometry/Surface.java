package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import org.joml.Vector3d;

/**
 * A welded triangle mesh with its tree and the kind of each edge. Edge k of a triangle leaves its
 * corner k. Callers only read the fields.
 */
public final class Surface implements Geometry {
  /** Flags edge 0 as a ridge or a border. Shift any flag left by k for edge or corner k. */
  public static final int CONVEX_EDGE = 1;

  /** Flags edge 0 as a valley. */
  public static final int CONCAVE_EDGE = 1 << 3;

  /** Flags edge 0 as a border, or a ridge that turns by more than 40°. */
  public static final int SHARP_EDGE = 1 << 6;

  /** Flags corner 0 as the end of a convex edge, of this triangle or another. */
  public static final int CONVEX_CORNER = 1 << 9;

  /** Flags corner 0 as the end of a sharp edge, of this triangle or another. */
  public static final int SHARP_CORNER = 1 << 12;

  private static final double FLAT_SINE = 1e-3;
  private static final double SHARP_COSINE = 0.766;

  /** The vertices as flat xyz. */
  public final float[] vertices;

  /** The three vertices of each triangle. */
  public final int[] corners;

  /** Each triangle's unit normal and the normal's product with its points, four floats each. */
  public final float[] planes;

  /** The triangle across each of the three edges of each triangle, or -1 at a border. */
  public final int[] neighbors;

  /** The flags of each triangle. */
  public final short[] flags;

  public final Aabb bounds = new Aabb();
  public final TriangleTree tree;

  /**
   * Builds a surface from finite points and indices that are in range.
   *
   * @throws IllegalArgumentException if no triangle has an area
   */
  public Surface(float[] points, int[] indices) {
    WeldedMesh welded = new WeldedMesh(points, indices);
    vertices = welded.vertices;
    bounds.enclose(vertices);
    corners = welded.triangles;
    tree = new TriangleTree(vertices, corners, bounds);
    planes = new float[corners.length / 3 * 4];
    for (int t = 0; t < corners.length / 3; t++) {
      Vector3d normal = edge(3 * t).cross(edge(3 * t + 1)).normalize();
      planes[4 * t] = (float) normal.x;
      planes[4 * t + 1] = (float) normal.y;
      planes[4 * t + 2] = (float) normal.z;
      planes[4 * t + 3] = (float) normal(t).dot(Points.get(vertices, corners[3 * t]));
    }
    neighbors = new EdgeLinker(this, welded.slivers).link();
    flags = new short[corners.length / 3];
    flagEdges();
  }

  /** Returns the surface of a mesh shape. */
  public static Surface of(GeometryHolder shape) {
    return (Surface) shape.geometry;
  }

  /** Writes a triangle's unit normal. */
  public void loadNormal(int triangle, Vec3 out) {
    out.set(planes[4 * triangle], planes[4 * triangle + 1], planes[4 * triangle + 2]);
  }

  /** Returns the index in {@link #corners} of the next corner of the same triangle. */
  public static int nextCorner(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }

  @Override
  public float reach() {
    return Points.reach(vertices);
  }

  @Override
  public float innerRadius() {
    return 0;
  }

  private Vector3d normal(int triangle) {
    return new Vector3d(planes[4 * triangle], planes[4 * triangle + 1], planes[4 * triangle + 2]);
  }

  private Vector3d edge(int corner) {
    return Points.get(vertices, corners[nextCorner(corner)])
        .sub(Points.get(vertices, corners[corner]));
  }

  /** Returns the sine of the turn from an edge's triangle to another, positive over a ridge. */
  double turnSine(int corner, int other) {
    Vector3d axis = edge(corner);
    return normal(corner / 3).cross(normal(other)).dot(axis) / axis.length();
  }

  double turnCosine(int corner, int other) {
    return normal(corner / 3).dot(normal(other));
  }

  private void flagEdges() {
    int[] vertexFlags = new int[vertices.length / 3];
    for (int corner = 0; corner < corners.length; corner++) {
      int kind = edgeKind(corner);
      flags[corner / 3] |= (short) (kind << (corner % 3));
      int ends =
          ((kind & CONVEX_EDGE) == 0 ? 0 : CONVEX_CORNER)
              | ((kind & SHARP_EDGE) == 0 ? 0 : SHARP_CORNER);
      vertexFlags[corners[corner]] |= ends;
      vertexFlags[corners[nextCorner(corner)]] |= ends;
    }
    for (int corner = 0; corner < corners.length; corner++) {
      flags[corner / 3] |= (short) (vertexFlags[corners[corner]] << (corner % 3));
    }
  }

  private int edgeKind(int corner) {
    int other = neighbors[corner];
    if (other < 0) {
      return CONVEX_EDGE | SHARP_EDGE;
    }
    double sine = turnSine(corner, other);
    if (sine < -FLAT_SINE) {
      return CONCAVE_EDGE;
    }
    if (turnCosine(corner, other) < SHARP_COSINE) {
      return CONVEX_EDGE | SHARP_EDGE;
    }
    return sine > FLAT_SINE ? CONVEX_EDGE : 0;
  }
}
