package dev.jounce.ecs.storage;

import dev.jounce.ecs.component.BufferElement;
import dev.jounce.ecs.component.ObjectComponent;
import dev.jounce.ecs.failure.Failures;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The layout derived from a component's class.
 *
 * <p>Each primitive of a record is a <em>cell</em> of 4 or 8 bytes with a column of its own. In
 * columns of {@code capacity} rows, a cell's column starts {@code offset * capacity} bytes after
 * the first. So with a capacity of 1 the record is simply packed.
 */
public final class ComponentType {
  /** How an entity holds a component. */
  public enum Kind {
    /** In native columns. A record without fields is a tag, and takes none. */
    DATA,
    /** As a growable list of records. */
    BUFFER,
    /** By reference. */
    OBJECT
  }

  private record Nothing() {}

  private static final AtomicInteger NEXT_ID = new AtomicInteger();
  private static final ClassValue<ComponentType> TYPES =
      new ClassValue<>() {
        @Override
        protected ComponentType computeValue(Class<?> type) {
          return new ComponentType(type);
        }
      };

  private final Class<?> javaClass;
  private final int id = NEXT_ID.getAndIncrement();
  private final Kind kind;
  private final List<Cell> cells;
  private final int[] alone;
  private final int bytes;
  private final int[] entityOffsets;
  private final ByteBuffer zeroes;
  private final Accessor accessor;
  private final @Nullable MethodHandle checker;

  private ComponentType(Class<?> type) {
    javaClass = type;
    if (type == Class.class || type == Long.class || type.isPrimitive()) {
      throw new IllegalArgumentException("a " + type.getSimpleName() + " is not a component");
    }
    if (!type.isRecord() || ObjectComponent.class.isAssignableFrom(type)) {
      kind = Kind.OBJECT;
    } else {
      kind = BufferElement.class.isAssignableFrom(type) ? Kind.BUFFER : Kind.DATA;
    }
    var codec = new RecordCodec(kind == Kind.OBJECT ? Nothing.class : type);
    if (kind == Kind.BUFFER && codec.bytes == 0) {
      throw new IllegalArgumentException(
          type.getSimpleName() + " needs a field to be a buffer element");
    }
    cells = List.copyOf(codec.cells);
    bytes = codec.bytes;
    zeroes = ByteBuffer.allocate(bytes);
    entityOffsets = cells.stream().filter(Cell::entity).mapToInt(Cell::offset).toArray();
    accessor = Accessor.of(codec);
    checker = codec.needsCheck ? codec.checker : null;
    alone = new int[id + 1];
    Arrays.fill(alone, 0, id, -1);
  }

  /**
   * Returns the type of a class.
   *
   * @throws IllegalArgumentException if it is a record with a field that cannot be stored
   */
  public static ComponentType of(Class<?> type) {
    return TYPES.get(type);
  }

  /** Returns the class that declares the component. */
  public Class<?> javaClass() {
    return javaClass;
  }

  /** Returns a small number for look-up tables. It differs from run to run. */
  public int id() {
    return id;
  }

  /** Returns how an entity holds the component. */
  public Kind kind() {
    return kind;
  }

  /** Returns the bytes of one record's cells. */
  public int bytes() {
    return bytes;
  }

  /** Returns the cells, in order of offset. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns the offsets, by type id, of rows that hold this type alone. They are not copied. */
  public int[] offsetsAlone() {
    return alone;
  }

  /** Returns the offsets of the cells that are entities. */
  public int[] entityOffsets() {
    return entityOffsets.clone();
  }

  /** Describes the kind and every cell. Equal descriptions mean equal layouts. */
  public String layout() {
    return kind.name().toLowerCase(Locale.ROOT) + cells;
  }

  /** Throws if a record holds a null, or a placeholder of another generation than this. */
  public void check(Object value, int placeholderGeneration) {
    if (checker != null) {
      try {
        checker.invokeExact(value, placeholderGeneration);
      } catch (Throwable e) {
        throw Failures.unchecked(e);
      }
    }
  }

  /** Makes a record from a row of the columns that begin at byte {@code start}. */
  public Object read(ByteBuffer memory, int start, int capacity, int row) {
    try {
      return accessor.read(memory, start, capacity, row);
    } catch (Throwable e) {
      throw Failures.unchecked(e);
    }
  }

  /** Stores a record where {@link #read} finds it. */
  public void write(ByteBuffer memory, int start, int capacity, int row, Object value) {
    try {
      accessor.write(memory, start, capacity, row, value);
    } catch (Throwable e) {
      throw Failures.unchecked(e);
    }
  }

  /** Zeroes a row. */
  public void zero(ByteBuffer memory, int start, int capacity, int row) {
    unpack(zeroes, 0, memory, start, capacity, row);
  }

  /** Copies a packed record, at byte {@code from} of {@code packed}, into a row. */
  public void unpack(
      ByteBuffer packed, int from, ByteBuffer memory, int start, int capacity, int row) {
    for (int i = 0; i < cells.size(); i++) {
      Cell cell = cells.get(i);
      int at = RecordCodec.address(cell.offset(), cell.width(), start, capacity, row);
      if (cell.width() == Long.BYTES) {
        memory.putLong(at, packed.getLong(from + cell.offset()));
      } else {
        memory.putInt(at, packed.getInt(from + cell.offset()));
      }
    }
  }

  /** Copies {@code count} rows between two sets of columns that each begin their memory. */
  public void copy(
      MemorySegment from,
      int fromCapacity,
      int fromRow,
      MemorySegment to,
      int toCapacity,
      int toRow,
      int count) {
    for (Cell cell : cells) {
      MemorySegment.copy(
          from,
          RecordCodec.address(cell.offset(), cell.width(), 0, fromCapacity, fromRow),
          to,
          RecordCodec.address(cell.offset(), cell.width(), 0, toCapacity, toRow),
          (long) count * cell.width());
    }
  }

  /** Replaces each entity in the rows from {@code first} up to {@code end}. */
  public void redirect(
      ByteBuffer memory, int start, int capacity, int first, int end, LongUnaryOperator mapping) {
    for (int offset : entityOffsets) {
      for (int row = first; row < end; row++) {
        int at = RecordCodec.address(offset, Long.BYTES, start, capacity, row);
        memory.putLong(at, mapping.applyAsLong(memory.getLong(at)));
      }
    }
  }

  @Override
  public String toString() {
    return javaClass.getSimpleName();
  }
}
