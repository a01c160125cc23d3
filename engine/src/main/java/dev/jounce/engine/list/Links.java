package dev.jounce.engine.list;

import dev.jounce.layout.table.Tape;

/**
 * Numbered edges between numbered nodes, such as contacts between bodies. An edge has two
 * <em>ends</em>, one in the list of each of its nodes, A and B.
 */
public class Links {
  public static final int NONE = Chains.NONE;

  private final Chains ends = new Chains();

  public Links() {}

  public static int edgeOf(int end) {
    return end >> 1;
  }

  public static boolean isAtB(int end) {
    return (end & 1) == 1;
  }

  public final void link(int edge, int a, int b) {
    ends.addFirst(a, 2 * edge);
    ends.addFirst(b, 2 * edge + 1);
  }

  public final void unlink(int edge) {
    ends.remove(2 * edge);
    ends.remove(2 * edge + 1);
  }

  public final int nodeA(int edge) {
    return ends.listOf(2 * edge);
  }

  public final int nodeB(int edge) {
    return ends.listOf(2 * edge + 1);
  }

  public final int degree(int node) {
    return ends.size(node);
  }

  public final int first(int node) {
    return ends.first(node);
  }

  public final int next(int end) {
    return ends.next(end);
  }

  /** The node at the edge's other end. */
  public final int across(int end) {
    return ends.listOf(end ^ 1);
  }

  /** The first end of an edge between two nodes, in the shorter list; or {@link #NONE}. */
  public final int firstBetween(int a, int b) {
    return degree(a) < degree(b) ? seek(first(a), b) : seek(first(b), a);
  }

  public final int nextBetween(int end) {
    return seek(next(end), across(end));
  }

  public void transfer(Tape tape) {
    ends.transfer(tape);
  }

  /**
   * Passes edges that are numbered in alternate runs, of which only some of each kind are in use.
   */
  public final void transfer(Tape tape, int run, int even, int odd) {
    ends.transfer(tape, 2 * run, 2 * even, 2 * odd);
  }

  private int seek(int from, int node) {
    int end = from;
    while (end != NONE && across(end) != node) {
      end = next(end);
    }
    return end;
  }
}
