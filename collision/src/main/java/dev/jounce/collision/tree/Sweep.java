package dev.jounce.collision.tree;

import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.tree.CellTables.between;
import static dev.jounce.collision.tree.CellTables.inCells;
import static dev.jounce.collision.tree.Rows.MAX;
import static dev.jounce.collision.tree.Rows.MIN;
import static dev.jounce.collision.tree.Rows.value;
import static dev.jounce.collision.tree.TreeWalk.MISS;
import static dev.jounce.collision.tree.TreeWalk.ROUNDING;
import static dev.jounce.collision.tree.TreeWalk.SLACK;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;

/** A moving box, and how soon it meets others. Keys are the bits of multiples of its direction. */
final class Sweep {
  /** The cells that a node's path may cross, on its second busiest axis, as one box. */
  private static final float STRIDE = 4;

  /** A longer path is cut into this many boxes. */
  private static final int STRIDES = 3;

  /** Covers the rounding of a path's cells, as a share of the coordinates. */
  private static final float DRIFT = 2 * ROUNDING;

  // Each vector is spelt out, since a search reads little else.
  private float centerX;
  private float centerY;
  private float centerZ;
  private float halfX;
  private float halfY;
  private float halfZ;
  private float alongX;
  private float alongY;
  private float alongZ;
  private float rateX;
  private float rateY;
  private float rateZ;
  private float radius;

  // The corners of the box.
  private float minX;
  private float minY;
  private float minZ;
  private float maxX;
  private float maxY;
  private float maxZ;

  /** When the box of the latest key is left again, within the bound. */
  int exit;

  void aim(Aabb box, Vec3 from, Vec3 direction, float ball) {
    alongX = direction.x;
    alongY = direction.y;
    alongZ = direction.z;
    rateX = rate(alongX);
    rateY = rate(alongY);
    rateZ = rate(alongZ);
    centerX = from.x + (box.minX + box.maxX) / 2;
    centerY = from.y + (box.minY + box.maxY) / 2;
    centerZ = from.z + (box.minZ + box.maxZ) / 2;
    float driftX = drift(from.x, box.minX, box.maxX);
    float driftY = drift(from.y, box.minY, box.maxY);
    float driftZ = drift(from.z, box.minZ, box.maxZ);
    halfX = (box.maxX - box.minX) / 2 + driftX;
    halfY = (box.maxY - box.minY) / 2 + driftY;
    halfZ = (box.maxZ - box.minZ) / 2 + driftZ;
    minX = centerX - halfX;
    minY = centerY - halfY;
    minZ = centerZ - halfZ;
    maxX = centerX + halfX;
    maxY = centerY + halfY;
    maxZ = centerZ + halfZ;
    radius = ball + 2 * (driftX + driftY + driftZ);
  }

  private static float rate(float speed) {
    return 1 / (abs(speed) > 1e-25f ? speed : 1e-25f);
  }

  private static float drift(float from, float min, float max) {
    return DRIFT * (abs(from) + abs(min) + abs(max)) + 1e-12f;
  }

  /** Returns when the box at an offset is met, or {@link TreeWalk#MISS} if not within a bound. */
  int key(int[] boxes, int at, int bound) {
    // Negative floats are in the wrong order as ints, but only their sign matters.
    int z1 = when(value(boxes, at + MAX + 2) - minZ, rateZ);
    int x0 = when(value(boxes, at + MIN) - maxX, rateX);
    int x1 = when(value(boxes, at + MAX) - minX, rateX);
    int y0 = when(value(boxes, at + MIN + 1) - maxY, rateY);
    int y1 = when(value(boxes, at + MAX + 1) - minY, rateY);
    int z0 = when(value(boxes, at + MIN + 2) - maxZ, rateZ);
    int enter = max(max(min(x0, x1), min(y0, y1)), max(min(z0, z1), 0));
    int leave = min(min(max(x0, x1), max(y0, y1)), min(max(z0, z1), bound));
    exit = leave;
    int insideOut = floatToRawIntBits(value(boxes, at + MAX) - value(boxes, at + MIN));
    return (enter | (((leave + SLACK - enter) | leave | insideOut) >> 31)) & MISS;
  }

  private static int when(float distance, float rate) {
    return floatToRawIntBits(distance * rate);
  }

  /** Returns those of some items, as bits from a first row on, whose balls lie on the mover's. */
  long onBalls(int[] rows, int first, long items) {
    long missed = 0;
    for (long rest = items; rest != 0; rest &= rest - 1) {
      int at = first + Rows.ROW * Long.numberOfTrailingZeros(rest);
      float reach = value(rows, at + Rows.RADIUS) + radius;
      float x = (value(rows, at + MIN) + value(rows, at + MAX)) / 2 - centerX;
      float y = (value(rows, at + MIN + 1) + value(rows, at + MAX + 1)) / 2 - centerY;
      float z = (value(rows, at + MIN + 2) + value(rows, at + MAX + 2)) / 2 - centerZ;
      float along = x * alongX + y * alongY + z * alongZ;
      float room = reach * reach + (1 + 2 * DRIFT) * along * along - (x * x + y * y + z * z);
      missed |= rest & -rest & (floatToRawIntBits(room) >> 31);
    }
    return items ^ missed;
  }

  /** Returns the children that may lie on the path through a node, between two keys. */
  long children(BoxTree tree, int node, int key, int last) {
    int[] nodes = tree.nodes;
    float enter = intBitsToFloat(key);
    float leave = intBitsToFloat(max(last, key));
    float scaleZ = value(nodes, node + BoxTree.SCALE + 2);
    float scaleX = value(nodes, node + BoxTree.SCALE);
    float scaleY = value(nodes, node + BoxTree.SCALE + 1);
    float speedX = alongX * scaleX;
    float speedY = alongY * scaleY;
    float speedZ = alongZ * scaleZ;
    float stride = leave - enter;
    int strides = 1;
    if (isLong(speedX, stride) + isLong(speedY, stride) + isLong(speedZ, stride) > 1) {
      strides = STRIDES;
      stride *= 1f / STRIDES;
    }
    // The middle of the first stride, and half the box that covers one.
    float time = enter + stride / 2;
    float x = inCells(nodes, node, 0, centerX + alongX * time);
    float y = inCells(nodes, node, 1, centerY + alongY * time);
    float z = inCells(nodes, node, 2, centerZ + alongZ * time);
    float halfTime = stride / 2 + 2 * DRIFT * leave;
    float reachX = halfX * scaleX + abs(speedX) * halfTime + 1e-3f;
    float reachY = halfY * scaleY + abs(speedY) * halfTime + 1e-3f;
    float reachZ = halfZ * scaleZ + abs(speedZ) * halfTime + 1e-3f;
    long[] tables = tree.tables;
    int table = BoxTree.tableOf(node);
    long met = 0;
    while (true) {
      met |=
          between(tables, table, 2, z - reachZ, z + reachZ)
              & between(tables, table, 0, x - reachX, x + reachX)
              & between(tables, table, 1, y - reachY, y + reachY);
      if (--strides == 0) {
        return met;
      }
      x += speedX * stride;
      y += speedY * stride;
      z += speedZ * stride;
    }
  }

  private static int isLong(float speed, float time) {
    return signBit(STRIDE - abs(speed) * time);
  }
}
