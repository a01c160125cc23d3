package dev.jounce.collision.broadphase;

import dev.jounce.layout.table.Tape;
import java.util.Arrays;

/**
 * The trees that hold the proxies, and the staged work that brings them up to date.
 *
 * <p>Active and inactive proxies each have a series of trees whose capacities grow eightfold.
 * Newcomers are built into the smallest tree that can hold them and all the smaller trees (Bentley
 * and Saxe's logarithmic method), so a large tree is rebuilt only after many arrivals. Proxies that
 * move are refitted in place.
 */
final class Forest {
  static final int TIERS = 8;
  static final int FIRST_ACTIVE = 0;
  static final int FIRST_INACTIVE = TIERS;
  static final int TREES = 2 * TIERS;

  private static final int SMALLEST_CAPACITY = 64;
  private static final int NOWHERE = -1;

  /** One block orders a run of this many proxies completely. */
  private static final int BLOCK_SPAN = 512;

  /** Fewer changes than this are refitted sooner than workers could be told of them. */
  private static final int PARALLEL_REFIT_CHANGES = 256;

  /**
   * Refitted trees loosen, so the active ones are rebuilt once searches have visited this many
   * nodes for each proxy. That holds rebuilding to a small share of the time, and brings it on
   * sooner the looser the trees are.
   */
  private static final int VISITS_BETWEEN_BUILDS = 96;

  private enum Stage {
    START,
    BUILD,
    REFIT,
    DONE
  }

  private final Proxies proxies;
  private final IntList edited;
  private final WideTree[] trees = new WideTree[TREES];
  private final MedianSplit split;
  private final IntList staleBranches = new IntList();

  /** For each proxy, {@code slot * TREES + tree}, or {@code NOWHERE}. */
  private int[] places = new int[0];

  private final int[] newcomers = new int[2];
  private long activeVisits;
  private int changes;

  private Stage stage = Stage.DONE;
  private int nextSeries;
  private int building;
  private int span;

  /** {@code edited} lists the proxies that changed in any way, whenever an update begins. */
  Forest(Proxies proxies, IntList edited) {
    this.proxies = proxies;
    this.edited = edited;
    this.split = new MedianSplit(proxies);
    Arrays.setAll(trees, i -> new WideTree(proxies));
  }

  void grow(int capacity) {
    int before = places.length;
    places = Arrays.copyOf(places, capacity);
    Arrays.fill(places, before, capacity, NOWHERE);
  }

  WideTree tree(int index) {
    return trees[index];
  }

  void countActiveVisits(long visits) {
    activeVisits += visits;
  }

  /** Marks the edited proxies that can stay in their slots, and takes the others out. */
  void beginUpdate() {
    Arrays.fill(newcomers, 0);
    for (int i = 0; i < edited.size(); i++) {
      int proxy = edited.get(i);
      int place = places[proxy];
      if (place != NOWHERE) {
        int tree = place % TREES;
        if (tree / TIERS == seriesOf(proxy)
            && !proxies.hasAny(proxy, Proxies.RESET | Proxies.JUMPED)) {
          trees[tree].markStale(place / TREES);
          continue;
        }
        trees[tree].vacate(place / TREES);
        places[proxy] = NOWHERE;
      }
      if (proxies.hasAny(proxy, Proxies.PRESENT)) {
        newcomers[seriesOf(proxy)]++;
      }
    }
    changes = edited.size();
    nextSeries = 0;
    stage = Stage.START;
  }

  void transfer(Tape tape) {
    int known = tape.pass(places.length);
    places = tape.passStart(places, known);
    Arrays.fill(places, known, places.length, NOWHERE);
    activeVisits = tape.pass(activeVisits);
    for (WideTree tree : trees) {
      tree.transfer(tape);
    }
  }

  private int seriesOf(int proxy) {
    return (proxies.hasAny(proxy, Proxies.ACTIVE) ? FIRST_ACTIVE : FIRST_INACTIVE) / TIERS;
  }

  /** Returns the number of blocks in the next stage, or 0 once the trees are ready to search. */
  int nextStage() {
    if (stage == Stage.BUILD && span > BLOCK_SPAN) {
      span /= 2;
      return Math.ceilDiv(split.size(), span);
    }
    while (nextSeries < newcomers.length) {
      if (beginBuild(nextSeries++)) {
        stage = Stage.BUILD;
        return 1;
      }
    }
    if (stage != Stage.REFIT && changes >= PARALLEL_REFIT_CHANGES) {
      stage = Stage.REFIT;
      staleBranches.clear();
      for (int tree = 0; tree < TREES; tree++) {
        trees[tree].listStaleBranches(staleBranches, TREES, tree);
      }
      if (staleBranches.size() > 0) {
        return staleBranches.size();
      }
    }
    for (WideTree tree : trees) {
      tree.refit();
    }
    stage = Stage.DONE;
    return 0;
  }

  void runBlock(int block) {
    if (stage == Stage.REFIT) {
      int branch = staleBranches.get(block);
      trees[branch % TREES].refitBranch(branch / TREES);
    } else if (span > BLOCK_SPAN) {
      split.halve(block * span, span);
    } else {
      int from = block * span;
      split.order(from, span);
      for (int slot = from; slot < Math.min(from + span, split.size()); slot++) {
        int proxy = split.proxyAt(slot);
        trees[building].put(slot, proxy);
        places[proxy] = slot * TREES + building;
      }
    }
  }

  /** Gathers the proxies of the tree that this series must build, if there is one. */
  private boolean beginBuild(int series) {
    int first = series * TIERS;
    boolean all = first == FIRST_ACTIVE && activeTreesAreWorn();
    if (!all && newcomers[series] == 0) {
      return false;
    }
    split.clear();
    for (int i = 0; i < edited.size() && split.size() < newcomers[series]; i++) {
      int proxy = edited.get(i);
      if (places[proxy] == NOWHERE
          && proxies.hasAny(proxy, Proxies.PRESENT)
          && seriesOf(proxy) == series) {
        split.add(proxy);
      }
    }
    if (all) {
      for (int tier = 0; tier < TIERS; tier++) {
        dissolve(trees[first + tier]);
      }
      activeVisits = 0;
    }
    building = first;
    dissolve(trees[building]);
    for (int capacity = SMALLEST_CAPACITY; split.size() > capacity; capacity *= WideTree.WIDTH) {
      dissolve(trees[++building]);
    }
    trees[building].reshape(split.size());
    span = Integer.highestOneBit(2 * split.size() - 1);
    changes += split.size();
    return true;
  }

  private boolean activeTreesAreWorn() {
    long population = 0;
    for (int tier = 0; tier < TIERS; tier++) {
      population += trees[FIRST_ACTIVE + tier].population();
    }
    return population > 0 && activeVisits > VISITS_BETWEEN_BUILDS * population;
  }

  private void dissolve(WideTree tree) {
    for (int slot = 0; slot < tree.slotCount() && tree.population() > 0; slot++) {
      int proxy = tree.proxyAt(slot);
      if (proxy != WideTree.VACANT) {
        split.add(proxy);
      }
    }
    tree.clear();
  }
}
