package dev.jounce;

import dev.jounce.layout.table.RecordTable;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/**
 * A run of contiguous native records: all of a table, its active part or its inactive part.
 *
 * <p>A step may move records, and so may creating, removing, teleporting or waking something, or
 * changing a mass or a collider; pushing a body that is awake already does not. After that a span
 * throws {@link IllegalStateException} until it is {@linkplain #refresh refreshed}. Getters take an
 * index from 0 to {@code size() - 1}, store in {@code dest} and return it.
 */
public abstract sealed class RecordSpan permits BodySpan, ContactSpan, ConstraintSpan {
  /** Which of a table's records a span covers. */
  enum Part {
    ALL,
    ACTIVE,
    INACTIVE
  }

  final World world;
  final RecordTable table;
  private final Part part;
  private long version;
  private int first;
  private int size;

  RecordSpan(World world, RecordTable table, Part part) {
    this.world = world;
    this.table = table;
    this.part = part;
    refresh();
  }

  /** Makes this span show its part of the table as it is now, without allocating. */
  public final void refresh() {
    world.read();
    version = world.version();
    first = part == Part.INACTIVE ? table.activeCount() : 0;
    size = (part == Part.ACTIVE ? table.activeCount() : table.size()) - first;
  }

  /** Returns the number of records. */
  public final int size() {
    world.read();
    if (version != world.version()) {
      throw new IllegalStateException(
          "the span is stale: a step or an edit has moved records; refresh it or get a new one");
    }
    return size;
  }

  /** Returns a record's id, which stays the same while the record moves. */
  public final int id(int index) {
    return table.getInt(at(index, 0));
  }

  /** Returns the layout of one record, as {@code jounce.h} defines it. */
  public final GroupLayout layout() {
    return table.layout();
  }

  /** Returns the records, read-only. The segment is memory-safe, but cannot tell if it is stale. */
  public final MemorySegment segment() {
    return writableSegment().asReadOnly();
  }

  /** Returns the records for writing; {@link Handle#writableData} says which fields are safe. */
  public final MemorySegment writableSegment() {
    return table.blob().asSlice(table.startOfSlot(first), table.startOfSlot(size()));
  }

  /** Returns how many records the whole table can hold. */
  public final int capacity() {
    return table.capacity();
  }

  /** Returns the native bytes that the whole table holds: its index-list and its blob. */
  public final long bytesReserved() {
    size();
    return table.bytesReserved();
  }

  /** Returns the bytes of the whole table's records and their entries in the index-list. */
  public final long bytesInUse() {
    size();
    return table.bytesInUse();
  }

  /** Where a field of a record is in the blob. */
  final long at(int index, long field) {
    return table.startOfSlot(first + Objects.checkIndex(index, size())) + field;
  }

  final RigidBody bodyAt(int index, long field) {
    return world.bodies.get(table.getInt(at(index, field)));
  }
}
