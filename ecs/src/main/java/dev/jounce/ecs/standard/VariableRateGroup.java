package dev.jounce.ecs.standard;

import dev.jounce.ecs.UpdateAfter;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.rate.VariableRate;

/** Runs in a frame once 66 ms have passed since it last did, with its own allocators. */
@UpdateInGroup(value = SimulationGroup.class, first = true)
@UpdateAfter(FixedStepGroup.class)
public final class VariableRateGroup extends StandardGroup {
  VariableRateGroup() {
    setRateManagerWithAllocator(new VariableRate());
  }
}
