package dev.jounce.collision.broadphase;

import dev.jounce.collision.math.Aabb;
import dev.jounce.layout.table.Tape;
import java.util.Arrays;

/**
 * Finds the pairs of boxes that have begun to overlap.
 *
 * <p>Proxies are small ints chosen by the caller, who fattens the boxes and keeps the list of
 * pairs. A pair is <em>wanted</em> when its boxes overlap, one proxy is active and one is dynamic.
 * An update reports, once each, the pairs that are wanted now and were not before. "Before" takes
 * each box as of the last update, counts a proxy as active only if it has been so ever since, and
 * gives no pairs to a proxy that was added or reset since.
 *
 * <pre>{@code
 * beginUpdate();
 * for (int blocks; (blocks = nextStage()) > 0; ) {
 *   // runBlock(block, worker) for each block, on any threads and in any order
 * }
 * // newPairCount(), newPairA(i), newPairB(i)
 * endUpdate();
 * }</pre>
 *
 * <p>Pairs come in ascending order of A and then of B, whatever the workers did. Only {@link
 * #place}, {@link #move}, {@link #runBlock} and the reads may be called from several threads at
 * once.
 */
public final class BroadPhase {
  private static final int PROXIES_PER_BLOCK = 64;

  /**
   * Which worker finds which pairs is a matter of timing. So each has room for a whole update's
   * pairs, up to this many, and does not allocate on the day it gets more than its share.
   */
  private static final int PAIRS_RESERVED_PER_WORKER = 1 << 13;

  private final Proxies proxies = new Proxies();
  private final IntList edited = new IntList();
  private final Forest forest = new Forest(proxies, edited);
  private final ProxySet[] editsByWorker;
  private PairSearch[] searches = new PairSearch[0];
  private boolean searching;

  // Where each block of the search left its pairs.
  private final IntList blockWorkers = new IntList();
  private final IntList blockStarts = new IntList();
  private final IntList blockEnds = new IntList();

  private final IntList pairs = new IntList();

  /** Creates an empty broad phase for workers numbered from 0 to {@code workerCount - 1}. */
  public BroadPhase(int workerCount) {
    if (workerCount < 1) {
      throw new IllegalArgumentException("workerCount must be at least 1, but is " + workerCount);
    }
    editsByWorker = new ProxySet[workerCount];
    Arrays.setAll(editsByWorker, worker -> new ProxySet());
  }

  /** Adds a proxy whose id, from 0 to 2^27 - 1, is not in use. It must then be {@link #place}d. */
  public void add(int proxy, boolean dynamic, boolean active) {
    if (proxy < 0 || proxy >= Proxies.LIMIT || isPresent(proxy)) {
      throw new IllegalArgumentException(
          "proxy must be an unused id from 0 to " + (Proxies.LIMIT - 1) + ", but is " + proxy);
    }
    if (proxy >= proxies.capacity()) {
      grow(Math.min(IntList.roomFor(proxy), Proxies.LIMIT));
    }
    proxies.setFlags(
        proxy, Proxies.PRESENT | (dynamic ? Proxies.DYNAMIC : 0) | (active ? Proxies.ACTIVE : 0));
    reset(proxy);
  }

  /** Removes a proxy. Its id may be added again at once. */
  public void remove(int proxy) {
    edit(proxy);
    proxies.setFlags(proxy, Proxies.RESET);
  }

  /** Forgets a proxy's pairs, so that all are reported afresh. */
  public void reset(int proxy) {
    edit(proxy);
    proxies.raise(proxy, Proxies.RESET);
  }

  /** Gives a box to a proxy that has been added or reset since the last update. */
  public void place(int proxy, Aabb box) {
    proxies.setBox(proxy, box);
  }

  /** Activates or deactivates a proxy. Does nothing if it is in that state already. */
  public void setActive(int proxy, boolean active) {
    edit(proxy);
    if (active) {
      proxies.raise(proxy, Proxies.ACTIVE);
    } else {
      proxies.lower(proxy, Proxies.ACTIVE | Proxies.STAYED_ACTIVE);
    }
  }

  /** Gives an active proxy a new box. Distinct workers may move distinct proxies at once. */
  public void move(int proxy, Aabb box, int worker) {
    proxies.move(proxy, box);
    editsByWorker[worker].add(proxy);
  }

  /** Copies a proxy's box to {@code out}. */
  public void box(int proxy, Aabb out) {
    proxies.getBox(proxy, out);
  }

  /**
   * Lists, in ascending order, the proxies that overlap or touch a box and were inactive at the
   * latest update. Any number of threads may call this, from that update's last stage until a box
   * is next changed, added or removed.
   */
  public void findInactive(Aabb box, IntList out) {
    find(Forest.FIRST_INACTIVE, box, out);
  }

