package dev.jounce.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.jounce.ecs.entity.Commands;
import dev.jounce.ecs.entity.EntityQuery;
import dev.jounce.ecs.entity.ParallelWriter;
import dev.jounce.ecs.entity.Prefab;
import dev.jounce.ecs.job.MultiMap;
import dev.jounce.ecs.standard.Playbacks;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class GarbageTest extends WorldFixture {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int ENTITIES = 30_000;

  /** In each frame: hashes every entity, looks each up, and replaces it with a new instance. */
  private final class Churn extends EcsSystem {
    private final long prefab = world.create(Prefab.class, Health.class, Position.class);
    private final EntityQuery all = world.query(Health.class);
    private final MultiMap cells = new MultiMap(world.jobs());

    @Override
    protected void onUpdate() {
      ParallelWriter writer =
          world.singleton(Playbacks.EndSimulation.class).createBuffer().parallelWriter();
      schedule(cells::clear);
      schedule(
          all,
          (chunk, first) -> {
            for (int row = 0; row < chunk.size(); row++) {
              cells.add(chunk.get(row, POINTS) % 100, chunk.entity(row));
            }
          });
      schedule(
          cells,
          10,
          (key, first, end) -> {
            Commands commands = writer.at((int) key);
            for (int entry = first; entry < end; entry++) {
              long old = cells.value(entry);
              long young = commands.instantiate(prefab);
              commands.set(young, POINTS, world.get(old, POINTS));
              commands.add(young, Frozen.class);
              commands.destroy(old);
            }
          });
    }
  }

  @Test
  void aSteadyFrameAllocatesNothingForEachEntity() {
    populate(ENTITIES);
    world.addSystem(new Churn());
    long least = Long.MAX_VALUE;
    for (int frame = 0; frame < 15; frame++) {
      long[] threads = ownThreads();
      long before = allocated(threads);
      world.update(FRAME);
      long bytes = allocated(threads) - before;
      // An idle worker may have ended meanwhile, and taken its count with it.
      least = bytes < 0 ? least : Math.min(least, bytes);
    }
    assertEquals(ENTITIES, world.query(Frozen.class).count());
    assertTrue(least < ENTITIES, least + " bytes a frame");
  }

  /** An earlier test's physics may still be warming its kernels, which allocates. */
  private static long[] ownThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(each -> each == Thread.currentThread() || each.getName().equals("jounce-job"))
        .mapToLong(Thread::threadId)
        .toArray();
  }

  private static long allocated(long[] threads) {
    return Arrays.stream(THREADS.getThreadAllocatedBytes(threads)).sum();
  }
}
