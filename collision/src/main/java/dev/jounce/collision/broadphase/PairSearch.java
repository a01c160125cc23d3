package dev.jounce.collision.broadphase;

/** One worker's search of the forest for new pairs. */
final class PairSearch {
  /** Nodes are tested in batches of at most this many, which bounds the queue. */
  private static final int BATCH = 16;

  private final Proxies proxies;
  private final Forest forest;
  private final int[] queue = new int[1 + WideTree.MAX_LEVELS * BATCH * WideTree.WIDTH];
  private final IntList partners = new IntList();
  private long activeVisits;

  private int seeker;
  private long probeX;
  private long probeY;
  private long probeZ;

  PairSearch(Proxies proxies, Forest forest) {
    this.proxies = proxies;
    this.forest = forest;
  }

  /** The partners found so far: a run for each seeker, in ascending order. */
  IntList partners() {
    return partners;
  }

  /** Returns how many nodes of active trees were visited since the last call. */
  long takeActiveVisits() {
    long visits = activeVisits;
    activeVisits = 0;
    return visits;
  }

  /** Appends the new partners that this proxy reports, and returns how many there are. */
  int search(int proxy) {
    if (!proxies.seeksPairs(proxy)) {
      return 0;
    }
    seeker = proxy;
    probeX = PackedBounds.probe(proxies.min(proxy, 0), proxies.max(proxy, 0));
    probeY = PackedBounds.probe(proxies.min(proxy, 1), proxies.max(proxy, 1));
    probeZ = PackedBounds.probe(proxies.min(proxy, 2), proxies.max(proxy, 2));
    int start = partners.size();
    activeVisits += searchSeries(Forest.FIRST_ACTIVE);
    if (proxies.hasAny(proxy, Proxies.ACTIVE)) {
      searchSeries(Forest.FIRST_INACTIVE);
    }
    // Sorted, the result does not depend on how the trees came to be.
    partners.sortFrom(start);
    return partners.size() - start;
  }

  private int searchSeries(int first) {
    int visits = 0;
    for (int tier = 0; tier < Forest.TIERS; tier++) {
      WideTree tree = forest.tree(first + tier);
      if (tree.population() > 0) {
        visits += descend(tree, tree.topLevel(), 0, 1); // queue[0] stays 0, the root.
      }
    }
    return visits;
  }

  /** Searches under the nodes {@code queue[from, to)} and returns how many nodes that visited. */
  private int descend(WideTree tree, int level, int from, int to) {
    int visits = to - from;
    for (int batch = from; batch < to; batch += BATCH) {
      int batchEnd = Math.min(batch + BATCH, to);
      int end = tree.overlapping(level, queue, batch, batchEnd, to, probeX, probeY, probeZ);
      if (level > 0) {
        visits += descend(tree, level - 1, to, end);
      } else {
        keepNewPartners(tree, to, end);
      }
    }
    return visits;
  }

  private void keepNewPartners(WideTree tree, int from, int to) {
    for (int i = from; i < to; i++) {
      int other = tree.proxyAt(queue[i]);
      if (proxies.reportsPair(seeker, other)) {
        partners.add(other);
      }
    }
  }
}
