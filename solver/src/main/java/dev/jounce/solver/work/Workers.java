package dev.jounce.solver.work;

import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares tasks between the stepping thread, which is worker 0, and its helpers.
 *
 * <p>Each worker takes blocks from one end of its own share, so that it meets the same data in
 * every pass, and then from the other end of the others'. Neighbours work towards each other, so
 * what they take over lies next to their own. A task ends when its blocks are done, so a helper
 * that is late, or never comes, delays nothing. Between shifts helpers hold no task, and hence no
 * path to the world.
 */
public final class Workers implements AutoCloseable {
  /** Longs between values that different threads write, which keeps them a cache line apart. */
  private static final int SPACING = 16;

  private static final int SPINS_BEFORE_YIELD = 2_000;

  /**
   * A longer wait is usually for a worker that has lost its core, as to the JIT. Napping frees this
   * core for it, which yielding does not.
   */
  private static final int SPINS_BEFORE_NAP = SPINS_BEFORE_YIELD + 300;

  private static final long NAP_NANOS = 50_000;

  /** How long a helper waits for the next shift before it leaves. */
  private static final long LINGER_NANOS = 100_000;

  private final int count;
  private final @Nullable Executor executor;
  private final Runnable[] helpers;
  private final @Nullable Thread[] threads;
  private final AtomicIntegerArray onDuty;

  /** Who must be woken, since some systems round a nap up to milliseconds. */
  private final AtomicReferenceArray<@Nullable Thread> napping;

  /** Each worker's remaining blocks as (end, next), then the number of blocks not yet finished. */
  private final AtomicLongArray shares;

  private final int unfinished;
  private final AtomicBoolean lent = new AtomicBoolean();
  private boolean parallel;
  private long sharedNanos;
  private @Nullable Task task;
  private volatile @Nullable Thread stepper;
  private volatile @Nullable Throwable failure;
  private volatile boolean closed;

  /** Uses {@code count - 1} helpers: the executor's threads, or its own if there is none. */
  public Workers(int count, @Nullable Executor executor) {
    this.count = count;
    this.executor = executor;
    helpers = new Runnable[count];
    threads = new Thread[count];
    onDuty = new AtomicIntegerArray(count);
    napping = new AtomicReferenceArray<>(count);
    unfinished = (count + 1) * SPACING;
    shares = new AtomicLongArray(unfinished + SPACING);
    for (int i = 1; i < count; i++) {
      int worker = i;
      helpers[i] = () -> help(worker);
    }
  }

  public int count() {
    return count;
  }

  /** Starts a shift. Helpers are called only if the work is large enough to share. */
  public void beginShift(boolean share) {
    parallel = share && count > 1;
    sharedNanos = 0;
    if (parallel) {
      stepper = Thread.currentThread();
      for (int worker = 1; worker < count; worker++) {
        if (onDuty.compareAndSet(worker, 0, 1)) {
          call(worker);
        }
      }
    }
  }

  /** Ends a shift, and returns the nanoseconds of it that were spent in shared tasks. */
  public long endShift() {
    parallel = false;
    task = null;
    stepper = null;
    return sharedNanos;
  }

  /** Runs blocks {@code first} to {@code end - 1}, and returns when all are done. */
  public void run(Task next, int first, int end) {
    int blocks = end - first;
    if (!parallel || blocks < 2) {
      runAlone(next, first, end);
      return;
    }
    sharedNanos -= System.nanoTime();
    task = next;
    shares.setRelease(unfinished, blocks);
    for (int worker = count - 1; worker >= 0; worker--) {
      long from = first + (long) blocks * worker / count;
      long to = first + (long) blocks * (worker + 1) / count;
      shares.setRelease(share(worker), to << Integer.SIZE | from);
    }
    for (int worker = 1; worker < count; worker++) {
      wake(worker);
    }
    work(0);
    for (int spins = 0; shares.get(unfinished) != 0; spins++) {
      pause(0, spins);
    }
    sharedNanos += System.nanoTime();
    Throwable thrown = failure;
    if (thrown != null) {
      failure = null;
      throw new IllegalStateException("a worker failed", thrown);
    }
  }

