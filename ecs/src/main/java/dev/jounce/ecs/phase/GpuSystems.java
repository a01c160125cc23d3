package dev.jounce.ecs.phase;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.EcsWorld;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The GPU systems of one device, in order of registration. One that throws is logged and submits
 * nothing, and the rest still run.
 */
public final class GpuSystems<C> {
  private final EcsWorld world;
  private final GpuQueues<C> queues;
  private final CopyOnWriteArrayList<GpuSystem<C>> systems = new CopyOnWriteArrayList<>();

  GpuSystems(EcsWorld world, GpuQueues<C> queues) {
    this.world = world;
    this.queues = queues;
  }

  /** Adds a system, unless it is here already. */
  public void register(GpuSystem<C> system) {
    systems.addIfAbsent(requireNonNull(system, "system"));
  }

  /** Does the same with the world's system of a class, which is created if there is none. */
  public <T extends EcsSystem & GpuSystem<C>> void register(Class<T> type) {
    register(world.system(type));
  }

  void run() {
    for (GpuSystem<C> system : systems) {
      try {
        if (system.isEnabled()) {
          simulate(system);
        }
      } catch (RuntimeException e) {
        PhaseScheduler.logFailure(system, "GPU", e);
      }
    }
  }

  private void simulate(GpuSystem<C> system) {
    boolean async = system.isAsync();
    C commands = queues.createCommandBuffer(async);
    try {
      system.onSimulateGpu(commands);
      if (async) {
        queues.submitAsync(commands);
      } else {
        queues.submit(commands);
      }
    } finally {
      queues.release(commands);
    }
  }
}
