package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.job.JobHandle;
import dev.jounce.ecs.storage.ComponentType;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The components that some work reads and writes. Its jobs wait for earlier ones that write what it
 * uses or read what it writes, and so run beside all others. Each system has one.
 */
public final class Access {
  private final EntityManager world;
  private final Map<Usage, Boolean> written = new LinkedHashMap<>();

  Access(EntityManager world) {
    this.world = world;
  }

  /** Declares components as read, unless they are declared as written too. */
  public Access reads(Class<?>... components) {
    for (Class<?> component : components) {
      written.putIfAbsent(world.usage(ComponentType.of(component)), false);
    }
    return this;
  }

  /** Declares components as written. */
  public Access writes(Class<?>... components) {
    for (Class<?> component : components) {
      written.put(world.usage(ComponentType.of(component)), true);
    }
    return this;
  }

  /** Returns the recorded jobs that this work must wait for. */
  public JobHandle dependency() {
    JobHandle all = JobHandle.NONE;
    for (Map.Entry<Usage, Boolean> use : written.entrySet()) {
      all = all.and(use.getKey().conflicts(use.getValue()));
    }
    return all;
  }

  /** Makes later work that conflicts with this wait for a job. */
  public void record(JobHandle job) {
    requireNonNull(job, "job");
    written.forEach((usage, write) -> usage.add(job, write));
  }

  /**
   * Schedules a job for each chunk of a query, after both the handle and {@link #dependency}, and
   * records it. The query's components count as written unless they are declared as read.
   */
  public JobHandle schedule(JobHandle after, EntityQuery query, ChunkJob job) {
    requireNonNull(job, "job");
    world.requireOwn(query);
    for (ComponentType type : query.used()) {
      written.putIfAbsent(world.usage(type), true);
    }
    Chunk[] chunks = query.chunks();
    int[] firstIndex = new int[chunks.length];
    for (int i = 1; i < chunks.length; i++) {
      firstIndex[i] = firstIndex[i - 1] + chunks[i - 1].size;
    }
    JobHandle handle =
        world
            .jobs()
            .parallelFor(
                after.and(dependency()), chunks.length, 1, i -> job.run(chunks[i], firstIndex[i]));
    record(handle);
    return handle;
  }
}
