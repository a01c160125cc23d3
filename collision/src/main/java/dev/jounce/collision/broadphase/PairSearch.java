package dev.jounce.collision.broadphase;

import static dev.jounce.collision.broadphase.PackedBounds.LONGS;

/**
 * One worker's search of the forest for new pairs.
 *
 * <p>A lone search waits on each level before it can start the next. So a group of seekers descends
 * together, level by level, as a queue of items. An item holds a seeker's lane, which is its place
 * in the group, above a node, a slot or a proxy.
 */
final class PairSearch {
  static final int GROUP = 1 << (Integer.SIZE - 1 - Proxies.ID_BITS);

  /** Items are tested in batches of at most this many, which bounds the queue. */
  private static final int BATCH = 32;

  private final Proxies proxies;
  private final Forest forest;
  private final int[] seekers = new int[GROUP];
  private final long[] probes = new long[GROUP * LONGS];
  private final int[] queue = new int[GROUP + WideTree.MAX_LEVELS * BATCH * WideTree.WIDTH];
  private final IntList found = new IntList();
  private final IntList pairs = new IntList();
  private long activeVisits;

  PairSearch(Proxies proxies, Forest forest) {
    this.proxies = proxies;
    this.forest = forest;
  }

  private static int laneOf(int item) {
    return item >>> Proxies.ID_BITS;
  }

  private static int indexOf(int item) {
    return item & (Proxies.LIMIT - 1);
  }

  private static int item(int lane, int index) {
    return (lane << Proxies.ID_BITS) | index;
  }

  /** The pairs found so far, as two ints each. */
  IntList pairs() {
    return pairs;
  }

  /** Forgets the pairs, and makes room for this many. */
  void restart(int room) {
    pairs.clear();
    pairs.reserve(2 * room);
    found.reserve(room);
  }

  /** Returns how many nodes of active trees were visited since the last call. */
  long takeActiveVisits() {
    long visits = activeVisits;
    activeVisits = 0;
    return visits;
  }

  /** Appends the new pairs that a group of proxies report, in ascending order. */
  void search(IntList edited, int from, int to) {
    int lanes = 0;
    for (int i = from; i < to; i++) {
      int proxy = edited.get(i);
      if (proxies.seeksPairs(proxy)) {
        for (int axis = 0; axis < LONGS; axis++) {
          probes[lanes * LONGS + axis] =
              PackedBounds.probe(proxies.min(proxy, axis), proxies.max(proxy, axis));
        }
        seekers[lanes++] = proxy;
      }
    }
    found.clear();
    activeVisits += searchSeries(Forest.FIRST_ACTIVE, lanes, Proxies.PRESENT);
    searchSeries(Forest.FIRST_INACTIVE, lanes, Proxies.ACTIVE);
    // Sorted, the result does not depend on how the trees came to be.
    found.sort();
    for (int i = 0; i < found.size(); i++) {
      pairs.add(seekers[laneOf(found.get(i))]);
      pairs.add(indexOf(found.get(i)));
    }
  }

  /** Searches a series of trees for the seekers that have a flag. Returns the nodes visited. */
  private int searchSeries(int first, int lanes, int flag) {
    int roots = 0;
    for (int lane = 0; lane < lanes; lane++) {
      if (proxies.hasAny(seekers[lane], flag)) {
        queue[roots++] = item(lane, 0);
      }
    }
    int visits = 0;
    for (int tier = 0; tier < Forest.TIERS; tier++) {
      WideTree tree = forest.tree(first + tier);
      if (tree.population() > 0) {
        visits += descend(tree, tree.topLevel(), 0, roots);
      }
    }
    return visits;
  }

  /** Searches under the nodes {@code queue[from, to)} and returns how many nodes that visited. */
  private int descend(WideTree tree, int level, int from, int to) {
    int visits = to - from;
    for (int batch = from; batch < to; batch += BATCH) {
      int end = queueOverlaps(tree.bounds(level), batch, Math.min(batch + BATCH, to), to);
      if (level > 0) {
        visits += descend(tree, level - 1, to, end);
      } else {
        keepNewPairs(tree, to, end);
      }
    }
    return visits;
  }

  /**
   * Tests the nodes {@code queue[from, to)}, queues their overlapping entries from {@code end} on,
   * and returns the new end.
   */
  private int queueOverlaps(long[] bounds, int from, int to, int end) {
    int[] items = queue;
    for (int i = from; i < to; i++) {
      int lane = laneOf(items[i]);
      int entry = indexOf(items[i]) * WideTree.WIDTH;
      long x = probes[lane * LONGS];
      long y = probes[lane * LONGS + 1];
      long z = probes[lane * LONGS + 2];
      int first = item(lane, entry);
      int at = entry * LONGS;
      // Every entry is written but only a hit is kept, so there is no branch to mispredict.
      // C2 runs this faster unrolled by hand.
      items[end] = first;
      end += PackedBounds.hit(bounds, at, x, y, z);
      items[end] = first + 1;
      end += PackedBounds.hit(bounds, at + LONGS, x, y, z);
      items[end] = first + 2;
      end += PackedBounds.hit(bounds, at + 2 * LONGS, x, y, z);
      items[end] = first + 3;
      end += PackedBounds.hit(bounds, at + 3 * LONGS, x, y, z);
      items[end] = first + 4;
      end += PackedBounds.hit(bounds, at + 4 * LONGS, x, y, z);
      items[end] = first + 5;
      end += PackedBounds.hit(bounds, at + 5 * LONGS, x, y, z);
      items[end] = first + 6;
      end += PackedBounds.hit(bounds, at + 6 * LONGS, x, y, z);
      items[end] = first + 7;
      end += PackedBounds.hit(bounds, at + 7 * LONGS, x, y, z);
    }
    return end;
  }

  private void keepNewPairs(WideTree tree, int from, int to) {
    for (int i = from; i < to; i++) {
      int lane = laneOf(queue[i]);
      int other = tree.proxyAt(indexOf(queue[i]));
      if (proxies.reportsPair(seekers[lane], other)) {
        found.add(item(lane, other));
      }
    }
  }
}
