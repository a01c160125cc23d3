package dev.jounce.ecs.rate;

import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.RateManager;
import dev.jounce.ecs.SystemGroup;
import dev.jounce.ecs.Time;
import dev.jounce.ecs.memory.DoubleAllocator;
import org.jspecify.annotations.Nullable;

/**
 * A rate manager that pushes a time for each run, and lends the world the group's allocators from
 * the first run to the last. A subclass says only when to run.
 */
public abstract class TimedRate implements RateManager {
  /** The default of the fixed rates, in seconds. */
  static final float DEFAULT_TIMESTEP = 1 / 60f;

  private static final float SHORTEST = 0.0001f;
  private static final float LONGEST = 10;

  private float timestep;
  private int runs;
  private @Nullable DoubleAllocator outer;

  /** Takes the timestep in seconds, which is clamped to 0.0001–10. */
  protected TimedRate(float timestep) {
    this.timestep = clamp(timestep);
  }

  /**
   * Returns the time for another run, or null to stop.
   *
   * @param now the time outside the group
   * @param runs how often the group has run in this update
   */
  protected abstract @Nullable Time next(Time now, int runs);

  @Override
  public final boolean shouldUpdate(SystemGroup group) {
    EcsWorld world = group.world();
    if (runs > 0) {
      world.popTime();
    }
    Time time = next(world.time(), runs);
    if (time == null) {
      if (outer != null) {
        world.restoreGroupAllocator(outer);
      }
      outer = null;
      runs = 0;
      return false;
    }
    if (runs++ == 0) {
      outer = world.currentAllocators();
      world.setGroupAllocator(group.allocators());
    }
    world.pushTime(time);
    return true;
  }

  @Override
  public final float timestep() {
    return timestep;
  }

  /** Sets the timestep in seconds, clamped to 0.0001–10. */
  @Override
  public final void setTimestep(float timestep) {
    this.timestep = clamp(timestep);
  }

  /** Whether a timestep fits in a span, give or take the rounding of frames that should add up. */
  final boolean fitsIn(double span) {
    return span >= timestep * (1 - 1e-4);
  }

  private static float clamp(float timestep) {
    if (Float.isNaN(timestep)) {
      throw new IllegalArgumentException("timestep must be a number");
    }
    return Math.clamp(timestep, SHORTEST, LONGEST);
  }
}