  /** Runs a task between steps, in a shift of its own, or alone if another thread has one. */
  public void runAside(Task next, int blocks) {
    if (!lent.compareAndSet(false, true)) {
      runAlone(next, 0, blocks);
      return;
    }
    try {
      beginShift(true);
      run(next, 0, blocks);
    } finally {
      endShift();
      lent.set(false);
    }
  }

  private static void runAlone(Task next, int first, int end) {
    for (int block = first; block < end; block++) {
      next.run(block, 0);
    }
  }

  @Override
  public void close() {
    closed = true;
    for (Thread thread : threads) {
      LockSupport.unpark(thread);
    }
  }

  private void call(int worker) {
    if (executor != null) {
      try {
        executor.execute(helpers[worker]);
      } catch (RejectedExecutionException _) {
        onDuty.set(worker, 0); // The others do its share.
      }
    } else if (threads[worker] == null) {
      threads[worker] =
          Thread.ofPlatform()
              .name("jounce-worker-" + worker)
              .daemon()
              .inheritInheritableThreadLocals(false)
              .start(() -> serve(worker));
    } else {
      LockSupport.unpark(threads[worker]);
    }
  }

  private void serve(int worker) {
    while (!closed) {
      if (onDuty.get(worker) == 1) {
        help(worker);
      } else {
        Thread.interrupted(); // A pending interrupt would turn parking into spinning.
        LockSupport.park(this);
      }
    }
  }

  private void help(int worker) {
    // An executor may run the helper on the very thread that it is meant to help.
    if (!Thread.currentThread().equals(stepper)) {
      long lastShift = System.nanoTime();
      for (int spins = 0; !closed; spins++) {
        if (work(worker)) {
          spins = 0;
        } else if (spins % 64 != 63) {
          pause(worker, spins);
        } else if (stepper != null) {
          lastShift = System.nanoTime();
        } else if (System.nanoTime() - lastShift > LINGER_NANOS) {
          break;
        }
      }
    }
    onDuty.set(worker, 0);
  }

  /** Runs blocks until none is left, and says whether there were any. */
  private boolean work(int worker) {
    int done = 0;
    for (int i = 0; i < count; i++) {
      int owner = worker + i < count ? worker + i : worker + i - count;
      for (int block; (block = claim(share(owner), (i == 0) == (owner % 2 == 0))) >= 0; done++) {
        runBlock(block, worker);
      }
    }
    if (done > 0 && shares.addAndGet(unfinished, -done) == 0) {
      wake(0);
    }
    return done > 0;
  }

  private int claim(int share, boolean fromFront) {
    while (true) {
      long range = shares.get(share);
      int next = (int) range;
      int end = (int) (range >>> Integer.SIZE);
      if (next == end) {
        return -1;
      }
      if (shares.compareAndSet(
          share, range, fromFront ? range + 1 : range - (1L << Integer.SIZE))) {
        return fromFront ? next : end - 1;
      }
    }
  }

  private void runBlock(int block, int worker) {
    try {
      // The task cannot change while a claimed block is unfinished.
      Objects.requireNonNull(task).run(block, worker);
    } catch (RuntimeException | Error thrown) {
      failure = thrown;
    }
  }

  private static int share(int worker) {
    return (worker + 1) * SPACING;
  }

  @SuppressWarnings("ThreadPriorityCheck") // With more workers than cores, spinning must give way.
  private void pause(int worker, int spins) {
    if (spins < SPINS_BEFORE_YIELD) {
      Thread.onSpinWait();
    } else if (spins < SPINS_BEFORE_NAP) {
      Thread.yield();
    } else {
      napping.set(worker, Thread.currentThread());
      LockSupport.parkNanos(NAP_NANOS);
      napping.set(worker, null);
    }
  }

  private void wake(int worker) {
    LockSupport.unpark(napping.get(worker));
  }
}
