package dev.jounce.ecs.memory;

/** An array of {@code float} from an allocator. */
public final class FloatArray extends PrimitiveArray {
  FloatArray(RewindableAllocator allocator, int length) {
    super(allocator, length, Float.BYTES);
  }

  /** Reads an element. */
  public float get(int index) {
    return memory.getFloat(at(index, Float.BYTES));
  }

  /** Writes an element. */
  public void set(int index, float value) {
    memory.putFloat(at(index, Float.BYTES), value);
  }
}
