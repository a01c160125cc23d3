package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.BoxTree.COUNT;
import static dev.jounce.collision.tree.BoxTree.FIRST;
import static dev.jounce.collision.tree.BoxTree.NODE;
import static dev.jounce.collision.tree.BoxTree.PARENT;
import static dev.jounce.collision.tree.BoxTree.WIDTH;
import static dev.jounce.collision.tree.Rows.ROW;

import dev.jounce.collision.math.Aabb;
import java.util.Arrays;

/**
 * Builds {@link BoxTree}s in linear time, and allocates only while its arrays or the tree's grow.
 */
public final class TreeBuilder {

  /** Uneven cuts leave about half as many items in a branch as it may hold. */
  private static final int BRANCHING = WIDTH / 2;

  /** The items so far. */
  int[] rows = {};

  int count;

  private final MortonOrder order = new MortonOrder();
  private final int[] cuts = new int[WIDTH + 1];
  private final NodeFitter fitter = new NodeFitter();

  /** Creates a builder without items. */
  public TreeBuilder() {}

  /** Forgets the items, and makes room for as many as are expected. */
  public void begin(int expected) {
    count = 0;
    reserve(expected);
  }

  /** Adds a finite box as an item with a number of the caller's choice, which is not negative. */
  public void add(Aabb box, int item) {
    int at = addRow();
    Rows.set(rows, at, box, Float.POSITIVE_INFINITY, item);
  }

  /** Returns the number of items. */
  public int count() {
    return count;
  }

  /** Makes room for one more item, and returns the offset of its row. */
  int addRow() {
    if (count * ROW == rows.length) {
      reserve(count + count / 2 + 8);
    }
    return ROW * count++;
  }

  /** Returns a new tree of the items. */
  public BoxTree build() {
    BoxTree tree = new BoxTree();
    build(tree, 0);
    return tree;
  }

  /**
   * Returns a new bare tree of the items.
   *
   * @param items receives their numbers, in the tree's order
   */
  public BoxTree buildBare(int[] items) {
    BoxTree tree = new BoxTree();
    tree.bare = true;
    tree.rows = new int[WIDTH * ROW];
    build(tree, 0);
    for (int place = 0; place < count; place++) {
      items[place] = rows[ROW * order.rowAt(place) + Rows.ITEM];
    }
    return tree;
  }

  /** Replaces a tree's contents. An array that must grow gets {@code spare} quarters more. */
  void build(BoxTree tree, int spare) {
    order.begin(rows, count);
    tree.end = NODE;
    if (count == 0) {
      Rows.empty(tree.nodes, 0);
      tree.nodes[COUNT] = 0;
      return;
    }
    tree.nodes[FIRST] = ~0;
    tree.nodes[COUNT] = count;

    for (int node = 0; node < tree.end; node += NODE) {
      if (tree.nodes[node + COUNT] > WIDTH) {
        divide(tree, node);
      }
    }
    int tables = tree.end == NODE && !tree.hasTable(0) ? 0 : BoxTree.tableOf(tree.end);
    if (tables > tree.tables.length) {
      tree.tables = new long[tables + tables / 4 * spare];
    }
    if (!tree.bare && count * ROW > tree.rows.length) {
      tree.rows = new int[(count + count / 4 * spare) * ROW];
    }
    for (int node = tree.end - NODE; node >= 0; node -= NODE) {
      finish(tree, node);
    }
  }

  private void reserve(int items) {
    if (items * ROW > rows.length) {
      rows = Arrays.copyOf(rows, items * ROW);
    }
  }

  /** Hands a leaf's items down to new leaves, by cutting the longest run until all are short. */
  private void divide(BoxTree tree, int node) {
    int items = tree.nodes[node + COUNT];
    long longestAllowed = WIDTH;
    while (longestAllowed * BRANCHING < items) {
      longestAllowed *= BRANCHING;
    }
    cuts[0] = ~tree.nodes[node + FIRST];
    cuts[1] = cuts[0] + items;
    int runs = 1;
    for (int run = 0; runs < WIDTH && length(run) > longestAllowed; run = longest(runs)) {
      int cut = order.split(cuts[run], cuts[run + 1]);
      System.arraycopy(cuts, run + 1, cuts, run + 2, runs++ - run);
      cuts[run + 1] = cut;
    }
    if (tree.end + runs * NODE > tree.nodes.length) {
      tree.nodes = Arrays.copyOf(tree.nodes, tree.end + tree.end / NODE / 4 * NODE + runs * NODE);
    }
    tree.nodes[node + FIRST] = tree.end;
    tree.nodes[node + COUNT] = runs;
    for (int run = 0; run < runs; run++, tree.end += NODE) {
      tree.nodes[tree.end + FIRST] = ~cuts[run];
      tree.nodes[tree.end + COUNT] = length(run);
      tree.nodes[tree.end + PARENT] = node;
    }
  }

  private int length(int run) {
    return cuts[run + 1] - cuts[run];
  }

  private int longest(int runs) {
    int best = 0;
    for (int run = 1; run < runs; run++) {
      best = Math.max(best, run & ((length(best) - length(run)) >> 31));
    }
    return best;
  }

  /** Gives a node, whose children are finished, its bounds, cells and table. */
  private void finish(BoxTree tree, int node) {
    int first = tree.nodes[node + FIRST];
    if (first >= 0) {
      fitter.fit(tree, node, tree.nodes, first, NODE);
      return;
    }
    // A bare tree keeps one leaf's rows at a time.
    int start = tree.bare ? 0 : ~first * ROW;
    for (int i = 0; i < tree.nodes[node + COUNT]; i++) {
      Rows.copy(rows, ROW * order.rowAt(~first + i), tree.rows, start + i * ROW);
    }
    fitter.fit(tree, node, tree.rows, start, ROW);
  }
}
