package dev.jounce.collision.geometry;

import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.cross;
import static java.lang.Math.abs;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;
import org.jspecify.annotations.Nullable;

/**
 * Triangles at a scale, with the kind of each edge and the material of each triangle. Edge k of a
 * triangle leaves its corner k. Callers only read the fields.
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

  private static final float FLAT_SINE = 1e-3f;
  private static final float SHARP_COSINE = 0.766f;

  public final Triangles triangles;
  public final Vec3 scale;
  public final Aabb bounds = new Aabb();

  /** The flags of each triangle. */
  public final short[] flags;

  private final Materials materials;
  private final boolean scaled;

  /** A mirror would turn the triangles inside out, so their last two corners change places. */
  private final boolean mirrored;

  /** A mesh's own rows, if they are at this scale. */
  private final float @Nullable [] rows;

  /** Creates a surface from triangles and a scale for each axis, none of which is zero. */
  public Surface(Triangles triangles, Vec3 scale, Materials materials) {
    this(triangles, scale, materials, null);
  }

  private Surface(Triangles triangles, Vec3 scale, Materials materials, short @Nullable [] flags) {
    this.triangles = triangles;
    this.scale = scale;
    this.materials = materials;
    scaled = scale.x != 1 || scale.y != 1 || scale.z != 1;
    mirrored = scale.x * scale.y * scale.z < 0;
    rows = !scaled && triangles instanceof WeldedMesh mesh ? mesh.rows : null;
    triangles.tree().bounds(bounds);
    bounds.scale(scale.x, scale.y, scale.z);
    this.flags = flags != null ? flags : flagEdges();
  }

  /** Whether a shape is made of triangles. */
  public static boolean describes(GeometryHolder shape) {
    return shape.geometry instanceof Surface;
  }

  /** Returns the surface of a mesh or a height field. */
  public static Surface of(GeometryHolder shape) {
    return (Surface) shape.geometry;
  }

  /** Returns a surface that shares the triangles, and their flags too if no angle changes. */
  public Surface scaled(float x, float y, float z) {
    boolean similar = abs(x) == abs(y) && abs(y) == abs(z) && x * y * z > 0;
    Vec3 product = new Vec3(scale.x * x, scale.y * y, scale.z * z);
    return new Surface(triangles, product, materials, similar ? flags : null);
  }

  /** Returns a surface that shares everything but the materials. */
  public Surface with(Materials others) {
    return new Surface(triangles, scale, others, flags);
  }

  /** Returns the triangles' material numbers. */
  public Materials materials() {
    return materials;
  }

  /** Returns a triangle's material number. */
  public int material(int triangle) {
    return materials.count() == 1 ? 0 : materials.of(triangles.part(triangle));
  }

  /** Finds the triangles whose bounds may overlap a box, which is used up. */
  public void find(Aabb box, TreeSearch found) {
    if (scaled) {
      unscale(box);
      box.roundOutwards();
    }
    triangles.find(box, found);
  }

  /** Takes a box to the coordinates of the triangles and their tree. */
  public void unscale(Aabb box) {
    if (scaled) {
      box.scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
    }
  }

  /** Does the same for a point or a direction. */
  public void unscale(Vec3 v) {
    if (scaled) {
      v.set(v.x / scale.x, v.y / scale.y, v.z / scale.z);
    }
  }

  /** Returns the number of the vertex at a corner. */
  public int vertex(int triangle, int corner) {
    return triangles.vertex(triangle, mirrored ? (3 - corner) % 3 : corner);
  }

  /** Returns the triangle across an edge, or {@link Triangles#BORDER}. */
  public int neighbor(int triangle, int edge) {
    return triangles.neighbor(triangle, mirrored ? 2 - edge : edge);
  }

  /** Writes x, y and z of the three corners. */
  public void load(int triangle, float[] corners) {
    triangles.load(triangle, corners);
    if (scaled) {
      applyScale(corners);
    }
  }

  /**
   * Returns an array that has a triangle's corners from {@link #cornersAt} on: often with no copy.
   */
  public float[] corners(int triangle, float[] scratch) {
    if (rows != null) {
      return rows;
    }
    load(triangle, scratch);
    return scratch;
  }

  /** See {@link #corners}. */
  public int cornersAt(int triangle) {
    return rows != null ? WeldedMesh.STRIDE * triangle : 0;
  }

  private void applyScale(float[] corners) {
    for (int i = 0; i < 9; i += 3) {
      corners[i] *= scale.x;
      corners[i + 1] *= scale.y;
      corners[i + 2] *= scale.z;
    }
    for (int i = 3; mirrored && i < 6; i++) {
      float second = corners[i];
      corners[i] = corners[i + 3];
      corners[i + 3] = second;
    }
  }

  /**
   * Writes a triangle's unit normal, and returns the normal's product with its points.
   *
   * @param scratch nine floats
   */
  public float loadPlane(int triangle, float[] scratch, Vec3 normal) {
    float[] source = rows;
    int at = WeldedMesh.STRIDE * triangle + WeldedMesh.PLANE;
    if (source == null) {
      load(triangle, scratch);
      Points.plane(scratch, scratch, 0);
      source = scratch;
      at = 0;
    }
    float offset = source[at + 3];
    normal.set(source[at], source[at + 1], source[at + 2]);
    return offset;
  }

  @Override
  public float reach() {
    return bounds.reach();
  }

  @Override
  public float innerRadius() {
    return 0;
  }

  private short[] flagEdges() {
    short[] result = new short[triangles.count()];
    short[] vertexFlags = new short[triangles.vertexCount()];
    float[] corners = new float[9];
    float[] scratch = new float[9];
    Vec3 normal = new Vec3();
    Vec3 other = new Vec3();

    for (int t = 0; t < result.length; t++) {
      if (!triangles.isPresent(t)) {
        continue;
      }
      load(t, corners);
      loadPlane(t, scratch, normal);
      int first = edgeKind(t, 0, 1, corners, normal, scratch, other);
      int second = edgeKind(t, 1, 2, corners, normal, scratch, other);
      int third = edgeKind(t, 2, 0, corners, normal, scratch, other);
      result[t] = (short) (first | (second << 1) | (third << 2));
      vertexFlags[vertex(t, 2)] |= cornerKind(second | third);
      vertexFlags[vertex(t, 1)] |= cornerKind(first | second);
      vertexFlags[vertex(t, 0)] |= cornerKind(third | first);
    }
    for (int t = 0; t < result.length; t++) {
      result[t] |=
          (short)
              ((vertexFlags[vertex(t, 2)] << 2)
                  | (vertexFlags[vertex(t, 1)] << 1)
                  | vertexFlags[vertex(t, 0)]);
    }
    return result;
  }

  private static short cornerKind(int edges) {
    return (short)
        ((edges & CONVEX_EDGE) * CONVEX_CORNER
            | (edges & SHARP_EDGE) * (SHARP_CORNER / SHARP_EDGE));
  }

  private int edgeKind(
      int triangle, int from, int to, float[] corners, Vec3 normal, float[] scratch, Vec3 other) {
    int neighbor = neighbor(triangle, from);
    if (neighbor < 0) {
      return CONVEX_EDGE | SHARP_EDGE;
    }
    loadPlane(neighbor, scratch, other);
    float x = corners[3 * to] - corners[3 * from];
    float y = corners[3 * to + 1] - corners[3 * from + 1];
    float z = corners[3 * to + 2] - corners[3 * from + 2];
    float cosine = normal.dot(other);
    cross(normal, other, other);
    return edgeKind(other.x * x + other.y * y + other.z * z, x * x + y * y + z * z, cosine);
  }

  /**
   * Takes the turn from a triangle to its neighbour, whose sine is positive over a ridge and comes
   * times the edge's length. Ridges and valleys alternate at random, so nothing here branches.
   */
  private static int edgeKind(float sine, float squaredLength, float cosine) {
    int bent = signBit(FLAT_SINE * FLAT_SINE * squaredLength - sine * sine);
    int concave = bent & signBit(sine);
    int sharp = signBit(cosine - SHARP_COSINE) & ~concave;
    return concave * CONCAVE_EDGE + ((bent & ~concave) | sharp) * CONVEX_EDGE + sharp * SHARP_EDGE;
  }
}
