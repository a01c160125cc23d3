package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.tree.BoxTree;
import dev.jounce.collision.tree.TreeBuilder;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.collision.tree.TreeWalk;
import java.util.Arrays;
import org.joml.Vector3d;

/**
 * A mesh without repeated vertices. Its triangles are in the order of its tree, each with its own
 * copy of its corners, so that a search that has reached a leaf misses the cache only once more.
 * Triangles without an area come last.
 */
public final class WeldedMesh implements Triangles {

  // A triangle's row has its corners; its unit normal and that normal's product with its points;
  // and its part, which a float holds exactly.
  static final int PLANE = 9;
  private static final int PART = 13;
  static final int STRIDE = 14;

  /** The vertices as flat xyz. */
  public final float[] vertices;

  /** The three vertices of each triangle. */
  final int[] corners;

  final float[] rows;

  private final int[] triangleOfPart;
  private final int present;
  private final int[] neighbors;
  private final BoxTree tree;

  /**
   * Builds a mesh from finite points and indices that are in range. It uses up the indices.
   *
   * @throws IllegalArgumentException if no triangle has an area
   */
  public WeldedMesh(float[] given, int[] indices) {
    vertices = Welder.weld(given, indices);
    int count = indices.length / 3;
    int[] parts = new int[count];
    TreeBuilder builder = boxTriangles(indices);
    present = builder.count();
    rows = new float[STRIDE * count];
    tree = builder.buildBare(parts);
    if (present == 0) {
      throw new IllegalArgumentException("indices must give at least one triangle with an area");
    }

    triangleOfPart = new int[count];
    Arrays.fill(triangleOfPart, -1);
    for (int t = 0; t < present; t++) {
      triangleOfPart[parts[t]] = t;
    }
    for (int part = 0, t = present; t < count; part++) {
      if (triangleOfPart[part] < 0) {
        triangleOfPart[part] = t;
        parts[t++] = part;
      }
    }
    corners = new int[indices.length];

    fillRows(indices, parts);
    neighbors = new EdgeLinker(this).link();
  }

  private void fillRows(int[] indices, int[] parts) {
    float[] triangle = new float[9];
    for (int t = 0; t < parts.length; t++) {
      corners[3 * t + 2] = indices[3 * parts[t] + 2];
      corners[3 * t + 1] = indices[3 * parts[t] + 1];
      corners[3 * t] = indices[3 * parts[t]];
      gather(corners, t, triangle);
      rows[STRIDE * t + PART] = parts[t];
      copyCorners(triangle, 0, rows, STRIDE * t);
      Points.plane(triangle, rows, STRIDE * t + PLANE);
    }
  }

  private TreeBuilder boxTriangles(int[] indices) {
    TreeBuilder builder = new TreeBuilder();
    builder.begin(indices.length / 3);
    float[] triangle = new float[9];
    Aabb box = new Aabb();
    for (int part = 0; part < indices.length / 3; part++) {
      gather(indices, part, triangle);
      box.encloseTriangle(triangle);
      if (hasArea(triangle, box)) {
        builder.add(box, part);
      }
    }
    return builder;
  }

  private void gather(int[] indices, int triangle, float[] out) {
    gatherCorner(indices[3 * triangle + 2], out, 6);
    gatherCorner(indices[3 * triangle + 1], out, 3);
    gatherCorner(indices[3 * triangle], out, 0);
  }

  private void gatherCorner(int vertex, float[] out, int at) {
    out[at + 2] = vertices[3 * vertex + 2];
    out[at + 1] = vertices[3 * vertex + 1];
    out[at] = vertices[3 * vertex];
  }

  @Override
  public int count() {
    return triangleOfPart.length;
  }

  @Override
  public int vertexCount() {
    return vertices.length / 3;
  }

  @Override
  public boolean isPresent(int triangle) {
    return triangle < present;
  }

  @Override
  public int part(int triangle) {
    return (int) rows[STRIDE * triangle + PART];
  }

  @Override
  public int triangle(int part) {
    return triangleOfPart[part];
  }

  @Override
  public int vertex(int triangle, int corner) {
    return corners[3 * triangle + corner];
  }

  @Override
  public int neighbor(int triangle, int edge) {
    return neighbors[3 * triangle + edge];
  }

  @Override
  public boolean isOnSeam(int vertex) {
    return false;
  }

  @Override
  public void load(int triangle, float[] out) {
    copyCorners(rows, STRIDE * triangle, out, 0);
  }

  /** Spelt out, since a call to copy so few takes longer. */
  private static void copyCorners(float[] source, int from, float[] target, int to) {
    target[to + 8] = source[from + 8];
    target[to] = source[from];
    target[to + 1] = source[from + 1];
    target[to + 2] = source[from + 2];
    target[to + 3] = source[from + 3];
    target[to + 4] = source[from + 4];
    target[to + 5] = source[from + 5];
    target[to + 6] = source[from + 6];
    target[to + 7] = source[from + 7];
  }

  @Override
  public BoxTree tree() {
    return tree;
  }

  @Override
  public void find(Aabb box, TreeSearch found) {
    int near = found.find(tree, box);
    found.clear();
    for (int i = 0; i < near; i++) {
      int at = STRIDE * found.item(i);
      int apart =
          beside(at + 2, box.minZ, box.maxZ)
              | beside(at, box.minX, box.maxX)
              | beside(at + 1, box.minY, box.maxY);
      found.addUnless(found.item(i), apart);
    }
  }

  /** Returns 1 if one coordinate of all three corners is on one side of a range. */
  private int beside(int at, float min, float max) {
    float c = rows[at + 6];
    return Scalars.beside(rows[at], rows[at + 3], c, min, max);
  }

  @Override
  public void open(int item, TreeWalk walk, float limit, Aabb scratch, TreeSearch found) {
    found.clear();
    float sum = 0;
    for (long rest = walk.candidates(); rest != 0; rest &= rest - 1) {
      int triangle = item + Long.numberOfTrailingZeros(rest);
      // Asks for all of their cache lines at once, rather than one after another.
      sum += rows[STRIDE * triangle + PART] + rows[STRIDE * triangle];
      found.add(triangle);
    }
    found.touched += Float.floatToRawIntBits(sum);
  }

  /** A triangle has no area if rounding its coordinates could account for its height. */
  private static boolean hasArea(float[] triangle, Aabb box) {
    double x = box.maxX - box.minX;
    double y = box.maxY - box.minY;
    double z = box.maxZ - box.minZ;
    double size = x * x + y * y + z * z;
    double place = Vector3d.lengthSquared(box.minX, box.minY, box.minZ);
    double area = Points.squaredParallelogram(triangle);
    // Nearly all pass this cruder test, which takes no roots.
    return area > 0x1p-44 * size * (place + size) + 1e-80
        || Math.sqrt(area)
            > Math.sqrt(size) * Math.ulp((float) (Math.sqrt(place) + Math.sqrt(size)));
  }
}
