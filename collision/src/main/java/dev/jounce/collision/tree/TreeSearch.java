package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.BoxTree.FIRST;
import static dev.jounce.collision.tree.BoxTree.NODE;
import static dev.jounce.collision.tree.BoxTree.WIDTH;
import static dev.jounce.collision.tree.Rows.ROW;
import static java.lang.Long.numberOfTrailingZeros;

import dev.jounce.collision.math.Aabb;
import java.util.Arrays;

/** One thread's search of trees for the items that overlap a box, and its latest result. */
public final class TreeSearch {
  private final Aabb probe = new Aabb();
  private int[] queue = new int[2 * WIDTH];
  private int[] items = new int[2 * WIDTH];
  private int count;

  /** Takes the results of loads that are made only to fill the cache, lest the JIT drop them. */
  public int touched;

  /** Creates an empty result. */
  public TreeSearch() {}

  /**
   * Finds the items that overlap or touch a finite box, and returns how many there are. A bare tree
   * also gives some that are only near it. Their order follows from the tree alone.
   */
  public int find(BoxTree tree, Aabb box) {
    int[] nodes = tree.nodes;
    Aabb probe = this.probe;
    probe.set(box.minX, box.minY, box.minZ, box.maxX + 0f, box.maxY + 0f, box.maxZ + 0f);
    count = 0;
    queue[0] = 0;
    // Breadth first, the loads of a level's nodes do not wait for each other.
    for (int head = 0, tail = tree.hasTable(0) ? 1 - Rows.misses(nodes, 0, probe) : 1;
        head < tail;
        head++) {
      int node = queue[head];
      int first = nodes[node + FIRST];

      long near = tree.overlapping(node, probe);
      if (first >= 0) {

        tail = enqueue(nodes, first, near, tail);
        continue;
      }
      touched += tree.prefetch(node);
      if (tree.bare) {
        addEach(~first, near);
      } else {
        addOverlapping(tree.rows, ~first * ROW, near);
      }
    }
    return count;
  }

  private int enqueue(int[] nodes, int first, long children, int size) {
    if (size + WIDTH > queue.length) {
      queue = Arrays.copyOf(queue, 2 * queue.length);
    }
    int tail = size;
    for (long rest = children; rest != 0; rest &= rest - 1) {
      int child = first + NODE * numberOfTrailingZeros(rest);
      queue[tail] = child;
      tail += 1 - Rows.misses(nodes, child, probe);
    }
    return tail;
  }

  private void addOverlapping(int[] rows, int first, long children) {
    reserve();
    int found = count;
    for (long rest = children; rest != 0; rest &= rest - 1) {
      int row = first + ROW * numberOfTrailingZeros(rest);
      items[found] = rows[row + Rows.ITEM];
      found += 1 - Rows.misses(rows, row, probe);
    }
    count = found;
  }

  /** Adds {@code first + i} to the result for each bit i of a mask. */
  private void addEach(int first, long mask) {
    reserve();
    int found = count;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      items[found++] = first + numberOfTrailingZeros(rest);
    }
    count = found;
  }

  /** Returns the number of items in the result. */
  public int count() {
    return count;
  }

  /** Returns one of the items in the result. */
  public int item(int index) {
    return items[index];
  }

  /** Empties the result. Its items can still be read, until others are added in their place. */
  public void clear() {
    count = 0;
  }

  /** Adds an item to the result. */
  public void add(int item) {
    addUnless(item, 0);
  }

  /** Adds an item if {@code missed} is 0 rather than 1, without a branch. */
  public void addUnless(int item, int missed) {
    if (count == items.length) {
      reserve();
    }
    items[count] = item;
    count += 1 - missed;
  }

  private void reserve() {
    if (count + WIDTH > items.length) {
      items = Arrays.copyOf(items, 2 * items.length);
    }
  }
}
