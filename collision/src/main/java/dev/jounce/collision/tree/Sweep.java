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

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;

/** A moving box, and how soon it meets others. Keys are the bits of multiples of its direction. */
final class Sweep {
  /** The cells that a node's path may cross, on its second busiest axis, as one box. */
  private static final float STRIDE = 4;

  /** A longer path is cut into this many boxes. */
private static final int STRIDES = 3;

  /** Covers the rounding of a path's cells, as a share of the coordinates. */
  private static final float DRIFT = 4 * ROUNDING;

  private final Vec3 center = new Vec3();
  private final Vec3 half = new Vec3();
  private final Vec3 direction = new Vec3();
  private float radius;

  // The leading and trailing corners, and the reciprocal of the direction.
  private float frontX;
  private float frontY;
  private float frontZ;
  private float backX;
  private float backY;
  private float backZ;
  private float rateX;
  private float rateY;
  private float rateZ;

  void aim(Aabb box, Vec3 along, float ball) {
    center.set((box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2, (box.minZ + box.maxZ) / 2);
    half.set(reach(box.minX, box.maxX), reach(box.minY, box.maxY), reach(box.minZ, box.maxZ));
    direction.set(along);
    radius = ball + DRIFT * (abs(center.x) + abs(center.y) + abs(center.z));
    float x = Math.copySign(half.x, along.x);
    float y = Math.copySign(half.y, along.y);
    float z = Math.copySign(half.z, along.z);
    frontX = center.x + x;
    frontY = center.y + y;
    frontZ = center.z + z;
    backX = center.x - x;
    backY = center.y - y;
    backZ = center.z - z;
    rateX = 1 / (along.x + Math.copySign(1e-25f, along.x));
    rateY = 1 / (along.y + Math.copySign(1e-25f, along.y));
    rateZ = 1 / (along.z + Math.copySign(1e-25f, along.z));
  }

  private static float reach(float min, float max) {
    return (max - min) / 2 + ROUNDING * (abs(min) + abs(max)) + 1e-12f;
  }

  /** Returns when the box at an offset is met, or {@link TreeWalk#MISS} if not within a bound. */
  int key(int[] boxes, int at, int bound) {
    int enter =
        Math.max(
            Math.max(when(boxes, at + 2, MAX * signBit(rateZ), frontZ, rateZ), 0),
            Math.max(
                when(boxes, at, MAX * signBit(rateX), frontX, rateX),
                when(boxes, at + 1, MAX * signBit(rateY), frontY, rateY)));
    int leave = leave(boxes, at, bound);
    return (enter | (((leave + SLACK - enter) | leave) >> 31)) & MISS;
  }

  private int leave(int[] boxes, int at, int bound) {
    return Math.min(
        Math.min(when(boxes, at + 2, MAX - MAX * signBit(rateZ), backZ, rateZ), bound),
        Math.min(
            when(boxes, at, MAX - MAX * signBit(rateX), backX, rateX),
            when(boxes, at + 1, MAX - MAX * signBit(rateY), backY, rateY)));
  }

  private static int when(int[] boxes, int at, int side, float corner, float rate) {
    return floatToRawIntBits((value(boxes, at + side) - corner) * rate);
  }

  /** Returns those of some items, as bits from a first row on, whose balls lie on the mover's. */
  long onBalls(int[] rows, int first, long items) {
    long met = 0;
    // Every length is doubled, which spares halving the boxes' corners.
    float fromX = 2 * center.x;
    float fromY = 2 * center.y;
    float fromZ = 2 * center.z;
    for (long rest = items; rest != 0; rest &= rest - 1) {
      int at = first + Rows.ROW * Long.numberOfTrailingZeros(rest);
      float reach = value(rows, at + Rows.RADIUS) + radius;
      float x = value(rows, at + MIN) + value(rows, at + MAX) - fromX;
      float y = value(rows, at + MIN + 1) + value(rows, at + MAX + 1) - fromY;
      float z = value(rows, at + MIN + 2) + value(rows, at + MAX + 2) - fromZ;
      float along = x * direction.x + y * direction.y + z * direction.z;
      float room = 4 * reach * reach + (1 + DRIFT) * along * along - (x * x + y * y + z * z);
      met |= rest & -rest & ~(floatToRawIntBits(room) >> 31);
    }
    return met;
  }

  /** Returns the children that may lie on the path through a node, which is entered at a key. */
  long children(BoxTree tree, int node, int key, int bound) {
    int[] nodes = tree.nodes;
    if (!tree.hasTable(node)) {
      return tree.children(node);
    }
    float enter = intBitsToFloat(key);
    float leave = intBitsToFloat(Math.max(leave(nodes, node, bound), key));
    float span = leave - enter;
    float scaleX = value(nodes, node + BoxTree.SCALE);
    float scaleY = value(nodes, node + BoxTree.SCALE + 1);
    float scaleZ = value(nodes, node + BoxTree.SCALE + 2);
    float stepX = direction.x * scaleX * span;
    float stepY = direction.y * scaleY * span;
    float stepZ = direction.z * scaleZ * span;
    // As a branch, the usual case need not wait for the count.
    int strides = 1; float share = 1;
    if (signBit(STRIDE - abs(stepX)) + signBit(STRIDE - abs(stepY)) + signBit(STRIDE - abs(stepZ)) > 1) {
    strides = STRIDES; share = 1f / STRIDES; }
    stepX *= share;
    stepY *= share;
    stepZ *= share;
    // The middle of the first stride, and half the box that covers one.
    float time = enter + (leave - enter) * share / 2;
    float x = inCells(nodes, node, 0, center.x + direction.x * time);
    float y = inCells(nodes, node, 1, center.y + direction.y * time);
    float z = inCells(nodes, node, 2, center.z + direction.z * time);
    float halfX = halfStride(half.x, center.x, direction.x * leave, scaleX, stepX);
    float halfY = halfStride(half.y, center.y, direction.y * leave, scaleY, stepY);
    float halfZ = halfStride(half.z, center.z, direction.z * leave, scaleZ, stepZ);
    long[] tables = tree.tables;
    int table = BoxTree.tableOf(node);
    long met = 0;
    do {
      met |=
          between(tables, table, 2, z - halfZ, z + halfZ)
              & between(tables, table, 0, x - halfX, x + halfX)
              & between(tables, table, 1, y - halfY, y + halfY);
      x += stepX;
      y += stepY;
      z += stepZ;
    } while (--strides != 0);
    return met;
  }

  private static float halfStride(float half, float start, float travel, float scale, float step) {
    return (half + DRIFT * (half + abs(start) + abs(travel))) * scale + abs(step) / 2 + 1e-3f;
  }

  
}
