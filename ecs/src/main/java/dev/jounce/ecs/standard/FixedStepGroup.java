package dev.jounce.ecs.standard;

import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.rate.CatchUpRate;

/** Runs once for each 1/60 s that the clock owes, with its own allocators. Physics is here. */
@UpdateInGroup(value = SimulationGroup.class, first = true)
public final class FixedStepGroup extends StandardGroup {
  FixedStepGroup() {
    setRateManagerWithAllocator(new CatchUpRate());
  }
}
