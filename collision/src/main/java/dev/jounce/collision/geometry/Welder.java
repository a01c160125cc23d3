package dev.jounce.collision.geometry;

import java.util.Arrays;

/** Merges the points of a mesh that share a cell of a fine grid. */
final class Welder {
  private static final double CELLS_PER_METRE = 65536;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final int BATCH = 64;

  private final float[] points;

  /** The points that are used, in the order of first use; then the first point of each vertex. */
  private final int[] sources;

  /**
   * An open hash table of vertices: part of a hash in the high half, and one more than a number.
   */
  private final long[] table;

  private int vertexCount;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the early loads.
  private long touched;

  private Welder(float[] points, int[] sources, int used) {
    this.points = points;
    this.sources = sources;
    table = new long[2 * Integer.highestOneBit(used + used / 2)];
  }

  /** Renumbers the indices, in the order of first use, and returns their vertices. */
  static float[] weld(float[] points, int[] indices) {
    int[] numbers = new int[points.length / 3];
    int[] sources = new int[Math.min(numbers.length, indices.length) + 1];
    int used = 0;
    for (int point : indices) {
      sources[used] = point;
      used += 1 - numbers[point];
      numbers[point] = 1;
    }
    Welder welder = new Welder(points, sources, used);
    long[] hashes = new long[BATCH];
    for (int first = 0; first < used; first += BATCH) {
      welder.number(first, Math.min(BATCH, used - first), hashes, numbers);
    }
    for (int i = 0; i < indices.length; i++) {
      indices[i] = numbers[indices[i]];
    }
    return Points.select(points, Arrays.copyOf(sources, welder.vertexCount));
  }

  /** Looks into the table for a whole batch first, so that its cache misses overlap. */
  private void number(int first, int count, long[] hashes, int[] numbers) {
    for (int i = 0; i < count; i++) {
      int at = 3 * sources[first + i];
      hashes[i] = mix(mix(mix(cell(at)) + cell(at + 1)) + cell(at + 2));
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += table[(int) hashes[i] & (table.length - 1)];
    }
    touched = sum;
    for (int i = 0; i < count; i++) {
      int point = sources[first + i];
      numbers[point] = vertexOf(point, hashes[i]);
    }
  }

  private int vertexOf(int point, long hash) {
    int slot = (int) hash & (table.length - 1);
    for (; table[slot] != 0; slot = (slot + 1) & (table.length - 1)) {
      int vertex = (int) table[slot] - 1;
      if ((table[slot] ^ hash) >>> 32 == 0 && shareCell(3 * point, 3 * sources[vertex])) {
        return vertex;
      }
    }
    sources[vertexCount++] = point;
    table[slot] = (hash >>> 32 << 32) | vertexCount;
    return vertexCount - 1;
  }

  private static long mix(long value) {
    long mixed = value * GOLDEN_RATIO;
    mixed = (mixed ^ (mixed >>> 32)) * GOLDEN_RATIO;
    return mixed ^ (mixed >>> 32);
  }

  private long cell(int at) {
    return (long) Math.floor(points[at] * CELLS_PER_METRE + 0.5);
  }

  private boolean shareCell(int a, int b) {
    return cell(a) == cell(b) && cell(a + 1) == cell(b + 1) && cell(a + 2) == cell(b + 2);
  }
}
