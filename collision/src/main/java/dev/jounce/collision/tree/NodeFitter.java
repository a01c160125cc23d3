package dev.jounce.collision.tree;

import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.tree.BoxTree.COUNT;
import static dev.jounce.collision.tree.BoxTree.FIRST;
import static dev.jounce.collision.tree.BoxTree.NODE;
import static dev.jounce.collision.tree.BoxTree.ORIGIN;
import static dev.jounce.collision.tree.BoxTree.SCALE;
import static dev.jounce.collision.tree.Rows.MAX;
import static dev.jounce.collision.tree.Rows.MIN;
import static dev.jounce.collision.tree.Rows.ROW;
import static dev.jounce.collision.tree.Rows.value;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/** Gives nodes the bounds, the cells and the tables that suit their children. */
final class NodeFitter {
  /** No axis gets cells finer than this share of the coarsest. */
  private static final float FINEST = 1 / 8f;

  private final float[] spans = new float[3];

  /** Fits a new node to its children's boxes, which are {@code stride} ints apart. */
  void fit(BoxTree tree, int node, int[] boxes, int first, int stride) {
    int[] nodes = tree.nodes;
    for (int axis = 0; axis < 3; axis++) {
      spanCells(nodes, node, axis, boxes, first, stride);
    }
    float least = FINEST * Math.max(spans[0], Math.max(spans[1], spans[2])) + 1e-12f;
    for (int axis = 0; axis < 3; axis++) {
      float span = Math.max(spans[axis], least);
      float middle = value(nodes, node + ORIGIN + axis);
      nodes[node + ORIGIN + axis] = floatToRawIntBits(middle - span / 2);
      nodes[node + SCALE + axis] = floatToRawIntBits((CellTables.CELLS - 1) / span);
    }
    refit(tree, node, boxes, first, stride);
  }

  /** Fits every node of a tree to its items' present boxes. The cells stay where they are. */
  static void refit(BoxTree tree) {
    for (int node = tree.end - NODE; node >= 0; node -= NODE) {
      int first = tree.nodes[node + FIRST];
      if (first >= 0) {
        refit(tree, node, tree.nodes, first, NODE);
      } else {
        refit(tree, node, tree.rows, ~first * ROW, ROW);
      }
    }
  }

  private static void refit(BoxTree tree, int node, int[] boxes, int first, int stride) {
    int end = first + stride * tree.nodes[node + COUNT];
    for (int axis = 0; axis < 3; axis++) {
      int min = Integer.MAX_VALUE;
      int max = Integer.MIN_VALUE;
      for (int at = first + axis; at < end; at += stride) {
        max = Math.max(max, rank(value(boxes, at + MAX)));
        min = Math.min(min, rank(value(boxes, at + MIN)));
      }
      tree.nodes[node + MIN + axis] = floatToRawIntBits(ofRank(min));
      tree.nodes[node + MAX + axis] = floatToRawIntBits(ofRank(max));
    }
    if (tree.hasTable(node)) {
      CellTables.fill(tree, node, boxes, first, stride);
    }
  }

  /**
   * Notes the middle and the span of the cells. They cover the children's centres and the smallest
   * child's size, so that a vast child does not make them coarse.
   */
  private void spanCells(int[] nodes, int node, int axis, int[] boxes, int first, int stride) {
    int lowest = Integer.MAX_VALUE;
    int highest = Integer.MIN_VALUE;
    int smallest = Integer.MAX_VALUE;
    for (int at = first + axis, last = first + stride * nodes[node + COUNT];
        at < last;
        at += stride) {
      float end = value(boxes, at + MAX);
      float start = value(boxes, at + MIN);
      int twiceCentre = rank(start + end);
      lowest = Math.min(twiceCentre, lowest);
      highest = Math.max(twiceCentre, highest);
      smallest = Math.min(smallest, floatToRawIntBits(end - start));
    }
    nodes[node + ORIGIN + axis] = floatToRawIntBits((ofRank(lowest) + ofRank(highest)) / 4);
    spans[axis] = (ofRank(highest) - ofRank(lowest)) / 2 + intBitsToFloat(smallest);
  }
}
