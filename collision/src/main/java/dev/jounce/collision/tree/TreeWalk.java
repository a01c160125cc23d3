package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.BoxTree.FIRST;
import static dev.jounce.collision.tree.BoxTree.NODE;
import static dev.jounce.collision.tree.BoxTree.WIDTH;
import static dev.jounce.collision.tree.Rows.ROW;
import static java.lang.Float.floatToRawIntBits;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import java.util.Arrays;

/**
 * One thread's walk through the items of a tree, near ones first, that lie in the way of a moving
 * box or round a still one. The caller tightens the limit as it finds hits.
 *
 * <p>How soon a box is reached is its <em>key</em>. Floats that are not negative order as their
 * bits do, so keys are ints, and their tests have no branch to mispredict.
 */
public final class TreeWalk {
  /** What {@link #next} returns at the end. */
  public static final int DONE = -1;

  /** Covers the rounding of coordinates, as a share of their size. */
  static final float ROUNDING = 0x1p-21f;

  /** Covers the rounding of keys, in units in the last place. */
  static final int SLACK = 16;

  /** The key of a box that is out of reach. */
  static final int MISS = Integer.MAX_VALUE;

  /** Added to a node whose nearest children have had their turn. */
  private static final int AGAIN = 1;

  private final Sweep sweep = new Sweep();
  private final Vicinity vicinity = new Vicinity();
  private final int[] loose = new int[ROW];
  private boolean moving;

  /** A key in the high half; in the low half a node, or the complement of an item. */
  private long[] stack = new long[4 * WIDTH];

  /** For each node on the stack, the key at which a moving box leaves it. */
  private int[] exits = new int[stack.length];

  private int top;
  private long candidates;

  /** See {@link BoxTree#prefetch}. */
  @SuppressWarnings("UnusedVariable")
  private int touched;

  /** Creates a walk that is at its end. */
  public TreeWalk() {}

  /**
   * Aims at what a box meets as it moves, after a shift by {@code from}. Limits are then multiples
   * of the direction.
   *
   * @param radius of a ball about the box's centre that holds the mover. It must be infinite unless
   *     the direction is of unit length
   */
  public void aimAlong(Aabb box, Vec3 from, Vec3 direction, float radius) {
    moving = true;
    sweep.aim(box, from, direction, radius);
  }

  /**
   * Aims at what is round a box. Limits are then squared distances, with each axis of the tree
   * stretched by a unit.
   */
  public void aimAround(Aabb box, float unitX, float unitY, float unitZ) {
    moving = false;
    vicinity.aim(box, unitX, unitY, unitZ);
  }

  /** Starts on a tree, with the latest aim. */
  public void start(BoxTree tree, float limit) {
    // Only a table needs the root's key.
    stack[0] = tree.hasTable(0) ? (long) key(tree.nodes, 0, bound(limit)) << 32 : 0;
    exits[0] = sweep.exit;
    top = 1;
  }

  /**
   * Returns the next item that may be within a finite limit, or {@link #DONE}. A bare tree gives
   * the first place of a leaf instead, with {@link #candidates}.
   */
  public int next(BoxTree tree, float limit) {
    int bound = bound(limit);
    while (top > 0) {
      long entry = stack[--top];
      int key = (int) (entry >>> 32);
      int link = (int) entry;
      if (key > bound) {
        continue;
      }
      if (link < 0) {
        return ~link;
      }
      int node = link & ~AGAIN;
      int first = tree.nodes[node + FIRST];
      if (top + 1 + WIDTH > stack.length) {
        stack = Arrays.copyOf(stack, 2 * stack.length);
        exits = Arrays.copyOf(exits, stack.length);
      }

      long near = children(tree, link, key, bound);
      if (first >= 0 && moving && tree.bare && Long.bitCount(near) == 1) {
        // Triangles lie close, so a lone child is nearly sure to be met. It inherits the keys.
        stack[top++] = ((long) key << 32) | (first + NODE * Long.numberOfTrailingZeros(near));
        continue;
      }
      if (first >= 0) {
        push(tree.nodes, first, NODE, near, bound);
        continue;
      }
      touched += tree.prefetch(node);
      if (!tree.bare) {
        long items = moving ? sweep.onBalls(tree.rows, ~first * ROW, near) : near;
        push(tree.rows, ~first * ROW, ROW, items, bound);
      } else if (near != 0) {
        candidates = near;
        return ~first;
      }
    }
    return DONE;
  }

  /** Returns a bit for each item of the latest leaf of a bare tree that may be within the limit. */
  public long candidates() {
    return candidates;
  }

  /** Whether a box that is in no tree may be within a limit. */
  public boolean reaches(Aabb box, float limit) {
    Rows.setBox(loose, 0, box);
    return key(loose, 0, bound(limit)) != MISS;
  }

  private static int bound(float limit) {
    return floatToRawIntBits(limit + 0f) + SLACK;
  }

  private int key(int[] boxes, int at, int bound) {
    return moving ? sweep.key(boxes, at, bound) : vicinity.key(boxes, at, bound);
  }

  private long children(BoxTree tree, int link, int key, int bound) {
    int node = link & ~AGAIN;
    if (!tree.hasTable(node)) {
      return tree.children(node);
    }
    return moving
        ? sweep.children(tree, node, key, Math.min(exits[top], bound))
        : childrenAround(tree, node, link != node, key, bound);
  }

  /**
   * Puts the farther children off, since the nearer ones usually bring a limit that rules them out.
   */
  private long childrenAround(BoxTree tree, int node, boolean again, int key, int bound) {
    if (again) {
      return vicinity.children(tree, node, bound) & ~vicinity.children(tree, node, key);
    }
    int look = vicinity.firstLook(tree.nodes, node, key);
    if (look < bound) {
      stack[top++] = ((long) look << 32) | (node + AGAIN);
    }
    return vicinity.children(tree, node, Math.min(look, bound));
  }

  /** Stacks those of some nodes or rows that are within a bound, with the nearest on top. */
  private void push(int[] boxes, int first, int stride, long children, int bound) {
    long[] stack = this.stack;
    int bottom = top;
    int size = bottom;
    for (long rest = children; rest != 0; rest &= rest - 1) {
      int at = first + stride * Long.numberOfTrailingZeros(rest);
      // A node may end in another cache line.
      int tail = boxes[at + stride - 1];
      touched += tail;
      int link = stride == NODE ? at : ~tail;
      int key = key(boxes, at, bound);
      stack[size] = ((long) key << 32) | Integer.toUnsignedLong(link);
      exits[size] = sweep.exit;
      size += (key - MISS) >>> 31;
    }
    top = size;
    for (int i = bottom + 1; i < size; i++) {
      long entry = stack[i];
      int exit = exits[i];
      int hole = i;
      for (; hole > bottom && stack[hole - 1] < entry; hole--) {
        stack[hole] = stack[hole - 1];
        exits[hole] = exits[hole - 1];
      }
      stack[hole] = entry;
      exits[hole] = exit;
    }
  }
}
