package dev.jounce.engine.island;

import java.util.Arrays;

/**
 * Each body's contacts and joints, awake or asleep, as a doubly linked list. An edge (see {@code
 * ConstraintGraph}) has two <em>ends</em>, one in the list of each of its bodies.
 */
public final class Links {
  public static final int NONE = -1;

  private static final int BODY = 0;
  private static final int NEXT = 1;
  private static final int PREVIOUS = 2;
  private static final int END_INTS = 3;

  private int[] ends = {};
  private int[] firstEnds = {};
  private int[] degrees = {};

  public Links() {}

  public static int edgeOf(int end) {
    return end >> 1;
  }

  /** Whether this is the end at the edge's body B, which is dynamic. */
  public static boolean isAtB(int end) {
    return (end & 1) == 1;
  }

  public void addBody(int body) {
    if (body == firstEnds.length) {
      firstEnds = Arrays.copyOf(firstEnds, Math.max(16, 2 * body));
      degrees = Arrays.copyOf(degrees, firstEnds.length);
    }
    firstEnds[body] = NONE;
  }

  public void link(int edge, int bodyA, int bodyB) {
    int needed = 2 * (edge + 1) * END_INTS;
    if (needed > ends.length) {
      ends = Arrays.copyOf(ends, needed + needed / 4);
    }
    insert(2 * edge, bodyA);
    insert(2 * edge + 1, bodyB);
  }

  public void unlink(int edge) {
    delete(2 * edge);
    delete(2 * edge + 1);
  }

  public int bodyA(int edge) {
    return ends[2 * edge * END_INTS + BODY];
  }

  public int bodyB(int edge) {
    return ends[(2 * edge + 1) * END_INTS + BODY];
  }

  public int degree(int body) {
    return degrees[body];
  }

  public int first(int body) {
    return firstEnds[body];
  }

  public int next(int end) {
    return ends[end * END_INTS + NEXT];
  }

  /** The body at the edge's other end. */
  public int across(int end) {
    return ends[(end ^ 1) * END_INTS + BODY];
  }

  /** The first end of an edge between two bodies, in the shorter list; or {@link #NONE}. */
  public int firstBetween(int a, int b) {
    return degrees[a] < degrees[b] ? seek(first(a), b) : seek(first(b), a);
  }

  public int nextBetween(int end) {
    return seek(next(end), across(end));
  }

  private int seek(int from, int body) {
    int end = from;
    while (end != NONE && across(end) != body) {
      end = next(end);
    }
    return end;
  }

  private void insert(int end, int body) {
    int next = firstEnds[body];
    ends[end * END_INTS + BODY] = body;
    ends[end * END_INTS + NEXT] = next;
    ends[end * END_INTS + PREVIOUS] = NONE;
    if (next != NONE) {
      ends[next * END_INTS + PREVIOUS] = end;
    }
    firstEnds[body] = end;
    degrees[body]++;
  }

  private void delete(int end) {
    int body = ends[end * END_INTS + BODY];
    int next = ends[end * END_INTS + NEXT];
    int previous = ends[end * END_INTS + PREVIOUS];
    if (previous == NONE) {
      firstEnds[body] = next;
    } else {
      ends[previous * END_INTS + NEXT] = next;
    }
    if (next != NONE) {
      ends[next * END_INTS + PREVIOUS] = previous;
    }
    degrees[body]--;
  }
}
