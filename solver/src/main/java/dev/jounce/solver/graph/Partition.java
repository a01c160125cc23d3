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

  private static final int MOST_WEIGHT = 2000;
  private static final int REGIONS_PER_WORKER = 4;

  /** For how many steps a world that is mostly one island is left undivided. */
  private static final int PATIENCE = 32;

  /** The slots and the graph's positions, by region, and where each region starts in them. */
  int[] slots = {};

  int[] positions = {};
  int[] bodyStarts = {};
  int[] edgeStarts = {};

  /** By slot. */
  int[] rows = {};

  private final RecordTable bodies;
  private final ConstraintGraph graph;
  private final int workerCount;
  private final int[] privateTotals = new int[Kind.COUNT];
  private final Components islands = new Components();

  /** By slot, with one more entry that stands for all inactive bodies. */
  private int[] regions = {};

  private int[] regionOfEdge = {};
  private int count = 1;
  private int waiting;
  private long arrangement = -1;
  private boolean untried;

  public Partition(RecordTable bodies, ConstraintGraph graph, int workerCount) {
    this.bodies = bodies;
    this.graph = graph;
    this.workerCount = workerCount;
  }

  /** Catches up with the graph and the slots, and says whether the shared region has changed. */
  public boolean update() {
    boolean rearranged = arrangement != bodies.arrangement();
    boolean changed = graph.takeChanged() || rearranged;
    arrangement = bodies.arrangement();
    untried |= changed;
    waiting = Math.max(0, waiting - 1);
    if (count > 1 ? rearranged || (changed && !sortEdges()) : waiting == 0 && untried) {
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

  /** How many edges of a kind the private regions have. */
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
    for (int i = 0; i < graph.size(); i++) {
      int a = Math.min(bodies.slot(graph.partnerAt(i)), inactive);
      int b = bodies.slot(graph.bodyAt(i));
      int batch = graph.batchAt(i);
      islands.addWeight(b);
      if (!Kind.isAnchored(batch % Kind.COUNT)) {
        islands.join(a, b);
      } else if (a != inactive && a != b) {
        islands.join(a, inactive);
      }
      if (ConstraintGraph.overflows(batch)) {
        islands.join(b, inactive);
      }
    }
    islands.flatten();
  }

  /** Fills the regions in the order of the slots, and returns the weight of the private ones. */
  private int packIslands(int weight) {
    int inactive = bodies.activeCount();
    int share = weight / (REGIONS_PER_WORKER * workerCount);
    int full = Math.clamp(share, LEAST_WEIGHT, MOST_WEIGHT);
    int heaviest = Math.max(full, share);
    if (regions.length <= inactive) {
      regions = new int[withHeadroom(inactive + 1)];
      slots = new int[regions.length];
      rows = new int[regions.length];
    }
    int packed = 0;
    int room = 0;
    for (int slot = 0; slot <= inactive; slot++) {
      int first = islands.first(slot);
      if (first < slot) {
        regions[slot] = regions[first];
      } else if (first == islands.first(inactive) || islands.weight(first) > heaviest) {
        regions[slot] = SHARED;
      } else {
        if (room < islands.weight(first) / 2 + 1) {
          room = full;
          count++;
        }
        regions[slot] = count - 1;
        room -= islands.weight(first);
        packed += islands.weight(first);
      }
    }
    return packed;
  }

  private void sortBodies() {
    if (bodyStarts.length <= count + 1) {
      bodyStarts = new int[2 * count + 2];
      edgeStarts = new int[bodyStarts.length];
    }
    sort(regions, bodies.activeCount(), bodyStarts, slots);
    for (int region = 0; region < count; region++) {
      for (int i = bodyStarts[region]; i < bodyStarts[region + 1]; i++) {
        rows[slots[i]] = i - bodyStarts[region];
      }
    }
  }

  /** Returns false if some edge no longer suits the regions. */
  private boolean sortEdges() {
    if (positions.length < graph.size()) {
      positions = new int[withHeadroom(graph.size())];
      regionOfEdge = new int[positions.length];
    }
    Arrays.fill(privateTotals, 0);
    int inactive = bodies.activeCount();
    int misfits = 0;
    // Anchored edges come in no order, so a branch on them would be mispredicted.
    for (int i = 0; i < graph.size(); i++) {
      int a = Math.min(bodies.slot(graph.partnerAt(i)), inactive);
      int b = bodies.slot(graph.bodyAt(i));
      int batch = graph.batchAt(i);
      int kind = batch % Kind.COUNT;
      int region = regions[b];
      int wanted = region & (Kind.anchoring(kind) - 1);
      misfits |=
          (a == b ? 0 : regions[a] ^ wanted) | (ConstraintGraph.overflows(batch) ? region : 0);
      regionOfEdge[i] = region;
      privateTotals[kind] += Math.min(region, 1);
    }
    sort(regionOfEdge, graph.size(), edgeStarts, positions);
    return misfits == 0;
  }

  /** Sorts the numbers below {@code size} by their regions, and notes where each region starts. */
  private void sort(int[] regionOf, int size, int[] starts, int[] sorted) {
    Arrays.fill(starts, 0, count + 2, 0);
    for (int i = 0; i < size; i++) {
      starts[regionOf[i] + 2]++;
    }
    for (int region = 1; region < count; region++) {
      starts[region + 1] += starts[region];
    }
    for (int i = 0; i < size; i++) {
      sorted[starts[regionOf[i] + 1]++] = i;
    }
  }

  private static int withHeadroom(int needed) {
    return needed + needed / 4;
  }
}
