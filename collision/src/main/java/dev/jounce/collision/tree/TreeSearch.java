package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.BoxTree.LINK;
import static dev.jounce.collision.tree.BoxTree.MAX_X;
import static dev.jounce.collision.tree.BoxTree.MAX_Y;
import static dev.jounce.collision.tree.BoxTree.MAX_Z;
import static dev.jounce.collision.tree.BoxTree.MIN_X;
import static dev.jounce.collision.tree.BoxTree.MIN_Y;
import static dev.jounce.collision.tree.BoxTree.MIN_Z;
import static dev.jounce.collision.tree.BoxTree.WIDTH;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import dev.jounce.collision.math.Aabb;
import java.util.Arrays;

/** One thread's search of trees for the items that overlap a box, and its latest result. */
public final class TreeSearch {
  private int[] queue = new int[64];
  private int[] items = new int[64];
  private int count;

  /** Creates an empty result. */
  public TreeSearch() {}

  /**
   * Finds the items that overlap or touch a finite box, and returns how many there are. Their order
   * follows from the tree alone.
   */
  public int find(BoxTree tree, Aabb box) {
    int[] nodes = tree.nodes;
    float minX = box.minX;
    float minY = box.minY;
    float minZ = box.minZ;
    float maxX = box.maxX + 0f;
    float maxY = box.maxY + 0f;
    float maxZ = box.maxZ + 0f;
    int found = 0;
    int tail = 1;
    queue[0] = 0;
    // Breadth first, the loads of a level's nodes do not wait for each other.
    for (int head = 0; head < tail; head++) {
      int node = queue[head];
      int misses =
          misses(nodes, node + 3, minX, minY, minZ, maxX, maxY, maxZ) << 3
              | misses(nodes, node, minX, minY, minZ, maxX, maxY, maxZ)
              | misses(nodes, node + 1, minX, minY, minZ, maxX, maxY, maxZ) << 1
              | misses(nodes, node + 2, minX, minY, minZ, maxX, maxY, maxZ) << 2;
      if (Math.max(tail, found) + WIDTH > queue.length) {
        grow();
      }
      for (int hits = misses ^ 0b1111; hits != 0; hits &= hits - 1) {
        int link = nodes[node + LINK + Integer.numberOfTrailingZeros(hits)];
        queue[tail] = link;
        tail += ~link >>> 31;
        items[found] = ~link;
        found += link >>> 31;
      }
    }
    count = found;
    return found;
  }

  /** Returns the number of items in the result. */
  public int count() {
    return count;
  }

  /** Returns one of the items in the result. */
  public int item(int index) {
    return items[index];
  }

  /** Empties the result, for a caller that finds items by other means. */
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
      grow();
    }
    items[count] = item;
    count += 1 - missed;
  }

  /** Drops the first items of the result. */
  public void dropFirst(int dropped) {
    count -= dropped;
    for (int i = 0; i < count; i++) {
      items[i] = items[i + dropped];
    }
  }

  private void grow() {
    queue = Arrays.copyOf(queue, 2 * queue.length);
    items = Arrays.copyOf(items, queue.length);
  }

  /** Returns 1 if a slot is clear of a box, and otherwise 0. */
  private static int misses(
      int[] nodes,
      int slot,
      float minX,
      float minY,
      float minZ,
      float maxX,
      float maxY,
      float maxZ) {
    return (floatToRawIntBits(maxX - intBitsToFloat(nodes[slot + MIN_X]))
            | floatToRawIntBits(maxY - intBitsToFloat(nodes[slot + MIN_Y]))
            | floatToRawIntBits(maxZ - intBitsToFloat(nodes[slot + MIN_Z]))
            | floatToRawIntBits(intBitsToFloat(nodes[slot + MAX_X]) - minX)
            | floatToRawIntBits(intBitsToFloat(nodes[slot + MAX_Y]) - minY)
            | floatToRawIntBits(intBitsToFloat(nodes[slot + MAX_Z]) - minZ))
        >>> 31;
  }
}
