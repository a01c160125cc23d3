package dev.jounce;

import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.Records;
import org.jspecify.annotations.Nullable;

/**
 * A reusable buffer for a copy of a world's whole simulation; see {@link World#snapshot}. It lives
 * on the heap, stays valid when the world is closed, and serves one thread at a time. It is not a
 * format for storing.
 */
public final class Snapshot {
  private final Tape tape = new Tape();
  private @Nullable World source;
  private int bodyIds;
  private int contactIds;
  private int constraintIds;

  /** Makes an empty buffer. */
  public Snapshot() {}

  void save(World world) {
    Records records = world.write().records;
    source = null;
    bodyIds = records.bodies().idLimit();
    contactIds = records.contacts().idLimit();
    constraintIds = records.constraints().idLimit();
    tape.startSaving();
    world.transfer(tape);
    source = world;
  }

  void load(World world) {
    Records records = world.write().records;
    if (source == null) {
      throw new IllegalArgumentException("snapshot is empty");
    }
    requireCapacity("numBodies", records.bodies(), bodyIds);
    requireCapacity("numContacts", records.contacts(), contactIds);
    requireCapacity("numConstraints", records.constraints(), constraintIds);
    world.edit();
    tape.startLoading(world.equals(source) ? null : new Twins(world));
    world.transfer(tape);
    tape.startLoading(null);
  }

  private static void requireCapacity(String argument, RecordTable table, int needed) {
    if (needed > table.capacity()) {
      throw new CapacityException(argument, table.capacity(), needed);
    }
  }
}
