package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.component.RecordRows;
import dev.jounce.ecs.storage.ComponentType;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.LongUnaryOperator;

/**
 * An entity's growable list of {@link dev.jounce.ecs.component.BufferElement} records, in native
 * columns. It stays valid until it is removed or its entity is destroyed. Changing its length is no
 * structural change.
 */
public final class DynamicBuffer<T> extends RecordRows<T> {
  private final ComponentType type;
  private final BlockPool pool;
  private int size;
  private boolean released;

  DynamicBuffer(Class<T> element, BlockPool pool) {
    super(element, BlockPool.EMPTY, 0);
    type = ComponentType.of(element);
    this.pool = pool;
  }

  @Override
  public int size() {
    if (released) {
      throw new IllegalStateException(this + " has been removed from its entity");
    }
    return size;
  }

  /** Appends an element. */
  public void add(T element) {
    type.check(requireNonNull(element, "element"), 0);
    int row = extend();
    type.write(memory, 0, capacity, row, element);
  }

  /** Sets the length. New elements are zeroed. */
  public void resize(int length) {
    if (length < 0) {
      throw new IllegalArgumentException("length must not be negative, but is " + length);
    }
    reserve(length);
    for (int row = size; row < length; row++) {
      type.zero(memory, 0, capacity, row);
    }
    size = length;
  }

  /** Removes an element, and moves those after it up. */
  public void remove(int row) {
    Objects.checkIndex(row, size());
    copy(segment(), capacity, row + 1, row, size - row - 1);
    size--;
  }

  /** Removes every element. */
  public void clear() {
    resize(0);
  }

  void addPacked(ByteBuffer packed, int from) {
    int row = extend();
    type.unpack(packed, from, memory, 0, capacity, row);
  }

  void redirect(LongUnaryOperator mapping) {
    type.redirect(memory, 0, capacity, 0, size, mapping);
  }

  DynamicBuffer<?> duplicate() {
    var twin = new DynamicBuffer<>(type.javaClass(), pool);
    if (size > 0) {
      twin.reserve(size);
      twin.copy(segment(), capacity, 0, 0, size);
      twin.size = size;
    }
    return twin;
  }

  void release() {
    released = true;
    pool.give(memory);
  }

  private int extend() {
    reserve(size + 1);
    return size++;
  }

  private void reserve(int length) {
    if (Math.max(length, size()) <= capacity) {
      return;
    }
    ByteBuffer old = memory;
    int oldCapacity = capacity;
    int bytes = type.bytes();
    memory = pool.take((length + 1L) * bytes);
    // An even capacity keeps the wide columns aligned.
    capacity = (memory.capacity() / bytes) & ~1;
    if (size > 0) {
      copy(MemorySegment.ofBuffer(old), oldCapacity, 0, 0, size);
    }
    pool.give(old);
  }
}
