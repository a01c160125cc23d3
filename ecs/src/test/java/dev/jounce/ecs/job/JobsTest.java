package dev.jounce.ecs.job;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.WorldFixture;
import dev.jounce.ecs.entity.ChunkJob;
import dev.jounce.ecs.entity.EntityQuery;
import dev.jounce.ecs.memory.LongArray;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class JobsTest extends WorldFixture {
  private final Jobs jobs = world.jobs();

  @Test
  void aJobWaitsForEveryHandleThatItComesAfter() {
    var gate = new CountDownLatch(1);
    var counts = new AtomicIntegerArray(1001);
    JobHandle slow = jobs.schedule(JobHandle.NONE, () -> await(gate));
    JobHandle quick = jobs.parallelFor(JobHandle.NONE, 1001, 64, counts::incrementAndGet);
    JobHandle last =
        jobs.parallelFor(JobHandle.combine(slow, quick), 1001, 7, i -> counts.addAndGet(i, i));
    quick.complete();
    assertFalse(last.isDone());
    gate.countDown();
    last.complete();
    IntStream.range(0, 1001).forEach(i -> assertEquals(i + 1, counts.get(i)));
    jobs.parallelFor(last, 0, 1, i -> counts.set(-1, 0)).complete();
  }

  @Test
  void theLowestBatchsExceptionSurfacesAndStopsOnlyItsDependents() {
    var ran = new AtomicInteger();
    JobHandle failed = jobs.parallelFor(JobHandle.NONE, 100, 1, i -> Objects.checkIndex(i, 40));
    JobHandle dependent = jobs.schedule(failed, ran::incrementAndGet);
    assertRefused(IndexOutOfBoundsException.class, "Index 40 ", dependent::complete);
    assertThrows(IndexOutOfBoundsException.class, failed::complete);
    assertEquals(0, ran.get());
    jobs.schedule(dependent, ran::incrementAndGet).complete();
    assertEquals(1, ran.get());
  }

  @Test
  void anExceptionThatNobodyCompletedEndsTheFrameOnce() {
    jobs.schedule(JobHandle.NONE, () -> Integer.parseInt("lost"));
    assertRefused(NumberFormatException.class, "lost", () -> world.update(FRAME));
    world.update(FRAME);
  }

  @Test
  void misuseIsRefused() {
    var bad = IllegalArgumentException.class;
    assertRefused(bad, "batchSize", () -> jobs.parallelFor(JobHandle.NONE, 1, 0, i -> {}));
    assertRefused(bad, "count", () -> jobs.parallelFor(JobHandle.NONE, -1, 1, i -> {}));
    assertRefused(bad, "threads", () -> EcsWorld.builder().threads(0).build());
    JobHandle nested = jobs.schedule(JobHandle.NONE, () -> jobs.schedule(JobHandle.NONE, () -> {}));
    assertRefused(IllegalStateException.class, "a job cannot schedule", nested::complete);
  }

  @Test
  void aMultiMapFilledInParallelReadsAsIfOneThreadHad() {
    var map = new MultiMap(jobs);
    for (int count : new int[] {20_000, 100}) {
      JobHandle cleared = jobs.schedule(JobHandle.NONE, map::clear);
      JobHandle filled = jobs.parallelFor(cleared, count, 16, i -> map.add(i * 31L % 97 - 40, i));
      var found = new ConcurrentHashMap<Long, List<Long>>();
      jobs.forEachKey(
              filled,
              map,
              4,
              (key, first, end) ->
                  found.put(key, IntStream.range(first, end).mapToObj(map::value).toList()))
          .complete();
      Map<Long, List<Long>> expected =
          LongStream.range(0, count).boxed().collect(Collectors.groupingBy(i -> i * 31 % 97 - 40));
      assertEquals(expected, found);
      var walked = new ArrayList<Long>();
      for (int entry = map.first(-9); entry >= 0; entry = map.next(entry)) {
        walked.add(map.value(entry));
      }
      assertEquals(expected.get(-9L), walked);
      assertEquals(-1, map.first(57));
    }
  }

  @Test
  void aChunkJobKnowsItsPlaceInTheQuery() {
    populate(12_000);
    EntityQuery all = world.query(Health.class);
    LongArray entities = world.updateAllocator().longs(all.count());
    all.schedule(
            JobHandle.NONE,
            (chunk, first) -> {
              for (int row = 0; row < chunk.size(); row++) {
                entities.set(first + row, chunk.entity(row));
              }
            })
        .complete();
    assertArrayEquals(all.toEntities(), entities.segment().toArray(ValueLayout.JAVA_LONG));
  }

  @Test
  void readersRunTogetherAndWritersAlone() {
    long entity = world.create(new Health(1));
    EntityQuery all = world.query(Health.class);
    var together = new CountDownLatch(2);
    var seen = new CopyOnWriteArrayList<Integer>();
    ChunkJob doubling = (chunk, first) -> chunk.set(0, POINTS, 2 * chunk.get(0, POINTS));
    ChunkJob reading =
        (chunk, first) -> {
          together.countDown();
          await(together);
          seen.add(chunk.get(0, POINTS));
        };
    all.schedule(JobHandle.NONE, doubling);
    world.access().reads(Health.class).schedule(JobHandle.NONE, all, reading);
    world.access().reads(Health.class).schedule(JobHandle.NONE, all, reading);
    all.schedule(JobHandle.NONE, doubling);
    assertEquals(4, world.get(entity, POINTS));
    assertEquals(List.of(2, 2), seen);
  }

  @Test
  void readingOneComponentDoesNotWaitForJobsOnAnother() {
    long entity = world.create(new Health(1), new Position(2, 3));
    var gate = new CountDownLatch(1);
    world.query(Health.class).schedule(JobHandle.NONE, (chunk, first) -> await(gate));
    assertEquals(2, world.get(entity, X));
    gate.countDown();
  }
}
