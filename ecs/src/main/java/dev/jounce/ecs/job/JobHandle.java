package dev.jounce.ecs.job;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The end of some jobs. If one throws, those that wait for it do not run, and completing any of
 * their handles throws its exception. Once thrown, it no longer stops jobs scheduled afterwards.
 */
public final class JobHandle {
  /** Nothing to wait for. */
  public static final JobHandle NONE =
      new JobHandle(CompletableFuture.completedFuture(Optional.empty()));

  final CompletableFuture<Optional<Failure>> outcome;

  JobHandle(CompletableFuture<Optional<Failure>> outcome) {
    this.outcome = outcome;
  }

  /** Returns a handle that is done when all of these are. */
  public static JobHandle combine(JobHandle... handles) {
    JobHandle all = NONE;
    for (JobHandle handle : handles) {
      all = all.and(handle);
    }
    return all;
  }

  /** Returns a handle that is done when this and the other are. */
  public JobHandle and(JobHandle other) {
    if (other.isSettled()) {
      return isSettled() ? NONE : this;
    }
    if (this == other || isSettled()) {
      return other;
    }
    return new JobHandle(
        outcome.thenCombine(
            other.outcome,
            (first, second) -> first.filter(failure -> !failure.isReported()).or(() -> second)));
  }

  /** Says whether the jobs have ended, without waiting. */
  public boolean isDone() {
    return outcome.isDone();
  }

  /**
   * Waits for the jobs, and throws what the first that failed threw.
   *
   * @throws IllegalStateException if it would have to wait inside a job
   */
  public void complete() {
    Optional<Failure> failure = await();
    if (failure.isPresent()) {
      throw failure.get().report();
    }
  }

  /** Waits as {@link #complete} does, but throws nothing that has been thrown before. */
  public void settle() {
    await();
    if (!isSettled()) {
      complete();
    }
  }

  /** Whether the jobs are done and have no exception left to report. */
  boolean isSettled() {
    return isDone() && outcome.join().map(Failure::isReported).orElse(true);
  }

  Optional<Failure> await() {
    if (!isDone() && Jobs.inJob()) {
      throw new IllegalStateException("a job cannot wait: schedule it after the handle instead");
    }
    return outcome.join();
  }
}
