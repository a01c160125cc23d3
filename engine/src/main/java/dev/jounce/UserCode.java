package dev.jounce;

import dev.jounce.engine.contact.Callbacks;
import dev.jounce.engine.contact.Encounter;
import dev.jounce.solver.work.PerWorker;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Calls a game's callbacks from inside a step, and keeps what they throw until it is complete. */
final class UserCode implements Callbacks {
  private static final int SPREAD = 16;

  /** After those of all pairs. */
  private static final long JOINT_RANKS = 1L << 40;

  @Nullable PairFilter pairFilter;

  private final PerWorker<ContactEdit> edits;
  private final PerWorker<ContactSink> sinks;
  private final JointRows rows = new JointRows();
  private final World world;

  /** For each worker, its thread while that is in a callback. Spread out, since all write to it. */
  private final @Nullable Thread[] callers;

  private @Nullable Throwable failure;
  private long failureRank;

  UserCode(World world, int workers) {
    this.world = world;
    callers = new Thread[workers * SPREAD];
    edits = new PerWorker<>(workers, _ -> new ContactEdit(world));
    sinks = new PerWorker<>(workers, _ -> new ContactSink(world));
  }

  /** Whether this thread is in a callback, and so may read the world. */
  boolean isCalling() {
    for (int i = 0; i < callers.length; i += SPREAD) {
      if (Thread.currentThread().equals(callers[i])) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean meets(Encounter encounter) {
    return pairFilter == null
        || meets(encounter.colliderA(), encounter.colliderB(), encounter.worker, encounter.rank);
  }

  @Override
  public boolean meets(int colliderA, int colliderB, int worker, long rank) {
    PairFilter filter = pairFilter;
    if (filter == null) {
      return true;
    }
    enter(worker);
    try {
      return filter.meets(world.colliders.get(colliderA), world.colliders.get(colliderB));
    } catch (Throwable thrown) {
      fail(rank, thrown);
      return true;
    } finally {
      leave(worker);
    }
  }

  @Override
  public boolean generate(Encounter encounter) {
    boolean forA = encounter.a().spec.generator() != null;
    ContactGenerator generator = (forA ? encounter.a() : encounter.b()).spec.generator();
    if (generator == null) {
      return false;
    }
    ContactSink sink = sinks.of(encounter.worker);
    encounter.touches.clear();
    sink.open(encounter, forA);
    enter(encounter.worker);
    try {
      generator.generate(sink);
      return true;
    } catch (Throwable thrown) {
      fail(encounter.rank, thrown);
      return false;
    } finally {
      leave(encounter.worker);
      sink.close();
    }
  }

  @Override
  public void edit(Encounter encounter) {
    edit(encounter, encounter.a().spec.callback(), true);
    edit(encounter, encounter.b().spec.callback(), false);
  }

  @Override
  public float[] rows(int id, boolean reversed) {
    Constraint joint = world.constraints.get(id);
    rows.open(joint, reversed);
    enter(0);
    try {
      Objects.requireNonNull(joint.rows).supply(rows);
    } catch (Throwable thrown) {
      rows.clear();
      fail(JOINT_RANKS + id, thrown);
    } finally {
      leave(0);
    }
    return rows.close();
  }

  @Override
  public synchronized void fail(long rank, Throwable thrown) {
    if (failure == null || rank < failureRank) {
      failure = thrown;
      failureRank = rank;
    }
  }

  synchronized Optional<Throwable> takeFailure() {
    Optional<Throwable> taken = Optional.ofNullable(failure);
    failure = null;
    return taken;
  }

  static void rethrow(Throwable thrown) {
    switch (thrown) {
      case RuntimeException unchecked -> throw unchecked;
      case Error error -> throw error;
      default -> throw new IllegalStateException("a callback threw a checked exception", thrown);
    }
  }

  private void edit(Encounter encounter, @Nullable ContactCallback callback, boolean forA) {
    for (int touch = encounter.touches.count() - 1; callback != null && touch >= 0; touch--) {
      ContactEdit contact = edits.of(encounter.worker);
      contact.open(encounter, forA);
      contact.load(touch);
      enter(encounter.worker);
      try {
        callback.edit(contact);
        contact.commit();
      } catch (Throwable thrown) {
        fail(encounter.rank, thrown);
      } finally {
        leave(encounter.worker);
        contact.close();
      }
    }
  }

  private void enter(int worker) {
    callers[worker * SPREAD] = Thread.currentThread();
  }

  private void leave(int worker) {
    callers[worker * SPREAD] = null;
  }
}
