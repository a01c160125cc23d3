package dev.jounce.ecs.job;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.failure.Failures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/**
 * Runs jobs on a {@link ForkJoinPool}. Each starts as soon as the handle it comes {@code after} is
 * done. One thread at a time may schedule and complete, and never from inside a job.
 */
public final class Jobs implements AutoCloseable {
  private static final int MAX_THREADS = 256;

  private final ForkJoinPool pool;
  private final Deque<JobHandle> unsettled = new ArrayDeque<>();
  private final Runnable beforeJob;
  private long position;

  /**
   * Makes a pool of 1 to 256 daemon threads, which start when there is work. A world has its own.
   *
   * @param beforeJob readies shared data whenever a job is scheduled
   */
  public Jobs(int threads, Runnable beforeJob) {
    this.beforeJob = beforeJob;
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException("threads must be from 1 to 256, but is " + threads);
    }
    pool = new ForkJoinPool(threads, Worker::new, null, true);
  }

  /** Says whether the caller is inside a job. */
  public static boolean inJob() {
    return Thread.currentThread() instanceof Worker;
  }

  /** Schedules a job that runs once. */
  public JobHandle schedule(JobHandle after, Runnable job) {
    requireNonNull(job, "job");
    return parallelFor(after, 1, 1, index -> job.run());
  }

  /** Schedules a job for each index below {@code count}. A thread takes a batch at a time. */
  public JobHandle parallelFor(JobHandle after, int count, int batchSize, IntConsumer job) {
    if (count < 0) {
      throw new IllegalArgumentException("count must not be negative, but is " + count);
    }
    return submit(after, () -> count, batchSize, job);
  }

  /** Schedules a job for each key that the map has once {@code after} is done. */
  public JobHandle forEachKey(JobHandle after, MultiMap map, int batchSize, MultiMap.KeyJob job) {
    requireNonNull(job, "job");
    return submit(after, map::keyCount, batchSize, index -> map.visit(index, job));
  }

  /** Says whether any job was scheduled since the last {@link #completeAll}. */
  public boolean isBusy() {
    return !unsettled.isEmpty();
  }

  /** Waits for every job, and then throws the first exception not thrown yet. */
  public void completeAll() {
    requireOutsideJob("wait for jobs");
    RuntimeException first = null;
    for (JobHandle handle : unsettled) {
      handle.await();
    }
    while (!unsettled.isEmpty()) {
      try {
        unsettled.remove().settle();
      } catch (RuntimeException e) {
        first = Failures.add(first, e);
      }
    }
    Failures.throwIfAny(first);
  }

  /** Completes every job and ends the threads. */
  @Override
  public void close() {
    requireOutsideJob("close its pool");
    try {
      completeAll();
    } finally {
      pool.shutdown();
    }
  }

  /**
   * Returns the caller's place in program order: after the jobs scheduled, before those to come.
   */
  long position() {
    return Thread.currentThread() instanceof Worker worker ? worker.position : position;
  }

  private JobHandle submit(JobHandle after, IntSupplier count, int batchSize, IntConsumer job) {
    requireOutsideJob("schedule jobs");
    if (batchSize < 1) {
      throw new IllegalArgumentException("batchSize must be at least 1, but is " + batchSize);
    }
    if (pool.isShutdown()) {
      throw new IllegalStateException("the jobs are closed");
    }
    JobHandle before = requireNonNull(after, "after").and(JobHandle.NONE);
    var batches = new Batches(position + 1, count, batchSize, requireNonNull(job, "job"));
    beforeJob.run();
    position += 1L << 31;
    while (!unsettled.isEmpty() && unsettled.element().isSettled()) {
      unsettled.remove();
    }
    var handle = new JobHandle(batches.outcome);
    unsettled.add(handle);
    var _ =
        before.outcome.thenAcceptAsync(
            failure -> {
              if (failure.isPresent()) {
                batches.outcome.complete(failure);
              } else {
                batches.start(pool);
              }
            },
            pool);
    return handle;
  }

  private static void requireOutsideJob(String action) {
    if (inJob()) {
      throw new IllegalStateException("a job cannot " + action);
    }
  }
}
