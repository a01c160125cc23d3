package dev.jounce.ecs.memory;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Objects;

/** A fixed number of primitives from an allocator. Every call throws once that has been rewound. */
public abstract sealed class PrimitiveArray permits IntArray, LongArray, FloatArray {
  final ByteBuffer memory;
  private final RewindableAllocator allocator;
  private final long rewinds;
  private final int length;

  PrimitiveArray(RewindableAllocator allocator, int length, int width) {
    this.allocator = allocator;
    this.length = length;
    memory = allocator.elements(length, width);
    rewinds = allocator.rewinds();
  }

  /** Returns the number of elements. */
  public final int size() {
    allocator.requireRewinds(rewinds);
    return length;
  }

  /** Returns the elements' memory, for bulk work. It is little-endian. */
  public final MemorySegment segment() {
    size();
    return MemorySegment.ofBuffer(memory);
  }

  final int at(int index, int width) {
    return Objects.checkIndex(index, size()) * width;
  }
}
