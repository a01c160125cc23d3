package dev.jounce.layout.table;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.function.IntConsumer;

/** Copies large arrays in slices, which several threads may share. */
public final class Copier {
  /** Elements in a slice. */
  private static final int SLICE = 1 << 12;

  /** A shorter copy is done sooner than a helper wakes. */
  private static final int LEAST_SHARED = 4 * SLICE;

  private static final Object NOTHING = new long[0];

  private final IntConsumer sharer;
  private Object source = NOTHING;
  private Object target = NOTHING;
  private int count;

  /** The sharer is told a number of slices, and returns once each has had {@link #copySlice}. */
  public Copier(IntConsumer sharer) {
    this.sharer = sharer;
  }

  /** Copies the start of an array to its like, or between a {@code long[]} and a segment. */
  void copy(Object from, Object to, int length) {
    if (length < LEAST_SHARED) {
      copy(from, to, 0, length);
      return;
    }
    source = from;
    target = to;
    count = length;
    sharer.accept(Math.ceilDiv(length, SLICE));
    source = NOTHING;
    target = NOTHING;
  }

  private static void copy(Object from, Object to, int first, int length) {
    long at = (long) first * Long.BYTES;
    if (from instanceof MemorySegment segment) {
      MemorySegment.copy(segment, JAVA_LONG_UNALIGNED, at, to, first, length);
    } else if (to instanceof MemorySegment segment) {
      MemorySegment.copy(from, first, segment, JAVA_LONG_UNALIGNED, at, length);
    } else {
      System.arraycopy(from, first, to, first, length);
    }
  }

  public void copySlice(int slice) {
    copy(source, target, slice * SLICE, Math.min(SLICE, count - slice * SLICE));
  }
}
