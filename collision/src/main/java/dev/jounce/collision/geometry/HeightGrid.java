package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.tree.BoxTree;
import dev.jounce.collision.tree.TreeBuilder;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.collision.tree.TreeWalk;
import java.util.BitSet;

/**
 * Heights at whole values of x and z, from which triangles are made as they are needed.
 *
 * <p>Cell {@code c = z * cellsX + x} has the triangles 2c, at its corner of least x and z, and 2c +
 * 1, which is the same turned by half a circle. The tree's items are square blocks of cells.
 */
public final class HeightGrid implements Triangles {
  private static final int BLOCK = 4;

  /** Row after row, with x running fastest. */
  public final float[] heights;

  public final int cellsX;
  public final int cellsZ;

  private final BitSet holes;
  private final BoxTree tree;

  /** Takes over finite heights, and the set of cells that are holes. */
  public HeightGrid(int samplesX, int samplesZ, float[] heights, BitSet holes) {
    this.heights = heights;
    this.holes = holes;
    cellsX = samplesX - 1;
    cellsZ = samplesZ - 1;
    TreeBuilder builder = new TreeBuilder();
    builder.begin(Math.ceilDiv(cellsX, BLOCK) * Math.ceilDiv(cellsZ, BLOCK));
    Aabb box = new Aabb();
    for (int z = 0; z < cellsZ; z += BLOCK) {
      for (int x = 0; x < cellsX; x += BLOCK) {
        bound(x, z, Math.min(x + BLOCK, cellsX), Math.min(z + BLOCK, cellsZ), box);
        builder.add(box, z * cellsX + x);
      }
    }
    tree = builder.build();
  }

  @Override
  public int count() {
    return 2 * cellsX * cellsZ;
  }

  @Override
  public int vertexCount() {
    return heights.length;
  }

  @Override
  public boolean isPresent(int triangle) {
    return !holes.get(triangle >> 1);
  }

  @Override
  public int part(int triangle) {
    return triangle;
  }

  @Override
  public int triangle(int part) {
    return part;
  }

  @Override
  public int vertex(int triangle, int corner) {
    int cell = triangle >> 1;
    int half = triangle & 1;
    return cell + cell / cellsX + ((corner >> 1) ^ half) + ((corner & 1) ^ half) * (cellsX + 1);
  }

  @Override
  public int neighbor(int triangle, int edge) {
    if (edge == 1) {
      return triangle ^ 1;
    }
    int step = 2 * (triangle & 1) - 1;
    int x = (triangle >> 1) % cellsX + (edge == 0 ? step : 0);
    int z = (triangle >> 1) / cellsX + (edge == 2 ? step : 0);
    if (x < 0 || x >= cellsX || z < 0 || z >= cellsZ) {
      return BORDER;
    }
    int cell = z * cellsX + x;
    return holes.get(cell) ? BORDER : 2 * cell + (~triangle & 1);
  }

  @Override
  public boolean isOnSeam(int vertex) {
    return vertex % (cellsX + 1) % cellsX == 0 || vertex / (cellsX + 1) % cellsZ == 0;
  }

  @Override
  public void load(int triangle, float[] out) {
    int half = triangle & 1;
    int cellZ = (triangle >> 1) / cellsX;
    int cellX = (triangle >> 1) - cellZ * cellsX;
    for (int k = 0; k < 3; k++) {
      int x = cellX + ((k >> 1) ^ half);
      int z = cellZ + ((k & 1) ^ half);
      out[3 * k] = x;
      out[3 * k + 1] = heights[z * (cellsX + 1) + x];
      out[3 * k + 2] = z;
    }
  }

  @Override
  public BoxTree tree() {
    return tree;
  }

  @Override
  public void find(Aabb box, TreeSearch found) {
    found.clear();
    int lastX = (int) Math.min(Math.floor(box.maxX), cellsX - 1);
    int lastZ = (int) Math.min(Math.floor(box.maxZ), cellsZ - 1);
    int firstX = (int) Math.max(Math.ceil(box.minX) - 1, 0);
    for (int z = (int) Math.max(Math.ceil(box.minZ) - 1, 0); z <= lastZ; z++) {
      for (int x = firstX; x <= lastX; x++) {
        int at = z * (cellsX + 1) + x;
        int next = at + cellsX + 1;
        int sides = side(at, box) & side(at + 1, box) & side(next, box) & side(next + 1, box);
        if (sides == 0) {
          addCell(z * cellsX + x, found);
        }
      }
    }
  }

  /** Returns 1 for a sample under a box, 2 for one over it, and otherwise 0. */
  private int side(int sample, Aabb box) {
    return (heights[sample] < box.minY ? 1 : 0) | (heights[sample] > box.maxY ? 2 : 0);
  }

  @Override
  public void open(int item, TreeWalk walk, float limit, Aabb scratch, TreeSearch found) {
    found.clear();
    int firstX = item % cellsX;
    int firstZ = item / cellsX;
    for (int z = firstZ; z < Math.min(firstZ + BLOCK, cellsZ); z++) {
      for (int x = firstX; x < Math.min(firstX + BLOCK, cellsX); x++) {
        bound(x, z, x + 1, z + 1, scratch);
        if (walk.reaches(scratch, limit)) {
          addCell(z * cellsX + x, found);
        }
      }
    }
  }

  private void addCell(int cell, TreeSearch found) {
    if (!holes.get(cell)) {
      found.add(2 * cell);
      found.add(2 * cell + 1);
    }
  }

  private void bound(int minX, int minZ, int maxX, int maxZ, Aabb out) {
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (int z = minZ; z <= maxZ; z++) {
      for (int x = minX; x <= maxX; x++) {
        low = Math.min(low, heights[z * (cellsX + 1) + x]);
        high = Math.max(high, heights[z * (cellsX + 1) + x]);
      }
    }
    out.set(minX, low, minZ, maxX, high, maxZ);
  }
}
