package dev.jounce.engine.list;

import dev.jounce.layout.table.Tape;

/** A set of unordered pairs: links that number their own edges. */
public final class Relation extends Links {
  public final Ids edges = new Ids();

  public Relation() {}

  /** Adds a pair that is not there yet, and returns its edge. */
  public int add(int a, int b) {
    int edge = edges.take();
    link(edge, a, b);
    return edge;
  }

  public void remove(int edge) {
    unlink(edge);
    edges.release(edge);
  }

  /** The edge of a pair, or {@link #NONE}. */
  public int find(int a, int b) {
    return edges.count() == 0 ? NONE : edgeOf(firstBetween(a, b));
  }

  /** The edge of any pair that a node is in, or {@link #NONE}. */
  public int anyOf(int node) {
    return edgeOf(first(node));
  }

  @Override
  public void transfer(Tape tape) {
    super.transfer(tape);
    edges.transfer(tape);
  }
}
