package dev.jounce.collision.tree;

import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.tree.BoxTree.LINK;
import static dev.jounce.collision.tree.BoxTree.MAX_X;
import static dev.jounce.collision.tree.BoxTree.MAX_Y;
import static dev.jounce.collision.tree.BoxTree.MAX_Z;
import static dev.jounce.collision.tree.BoxTree.MIN_X;
import static dev.jounce.collision.tree.BoxTree.MIN_Y;
import static dev.jounce.collision.tree.BoxTree.MIN_Z;
import static dev.jounce.collision.tree.BoxTree.VACANT;
import static dev.jounce.collision.tree.BoxTree.WIDTH;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static java.lang.Math.abs;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import java.util.Arrays;

/**
 * One thread's walk through the items of a tree, near ones first, that lie in the way of a moving
 * box or round a still one. The caller tightens the limit as it finds hits.
 *
 * <p>Floats that are not negative order as their bits do, so the tests of boxes are on ints and
 * have no branch to mispredict.
 */
public final class TreeWalk {
  /** What {@link #next} returns at the end. */
  public static final int DONE = -1;

  /** Covers the rounding of coordinates, as a share of their size. */
  private static final float ROUNDING = 0x1p-21f;

  /** Covers the rounding of distances along a direction, in units in the last place. */
  private static final int SLACK = 16;

  private static final int MISS = Integer.MAX_VALUE & -WIDTH;

  private int[] nodes = new int[0];

  /** Pairs of a link and the bits of how soon it is reached. */
  private int[] stack = new int[128];

  private int top;
  private boolean moving;

  // Moving: the box's leading and trailing corners, and the reciprocal of its direction.
  // Still: its low and high corners, and the length of a unit along each axis.
  private float frontX;
  private float frontY;
  private float frontZ;
  private float backX;
  private float backY;
  private float backZ;
  private float rateX;
  private float rateY;
  private float rateZ;

  /** Creates a walk that is at its end. */
  public TreeWalk() {}

  /** Aims at what a box meets as it moves. Limits are then multiples of the direction. */
  public void aimAlong(Aabb box, Vec3 direction) {
    moving = true;
    float x = Math.copySign(reach(box.minX, box.maxX), direction.x);
    float y = Math.copySign(reach(box.minY, box.maxY), direction.y);
    float z = Math.copySign(reach(box.minZ, box.maxZ), direction.z);
    frontX = (box.minX + box.maxX) / 2 + x;
    frontY = (box.minY + box.maxY) / 2 + y;
    frontZ = (box.minZ + box.maxZ) / 2 + z;
    backX = (box.minX + box.maxX) / 2 - x;
    backY = (box.minY + box.maxY) / 2 - y;
    backZ = (box.minZ + box.maxZ) / 2 - z;
    rateX = 1 / (direction.x + Math.copySign(1e-25f, direction.x));
    rateY = 1 / (direction.y + Math.copySign(1e-25f, direction.y));
    rateZ = 1 / (direction.z + Math.copySign(1e-25f, direction.z));
  }

  private static float reach(float min, float max) {
    return (max - min) / 2 + ROUNDING * (abs(min) + abs(max)) + 1e-12f;
  }

  /**
   * Aims at what is round a box. Limits are then squared distances, with each axis of the tree
   * stretched by a unit.
   */
  public void aimAround(Aabb box, float unitX, float unitY, float unitZ) {
    moving = false;
    frontX = box.minX - ROUNDING * abs(box.minX);
    frontY = box.minY - ROUNDING * abs(box.minY);
    frontZ = box.minZ - ROUNDING * abs(box.minZ);
    backX = box.maxX + ROUNDING * abs(box.maxX);
    backY = box.maxY + ROUNDING * abs(box.maxY);
    backZ = box.maxZ + ROUNDING * abs(box.maxZ);
    rateX = unitX * (1 - ROUNDING);
    rateY = unitY * (1 - ROUNDING);
    rateZ = unitZ * (1 - ROUNDING);
  }

  /** Starts on a tree, with the latest aim. */
  @SuppressWarnings("ReferenceEquality")
  public void start(BoxTree tree) {
    // The collector's barrier makes storing a reference dearer than testing it.
    if (nodes != tree.nodes) {
      nodes = tree.nodes;
    }
    stack[0] = 0;
    stack[1] = 0;
    top = 2;
  }

  /** Returns the next item that may be within a finite limit, or {@link #DONE}. */
  public int next(float limit) {
    int bound = floatToRawIntBits(limit + 0f) + SLACK;
    int size = top;
    while (size > 0) {
      size -= 2;
      if (stack[size + 1] <= bound) {
        int link = stack[size];
        top = size;
        do {
          if (link < 0) {
            return ~link;
          }
          link = moving ? openAlong(link, bound) : openAround(link, bound);
        } while (link != VACANT);
        size = top;
      }
    }
    top = 0;
    return DONE;
  }

