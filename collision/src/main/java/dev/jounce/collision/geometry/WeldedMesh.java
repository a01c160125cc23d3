package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.tree.BoxTree;
import dev.jounce.collision.tree.TreeBuilder;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.collision.tree.TreeWalk;
import java.util.Arrays;
import java.util.BitSet;

/** A mesh without repeated or unused vertices. Its triangles keep their numbers. */
public final class WeldedMesh implements Triangles {
  private static final double CELLS_PER_METRE = 65536;

  /** The vertices as flat xyz. */
  public final float[] vertices;

  /** The three vertices of each triangle. */
  public final int[] corners;

  /** Each triangle's unit normal and the normal's product with its points, four floats each. */
  final float[] planes;

  private final BitSet absent = new BitSet();
  private final int[] neighbors;
  private final BoxTree tree = new BoxTree();

  /**
   * Builds a mesh from finite points and indices that are in range. It takes over the indices.
   *
   * @throws IllegalArgumentException if no triangle has an area
   */
  public WeldedMesh(float[] points, int[] indices) {
    corners = indices;
    vertices = weld(points, indices);
    planes = new float[4 * count()];
    TreeBuilder builder = new TreeBuilder();
    builder.begin(count());
    float[] triangle = new float[9];
    Aabb box = new Aabb();
    for (int t = 0; t < count(); t++) {
      load(t, triangle);
      box.encloseTriangle(triangle);
      if (hasArea(Points.plane(triangle, planes, 4 * t), box)) {
        builder.add(box, t);
      } else {
        absent.set(t);
      }
    }
    if (absent.cardinality() == count()) {
      throw new IllegalArgumentException("indices must give at least one triangle with an area");
    }
    builder.build(tree);
    tree.trim();
    neighbors = new EdgeLinker(this).link();
  }

  @Override
  public int count() {
    return corners.length / 3;
  }

  @Override
  public int vertexCount() {
    return vertices.length / 3;
  }

  @Override
  public boolean isPresent(int triangle) {
    return !absent.get(triangle);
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
    copy(corners[3 * triangle + 2], out, 6);
    copy(corners[3 * triangle], out, 0);
    copy(corners[3 * triangle + 1], out, 3);
  }

  private void copy(int vertex, float[] out, int at) {
    out[at + 2] = vertices[3 * vertex + 2];
    out[at] = vertices[3 * vertex];
    out[at + 1] = vertices[3 * vertex + 1];
  }

  @Override
  public BoxTree tree() {
    return tree;
  }

  @Override
  public void find(Aabb box, TreeSearch found) {
    found.find(tree, box);
  }

  @Override
  public void open(int item, TreeWalk walk, float limit, Aabb scratch, TreeSearch found) {
    found.clear();
    found.add(item);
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
    return Math.round(points[3 * point + axis] * CELLS_PER_METRE);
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
