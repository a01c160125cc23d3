package dev.jounce;

import dev.jounce.layout.table.RecordTable;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemorySegment;
import java.util.function.IntSupplier;

/**
 * The way from a body, an arbiter or a constraint to its native record, wherever that has moved. It
 * is valid for as long as the object it came from.
 *
 * <p>A segment shows the place where the record is now. After a step or an edit another record may
 * be there, or the segment may throw because the table has grown; it is never unsafe.
 */
public final class Handle {
  private final RecordTable table;
  private final IntSupplier checkedId;

  Handle(RecordTable table, IntSupplier checkedId) {
    this.table = table;
    this.checkedId = checkedId;
  }

  /** Returns the record, read-only. */
  public MemorySegment data() {
    return writableData().asReadOnly();
  }

  /**
   * Returns the record for writing. Nothing is checked and no body is woken.
   *
   * <p>Safe to write, with finite values in the ranges of the matching setters: a body's {@code
   * userId} and dampings; an awake dynamic body's velocities, {@code force} and {@code torque}; a
   * contact's {@code friction}; a constraint's anchors. Any other write spoils the simulation,
   * though it cannot crash the JVM.
   */
  public MemorySegment writableData() {
    return table.blob().asSlice(table.start(id()), table.layout());
  }

  /** Returns the record's layout, as {@code jounce.h} defines it. */
  public GroupLayout layout() {
    return table.layout();
  }

  /** Returns the record's entry in its index-list. Another record may take it after removal. */
  public int id() {
    return checkedId.getAsInt();
  }

  /** Returns a number that tells this record from the others that had the same id. */
  public int generation() {
    return table.generation(id());
  }
}
