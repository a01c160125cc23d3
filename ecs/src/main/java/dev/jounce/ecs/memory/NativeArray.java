package dev.jounce.ecs.memory;

import dev.jounce.ecs.component.RecordRows;
import dev.jounce.ecs.storage.ComponentType;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** A fixed number of records from an allocator. Every call throws once that has been rewound. */
public final class NativeArray<T extends Record> extends RecordRows<T> {
  private final RewindableAllocator allocator;
  private final long rewinds;

  NativeArray(Class<T> element, RewindableAllocator allocator, int length) {
    super(element, allocator.elements(length, ComponentType.of(element).bytes()), length);
    ComponentType type = ComponentType.of(element);
    if (type.kind() == ComponentType.Kind.OBJECT) {
      throw new IllegalArgumentException(type + " is an object component, so it is never native");
    }
    this.allocator = allocator;
    rewinds = allocator.rewinds();
  }

  @Override
  public int size() {
    allocator.requireRewinds(rewinds);
    return capacity;
  }

  /** Zeroes every record. */
  public void clear() {
    size();
    MemorySegment.ofBuffer(memory).fill((byte) 0);
  }

  /** Overwrites {@code count} rows from {@code first} with columns of the given capacity. */
  public void copyFrom(MemorySegment columns, int columnCapacity, int first, int count) {
    copy(columns, columnCapacity, 0, Objects.checkFromIndexSize(first, count, size()), count);
  }
}
