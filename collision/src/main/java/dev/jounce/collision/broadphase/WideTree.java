package dev.jounce.collision.broadphase;

import static dev.jounce.collision.broadphase.PackedBounds.LONGS;

import dev.jounce.collision.math.Aabb;
import dev.jounce.layout.table.Tape;
import java.util.Arrays;

/**
 * A complete eight-wide bounding volume hierarchy with no child pointers.
 *
 * <p>Each level is an array of entries, and node n of a level is its entries 8n to 8n + 7. An entry
 * of level 0 is a slot, which bounds one proxy; entry n of a higher level bounds node n of the
 * level below. The top level has one node. Between builds, slots can be emptied and refitted but
 * not filled.
 */
final class WideTree {
  static final int WIDTH = 8;
  static final int MAX_LEVELS = 9;
  static final int VACANT = -1;

  private static final int NODE_LONGS = WIDTH * LONGS;

  /** The nodes of this level, of 512 slots each, are the units of a parallel refit. */
  private static final int BRANCH_LEVEL = 2;

  private final Proxies proxies;
  private final IntList slots = new IntList();
  private long[][] bounds = new long[0][];

  /** For each node, a bit for each entry that is out of date. */
  private byte[][] stale = new byte[0][];

  private int top;
  private int population;

  WideTree(Proxies proxies) {
    this.proxies = proxies;
  }

  int population() {
    return population;
  }

  int topLevel() {
    return top;
  }

  /** The entries of a level, as {@link PackedBounds}. */
  long[] bounds(int level) {
    return bounds[level];
  }

  int slotCount() {
    return slots.size();
  }

  int proxyAt(int slot) {
    return slots.get(slot);
  }

  void clear() {
    slots.clear();
    population = 0;
  }

  /** Lays the tree out for {@code count} proxies, each of which must then be put in its slot. */
  void reshape(int count) {
    slots.resize(count);
    population = count;
    top = 0;
    for (int entries = count; entries > WIDTH; entries = Math.ceilDiv(entries, WIDTH)) {
      top++;
    }
    if (bounds.length <= top) {
      bounds = Arrays.copyOf(bounds, top + 1);
      stale = Arrays.copyOf(stale, top + 1);
    }
    int entries = count;
    for (int level = 0; level <= top; level++) {
      int nodes = Math.ceilDiv(entries, WIDTH);
      if (stale[level] == null || stale[level].length < nodes) {
        stale[level] = new byte[nodes + nodes / 8 + 1];
        bounds[level] = new long[stale[level].length * NODE_LONGS];
      }
      Arrays.fill(bounds[level], entries * LONGS, nodes * NODE_LONGS, PackedBounds.EMPTY);
      Arrays.fill(stale[level], 0, nodes, (byte) -1);
      stale[level][nodes - 1] = (byte) (0xFF >>> (nodes * WIDTH - entries));
      entries = nodes;
    }
  }

  void put(int slot, int proxy) {
    slots.set(slot, proxy);
  }

  void vacate(int slot) {
    slots.set(slot, VACANT);
    population--;
    markStale(slot);
  }

  void markStale(int slot) {
    int entry = slot;
    for (int level = 0; level <= top; level++) {
      int node = entry >>> 3;
      int before = stale[level][node];
      stale[level][node] = (byte) (before | (1 << (entry & 7)));
      if (before != 0) {
        return;
      }
      entry = node;
    }
  }

  /** Adds the proxies that overlap a box to a list. */
  void find(Aabb box, IntList out) {
    if (population > 0) {
      long x = PackedBounds.probe(box.minX, box.maxX);
      long y = PackedBounds.probe(box.minY, box.maxY);
      long z = PackedBounds.probe(box.minZ, box.maxZ);
      find(top, 0, x, y, z, box, out);
    }
  }

  void transfer(Tape tape) {
    slots.transfer(tape);
    population = tape.pass(population);
    top = tape.pass(top);
    int levels = population == 0 && slots.size() == 0 ? 0 : top + 1;
    for (int level = bounds.length; level < levels; level++) {
      bounds = Arrays.copyOf(bounds, level + 1);
      stale = Arrays.copyOf(stale, level + 1);
      bounds[level] = new long[0];
      stale[level] = new byte[0];
    }
    for (int level = 0; level < levels; level++) {
      bounds[level] = tape.passStart(bounds[level], bounds[level].length);
      stale[level] = tape.passAll(stale[level]);
    }
  }

  private void find(int level, int node, long x, long y, long z, Aabb box, IntList out) {
    int hits = 0;
    for (int i = 0; i < WIDTH; i++) {
      hits |= PackedBounds.hit(bounds[level], node * NODE_LONGS + i * LONGS, x, y, z) << i;
    }
    for (; hits != 0; hits &= hits - 1) {
      int entry = lowestEntry(node, hits);
      if (level > 0) {
        find(level - 1, entry, x, y, z, box, out);
      } else if (proxies.overlap(slots.get(entry), box)) {
        out.add(slots.get(entry));
      }
    }
  }

  /** Lists the branches that need a refit, each as {@code branch * stride + tag}. */
  void listStaleBranches(IntList out, int stride, int tag) {
    if (population > 0 && top >= BRANCH_LEVEL && stale[top][0] != 0) {
      listStaleBranches(top, 0, out, stride, tag);
    }
  }

  private void listStaleBranches(int level, int node, IntList out, int stride, int tag) {
    if (level == BRANCH_LEVEL) {
      out.add(node * stride + tag);
      return;
    }
    for (int bits = stale[level][node] & 0xFF; bits != 0; bits &= bits - 1) {
      listStaleBranches(level - 1, lowestEntry(node, bits), out, stride, tag);
    }
  }

  /** Refits one branch. Distinct branches may be refitted at the same time. */
  void refitBranch(int branch) {
    refit(BRANCH_LEVEL, branch);
  }

  /** Refits whatever is still stale. */
  void refit() {
    if (population > 0) {
      refit(top, 0);
    }
  }

  private void refit(int level, int node) {
    long[] entries = bounds[level];
    for (int bits = stale[level][node] & 0xFF; bits != 0; bits &= bits - 1) {
      int entry = lowestEntry(node, bits);
      if (level == 0) {
        fitSlot(entries, entry);
      } else {
        refit(level - 1, entry);
        for (int axis = 0; axis < LONGS; axis++) {
          entries[entry * LONGS + axis] =
              PackedBounds.union(bounds[level - 1], entry * NODE_LONGS + axis, WIDTH);
        }
      }
    }
    stale[level][node] = 0;
  }

  private void fitSlot(long[] entries, int slot) {
    int proxy = slots.get(slot);
    for (int axis = 0; axis < LONGS; axis++) {
      entries[slot * LONGS + axis] =
          proxy == VACANT
              ? PackedBounds.EMPTY
              : PackedBounds.interval(proxies.min(proxy, axis), proxies.max(proxy, axis));
    }
  }

  private static int lowestEntry(int node, int bits) {
    return node * WIDTH + Integer.numberOfTrailingZeros(bits);
  }
}
