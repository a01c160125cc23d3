package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A bounding volume hierarchy in about 21 bytes a triangle.
 *
 * <p>It is a complete four-way heap, so it stores no links: node n has the children 4n + 1 to 4n +
 * 4, and the leaves, one for each triangle, come last. A corner of a box is three 20-bit
 * coordinates in one long, each below a guard bit, so that one subtraction compares all three.
 */
public final class TriangleTree {
  private static final int FIELD = 21;
  private static final int LAST_CELL = (1 << 20) - 1;
  private static final long GUARDS = pack(1 << 20, 1 << 20, 1 << 20);
  private static final long FAR_CORNER = pack(LAST_CELL, LAST_CELL, LAST_CELL);

  private final Aabb bounds;
  private final double cellsPerMetre;
  private final int firstLeaf;

  /** The low corner of each node, then the high corner with its guard bits set. */
  private final long[] boxes;

  /** Builds the tree, and puts the triangles of {@code corners} in the order of its leaves. */
  TriangleTree(float[] vertices, int[] corners, Aabb bounds) {
    this.bounds = bounds;
    float size =
        Math.max(
            bounds.maxX - bounds.minX,
            Math.max(bounds.maxY - bounds.minY, bounds.maxZ - bounds.minZ));
    // Spare cells at the ends take queries off the mesh, and the boxes that pad the heap.
    cellsPerMetre = (LAST_CELL - 3.0) / size;
    int count = corners.length / 3;
    firstLeaf = Math.max(1, (count + 1) / 3);
    boxes = new long[2 * (4 * firstLeaf + 1)];
    for (int node = 0; node < boxes.length / 2; node++) {
      boxes[2 * node] = FAR_CORNER;
      boxes[2 * node + 1] = GUARDS;
    }
    new Sorter(vertices, corners).distribute(0, 0);
    for (int corner = 0; corner < corners.length; corner++) {
      int v = 3 * corners[corner];
      long cell = cell(vertices[v], vertices[v + 1], vertices[v + 2]);
      include(firstLeaf + corner / 3, cell, cell);
    }
    for (int node = firstLeaf + count - 1; node > 0; node--) {
      include((node - 1) / 4, boxes[2 * node], boxes[2 * node + 1]);
    }
  }

  /** Finds the triangles whose bounds may overlap {@code box}, in ascending order. */
  public void query(Aabb box, Hits hits) {
    long low = cell(box.minX, box.minY, box.minZ);
    long high = cell(box.maxX, box.maxY, box.maxZ) | GUARDS;
    // Breadth first, a heap yields all its inner nodes before any leaf.
    int[] queue = hits.queue;
    queue[0] = 0;
    int head = 0;
    int tail = 1;
    while (head < tail && queue[head] < firstLeaf) {
      if (tail + 4 > queue.length) {
        queue = Arrays.copyOf(queue, 2 * queue.length);
        hits.queue = queue;
      }
      int child = 4 * queue[head++] + 1;
      queue[tail] = child;
      tail += overlaps(child, low, high);
      queue[tail] = child + 1;
      tail += overlaps(child + 1, low, high);
      queue[tail] = child + 2;
      tail += overlaps(child + 2, low, high);
      queue[tail] = child + 3;
      tail += overlaps(child + 3, low, high);
    }
    hits.start = head;
    hits.count = tail - head;
    hits.firstLeaf = firstLeaf;
  }

  /** Returns 1 or 0. A guard bit survives a subtraction unless its field borrows. */
  private int overlaps(int node, long low, long high) {
    long borrows = ~((high - boxes[2 * node]) & (boxes[2 * node + 1] - low)) & GUARDS;
    return (int) ((borrows - 1) >>> 63);
  }

  private long cell(float x, float y, float z) {
    return pack(cell(x, bounds.minX), cell(y, bounds.minY), cell(z, bounds.minZ));
  }

  /** Is monotonic, so boxes that overlap still do in cells. */
  private int cell(double coordinate, double origin) {
    return Math.max(0, Math.min(LAST_CELL - 1, (int) ((coordinate - origin) * cellsPerMetre + 1)));
  }

  private static long pack(long x, long y, long z) {
    return x | (y << FIELD) | (z << (2 * FIELD));
  }

