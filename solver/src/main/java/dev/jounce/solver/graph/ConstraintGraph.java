package dev.jounce.solver.graph;

import dev.jounce.layout.table.Tape;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The active contacts and joints as a dense list of <em>edges</em>, with just what a back end needs
 * to batch them. An edge is named by its record's id and whether that is a joint's.
 */
public final class ConstraintGraph {
  /**
   * Edges are numbered in alternate runs of contacts and joints, so that arrays by edge are dense
   * in both.
   */
  public static final int RUN = 256;

  /** The edges that have come or gone since {@link #takeChanged}, as far as they fit. */
  final int[] journal = new int[1024];

  /** More than the journal's length if it is incomplete. */
  int journalSize;

  private boolean[] kindsSeen = new boolean[Kind.COUNT];
  private final BitSet overflow = new BitSet();
  private int[] positions = new int[0];
  private int[] edges = new int[0];
  private int[] bodies = new int[0];
  private int[] partners = new int[0];
  private short[] batches = new short[0];
  private int size;
  private boolean changed;
  private boolean anyCold;

  public ConstraintGraph() {}

  public static int contactEdge(int id) {
    return id + (id & -RUN);
  }

  public static int jointEdge(int id) {
    return contactEdge(id) + RUN;
  }

  public static boolean isJoint(int edge) {
    return (edge & RUN) != 0;
  }

  public static int recordId(int edge) {
    return ((edge >> 1) & -RUN) | (edge & (RUN - 1));
  }

  /** The number shared by edges that can lie in one bundle. */
  public static int batch(int color, int kind) {
    return color * Kind.COUNT + kind;
  }

  /** Whether a batch is of the overflow colour. */
  public static boolean overflows(int batch) {
    return batch >= batch(Colors.OVERFLOW, 0);
  }

  /**
   * Adds an edge from body A, its partner, to the dynamic body B. A joint to the world has B twice.
   */
  public void add(int edge, int color, int kind, int partner, int body) {
    if (edge >= positions.length) {
      positions = Arrays.copyOf(positions, Math.max(edge + 1, 2 * positions.length));
    }
    if (size == edges.length) {
      int length = Math.max(64, 2 * size);
      edges = Arrays.copyOf(edges, length);
      bodies = Arrays.copyOf(bodies, length);
      partners = Arrays.copyOf(partners, length);
      batches = Arrays.copyOf(batches, length);
    }
    positions[edge] = size;
    edges[size] = edge;
    bodies[size] = body;
    partners[size] = partner;
    batches[size++] = (short) batch(color, kind);
    if (color == Colors.OVERFLOW) {
      overflow.set(edge);
    }
    kindsSeen[kind] = true;
    note(edge);
  }

  public void remove(int edge) {
    int position = positions[edge];
    if (overflows(batches[position])) {
      overflow.clear(edge);
    }
    size--;
    edges[position] = edges[size];
    bodies[position] = bodies[size];
    partners[position] = partners[size];
    batches[position] = batches[size];
    positions[edges[position]] = position;
    note(edge);
  }

  private void note(int edge) {
    journal[journalSize % journal.length] = edge;
    journalSize = Math.min(journalSize, journal.length) + 1;
    changed = true;
  }

  /** Changes an edge's kind. Workers may do so at the same time for different edges. */
  public void setKind(int edge, int color, int kind) {
    batches[positions[edge]] = (short) batch(color, kind);
    // Needless stores would send these cache lines back and forth.
    if (!changed || !kindsSeen[kind]) {
      kindsSeen[kind] = true;
      changed = true;
    }
  }

  /** Marks an edge as cold until the end of this step. */
  public void chill(int edge) {
    int batch = batches[positions[edge]];
    setKind(edge, batch / Kind.COUNT, Kind.cold(batch % Kind.COUNT));
    anyCold = true;
  }

  /** Ends the step, after which every edge has impulses to start from. */
  public void warmAll() {
    for (int i = 0; anyCold && i < size; i++) {
      setKind(edges[i], batches[i] / Kind.COUNT, Kind.warm(batches[i] % Kind.COUNT));
    }
    anyCold = false;
  }

  /** Says whether anything has changed since the last call. */
  public boolean takeChanged() {
    boolean was = changed;
    changed = false;
    journalSize = 0;
    return was;
  }

  public int size() {
    return size;
  }

  public int edgeAt(int position) {
    return edges[position];
  }

  boolean contains(int edge) {
    return edge < positions.length && positions[edge] < size && edges[positions[edge]] == edge;
  }

  int positionOf(int edge) {
    return positions[edge];
  }

  public int bodyAt(int position) {
    return bodies[position];
  }

  int partnerAt(int position) {
    return partners[position];
  }

  public int batchAt(int position) {
    return batches[position];
  }

  /** Whether any edge has ever been of a kind. */
  public boolean hasSeen(int kind) {
    return kindsSeen[kind];
  }

  public int kindOf(int edge) {
    return batches[positions[edge]] % Kind.COUNT;
  }

  /** The lowest edge of the overflow colour that is at least {@code from}, or -1. */
  public int nextOverflow(int from) {
    return overflow.nextSetBit(from);
  }

  public void transfer(Tape tape) {
    size = tape.pass(size);
    positions = tape.passStart(positions, positions.length);
    edges = tape.passStart(edges, size);
    bodies = tape.passStart(bodies, size);
    partners = tape.passStart(partners, size);
    batches = tape.passStart(batches, size);
    tape.pass(overflow);
    anyCold = tape.pass(anyCold);
    kindsSeen = tape.passStart(kindsSeen, Kind.COUNT);
    if (tape.isLoading()) {
      changed = true;
      journalSize = journal.length + 1;
    }
  }
}