  /** Does what {@link #findInactive} does, for active proxies too. */
  public void findAll(Aabb box, IntList out) {
    find(Forest.FIRST_ACTIVE, box, out);
  }

  /** Saves or loads the state, between updates. */
  public void transfer(Tape tape) {
    int capacity = tape.pass(proxies.capacity());
    if (capacity > proxies.capacity()) {
      grow(capacity);
    }
    proxies.transfer(tape);
    forest.transfer(tape);
    editsByWorker[0].transfer(tape);
  }

  private void find(int firstTree, Aabb box, IntList out) {
    out.clear();
    for (int tree = firstTree; tree < Forest.TREES; tree++) {
      forest.tree(tree).find(box, out);
    }
    out.sort();
  }

  /** Whether the proxy was added, removed or reset since the last update ended. */
  public boolean wasReset(int proxy) {
    return proxies.hasAny(proxy, Proxies.RESET);
  }

  /** Whether the proxy is active, but has not been so ever since the last update ended. */
  public boolean wasActivated(int proxy) {
    return proxies.wasActivated(proxy);
  }

  /** Whether the latest boxes of two proxies overlap or touch. */
  public boolean overlaps(int a, int b) {
    return proxies.overlap(a, b);
  }

  /** Begins an update. No proxy may be edited or moved until it ends. */
  public void beginUpdate() {
    for (int worker = 1; worker < editsByWorker.length; worker++) {
      editsByWorker[worker].drainTo(editsByWorker[0]);
    }
    editsByWorker[0].drainTo(edited);
    pairs.clear();
    searching = false;
    forest.beginUpdate();
  }

  /** Returns the number of blocks in the next stage, or 0 once the new pairs can be read. */
  public int nextStage() {
    if (edited.size() == 0) {
      return 0;
    }
    if (searching) {
      gatherPairs();
      return 0;
    }
    int blocks = forest.nextStage();
    return blocks > 0 ? blocks : beginSearch();
  }

  /** Runs one block of the present stage. A worker runs one block at a time. */
  public void runBlock(int block, int worker) {
    if (!searching) {
      forest.runBlock(block);
      return;
    }
    PairSearch search = searches[worker];
    blockWorkers.set(block, worker);
    blockStarts.set(block, search.pairs().size());
    int end = Math.min((block + 1) * PROXIES_PER_BLOCK, edited.size());
    for (int from = block * PROXIES_PER_BLOCK; from < end; from += PairSearch.GROUP) {
      search.search(edited, from, Math.min(from + PairSearch.GROUP, end));
    }
    blockEnds.set(block, search.pairs().size());
  }

  /** The number of proxies that this update found edited or moved. */
  public int editedCount() {
    return edited.size();
  }

  /** One of those proxies, which come in ascending order. */
  public int edited(int index) {
    return edited.get(index);
  }

  /** The number of pairs that this update found. */
  public int newPairCount() {
    return pairs.size() / 2;
  }

  /** The first proxy of a new pair. It changed or was activated, and may have the higher id. */
  public int newPairA(int index) {
    return pairs.get(2 * index);
  }

  /** The second proxy of a new pair. */
  public int newPairB(int index) {
    return pairs.get(2 * index + 1);
  }

  /** Ends the update, after which no proxy counts as changed, reset or activated. */
  public void endUpdate() {
    for (int i = 0; i < edited.size(); i++) {
      proxies.settle(edited.get(i));
    }
    edited.clear();
  }

  private boolean isPresent(int proxy) {
    return proxy >= 0 && proxy < proxies.capacity() && proxies.hasAny(proxy, Proxies.PRESENT);
  }

  private void edit(int proxy) {
    if (!isPresent(proxy)) {
      throw new IllegalArgumentException("proxy must have been added, but " + proxy + " is not");
    }
    editsByWorker[0].add(proxy);
  }

  private void grow(int capacity) {
    proxies.grow(capacity);
    forest.grow(capacity);
    for (ProxySet edits : editsByWorker) {
      edits.grow(capacity);
    }
    if (searches.length == 0) {
      searches = new PairSearch[editsByWorker.length];
      Arrays.setAll(searches, worker -> new PairSearch(proxies, forest));
    }
  }

  private int beginSearch() {
    int blocks = Math.ceilDiv(edited.size(), PROXIES_PER_BLOCK);
    blockEnds.resize(blocks);
    blockWorkers.resize(blocks);
    blockStarts.resize(blocks);
    searching = true;
    return blocks;
  }

  private void gatherPairs() {
    for (int block = 0; block < blockStarts.size(); block++) {
      IntList found = searches[blockWorkers.get(block)].pairs();
      pairs.addRange(found, blockStarts.get(block), blockEnds.get(block));
    }
    for (PairSearch search : searches) {
      forest.countActiveVisits(search.takeActiveVisits());
      search.restart(Math.min(newPairCount(), PAIRS_RESERVED_PER_WORKER));
    }
  }
}
