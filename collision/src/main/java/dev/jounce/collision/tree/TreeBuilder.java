package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.BoxTree.LINK;
import static dev.jounce.collision.tree.BoxTree.WIDTH;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Builds {@link BoxTree}s in linear time, and allocates only while its arrays or the tree's grow.
 *
 * <p>Items are sorted along Morton's curve, and a run is split where the codes' highest differing
 * bit changes (Lauterbach and others). A run of equal codes is coded again within its own bounds,
 * so far-flung clusters lose nothing. Items that span much of a run get a branch of their own.
 */
public final class TreeBuilder {
  /** The most items of a run. */
  public static final int RUN = 4;

  private static final int CELLS = 1 << 10;

  /** The most leaves of a branch that is kept in one piece. */
  private static final int BRANCH = 16;

  /** Each cell's number with two zeros after each of its bits. */
  private static final int[] SPREAD =
      IntStream.range(0, CELLS).map(cell -> Integer.expand(cell, 0x09249249)).toArray();

  private static final int LARGE = 1 << 30;
  private static final float LARGE_SHARE = 0.25f;
  private static final int MAX_INSERTION_SORTED = 40;

  private float[] boxes = new float[0];
  private int[] numbers = new int[0];

  /** A code in the high half and an index of the boxes in the low half. */
  private long[] keys = new long[0];

  private long[] spare = new long[0];
  private final int[] counts = new int[256];
  private final Vec3 low = new Vec3();
  private int count;
  private int run;

  /** A slot, and the start and end of its items, for each node that waits its turn. */
  private final IntList upper = new IntList();

  private final IntList branches = new IntList();
  private final float[] union = new float[6];

  /** Creates a builder without items. */
  public TreeBuilder() {}

  /** Forgets the items, and makes room for as many as are expected. */
  public void begin(int expected) {
    count = 0;
    reserve(expected);
  }

  /** Adds a finite box. Items are numbered from 0 in the order of these calls. */
  public void add(Aabb box) {
    add(box, count);
  }

  /** Adds a finite box as an item with a number of the caller's choice, which is not negative. */
  public void add(Aabb box, int item) {
    if (count == keys.length) {
      reserve(2 * count + 8);
    }
    box.store(boxes, 6 * count);
    numbers[count] = item;
    keys[count] = count;
    count++;
  }

  /** Replaces the contents of a tree with the items. */
  public void build(BoxTree tree) {
    run = 1;
    tree.clear(count);
    buildTree(tree);
  }

  /**
   * Replaces the contents of a tree with runs of up to {@link #RUN} items, for a caller that keeps
   * its items in the order that this returns. The tree's item for a run is {@code RUN} times its
   * start, plus its length less one.
   */
  public int[] buildRuns(BoxTree tree) {
    run = RUN;
    tree.clear(count / RUN);
    buildTree(tree);
    int[] order = new int[count];
    Arrays.setAll(order, i -> numbers[(int) keys[i]]);
    return order;
  }

  private void reserve(int items) {
    if (items > keys.length) {
      boxes = Arrays.copyOf(boxes, 6 * items);
      keys = Arrays.copyOf(keys, items);
      numbers = Arrays.copyOf(numbers, items);
      spare = new long[items];
    }
  }

  /**
   * The upper nodes go breadth first, so that those which every search visits share a few pages of
   * memory. Each small branch then goes in one piece.
   */
  private void buildTree(BoxTree tree) {
    upper.clear();
    branches.clear();
    buildNode(tree, 0, count);
    buildWaiting(tree, upper);
    buildWaiting(tree, branches);
    for (int at = upper.size() - 3; at >= 0; at -= 3) {
      tree.fit(upper.get(at));
    }
  }

  private void buildWaiting(BoxTree tree, IntList waiting) {
    for (int at = 0; at < waiting.size(); at += 3) {
      buildInner(tree, waiting.get(at), waiting.get(at + 1), waiting.get(at + 2));
    }
  }

  private void buildInner(BoxTree tree, int slot, int from, int to) {
    int child = buildNode(tree, from, to);
    tree.nodes[slot + LINK] = child;
    tree.fit(slot);
  }

  private int buildNode(BoxTree tree, int from, int to) {
    int node = tree.addNode();
    if (to - from <= WIDTH) {
      for (int i = from; i < to; i++) {
        buildChild(tree, node + i - from, i, i + 1, to - from);
      }
      return node;
    }
    // Up to three cuts, each of the longest run so far, unless that is a leaf already.
    int first = split(from, to);
    int second = to;
    int third = to;
    for (int cuts = 1; cuts < WIDTH - 1; cuts++) {
      int longest = Math.max(first - from, Math.max(second - first, to - second));
      if (longest > run) {
        int start = longest == first - from ? from : longest == second - first ? first : second;
        int cut = split(start, start + longest);
        third = Math.max(second, cut);
        second = Math.max(first, Math.min(second, cut));
        first = Math.min(first, cut);
      }
    }
    buildChild(tree, node, from, first, to - from);
    buildChild(tree, node + 1, first, second, to - from);
    buildChild(tree, node + 2, second, third, to - from);
    buildChild(tree, node + 3, third, to, to - from);
    return node;
  }

