package dev.jounce.collision.tree;

import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.tree.Rows.MAX;
import static dev.jounce.collision.tree.Rows.MIN;
import static dev.jounce.collision.tree.Rows.value;
import static dev.jounce.collision.tree.TreeWalk.MISS;
import static dev.jounce.collision.tree.TreeWalk.ROUNDING;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;

/** A still box, and how far it is from others. Keys are the bits of squared distances. */
final class Vicinity {
  /** The share of a node's girth that the first look at its children covers. */
  private static final float FIRST_LOOK = 1 / 16f;

  private final Aabb box = new Aabb();
  private final Aabb grown = new Aabb();

  /** The length of a unit along each axis. */
  private final Vec3 unit = new Vec3();

  void aim(Aabb given, float unitX, float unitY, float unitZ) {
    box.set(given);
    box.roundOutwards();
    unit.set(Math.abs(unitX), Math.abs(unitY), Math.abs(unitZ));
    Vec3.scale(unit, 1 - ROUNDING, unit);
  }

  /** Returns how far the box at an offset is, or {@link TreeWalk#MISS} if not within a bound. */
  int key(int[] boxes, int at, int bound) {
    float z = gap(boxes, at + 2, box.minZ, box.maxZ) * unit.z;
    float x = gap(boxes, at, box.minX, box.maxX) * unit.x;
    float y = gap(boxes, at + 1, box.minY, box.maxY) * unit.y;
    int bits = floatToRawIntBits(x * x + y * y + z * z);
    return (bits | ((bound - bits) >> 31)) & MISS;
  }

  private static float gap(int[] boxes, int at, float min, float max) {
    return positivePart(min - value(boxes, at + MAX)) + positivePart(value(boxes, at + MIN) - max);
  }

  /** Returns a key a little past a node's own, within which its nearest child is likely to be. */
  int firstLook(int[] nodes, int node, int key) {
    Rows.getBox(nodes, node, grown);
    grown.scale(unit.x, unit.y, unit.z);
    float distance = Scalars.sqrt(intBitsToFloat(key)) + FIRST_LOOK * grown.girth();
    return floatToRawIntBits(distance * distance);
  }

  /** Returns the children of a node that may be within a key. */
  long children(BoxTree tree, int node, int key) {
    float distance = Scalars.sqrt(intBitsToFloat(key)) * (1 + ROUNDING);
    float x = distance / unit.x;
    float y = distance / unit.y;
    float z = distance / unit.z;
    grown.set(box.minX - x, box.minY - y, box.minZ - z, box.maxX + x, box.maxY + y, box.maxZ + z);
    grown.roundOutwards();
    return CellTables.overlapping(tree, node, grown);
  }
}
