package dev.jounce.layout.table;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.function.IntConsumer;

/** Copies the start of an array or a segment in blocks, which threads may share. */
public final class Copier {
  /** In elements. */
  private static final int BLOCK = 8192;

  private static final Object NOTHING = new Object();

  private final IntConsumer sharer;
  private Object source = NOTHING;
  private Object target = NOTHING;
  private int count;

  /** The sharer is given a number of blocks, and has {@link #copyBlock} run for each of them. */
  public Copier(IntConsumer sharer) {
    this.sharer = sharer;
  }

  public void copyBlock(int block) {
    int first = block * BLOCK;
    int length = Math.min(BLOCK, count - first);
    long offset = (long) first * Long.BYTES;
    if (source instanceof MemorySegment segment) {
      MemorySegment.copy(segment, JAVA_LONG_UNALIGNED, offset, target, first, length);
    } else if (target instanceof MemorySegment segment) {
      MemorySegment.copy(source, first, segment, JAVA_LONG_UNALIGNED, offset, length);
    } else {
      System.arraycopy(source, first, target, first, length);
    }
  }

  /** Copies between arrays of one type, or between a segment and an array of longs. */
  void copy(Object from, Object to, int elements) {
    source = from;
    target = to;
    count = elements;
    sharer.accept(Math.ceilDiv(elements, BLOCK));
    source = NOTHING;
    target = NOTHING;
  }
}