  private void buildChild(BoxTree tree, int slot, int from, int to, int parentSize) {
    if (run > 1 && to > from && to - from <= run) {
      System.arraycopy(boxes, 6 * (int) keys[from], union, 0, 6);
      for (int i = from + 1; i < to; i++) {
        for (int axis = 0, at = 6 * (int) keys[i]; axis < 3; axis++) {
          union[axis] = Math.min(union[axis], boxes[at + axis]);
          union[3 + axis] = Math.max(union[3 + axis], boxes[at + 3 + axis]);
        }
      }
      tree.setBox(slot, union, 0);
      tree.nodes[slot + LINK] = ~(RUN * from + to - from - 1);
    } else if (to - from == 1) {
      int at = 6 * (int) keys[from];
      tree.setBox(slot, boxes, at);
      tree.nodes[slot + LINK] = ~numbers[(int) keys[from]];
    } else if (to > from) {
      if (parentSize <= BRANCH * run) {
        buildInner(tree, slot, from, to);
      } else {
        IntList waiting = to - from > BRANCH * run ? upper : branches;
        waiting.add(slot);
        waiting.add(from);
        waiting.add(to);
      }
    }
  }

  /** Returns where to cut a run of at least two items. */
  private int split(int from, int to) {
    if (to - from > 2 && differingBit(from, to) == 0) {
      encode(from, to);
      sort(from, to);
    }
    long bit = differingBit(from, to);
    if (bit == 0) {
      return (from + to) >>> 1;
    }
    int last = from;
    for (int span = to - from; span > 1; span -= span >>> 1) {
      int half = span >>> 1;
      last += half & (int) (((keys[last + half] & bit) - 1) >> 63);
    }
    return last + 1;
  }

  private long differingBit(int from, int to) {
    return Long.highestOneBit((keys[from] ^ keys[to - 1]) >>> 32) << 32;
  }

  private void encode(int from, int to) {
    float minX = Float.POSITIVE_INFINITY;
    float minY = minX;
    float minZ = minX;
    float maxX = Float.NEGATIVE_INFINITY;
    float maxY = maxX;
    float maxZ = maxX;
    for (int i = from; i < to; i++) {
      int at = 6 * (int) keys[i];
      float z = boxes[at + 5] + boxes[at + 2];
      float x = boxes[at] + boxes[at + 3];
      float y = boxes[at + 1] + boxes[at + 4];
      minX = Scalars.min(x, minX);
      minY = Scalars.min(y, minY);
      minZ = Scalars.min(z, minZ);
      maxX = Scalars.max(x, maxX);
      maxY = Scalars.max(y, maxY);
      maxZ = Scalars.max(z, maxZ);
    }
    low.set(minX, minY, minZ);
    float extent = Math.max(maxX - minX, Math.max(maxY - minY, maxZ - minZ));
    // In a short run, every item spans much of it.
    float largeSize = to - from > BRANCH ? LARGE_SHARE * extent / 2 : Float.POSITIVE_INFINITY;
    if (encode(from, to, extent, largeSize) > (to - from) / 4) {
      encode(from, to, extent, Float.POSITIVE_INFINITY);
    }
  }

  /** Codes twice each centre, and returns how many items are larger than a size. */
  private int encode(int from, int to, float extent, float largeSize) {
    float scale = (CELLS - 1) / (extent + 1e-30f);
    int large = 0;
    for (int i = from; i < to; i++) {
      int item = (int) keys[i];
      int at = 6 * item;
      int tooLarge =
          Scalars.signBit(largeSize - (boxes[at + 5] - boxes[at + 2]))
              | Scalars.signBit(largeSize - (boxes[at + 3] - boxes[at]))
              | Scalars.signBit(largeSize - (boxes[at + 4] - boxes[at + 1]));
      int code =
          (SPREAD[(int) ((boxes[at] + boxes[at + 3] - low.x) * scale)] << 2)
              | (SPREAD[(int) ((boxes[at + 1] + boxes[at + 4] - low.y) * scale)] << 1)
              | SPREAD[(int) ((boxes[at + 2] + boxes[at + 5] - low.z) * scale)];
      large += tooLarge;
      keys[i] = ((long) (tooLarge == 0 ? code : LARGE) << 32) | item;
    }
    return large;
  }

  private void sort(int from, int to) {
    if (to - from > MAX_INSERTION_SORTED) {
      for (int shift = 32; shift < 64; shift += 16) {
        sortByByte(keys, spare, from, to, shift);
        sortByByte(spare, keys, from, to, shift + 8);
      }
      return;
    }
    for (int i = from + 1; i < to; i++) {
      long key = keys[i];
      int hole = i;
      for (; hole > from && keys[hole - 1] > key; hole--) {
        keys[hole] = keys[hole - 1];
      }
      keys[hole] = key;
    }
  }

  private void sortByByte(long[] source, long[] target, int from, int to, int shift) {
    Arrays.fill(counts, 0);
    for (int i = from; i < to; i++) {
      counts[(int) (source[i] >>> shift) & 0xFF]++;
    }
    for (int digit = 0, start = from; digit < counts.length; digit++) {
      int size = counts[digit];
      counts[digit] = start;
      start += size;
    }
    for (int i = from; i < to; i++) {
      target[counts[(int) (source[i] >>> shift) & 0xFF]++] = source[i];
    }
  }
}
