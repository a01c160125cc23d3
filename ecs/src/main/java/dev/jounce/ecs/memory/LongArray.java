package dev.jounce.ecs.memory;

/** An array of {@code long} from an allocator. */
public final class LongArray extends PrimitiveArray {
  LongArray(RewindableAllocator allocator, int length) {
    super(allocator, length, Long.BYTES);
  }

  /** Reads an element. */
  public long get(int index) {
    return memory.getLong(at(index, Long.BYTES));
  }

  /** Writes an element. */
  public void set(int index, long value) {
    memory.putLong(at(index, Long.BYTES), value);
  }
}
