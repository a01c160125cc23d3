package dev.jounce.ecs.standard;

import dev.jounce.ecs.CommandBufferSystem;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.WorldFilter;
import dev.jounce.ecs.WorldKind;

/**
 * The nine standard buffer systems, in the order of a frame. None ends presentation, since what has
 * been drawn must not change: use the next frame's {@link BeginInitialization}.
 */
public final class Playbacks {
  private Playbacks() {}

  @WorldFilter({WorldKind.DEFAULT, WorldKind.EDITOR, WorldKind.THIN_CLIENT})
  abstract static class Standard extends CommandBufferSystem {}

  /** Plays at the start of {@link InitializationGroup}. */
  @UpdateInGroup(value = InitializationGroup.class, first = true)
  public static final class BeginInitialization extends Standard {
    BeginInitialization() {}
  }

  /** Plays at the end of {@link InitializationGroup}. */
  @UpdateInGroup(value = InitializationGroup.class, last = true)
  public static final class EndInitialization extends Standard {
    EndInitialization() {}
  }

  /** Plays at the start of {@link SimulationGroup}. */
  @UpdateInGroup(value = SimulationGroup.class, first = true)
  public static final class BeginSimulation extends Standard {
    BeginSimulation() {}
  }

  /** Plays at the start of {@link FixedStepGroup}. */
  @UpdateInGroup(value = FixedStepGroup.class, first = true)
  public static final class BeginFixedStep extends Standard {
    BeginFixedStep() {}
  }

  /** Plays at the end of {@link FixedStepGroup}. */
  @UpdateInGroup(value = FixedStepGroup.class, last = true)
  public static final class EndFixedStep extends Standard {
    EndFixedStep() {}
  }

  /** Plays at the start of {@link VariableRateGroup}. */
  @UpdateInGroup(value = VariableRateGroup.class, first = true)
  public static final class BeginVariableRate extends Standard {
    BeginVariableRate() {}
  }

  /** Plays at the end of {@link VariableRateGroup}. */
  @UpdateInGroup(value = VariableRateGroup.class, last = true)
  public static final class EndVariableRate extends Standard {
    EndVariableRate() {}
  }

  /** Plays at the end of {@link SimulationGroup}. */
  @UpdateInGroup(value = SimulationGroup.class, last = true)
  public static final class EndSimulation extends Standard {
    EndSimulation() {}
  }

  /** Plays at the start of {@link PresentationGroup}. */
  @UpdateInGroup(value = PresentationGroup.class, first = true)
  public static final class BeginPresentation extends Standard {
    BeginPresentation() {}
  }
}
