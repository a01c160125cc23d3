package dev.jounce.collision.tree;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import dev.jounce.collision.math.Aabb;
import java.util.Arrays;

/**
 * A four-way bounding volume hierarchy over numbered boxes, called items. A {@link TreeBuilder}
 * fills it, and any number of threads may search it, each with its own {@link TreeSearch} or {@link
 * TreeWalk}.
 *
 * <p>A node is seven rows of four ints, with a column for each child: the bits of the three minima
 * and of the three maxima, then the links. A link is a node's offset, or the complement of an item.
 * A <em>slot</em> is the offset of a column. Nodes come after their parents.
 */
public final class BoxTree {
  static final int WIDTH = 4;
  static final int MIN_X = 0;
  static final int MIN_Y = 4;
  static final int MIN_Z = 8;
  static final int MAX_X = 12;
  static final int MAX_Y = 16;
  static final int MAX_Z = 20;
  static final int LINK = 24;
  static final int NODE = 28;

  /** The link of a slot without a child. No slot links to the root. */
  static final int VACANT = 0;

  private static final int[] EMPTY_NODE = emptyNode();

  int[] nodes = new int[NODE];

  /** The offset past the last node. */
  int end;

  /** Creates a tree without items. */
  public BoxTree() {
    clear(0);
    addNode();
  }

  /** Gives up the room that was kept for building again. */
  public void trim() {
    nodes = Arrays.copyOf(nodes, end);
  }

  /** Writes the bounds of all items. Without any, the minima exceed the maxima. */
  public void bounds(Aabb out) {
    out.set(
        least(MIN_X),
        least(MIN_Y),
        least(MIN_Z),
        greatest(MAX_X),
        greatest(MAX_Y),
        greatest(MAX_Z));
  }

  private static int[] emptyNode() {
    int[] node = new int[NODE];
    Arrays.fill(node, MIN_X, MAX_X, floatToRawIntBits(Float.POSITIVE_INFINITY));
    Arrays.fill(node, MAX_X, LINK, floatToRawIntBits(Float.NEGATIVE_INFINITY));
    return node;
  }

  void clear(int expectedItems) {
    end = 0;
    if (nodes.length < expectedItems / 2 * NODE) {
      nodes = new int[(expectedItems / 2 + 4) * NODE];
    }
  }

  int addNode() {
    if (end == nodes.length) {
      nodes = Arrays.copyOf(nodes, end + (end / NODE / 2 + 1) * NODE);
    }
    int node = end;
    end += NODE;
    System.arraycopy(EMPTY_NODE, 0, nodes, node, NODE);
    return node;
  }

  void vacate(int slot) {
    for (int row = 0; row < NODE; row += WIDTH) {
      nodes[slot + row] = EMPTY_NODE[row];
    }
  }

  /** Sets a slot's box from six floats: the minima, then the maxima. */
  void setBox(int slot, float[] boxes, int at) {
    for (int i = 0; i < 6; i++) {
      // Adding zero turns -0 into +0, which the searches' tests of signs rely on.
      nodes[slot + WIDTH * i] = floatToRawIntBits(boxes[at + i] + 0f);
    }
  }

  /** Makes a slot's box the union of its node's, and says whether that changed it. */
  boolean fit(int slot) {
    int child = nodes[slot + LINK];
    int changes = 0;
    for (int row = MIN_X; row < MAX_X; row += WIDTH) {
      int min = floatToRawIntBits(least(child + row));
      int max = floatToRawIntBits(greatest(child + MAX_X + row));
      changes |= (min ^ nodes[slot + row]) | (max ^ nodes[slot + MAX_X + row]);
      nodes[slot + row] = min;
      nodes[slot + MAX_X + row] = max;
    }
    return changes != 0;
  }

  float value(int at) {
    return intBitsToFloat(nodes[at]);
  }

  private float least(int row) {
    return Math.min(Math.min(value(row), value(row + 1)), Math.min(value(row + 2), value(row + 3)));
  }

  private float greatest(int row) {
    return Math.max(Math.max(value(row), value(row + 1)), Math.max(value(row + 2), value(row + 3)));
  }
}
