package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.Rows.ROW;

import dev.jounce.collision.math.Aabb;

/**
 * A bounding volume hierarchy over numbered boxes, called items, whose nodes have up to 64
 * children. A {@link TreeBuilder} fills it, and any number of threads may search it, each with its
 * own {@link TreeSearch} or {@link TreeWalk}.
 *
 * <p>A node's children are all nodes or all items, and lie next to each other. Its {@link
 * CellTables table} says, in six loads, which of them may overlap a box. A <em>bare</em> tree keeps
 * no boxes for its items, and names them by their places in its own order.
 */
public final class BoxTree {
  static final int WIDTH = Long.SIZE;

  // A node is its bounds, as in a row, and then these.

  /** For each axis, the bits of where its cells start, and then of how many go to the metre. */
  static final int ORIGIN = 6;

  static final int SCALE = 9;

  /** The offset of its first child, or the complement of its first item's place. */
  static final int FIRST = 12;

  static final int COUNT = 13;
  static final int PARENT = 14;
  static final int NODE = 16;

  /** This many children are tested sooner one by one than through a table. */
  static final int FEW = 6;

  /** A tree of fewer nodes is taken to be in the cache. */
  private static final int CACHED = 256;

  /** The root is at 0, and nodes come after their parents. */
  int[] nodes = new int[NODE];

  /** In the order of the nodes. */
  long[] tables = {};

  /** The items by place, unless the tree is bare. */
  int[] rows = {};

  /** The offset past the last node. */
  int end = NODE;

  boolean bare;

  /** Creates a tree without items. */
  public BoxTree() {
    Rows.empty(nodes, 0);
  }

  /** Writes the bounds of all items. Without any, the minima exceed the maxima. */
  public void bounds(Aabb out) {
    Rows.getBox(nodes, 0, out);
  }

  /** Returns the place of a leaf's first item. */
  public int firstPlace(int leaf) {
    return ~nodes[leaf + FIRST];
  }

  /** Returns the place of a leaf's last item. */
  public int lastPlace(int leaf) {
    return firstPlace(leaf) + nodes[leaf + COUNT] - 1;
  }

  /** Returns a bit for each child of a node that may overlap a box. */
  public long overlapping(int node, Aabb box) {
    return hasTable(node) ? CellTables.overlapping(this, node, box) : children(node);
  }

  boolean hasTable(int node) {
    return nodes[node + COUNT] > FEW;
  }

  static int tableOf(int node) {
    return node * (CellTables.SIZE / NODE);
  }

  /**
   * Starts the loads that some children of a node will need, so that a large tree's cache misses
   * overlap. The caller must store the result, or the compiler drops them.
   */
  long prefetch(int node, long children) {
    long sum = 0;
    if (end > CACHED * NODE && (PF & 1) != 0) {
      for (long rest = children; rest != 0; rest &= rest - 1) {
        int t = tableOf(nodes[node + FIRST] + NODE * Long.numberOfTrailingZeros(rest));
        sum += tables[t + 16] + tables[t + 48] + tables[t + 80];
      }
    }
    return sum;
  }

  public static final int PF = 7;

  /** Does the same for all of a leaf. */
  long prefetchLeaf(int leaf) {
    long sum = 0;
    if (end > CACHED * NODE && (PF & 2) != 0) {
      for (int at = firstPlace(leaf) * ROW; at <= lastPlace(leaf) * ROW; at += 2 * ROW) {
        sum += rows[at];
      }
    }
    return sum;
  }

  /** Returns a bit for each child of a node. */
  long children(int node) {
    return -1L >>> -nodes[node + COUNT];
  }

  /** Gives the item at a place in a leaf a new box. Bounds grow to hold it, and never shrink. */
  void move(int leaf, int place, Aabb box, float radius, Aabb scratch) {
    CellTables.move(this, leaf, place - ~nodes[leaf + FIRST], rows, place * ROW, box);
    Rows.set(rows, place * ROW, box, radius, rows[place * ROW + Rows.ITEM]);
    for (int node = leaf; !Rows.holds(nodes, node, box); node = nodes[node + PARENT]) {
      Rows.getBox(nodes, node, scratch);
      scratch.include(box);
      if (node == 0) {
        Rows.setBox(nodes, node, scratch);
        return;
      }
      int parent = nodes[node + PARENT];
      CellTables.move(this, parent, (node - nodes[parent + FIRST]) / NODE, nodes, node, scratch);
      Rows.setBox(nodes, node, scratch);
    }
  }
}
