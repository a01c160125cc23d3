package dev.jounce.ecs.phase;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.EcsSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Orders systems by phases, which are the constants of any enum. It is an alternative to groups,
 * and a group can be put in a phase. Get it with {@code world.system(PhaseScheduler.class)}.
 *
 * <pre>{@code
 * phases.updateAt(SIMULATE, Movement.class);
 * phases.updateAfter(SIMULATE, Steering.class, Movement.class);
 * world.update(delta, () -> phases.update(SIMULATE, tick, 0));
 * }</pre>
 *
 * <p>Registering gets or creates the system, and throws if its interval or offset is invalid. The
 * order is rebuilt when next needed. A system's exception is logged, and the rest still run.
 */
public final class PhaseScheduler extends EcsSystem {
  private static final System.Logger LOG = System.getLogger(PhaseScheduler.class.getName());

  private final List<Registration> registrations = new ArrayList<>();
  private final List<GpuSystems<?>> gpus = new ArrayList<>();

  private @Nullable PhaseOrder order;
  private @Nullable Enum<?> currentPhase;

  PhaseScheduler() {}

  /** Runs a system in a phase, after those registered this way before it. */
  public void updateAt(Enum<?> phase, Class<? extends EcsSystem> system) {
    register(phase, system, 0, null);
  }

  /** Runs a system in a phase, before all that were registered with {@link #updateAt}. */
  public void updateBefore(Enum<?> phase, Class<? extends EcsSystem> system) {
    register(phase, system, -1, null);
  }

  /** Runs a system directly before an anchor, which must be in the phase by its next update. */
  public void updateBefore(
      Enum<?> phase, Class<? extends EcsSystem> system, Class<? extends EcsSystem> anchor) {
    register(phase, system, -1, world().system(anchor));
  }

  /** Runs a system in a phase, after all that were registered with {@link #updateAt}. */
  public void updateAfter(Enum<?> phase, Class<? extends EcsSystem> system) {
    register(phase, system, 1, null);
  }

  /** Runs a system directly after an anchor, which must be in the phase by its next update. */
  public void updateAfter(
      Enum<?> phase, Class<? extends EcsSystem> system, Class<? extends EcsSystem> anchor) {
    register(phase, system, 1, world().system(anchor));
  }

  /** Returns a list of GPU systems that runs on these queues at the start of each frame. */
  public <C> GpuSystems<C> gpuSystems(GpuQueues<C> queues) {
    var systems = new GpuSystems<>(world(), requireNonNull(queues, "queues"));
    gpus.add(systems);
    return systems;
  }

  /** Returns a phase's systems in the order in which they run. */
  public List<EcsSystem> systems(Enum<?> phase) {
    return slotsOf(phase).stream().map(slot -> slot.system).toList();
  }

  /** Returns the innermost phase that is running. */
  public Optional<Enum<?>> currentPhase() {
    return Optional.ofNullable(currentPhase);
  }

  /** Runs every system of a phase, whatever its interval. */
  public void update(Enum<?> phase) {
    run(phase, slot -> slot.system.update());
  }

  /**
   * Runs the systems of a phase for which {@code (updateIndex & (interval - 1)) == offset}.
   *
   * @param updateIndex the game's tick, which may wrap around
   * @param iterationIndex how many ticks this frame has run already. A system whose interval is no
   *     more than that may have run in it, so its dependency is reset first
   */
  public void update(Enum<?> phase, int updateIndex, int iterationIndex) {
    run(
        phase,
        slot -> {
          if (slot.isDue(updateIndex)) {
            if (slot.interval <= iterationIndex) {
              slot.system.resetDependency();
            }
            slot.system.update();
          }
        });
  }

  @Override
  protected void onFrameStart() {
    List.copyOf(gpus).forEach(GpuSystems::run);
  }

  /** Does nothing: the game runs each phase itself. */
  @Override
  protected void onUpdate() {}

  @Override
  protected void onDestroy() {

    gpus.clear();
  }

  static void logFailure(Object system, Object phase, RuntimeException e) {
    LOG.log(System.Logger.Level.ERROR, system + " failed in phase " + phase, e);
  }

  private void register(
      Enum<?> phase, Class<? extends EcsSystem> type, int side, @Nullable EcsSystem anchor) {
    requireNonNull(phase, "phase");
    EcsSystem system = world().system(type);
    registrations.add(
        new Registration(
            phase, system, side, anchor, system.updateInterval(phase), system.updateOffset(phase)));
    order = null;
  }

  private List<PhaseOrder.Slot> slotsOf(Enum<?> phase) {
    if (order == null) {
      order = new PhaseOrder(registrations);
    }
    return order.slotsOf(requireNonNull(phase, "phase"));
  }

  private void run(Enum<?> phase, Consumer<PhaseOrder.Slot> action) {
    List<PhaseOrder.Slot> slots = slotsOf(phase);
    Enum<?> outer = currentPhase;
    currentPhase = phase;
    try {
      for (PhaseOrder.Slot slot : slots) {
        try {
          action.accept(slot);
        } catch (RuntimeException e) {
          logFailure(slot.system, phase, e);
        }
      }
    } finally {
      currentPhase = outer;
    }
  }
}
