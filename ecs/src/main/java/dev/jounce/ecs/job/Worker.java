package dev.jounce.ecs.job;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** A thread of the pool, which knows the batch that it is running. */
final class Worker extends ForkJoinWorkerThread {
  /** Rises with the job and then the batch, whichever thread runs them. */
  long position;

  Worker(ForkJoinPool pool) {
    super(pool);
    setName("jounce-job");
  }
}
