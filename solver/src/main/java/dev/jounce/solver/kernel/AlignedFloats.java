package dev.jounce.solver.kernel;

import static dev.jounce.solver.kernel.Layout.BUNDLE;

/**
 * Room for floats that vectors can load and store without straddling cache lines, which saves a
 * tenth of the solver's time. Java does not tell where an array lies, and the collector may move
 * it, so the aligned start is found now and then by timing copies. A wrong guess costs only speed.
 */
public final class AlignedFloats {
  private static final int PROBED_FLOATS = 512;
  private static final int COPIES = 3;
  private static final int ROUNDS = 2;
  private static final int CALLS_BETWEEN_PROBES = 64;

  float[] values = {};

  /** Where the room starts in {@link #values}. */
  int start;

  private int callsToGo;

  public AlignedFloats() {}

  AlignedFloats(int floats) {
    allocate(floats);
  }

  public int capacity() {
    return Math.max(0, values.length - BUNDLE);
  }

  /** Replaces the array. */
  public void allocate(int floats) {
    values = new float[Math.max(floats, 2 * PROBED_FLOATS) + BUNDLE];
    callsToGo = 0;
  }

  /** Looks for the best start if it is time. The contents are lost. */
  public void realign() {
    if (values.length == 0 || callsToGo-- > 0) {
      return;
    }
    callsToGo = CALLS_BETWEEN_PROBES;
    long least = Long.MAX_VALUE;
    for (int i = 0; i < ROUNDS * BUNDLE; i++) {
      long nanos = timeCopies(i % BUNDLE);
      if (nanos < least) {
        least = nanos;
        start = i % BUNDLE;
      }
    }
  }

  private long timeCopies(int from) {
    long before = System.nanoTime();
    for (int i = 0; i < COPIES; i++) {
      System.arraycopy(values, from + PROBED_FLOATS, values, from, PROBED_FLOATS);
    }
    return System.nanoTime() - before;
  }
}
