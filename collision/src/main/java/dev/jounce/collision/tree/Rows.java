package dev.jounce.collision.tree;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import dev.jounce.collision.math.Aabb;

/**
 * The layout of an item in an array of ints: the bits of its box and of a radius, then its number.
 * Nodes start with a box too, so the same tests serve both.
 */
final class Rows {
  static final int MIN = 0;
  static final int MAX = 3;

  /** Of a ball about the box's centre that holds what the item stands for. */
  static final int RADIUS = 6;

  static final int ITEM = 7;
  static final int ROW = 8;

  /** The item of a row that has been vacated. */
  static final int VACANT = -1;

  private static final float FAR = 1e30f;

  private Rows() {}

  static float value(int[] rows, int at) {
    return intBitsToFloat(rows[at]);
  }

  static void set(int[] rows, int at, Aabb box, float radius, int item) {
    rows[at + ITEM] = item;
    rows[at + RADIUS] = floatToRawIntBits(radius);
    setBox(rows, at, box);
  }

  /** Adding zero turns -0 into +0, which the searches' tests of signs rely on. */
  static void setBox(int[] rows, int at, Aabb box) {
    rows[at + MAX + 2] = floatToRawIntBits(box.maxZ + 0f);
    rows[at + MIN] = floatToRawIntBits(box.minX + 0f);
    rows[at + MIN + 1] = floatToRawIntBits(box.minY + 0f);
    rows[at + MIN + 2] = floatToRawIntBits(box.minZ + 0f);
    rows[at + MAX] = floatToRawIntBits(box.maxX + 0f);
    rows[at + MAX + 1] = floatToRawIntBits(box.maxY + 0f);
  }

  static void getBox(int[] rows, int at, Aabb out) {
    out.set(
        value(rows, at + MIN),
        value(rows, at + MIN + 1),
        value(rows, at + MIN + 2),
        value(rows, at + MAX),
        value(rows, at + MAX + 1),
        value(rows, at + MAX + 2));
  }

  /** Turns a box inside out, so that no search finds it. */
  static void empty(int[] rows, int at) {
    for (int axis = 0; axis < 3; axis++) {
      rows[at + MIN + axis] = floatToRawIntBits(FAR);
      rows[at + MAX + axis] = floatToRawIntBits(-FAR);
    }
  }

  static void copy(int[] source, int from, int[] target, int to) {
    for (int i = ROW - 1; i >= 0; i--) {
      target[to + i] = source[from + i];
    }
  }

  /** Returns 1 if a row's box is clear of another, whose maxima are not -0; and otherwise 0. */
  static int misses(int[] rows, int at, Aabb box) {
    return (floatToRawIntBits(value(rows, at + MAX + 2) - box.minZ)
            | floatToRawIntBits(box.maxX - value(rows, at + MIN))
            | floatToRawIntBits(box.maxY - value(rows, at + MIN + 1))
            | floatToRawIntBits(box.maxZ - value(rows, at + MIN + 2))
            | floatToRawIntBits(value(rows, at + MAX) - box.minX)
            | floatToRawIntBits(value(rows, at + MAX + 1) - box.minY))
        >>> 31;
  }

  /** Whether a row's box holds another. */
  static boolean holds(int[] rows, int at, Aabb box) {
    return (floatToRawIntBits(value(rows, at + MAX + 2) - box.maxZ)
            | floatToRawIntBits(box.minX - value(rows, at + MIN))
            | floatToRawIntBits(box.minY - value(rows, at + MIN + 1))
            | floatToRawIntBits(box.minZ - value(rows, at + MIN + 2))
            | floatToRawIntBits(value(rows, at + MAX) - box.maxX)
            | floatToRawIntBits(value(rows, at + MAX + 1) - box.maxY))
        >= 0;
  }
}
