package dev.jounce.ecs.standard;

/**
 * The second group of a frame, and that of any system which names none. It runs {@link
 * FixedStepGroup} and {@link VariableRateGroup} before its ordinary members.
 */
public final class SimulationGroup extends StandardGroup {
  SimulationGroup() {}
}
