package dev.jounce.ecs.component;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.storage.ComponentType;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Rows of one kind of record. */
public abstract class RecordRows<T> extends Rows {
  private final ComponentType type;
  private final Class<T> element;

  /** Lays the columns over memory of at least {@code capacity} records. */
  protected RecordRows(Class<T> element, ByteBuffer memory, int capacity) {
    super(memory, capacity, ComponentType.of(element).offsetsAlone());
    this.element = element;
    type = ComponentType.of(element);
  }

  /** Returns a copy of a row. */
  public final T get(int row) {
    return element.cast(type.read(memory, 0, capacity, Objects.checkIndex(row, size())));
  }

  /** Overwrites a row. */
  public final void set(int row, T value) {
    type.check(requireNonNull(value, "value"), 0);
    type.write(memory, 0, capacity, Objects.checkIndex(row, size()), value);
  }

  /** Returns a copy of every row. */
  public final List<T> toList() {
    return IntStream.range(0, size()).mapToObj(this::get).toList();
  }

  /**
   * Overwrites rows from {@code first} with {@code count} records of other columns, from their row
   * {@code from}.
   */
  protected final void copy(
      MemorySegment source, int sourceCapacity, int from, int first, int count) {
    type.copy(source, sourceCapacity, from, MemorySegment.ofBuffer(memory), capacity, first, count);
  }

  @Override
  public final String toString() {
    return getClass().getSimpleName() + " of " + type;
  }
}
