package dev.jounce.ecs.component;

import dev.jounce.ecs.storage.Placeholders;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Records in native columns, numbered from 0 to {@code size() - 1}. Access by {@link Field}
 * allocates nothing, and in a loop over the rows the JIT lifts its checks out.
 *
 * <p>The memory is a {@link ByteBuffer} view of a segment. Segment access inlines so much that a
 * loop over a dozen fields would no longer be compiled as one.
 */
public abstract class Rows {
  /** The columns. */
  protected ByteBuffer memory;

  /** The rows that each column has room for. */
  protected int capacity;

  private final int[] offsets;

  /** Takes the bytes before each component in a row, by type id; -1 for those it lacks. */
  protected Rows(ByteBuffer memory, int capacity, int[] offsets) {
    this.memory = memory;
    this.capacity = capacity;
    this.offsets = offsets;
  }

  /** Returns the number of rows. */
  public abstract int size();

  /** Says whether the rows have a field. */
  public final boolean has(Field field) {
    return field.typeId < offsets.length && offsets[field.typeId] >= 0;
  }

  /** Reads a field of a row. */
  public final float get(int row, Field.OfFloat field) {
    return memory.getFloat(at(row, field, Float.BYTES));
  }

  /** Reads a field of a row. */
  public final double get(int row, Field.OfDouble field) {
    return memory.getDouble(at(row, field, Double.BYTES));
  }

  /** Reads a field of a row. */
  public final int get(int row, Field.OfInt field) {
    return memory.getInt(at(row, field, Integer.BYTES));
  }

  /** Reads a field of a row. */
  public final long get(int row, Field.OfLong field) {
    return memory.getLong(at(row, field, Long.BYTES));
  }

  /** Reads a field of a row. */
  public final boolean get(int row, Field.OfBoolean field) {
    return memory.getInt(at(row, field, Integer.BYTES)) != 0;
  }

  /** Writes a field of a row. */
  public final void set(int row, Field.OfFloat field, float value) {
    memory.putFloat(at(row, field, Float.BYTES), value);
  }

  /** Writes a field of a row. */
  public final void set(int row, Field.OfDouble field, double value) {
    memory.putDouble(at(row, field, Double.BYTES), value);
  }

  /** Writes a field of a row. */
  public final void set(int row, Field.OfInt field, int value) {
    memory.putInt(at(row, field, Integer.BYTES), value);
  }

  /** Writes a field of a row. An entity field refuses a placeholder. */
  public final void set(int row, Field.OfLong field, long value) {
    memory.putLong(
        at(row, field, Long.BYTES), field.entity ? Placeholders.refuse(value, 0) : value);
  }

  /** Writes a field of a row. */
  public final void set(int row, Field.OfBoolean field, boolean value) {
    memory.putInt(at(row, field, Integer.BYTES), value ? 1 : 0);
  }

  /** Reads three adjacent fields, from {@code x} on, into {@code dest}. */
  public final Vector3d get(int row, Field.OfDouble x, Vector3d dest) {
    int at = at(row, x.requireRun(3), Double.BYTES);
    int column = capacity * Double.BYTES;
    return dest.set(
        memory.getDouble(at), memory.getDouble(at + column), memory.getDouble(at + 2 * column));
  }

  /** Writes three adjacent fields, from {@code x} on. */
  public final void set(int row, Field.OfDouble x, Vector3dc value) {
    int at = at(row, x.requireRun(3), Double.BYTES);
    int column = capacity * Double.BYTES;
    memory.putDouble(at, value.x());
    memory.putDouble(at + column, value.y());
    memory.putDouble(at + 2 * column, value.z());
  }

  /** Reads three adjacent fields, from {@code x} on, into {@code dest}. */
  public final Vector3f get(int row, Field.OfFloat x, Vector3f dest) {
    int at = at(row, x.requireRun(3), Float.BYTES);
    int column = capacity * Float.BYTES;
    return dest.set(
        memory.getFloat(at), memory.getFloat(at + column), memory.getFloat(at + 2 * column));
  }

  /** Writes three adjacent fields, from {@code x} on. */
  public final void set(int row, Field.OfFloat x, Vector3fc value) {
    int at = at(row, x.requireRun(3), Float.BYTES);
    int column = capacity * Float.BYTES;
    memory.putFloat(at, value.x());
    memory.putFloat(at + column, value.y());
    memory.putFloat(at + 2 * column, value.z());
  }

  /** Reads four adjacent fields, from {@code x} on, into {@code dest}. */
  public final Quaternionf get(int row, Field.OfFloat x, Quaternionf dest) {
    int at = at(row, x.requireRun(4), Float.BYTES);
    int column = capacity * Float.BYTES;
    return dest.set(
        memory.getFloat(at),
        memory.getFloat(at + column),
        memory.getFloat(at + 2 * column),
        memory.getFloat(at + 3 * column));
  }

  /** Writes four adjacent fields, from {@code x} on. */
  public final void set(int row, Field.OfFloat x, Quaternionfc value) {
    int at = at(row, x.requireRun(4), Float.BYTES);
    int column = capacity * Float.BYTES;
    memory.putFloat(at, value.x());
    memory.putFloat(at + column, value.y());
    memory.putFloat(at + 2 * column, value.z());
    memory.putFloat(at + 3 * column, value.w());
  }

  /**
   * Returns the columns' memory, read-only. Each field has a column of {@link #capacity}
   * little-endian values, in order of declaration. A {@code long} or {@code double} takes eight
   * bytes, and any other four. A chunk starts with its entities, and has its components in order of
   * name.
   */
  public final MemorySegment segment() {
    size();
    return MemorySegment.ofBuffer(memory).asReadOnly();
  }

  /** Returns the number of rows that each column has room for. */
  public final int capacity() {
    return capacity;
  }

  private int at(int row, Field field, int width) {
    int id = field.typeId;
    int offset = id < offsets.length ? offsets[id] : -1;
    if (offset < 0) {
      throw missing(field);
    }
    return (offset + field.offset) * capacity + Objects.checkIndex(row, size()) * width;
  }

  private IllegalArgumentException missing(Field field) {
    return new IllegalArgumentException(this + " has no column " + field);
  }
}
