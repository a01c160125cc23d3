package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.BoxTree.ORIGIN;
import static dev.jounce.collision.tree.BoxTree.SCALE;
import static dev.jounce.collision.tree.BoxTree.tableOf;
import static dev.jounce.collision.tree.Rows.MAX;
import static dev.jounce.collision.tree.Rows.MIN;
import static dev.jounce.collision.tree.Rows.value;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Scalars;
import java.util.Arrays;

/**
 * Tests all the children of a node at once.
 *
 * <p>Each axis of a node is cut into cells, of which the outer two have no end. For each cell the
 * table has two masks, with a bit for each child: of those that have begun by that cell, and of
 * those that have not yet ended. Six masks, one for each side of a box, leave the children that may
 * overlap it.
 */
final class CellTables {
  static final int CELLS = 16;

  /** The longs of one table. */
  static final int SIZE = 6 * CELLS;

  private static final int AXIS = 2 * CELLS;
  private static final int BEGUN = 0;
  private static final int UNENDED = 1;

  /** Adding this rounds a small float, and leaves the whole number in the low bits. */
  private static final float ROUNDER = 0x1p23f;

  private static final int FIRST_CELL = Float.floatToRawIntBits(ROUNDER);

  private CellTables() {}

  /** Returns the children of a node that may overlap a box. */
  static long overlapping(BoxTree tree, int node, Aabb box) {
    int[] nodes = tree.nodes;
    int table = tableOf(node);
    return between(
            tree.tables,
            table,
            2,
            inCells(nodes, node, 2, box.minZ),
            inCells(nodes, node, 2, box.maxZ))
        & between(
            tree.tables,
            table,
            0,
            inCells(nodes, node, 0, box.minX),
            inCells(nodes, node, 0, box.maxX))
        & between(
            tree.tables,
            table,
            1,
            inCells(nodes, node, 1, box.minY),
            inCells(nodes, node, 1, box.maxY));
  }

  /** Returns the children that may reach into a stretch of an axis, which is given in cells. */
  static long between(long[] tables, int table, int axis, float low, float high) {
    return tables[table + axis * AXIS + BEGUN + 2 * cell(high)]
        & tables[table + axis * AXIS + UNENDED + 2 * cell(low)];
  }

  /** Never decreases as the coordinate grows, so rounding cannot hide an overlap. */
  static float inCells(int[] nodes, int node, int axis, float coordinate) {
    return (coordinate - value(nodes, node + ORIGIN + axis)) * value(nodes, node + SCALE + axis);
  }

  /** Whether a box reaches the part of a node that its cells divide. */
  static boolean reachesCells(int[] nodes, int node, Aabb box) {
    return (outside(nodes, node, 0, box.minX, box.maxX)
            | outside(nodes, node, 1, box.minY, box.maxY)
            | outside(nodes, node, 2, box.minZ, box.maxZ))
        == 0;
  }

  private static int outside(int[] nodes, int node, int axis, float min, float max) {
    return Scalars.signBit(inCells(nodes, node, axis, max))
        | Scalars.signBit(CELLS - inCells(nodes, node, axis, min));
  }

  /** Fills a node's table from its children's boxes, which are {@code stride} ints apart. */
  static void fill(BoxTree tree, int node, int[] boxes, int first, int stride) {
    int[] nodes = tree.nodes;
    long[] tables = tree.tables;
    int table = tableOf(node);
    long children = tree.children(node);
    Arrays.fill(tables, table, table + SIZE, 0);
    for (int axis = 0; axis < 3; axis++, table += AXIS) {
      float origin = value(nodes, node + ORIGIN + axis);
      float scale = value(nodes, node + SCALE + axis);
      int at = first + axis;
      for (long bit = 1, end = children + 1; bit != end; bit <<= 1, at += stride) {
        tables[table + UNENDED + 2 * cell((value(boxes, at + MAX) - origin) * scale)] |= bit;
        tables[table + BEGUN + 2 * cell((value(boxes, at + MIN) - origin) * scale)] |= bit;
      }
      long begun = 0;
      long unended = children;
      for (at = table; at < table + AXIS; at += 2) {
        long ending = tables[at + UNENDED];
        begun |= tables[at + BEGUN];
        tables[at + BEGUN] = begun;
        tables[at + UNENDED] = unended;
        unended ^= ending;
      }
    }
  }

  /** Follows a child of a node from the box that it has at an offset to a new one. */
  static void move(BoxTree tree, int node, int child, int[] boxes, int at, Aabb box) {
    if (tree.hasTable(node)) {
      long bit = 1L << child;
      moveAlong(tree, node, bit, 0, boxes, at, box.minX, box.maxX);
      moveAlong(tree, node, bit, 1, boxes, at, box.minY, box.maxY);
      moveAlong(tree, node, bit, 2, boxes, at, box.minZ, box.maxZ);
    }
  }

  private static void moveAlong(
      BoxTree tree, int node, long bit, int axis, int[] boxes, int at, float min, float max) {
    int[] nodes = tree.nodes;
    int table = tableOf(node) + axis * AXIS;
    flip(
        tree.tables,
        table + BEGUN,
        cell(inCells(nodes, node, axis, value(boxes, at + MIN + axis))),
        cell(inCells(nodes, node, axis, min)),
        bit);
    flip(
        tree.tables,
        table + UNENDED + 2,
        cell(inCells(nodes, node, axis, value(boxes, at + MAX + axis))),
        cell(inCells(nodes, node, axis, max)),
        bit);
  }

  /** Flips a bit from the lower of two cells up to, but not in, the higher. */
  private static void flip(long[] tables, int masks, int one, int other, long bit) {
    int low = Math.min(one, other);
    int high = Math.max(one, other);
    // Most moves cross one cell or none, and no branch could tell which.
    tables[masks + 2 * Math.min(low, CELLS - 2)] ^= bit & ((low - high) >> 31);
    for (int cell = low + 1; cell < high; cell++) {
      tables[masks + 2 * cell] ^= bit;
    }
  }

  private static int cell(float inCells) {
    int bits = Float.floatToRawIntBits(inCells + ROUNDER);
    return Math.min(Math.max(bits, FIRST_CELL), FIRST_CELL + CELLS - 1) - FIRST_CELL;
  }
}
