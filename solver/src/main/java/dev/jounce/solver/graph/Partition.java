package dev.jounce.solver.graph;

import dev.jounce.layout.table.RecordTable;
import java.util.Arrays;

/**
 * Divides the active bodies into regions that no edge joins. Small islands are packed into
 * <em>private</em> regions, each of which fits a core's cache and is solved whole by one worker.
 * The rest is the shared region. Results do not depend on the division.
 *
 * <p>A region's <em>weight</em> is the number of its bodies and edges.
 */
public final class Partition {
  /** It is solved last, since the others read the records of its kinematic bodies. */
  public static final int SHARED = 0;

  /** Lighter regions leave many lanes empty, and heavier ones outgrow the cache. */
  private static final int LEAST_WEIGHT = 300;

  private static final int MOST_WEIGHT = 3000;
  private static final int REGIONS_PER_WORKER = 3;

  /** For how many steps a world that is mostly one island is left undivided. */
  private static final int PATIENCE = 32;

  /** The slots by region, and where each region starts in them. */
  int[] slots = {};

  int[] bodyStarts = {};

  /** By slot. */
  int[] rows = {};

  final ConstraintGraph graph;
  final Buckets edges = new Buckets();

  private final RecordTable bodies;
  private final int workerCount;
  private final int[] privateTotals = new int[Kind.COUNT];
  private final Components islands = new Components();

  /** By slot, with one more entry that stands for all inactive bodies. */
  private int[] regions = {};

  /** By an edge's position in the graph. */
  private int[] slotsOfB = {};

  private final Bond together = (a, b) -> regions[a] == regions[b];
  private final Bond join =
      (a, b) -> {
        islands.join(a, b);
        return true;
      };

  private int count = 1;
  private int waiting;
  private long arrangement = -1;
  private boolean untried;

  /** Two slots that must be in one region. */
  private interface Bond {
    boolean holds(int a, int b);
  }

  public Partition(RecordTable bodies, ConstraintGraph graph, int workerCount) {
    this.bodies = bodies;
    this.graph = graph;
    this.workerCount = workerCount;
  }

  /** Catches up with the graph and the slots, and says whether the shared region has changed. */
  public boolean update() {
    boolean rearranged = arrangement != bodies.arrangement();
    boolean holds = count == 1 || (!rearranged && followJournal());
    boolean changed = graph.takeChanged() || rearranged;
    arrangement = bodies.arrangement();
    untried |= changed;
    waiting = Math.max(0, waiting - 1);
    if (!holds || (count == 1 && waiting == 0 && untried)) {
      divide();
      return true;
    }
    return changed;
  }

  /** The number of regions, the shared one included. */
  public int count() {
    return count;
  }

  public void select(int region, Region dest) {
    if (count == 1) {
      dest.coverAll(bodies, graph);
    } else {
      dest.cover(this, region);
    }
  }

  /** How many edges of a kind the private regions had when they were made. */
  public int privateTotal(int kind) {
    return count == 1 ? 0 : privateTotals[kind];
  }

  private void divide() {
    int weight = bodies.activeCount() + graph.size();
    untried = false;
    waiting = 0;
    count = 1;
    if (weight < 2 * LEAST_WEIGHT) {
      return;
    }
    findIslands();
    if (packIslands(weight) < weight / 4) {
      count = 1;
      waiting = PATIENCE;
      return;
    }
    sortBodies();
    sortEdges();
  }

  /** What only the shared region can hold is joined to the entry of the inactive bodies. */
  private void findIslands() {
    int inactive = bodies.activeCount();
    islands.reset(inactive + 1);
    if (slotsOfB.length < graph.size()) {
      slotsOfB = new int[graph.size() + graph.size() / 4];
    }
    for (int i = 0; i < graph.size(); i++) {
      int b = bodies.slot(graph.bodyAt(i));
      slotsOfB[i] = b;
      islands.addWeight(b);
      bondsHold(i, b, join);
    }
    islands.flatten();
  }

  /** The slot past the active ones stands for the shared region. */
  private boolean bondsHold(int position, int b, Bond bond) {
    int inactive = bodies.activeCount();
    int a = Math.min(bodies.slot(graph.partnerAt(position)), inactive);
    int batch = graph.batchAt(position);
    boolean held =
        Kind.isAnchored(batch % Kind.COUNT)
            ? a == inactive || a == b || bond.holds(a, inactive)
            : bond.holds(a, b);
    return held && (!ConstraintGraph.overflows(batch) || bond.holds(b, inactive));
  }

  /** Fills the regions in the order of the slots, and returns the weight of the private ones. */
  private int packIslands(int weight) {
    int inactive = bodies.activeCount();
    // Each worker gets as many regions as the others, of the same weight.
    int each = Math.max(REGIONS_PER_WORKER, Math.ceilDiv(weight, workerCount * MOST_WEIGHT));
    int full = Math.max(LEAST_WEIGHT, Math.ceilDiv(weight, each * workerCount));
    int heaviest = Math.max(full, weight / (REGIONS_PER_WORKER * workerCount));
    if (regions.length <= inactive) {
      regions = new int[inactive + inactive / 4 + 1];
      slots = new int[regions.length];
      rows = new int[regions.length];
    }
    int packed = 0;

    for (int slot = 0; slot <= inactive; slot++) {
      int first = islands.first(slot);
      if (first < slot) {
        regions[slot] = regions[first];
      } else if (first == islands.first(inactive) || islands.weight(first) > heaviest) {
        regions[slot] = SHARED;
      } else {
        regions[slot] = 1 + (packed + islands.weight(first) / 2) / full;
        count = regions[slot] + 1;
        packed += islands.weight(first);
      }
    }
    return packed;
  }

  private void sortBodies() {
    if (bodyStarts.length <= count + 1) {
      bodyStarts = new int[2 * count + 2];
    }
    Arrays.fill(bodyStarts, 0, count + 2, 0);
    for (int slot = 0; slot < bodies.activeCount(); slot++) {
      rows[slot] = bodyStarts[regions[slot] + 1]++;
    }
    for (int region = 0; region < count; region++) {
      bodyStarts[region + 1] += bodyStarts[region];
    }
    for (int slot = 0; slot < bodies.activeCount(); slot++) {
      slots[bodyStarts[regions[slot]] + rows[slot]] = slot;
    }
  }

  private void sortEdges() {
    edges.reset(count);
    Arrays.fill(privateTotals, 0);
    for (int i = 0; i < graph.size(); i++) {
      int region = regions[slotsOfB[i]];
      edges.add(region, graph.edgeAt(i));
      privateTotals[graph.batchAt(i) % Kind.COUNT] += region == SHARED ? 0 : 1;
    }
  }

  /** Takes up the edges that have come and gone, and says whether the regions still hold. */
  private boolean followJournal() {
    if (graph.journalSize > graph.journal.length) {
      return false;
    }
    for (int i = 0; i < graph.journalSize; i++) {
      int edge = graph.journal[i];
      edges.remove(edge);
      if (graph.contains(edge) && !admit(edge)) {
        return false;
      }
    }
    return true;
  }

  private boolean admit(int edge) {
    int position = graph.positionOf(edge);
    int b = bodies.slot(graph.bodyAt(position));
    edges.add(regions[b], edge);
    return bondsHold(position, b, together);
  }
}
