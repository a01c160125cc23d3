package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.tree.BoxTree;
import dev.jounce.collision.tree.TreeBuilder;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.collision.tree.TreeWalk;
import java.util.Arrays;

/**
 * A mesh without repeated vertices. Its triangles are in the order of its tree, each with its own
 * copy of its corners, so that a search that has reached a leaf misses the cache only once more.
 * Triangles without an area come last.
 */
public final class WeldedMesh implements Triangles {
  private static final double CELLS_PER_METRE = 65536;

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
    vertices = weld(given, indices);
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

    float[] triangle = new float[9];
    for (int t = 0; t < count; t++) {
      corners[3 * t] = indices[3 * parts[t]];
      corners[3 * t + 1] = indices[3 * parts[t] + 1];
      corners[3 * t + 2] = indices[3 * parts[t] + 2];
      gather(corners, t, triangle);
      for (int i = 0; i < 9; i++) {
        rows[STRIDE * t + i] = triangle[i];
      }
      rows[STRIDE * t + PART] = parts[t];
      Points.plane(triangle, rows, STRIDE * t + PLANE);
    }
    neighbors = new EdgeLinker(this).link();
  }

  private TreeBuilder boxTriangles(int[] indices) {
    TreeBuilder builder = new TreeBuilder();
    builder.begin(indices.length / 3);
    float[] triangle = new float[9];
    Aabb box = new Aabb();
    for (int part = 0; part < indices.length / 3; part++) {
      gather(indices, part, triangle);
      box.encloseTriangle(triangle);
      if (hasArea(Points.plane(triangle, triangle, 0), box)) {
        builder.add(box, part);
      }
    }
    return builder;
  }

  private void gather(int[] indices, int triangle, float[] out) {
    for (int k = 0; k < 3; k++) {
      int at = 3 * indices[3 * triangle + k];
      out[3 * k] = vertices[at];
      out[3 * k + 1] = vertices[at + 1];
      out[3 * k + 2] = vertices[at + 2];
    }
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
    int at = STRIDE * triangle;
    out[8] = rows[at + 8];
    out[0] = rows[at];
    out[1] = rows[at + 1];
    out[2] = rows[at + 2];
    out[3] = rows[at + 3];
    out[4] = rows[at + 4];
    out[5] = rows[at + 5];
    out[6] = rows[at + 6];
    out[7] = rows[at + 7];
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
    scratch.minX = sum;
  }

  /** Renumbers the indices, in the order of first use, and returns their vertices. */
  private static float[] weld(float[] points, int[] indices) {
    int[] numbers = new int[points.length / 3];
    Arrays.fill(numbers, -1);
    int[] sources = new int[Math.min(numbers.length, indices.length)];
    HashChains chains = new HashChains(sources.length);
    int count = 0;
    for (int i = 0; i < indices.length; i++) {
      int point = indices[i];
      if (numbers[point] < 0) {
        long key =
            HashChains.key(
                HashChains.key(cell(points, point, 0), cell(points, point, 1)),
                cell(points, point, 2));
        int vertex = chains.first(key);
        while (vertex >= 0 && !sameCell(points, point, sources[vertex])) {
          vertex = chains.next(vertex);
        }
        if (vertex < 0) {
          vertex = count++;
          sources[vertex] = point;
          chains.add(key, vertex);
        }
        numbers[point] = vertex;
      }
      indices[i] = numbers[point];
    }
    return Points.select(points, Arrays.copyOf(sources, count));
  }

  private static long cell(float[] points, int point, int axis) {
    return (long) Math.floor(points[3 * point + axis] * CELLS_PER_METRE + 0.5);
  }

  private static boolean sameCell(float[] points, int a, int b) {
    return cell(points, a, 0) == cell(points, b, 0)
        && cell(points, a, 1) == cell(points, b, 1)
        && cell(points, a, 2) == cell(points, b, 2);
  }

  /** A triangle has no area if rounding its coordinates could account for its height. */
  private static boolean hasArea(double twiceArea, Aabb box) {
    float x = box.maxX - box.minX;
    float y = box.maxY - box.minY;
    float z = box.maxZ - box.minZ;
    double size = Math.sqrt(x * x + y * y + z * z);
    double place = Math.sqrt(box.minX * box.minX + box.minY * box.minY + box.minZ * box.minZ);
    return twiceArea > size * Math.ulp((float) (place + size));
  }
}
