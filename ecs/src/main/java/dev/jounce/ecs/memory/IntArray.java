package dev.jounce.ecs.memory;

/** An array of {@code int} from an allocator. */
public final class IntArray extends PrimitiveArray {
  IntArray(RewindableAllocator allocator, int length) {
    super(allocator, length, Integer.BYTES);
  }

  /** Reads an element. */
  public int get(int index) {
    return memory.getInt(at(index, Integer.BYTES));
  }

  /** Writes an element. */
  public void set(int index, int value) {
    memory.putInt(at(index, Integer.BYTES), value);
  }
}
