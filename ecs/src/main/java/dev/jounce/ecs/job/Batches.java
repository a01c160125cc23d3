package dev.jounce.ecs.job;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One job, cut into batches whose bounds do not depend on the number of threads. */
final class Batches {
  final CompletableFuture<Optional<Failure>> outcome = new CompletableFuture<>();

  private final long position;
  private final IntSupplier counter;
  private final int batchSize;
  private final IntConsumer job;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicInteger running = new AtomicInteger(1);
  private int failedBatch = Integer.MAX_VALUE;
  private @Nullable Failure failure;

  Batches(long position, IntSupplier counter, int batchSize, IntConsumer job) {
    this.position = position;
    this.counter = counter;
    this.batchSize = batchSize;
    this.job = job;
  }

  /** Runs on a worker, and calls in as many others as there are batches for. */
  void start(ForkJoinPool pool) {
    try {
      int count = counter.getAsInt();
      int batches = Math.ceilDiv(count, batchSize);
      for (int i = 1; i < Math.min(pool.getParallelism(), batches); i++) {
        running.incrementAndGet();
        pool.execute(
            () -> {
              work(count, batches);
              leave();
            });
      }
      work(count, batches);
    } catch (Throwable e) {
      fail(-1, e);
    }
    leave();
  }

  private void work(int count, int batches) {
    for (int batch; (batch = next.getAndIncrement()) < batches; ) {
      ((Worker) Thread.currentThread()).position = position + batch;
      int first = batch * batchSize;
      int end = first + Math.min(batchSize, count - first);
      try {
        for (int index = first; index < end; index++) {
          job.accept(index);
        }
      } catch (Throwable e) {
        fail(batch, e);
      }
    }
  }

  /** Keeps the lowest batch's exception, which is the same on any number of threads. */
  private synchronized void fail(int batch, Throwable thrown) {
    if (batch < failedBatch) {
      failedBatch = batch;
      failure = new Failure(thrown);
    }
  }

  private void leave() {
    if (running.decrementAndGet() == 0) {
      outcome.complete(Optional.ofNullable(failure));
    }
  }
}
