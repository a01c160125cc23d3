package dev.jounce.collision.broadphase;

import dev.jounce.collision.math.Aabb;
import dev.jounce.layout.table.Tape;
import java.util.Arrays;

/** Each proxy's box and state, now and as of the last update, and the rule for new pairs. */
final class Proxies {
  static final int ID_BITS = 27;
  static final int LIMIT = 1 << ID_BITS;

  /** The box differs from the last update's, which is kept as its earlier box. */
  static final int MOVED = 1;

  /** Added, removed or reset since the last update, so it has no earlier pairs. */
  static final int RESET = 2;

  /** Moved clear of its box, so its neighbours in the tree may be far away. */
  static final int JUMPED = 4;

  /** Active at the last update and ever since. */
  static final int STAYED_ACTIVE = 8;

  static final int ACTIVE = 16;
  static final int DYNAMIC = 32;
  static final int PRESENT = 64;

  private static final int BOX = 6;

  /** The boxes, and then as many earlier ones, which matter only until the update ends. */
  private float[] boxes = new float[0];

  private byte[] flags = new byte[0];

  int capacity() {
    return flags.length;
  }

  void grow(int capacity) {
    float[] old = boxes;
    boxes = Arrays.copyOf(old, 2 * capacity * BOX);
    System.arraycopy(old, old.length / 2, boxes, boxes.length / 2, old.length / 2);
    flags = Arrays.copyOf(flags, capacity);
  }

  boolean hasAny(int proxy, int mask) {
    return (flags[proxy] & mask) != 0;
  }

  void setFlags(int proxy, int value) {
    flags[proxy] = (byte) value;
  }

  void raise(int proxy, int mask) {
    setFlags(proxy, flags[proxy] | mask);
  }

  void lower(int proxy, int mask) {
    setFlags(proxy, flags[proxy] & ~mask);
  }

  float min(int proxy, int axis) {
    return boxes[proxy * BOX + axis];
  }

  float max(int proxy, int axis) {
    return boxes[proxy * BOX + 3 + axis];
  }

  float twiceCentre(int proxy, int axis) {
    return min(proxy, axis) + max(proxy, axis);
  }

  void getBox(int proxy, Aabb out) {
    out.load(boxes, proxy * BOX);
  }

  void setBox(int proxy, Aabb box) {
    box.store(boxes, proxy * BOX);
  }

  void move(int proxy, Aabb box) {
    int at = proxy * BOX;
    if (!hasAny(proxy, MOVED)) {
      System.arraycopy(boxes, at, boxes, at + boxes.length / 2, BOX);
    }
    setBox(proxy, box);
    raise(proxy, overlapAt(at, at + boxes.length / 2) ? MOVED : MOVED | JUMPED);
  }

  /** Makes the present the past that the next update compares with. */
  void settle(int proxy) {
    int kept = flags[proxy] & (PRESENT | DYNAMIC | ACTIVE);
    setFlags(proxy, (kept & ACTIVE) == 0 ? kept : kept | STAYED_ACTIVE);
  }

  boolean wasActivated(int proxy) {
    return (flags[proxy] & (ACTIVE | STAYED_ACTIVE)) == ACTIVE;
  }

  /** Every new pair has at least one proxy for which this holds. */
  boolean seeksPairs(int proxy) {
    return hasAny(proxy, PRESENT) && (hasAny(proxy, MOVED | RESET) || wasActivated(proxy));
  }

  boolean overlap(int a, int b) {
    return overlapAt(a * BOX, b * BOX);
  }

  /**
   * Whether it falls to the seeker to report a new pair with the other proxy, given that one of
   * them is active. Of two seekers, the lower reports.
   */
  boolean reportsPair(int seeker, int other) {
    int either = flags[seeker] | flags[other];
    if ((either & (RESET | STAYED_ACTIVE)) == STAYED_ACTIVE
        && overlapAt(earlierBox(seeker), earlierBox(other))) {
      return false;
    }
    return (either & DYNAMIC) != 0
        && (seeker < other || !seeksPairs(other))
        && overlap(seeker, other);
  }

  boolean overlap(int proxy, Aabb box) {
    return min(proxy, 0) <= box.maxX
        && min(proxy, 1) <= box.maxY
        && min(proxy, 2) <= box.maxZ
        && max(proxy, 0) >= box.minX
        && max(proxy, 1) >= box.minY
        && max(proxy, 2) >= box.minZ;
  }

  void transfer(Tape tape) {
    boxes = tape.passStart(boxes, tape.pass(boxes.length / 2));
    flags = tape.passAll(flags);
  }

  private int earlierBox(int proxy) {
    return proxy * BOX + (flags[proxy] & MOVED) * (boxes.length / 2);
  }

  private boolean overlapAt(int a, int b) {
    float[] v = boxes;
    return v[a] <= v[b + 3]
        && v[b] <= v[a + 3]
        && v[a + 1] <= v[b + 4]
        && v[b + 1] <= v[a + 4]
        && v[a + 2] <= v[b + 5]
        && v[b + 2] <= v[a + 5];
  }
}
