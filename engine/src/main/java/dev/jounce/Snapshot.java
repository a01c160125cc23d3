package dev.jounce;

import dev.jounce.layout.table.Copier;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.Records;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A reusable buffer for a copy of a world's whole simulation; see {@link World#snapshot}. It lives
 * on the heap, stays valid when the world is closed, and serves one thread at a time. It is not a
 * format for storing.
 */
public final class Snapshot {
  private final Copier copier = new Copier(this::share);
  private final Task slices = (slice, _) -> copier.copySlice(slice);
  private final Tape tape = new Tape(copier);

  /** Those of the world that is being saved or loaded. */
  private @Nullable Workers workers;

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
    transfer(world);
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
    transfer(world);
    tape.startLoading(null);
  }

  private void transfer(World world) {
    workers = world.write().workers;
    world.transfer(tape);
    workers = null;
  }

  private void share(int count) {
    Objects.requireNonNull(workers).runAside(slices, count);
  }

  private static void requireCapacity(String argument, RecordTable table, int needed) {
    if (needed > table.capacity()) {
      throw new CapacityException(argument, table.capacity(), needed);
    }
  }
}
