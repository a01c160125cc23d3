package dev.jounce.bench.run;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Counts the bytes that the calling thread and Jounce's workers allocate, but not its own. */
public final class AllocationMeter {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final int expectedWorkers;
  private long[] workers = new long[0];
  private long workersAtStart;
  private long callerAtStart;

  public AllocationMeter(int expectedWorkers) {
    this.expectedWorkers = expectedWorkers;
  }

  public void start() {
    // Workers may start late, and those of a closed world may still be ending.
    if (workers.length != expectedWorkers || workerBytes() < 0) {
      workers = findWorkers();
    }
    workersAtStart = workerBytes();
    callerAtStart = THREADS.getCurrentThreadAllocatedBytes();
  }

  public long stop() {
    long caller = THREADS.getCurrentThreadAllocatedBytes() - callerAtStart;
    return caller + (workersAtStart < 0 ? 0 : Math.max(0, workerBytes() - workersAtStart));
  }

  /** Returns -1 if a worker has ended. */
  private long workerBytes() {
    long sum = 0;
    for (long worker : workers) {
      long bytes = THREADS.getThreadAllocatedBytes(worker);
      if (bytes < 0) {
        return -1;
      }
      sum += bytes;
    }
    return sum;
  }

  private static long[] findWorkers() {
    var threads = new Thread[2 * Thread.activeCount()];
    return Arrays.stream(threads, 0, Thread.enumerate(threads))
        .filter(thread -> thread.getName().startsWith("jounce-worker-"))
        .mapToLong(Thread::threadId)
        .toArray();
  }
}
