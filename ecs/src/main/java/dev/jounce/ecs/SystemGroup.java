package dev.jounce.ecs;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.failure.Failures;
import dev.jounce.ecs.memory.DoubleAllocator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A system that runs other systems, in the order that their annotations give and otherwise in order
 * of registration. One that throws does not stop the rest: the group throws once it has finished.
 */
public class SystemGroup extends EcsSystem {
  private final List<EcsSystem> members = new ArrayList<>();
  private @Nullable List<EcsSystem> ordered;
  private @Nullable RateManager rateManager;
  private @Nullable DoubleAllocator allocators;
  private boolean ownAllocators;

  /** Makes an empty group, which runs once whenever it is updated. */
  public SystemGroup() {}

  /**
   * Returns the members in the order in which they run.
   *
   * @throws IllegalStateException naming the cycle, if their constraints have one
   */
  public final List<EcsSystem> systems() {
    if (ordered == null) {
      ordered = GroupOrder.of(this, members);
    }
    return ordered;
  }

  /** Returns the rate manager, if there is one. */
  public final Optional<RateManager> rateManager() {
    return Optional.ofNullable(rateManager);
  }

  /** Sets or removes the rate manager. The group then uses the allocator of whatever runs it. */
  public final void setRateManager(@Nullable RateManager rateManager) {
    this.rateManager = rateManager;
    ownAllocators = false;
  }

  /**
   * Sets the rate manager and gives the group its own allocators. Their memory lasts to the end of
   * the next frame in which the group runs, however many idle ones lie between.
   */
  public final void setRateManagerWithAllocator(RateManager rateManager) {
    this.rateManager = requireNonNull(rateManager, "rateManager");
    ownAllocators = true;
    if (allocators == null) {
      allocators = new DoubleAllocator();
    }
  }

  /** Returns the group's own allocators, or null: what {@link EcsWorld#setGroupAllocator} takes. */
  public final @Nullable DoubleAllocator allocators() {
    return ownAllocators ? allocators : null;
  }

  /** Returns the rate manager's timestep in seconds, or 0 without one. */
  public final float timestep() {
    return rateManager == null ? 0 : rateManager.timestep();
  }

  /**
   * Sets the rate manager's timestep in seconds.
   *
   * @throws IllegalStateException if there is no rate manager
   */
  public final void setTimestep(float timestep) {
    if (rateManager == null) {
      throw new IllegalStateException(this + " has no rate manager, and so no timestep");
    }
    rateManager.setTimestep(timestep);
  }

  @Override
  protected void onUpdate() {
    List<EcsSystem> systems = systems();
    RateManager rate = rateManager;
    RuntimeException first = null;
    if (rate == null) {
      first = run(systems, null);
    } else {
      while (rate.shouldUpdate(this)) {
        first = run(systems, first);
      }
    }
    Failures.throwIfAny(first);
  }

  final void add(EcsSystem system) {
    system.group = this;
    members.add(system);
    ordered = null;
  }

  final void remove(EcsSystem system) {
    system.group = null;
    members.remove(system);
    ordered = null;
  }

  final List<EcsSystem> members() {
    return List.copyOf(members);
  }

  @Override
  final void tearDown() {
    if (allocators != null) {
      allocators.close();
    }
  }

  private @Nullable RuntimeException run(
      List<EcsSystem> systems, @Nullable RuntimeException earlier) {
    RuntimeException first = earlier;
    for (EcsSystem system : systems) {
      first = Failures.attempt(first, system::update);
    }
    return first;
  }
}
