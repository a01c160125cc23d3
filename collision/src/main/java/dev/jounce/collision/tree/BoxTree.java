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

  /** Returns a bit for each child of a node that may overlap a box. */
  long overlapping(int node, Aabb box) {
    return hasTable(node) ? CellTables.overlapping(this, node, box) : children(node);
  }

  boolean hasTable(int node) {
    return nodes[node + COUNT] > FEW;
  }

  static int tableOf(int node) {
    return node * (CellTables.SIZE / NODE);
  }

  /**
   * Starts to load a leaf's items, so that a large tree's cache misses overlap with those of the
   * leaf's table. The caller must store the result, or the compiler drops the loads.
   */
  int prefetch(int leaf) {
    if (bare || end < CACHED * NODE) {
      return 0;
    }
    int first = ~nodes[leaf + FIRST];
    int last = first + nodes[leaf + COUNT] - 1;

    int sum = 0;
    for (int at = first * ROW; at <= last * ROW; at += 2 * ROW) {
      sum += rows[at];
    }
    return sum;
  }

  /** Returns a bit for each child of a node. */
  long children(int node) {
    int count = nodes[node + COUNT];
    return count == WIDTH ? -1 : (1L << count) - 1;
  }

  /** Makes ready for the item at a place in a leaf to get a new box. Bounds only grow. */
  void follow(int leaf, int place, Aabb box, Aabb scratch) {
    CellTables.move(this, leaf, place - ~nodes[leaf + FIRST], rows, place * ROW, box);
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