  private void include(int node, long low, long high) {
    long newLow = 0;
    long newHigh = GUARDS;
    for (int axis = 0; axis < 3; axis++) {
      long mask = (long) LAST_CELL << (axis * FIELD);
      newLow |= Math.min(boxes[2 * node] & mask, low & mask);
      newHigh |= Math.max(boxes[2 * node + 1] & mask, high & mask);
    }
    boxes[2 * node] = newLow;
    boxes[2 * node + 1] = newHigh;
  }

  /** The reusable result of a query. */
  public static final class Hits {
    private int[] queue = new int[256];
    private int start;
    private int count;
    private int firstLeaf;

    /** Creates an empty result. */
    public Hits() {}

    /** Returns the number of triangles found. */
    public int count() {
      return count;
    }

    /** Returns the number of one of the triangles found. */
    public int triangle(int index) {
      return queue[start + index] - firstLeaf;
    }
  }

  /** Deals the triangles to the leaves by splitting their centres along the longest axis. */
  private final class Sorter {
    private final int[] corners;
    private final int[] unsorted;
    private final int[] order;
    private final long[] centers;
    private final int[] leafCounts = new int[boxes.length / 2];
    private final SplittableRandom pivots = new SplittableRandom(1);

    Sorter(float[] vertices, int[] corners) {
      this.corners = corners;
      unsorted = corners.clone();
      order = new int[corners.length / 3];
      centers = new long[order.length];
      float[] center = new float[3];
      for (int t = 0; t < order.length; t++) {
        for (int axis = 0; axis < 3; axis++) {
          float a = vertices[3 * corners[3 * t] + axis];
          float b = vertices[3 * corners[3 * t + 1] + axis];
          float c = vertices[3 * corners[3 * t + 2] + axis];
          center[axis] = (Math.min(a, Math.min(b, c)) + Math.max(a, Math.max(b, c))) / 2;
        }
        order[t] = t;
        centers[t] = cell(center[0], center[1], center[2]);
        leafCounts[firstLeaf + t] = 1;
      }
      for (int node = leafCounts.length - 1; node > 0; node--) {
        leafCounts[(node - 1) / 4] += leafCounts[node];
      }
    }

    void distribute(int node, int from) {
      if (node >= firstLeaf) {
        System.arraycopy(unsorted, 3 * order[from], corners, 3 * (node - firstLeaf), 3);
        return;
      }
      int child = 4 * node + 1;
      int middle = from + leafCounts[child] + leafCounts[child + 1];
      if (child < firstLeaf) {
        int to = from + leafCounts[node];
        split(from, middle, to);
        split(from, from + leafCounts[child], middle);
        split(middle, middle + leafCounts[child + 2], to);
      }
      int start = from;
      for (int i = child; i < child + 4 && leafCounts[i] > 0; i++) {
        distribute(i, start);
        start += leafCounts[i];
      }
    }

    /** Hoare's selection: no centre before {@code at} is left greater than one from it on. */
    private void split(int from, int at, int to) {
      long mask = longestAxis(from, to);
      int low = from;
      int high = to - 1;
      while (low < at && at <= high) {
        long pivot = centers[pivots.nextInt(low, high + 1)] & mask;
        int i = low;
        int j = high;
        while (i <= j) {
          while ((centers[i] & mask) < pivot) {
            i++;
          }
          while ((centers[j] & mask) > pivot) {
            j--;
          }
          if (i <= j) {
            swap(i++, j--);
          }
        }
        if (at <= j) {
          high = j;
        } else {
          low = i;
        }
      }
    }

    private long longestAxis(int from, int to) {
      int longest = -1;
      long mask = 0;
      for (int shift = 0; shift < 3 * FIELD; shift += FIELD) {
        int min = LAST_CELL;
        int max = 0;
        for (int i = from; i < to; i++) {
          int coordinate = (int) (centers[i] >>> shift) & LAST_CELL;
          min = Math.min(min, coordinate);
          max = Math.max(max, coordinate);
        }
        if (max - min > longest) {
          longest = max - min;
          mask = (long) LAST_CELL << shift;
        }
      }
      return mask;
    }

    private void swap(int i, int j) {
      long center = centers[i];
      centers[i] = centers[j];
      centers[j] = center;
      int triangle = order[i];
      order[i] = order[j];
      order[j] = triangle;
    }
  }
}