  /** Whether a box that is in no tree may be within a limit. */
  public boolean reaches(Aabb box, float limit) {
    if (!moving) {
      return squaredDistance(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ) <= limit;
    }
    int key =
        keyAlong(
            rateX < 0 ? box.maxX : box.minX,
            rateY < 0 ? box.maxY : box.minY,
            rateZ < 0 ? box.maxZ : box.minZ,
            rateX < 0 ? box.minX : box.maxX,
            rateY < 0 ? box.minY : box.maxY,
            rateZ < 0 ? box.minZ : box.maxZ,
            floatToRawIntBits(limit + 0f));
    return key != MISS;
  }

  private int openAlong(int node, int bound) {
    int flipX = MAX_X * signBit(rateX);
    int flipY = MAX_X * signBit(rateY);
    int flipZ = MAX_X * signBit(rateZ);
    int x = node + MIN_X + flipX;
    int y = node + MIN_Y + flipY;
    int z = node + MIN_Z + flipZ;
    int u = node + MAX_X - flipX;
    int v = node + MAX_Y - flipY;
    int w = node + MAX_Z - flipZ;
    int a = keyAlong(at(x), at(y), at(z), at(u), at(v), at(w), bound);
    int b = keyAlong(at(x + 1), at(y + 1), at(z + 1), at(u + 1), at(v + 1), at(w + 1), bound);
    int c = keyAlong(at(x + 2), at(y + 2), at(z + 2), at(u + 2), at(v + 2), at(w + 2), bound);
    int d = keyAlong(at(x + 3), at(y + 3), at(z + 3), at(u + 3), at(v + 3), at(w + 3), bound);
    return choose(node, a, b | 1, c | 2, d | 3);
  }

  /** Takes the sides that are met first, then those that are left last. */
  private int keyAlong(float x, float y, float z, float u, float v, float w, int bound) {
    int enter =
        Math.max(
            Math.max(floatToRawIntBits((x - frontX) * rateX), 0),
            Math.max(
                floatToRawIntBits((y - frontY) * rateY), floatToRawIntBits((z - frontZ) * rateZ)));
    int leave =
        Math.min(
            Math.min(floatToRawIntBits((u - backX) * rateX), bound),
            Math.min(
                floatToRawIntBits((v - backY) * rateY), floatToRawIntBits((w - backZ) * rateZ)));
    return (enter | (((leave + SLACK - enter) | leave) >> 31)) & MISS;
  }

  private int openAround(int node, int bound) {
    return choose(
        node,
        keyAround(node, bound),
        keyAround(node + 1, bound) | 1,
        keyAround(node + 2, bound) | 2,
        keyAround(node + 3, bound) | 3);
  }

  private int keyAround(int slot, int bound) {
    float squared =
        squaredDistance(
            at(slot + MIN_X),
            at(slot + MIN_Y),
            at(slot + MIN_Z),
            at(slot + MAX_X),
            at(slot + MAX_Y),
            at(slot + MAX_Z));
    int bits = floatToRawIntBits(squared);
    return (bits | ((bound - bits) >> 31)) & MISS;
  }

  private float squaredDistance(
      float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    float x = (positivePart(minX - backX) + positivePart(frontX - maxX)) * rateX;
    float y = (positivePart(minY - backY) + positivePart(frontY - maxY)) * rateY;
    float z = (positivePart(minZ - backZ) + positivePart(frontZ - maxZ)) * rateZ;
    return x * x + y * y + z * z;
  }

  /**
   * Returns the link of the nearest child that was not missed, or VACANT, and stacks the others. A
   * key ends in its child.
   */
  private int choose(int node, int a, int b, int c, int d) {
    int lowAb = Math.min(a, b);
    int highAb = Math.max(a, b);
    int lowCd = Math.min(c, d);
    int highCd = Math.max(c, d);
    int nearest = Math.min(lowAb, lowCd);
    if (nearest >= MISS) {
      return VACANT;
    }
    int innerLow = Math.max(lowAb, lowCd);
    int innerHigh = Math.min(highAb, highCd);
    int second = Math.min(innerLow, innerHigh);
    if (second < MISS) {
      if (top + 2 * WIDTH > stack.length) {
        stack = Arrays.copyOf(stack, 2 * stack.length);
      }
      int size = push(node, Math.max(highAb, highCd), top);
      top = push(node, second, push(node, Math.max(innerLow, innerHigh), size));
    }
    return link(node, nearest);
  }

  private int push(int node, int key, int size) {
    stack[size] = link(node, key);
    stack[size + 1] = key & MISS;
    return size + (((key - MISS) >> 31) & 2);
  }

  private int link(int node, int key) {
    return nodes[node + LINK + (key & (WIDTH - 1))];
  }

  private float at(int index) {
    return intBitsToFloat(nodes[index]);
  }
}
