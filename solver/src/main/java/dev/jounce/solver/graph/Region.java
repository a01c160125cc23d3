package dev.jounce.solver.graph;

import dev.jounce.layout.table.RecordTable;
import org.jspecify.annotations.Nullable;

/**
 * Active bodies and all the edges that act on them, which can be solved apart from the rest. Each
 * body has a <em>row</em>; rows count from 0 in the order of the slots.
 */
public final class Region {
  private @Nullable Partition partition;
  private int firstBody;
  private int bodyCount;
  private int[] edges = {};
  private int edgeCount;

  public Region() {}

  /** Becomes the whole world. */
  public Region coverAll(RecordTable bodies, ConstraintGraph graph) {
    partition = null;
    bodyCount = bodies.activeCount();
    edgeCount = graph.size();
    return this;
  }

  void cover(Partition from, int region) {
    partition = from;
    firstBody = from.bodyStarts[region];
    bodyCount = from.bodyStarts[region + 1] - firstBody;
    edges = from.edges.members(region);
    edgeCount = from.edges.size(region);
  }

  public int bodyCount() {
    return bodyCount;
  }

  public int edgeCount() {
    return edgeCount;
  }

  public int slot(int row) {
    return partition == null ? row : partition.slots[firstBody + row];
  }

  public int row(int slot) {
    return partition == null ? slot : partition.rows[slot];
  }

  public int edge(ConstraintGraph graph, int index) {
    return partition == null ? graph.edgeAt(index) : edges[index];
  }

  /** Where one of the region's edges is in the graph. */
  public int position(int index) {
    return partition == null ? index : partition.graph.positionOf(edges[index]);
  }
}
