package dev.jounce.solver.work;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void everyBlockRunsExactlyOnce(int count) {
    try (Workers workers = new Workers(count, null)) {
      exercise(workers);
    }
  }

  @Test
  void alsoWithMoreWorkersThanProcessors() {
    try (Workers workers = new Workers(2 * Runtime.getRuntime().availableProcessors() + 3, null)) {
      exercise(workers);
    }
  }

  @Test
  void alsoOnExecutorsThatAreShortDirectIdleOrUnwilling() {
    try (ExecutorService pool = Executors.newSingleThreadExecutor()) {
      Executor unwilling =
          _ -> {
            throw new RejectedExecutionException();
          };
      for (Executor executor : List.<Executor>of(pool, Runnable::run, _ -> {}, unwilling)) {
        try (Workers workers = new Workers(4, executor)) {
          exercise(workers);
        }
      }
    }
  }

  @Test
  void helpersReallyTakePart() {
    try (Workers workers = new Workers(3, null)) {
      Phaser allThree = new Phaser(3);
      Set<Thread> threads = ConcurrentHashMap.newKeySet();
      workers.beginShift(true);
      workers.run(
          (_, _) -> {
            threads.add(Thread.currentThread());
            allThree.arriveAndAwaitAdvance();
          },
          0,
          3);
      assertTrue(workers.endShift() > 0);
      assertEquals(3, threads.size());
    }
  }

  @Test
  void unsharedShiftRunsInOrderOnTheCaller() {
    try (Workers workers = new Workers(3, _ -> fail("a helper was called"))) {
      List<Integer> order = new ArrayList<>();
      workers.beginShift(false);
      workers.run((block, _) -> order.add(block), 2, 6);
      assertEquals(0, workers.endShift());
      assertEquals(List.of(2, 3, 4, 5), order);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 50, 99})
  void failureReachesTheCallerAndSpoilsNothing(int badBlock) {
    try (Workers workers = new Workers(3, null)) {
      ArithmeticException fault = new ArithmeticException();
      Task task =
          (block, _) -> {
            if (block == badBlock) {
              throw fault;
            }
          };
      workers.beginShift(true);
      Exception thrown = assertThrows(IllegalStateException.class, () -> workers.run(task, 0, 100));
      workers.endShift();
      assertSame(fault, thrown.getCause());
      exercise(workers);
    }
  }

  /** The counts are plain ints, so this also checks that each task sees the last one's writes. */
  private static void exercise(Workers workers) {
    Random random = new Random(1);
    int[] expected = new int[100];
    int[] runs = new int[expected.length];
    AtomicIntegerArray busy = new AtomicIntegerArray(workers.count());
    Task task =
        (block, worker) -> {
          assertTrue(busy.compareAndSet(worker, 0, 1), "two threads share a worker's number");
          runs[block]++;
          busy.set(worker, 0);
        };
    for (int shift = 0; shift < 40; shift++) {
      workers.beginShift(shift % 5 != 4);
      for (int i = 0; i < 100; i++) {
        int first = random.nextInt(50);
        int end = first + random.nextInt(random.nextBoolean() ? 4 : 50);
        workers.run(task, first, end);
        IntStream.range(first, end).forEach(block -> expected[block]++);
        assertArrayEquals(expected, runs);
      }
      workers.endShift();
    }
  }
}
