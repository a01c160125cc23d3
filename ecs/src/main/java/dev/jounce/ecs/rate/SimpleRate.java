package dev.jounce.ecs.rate;

import dev.jounce.ecs.Time;
import org.jspecify.annotations.Nullable;

/** Runs once whenever the group is updated, as if exactly one timestep had passed. */
public final class SimpleRate extends TimedRate {
  private double elapsed;

  /** Uses a timestep of 1/60 s. */
  public SimpleRate() {
    this(DEFAULT_TIMESTEP);
  }

  /** Uses a timestep in seconds, clamped to 0.0001–10. */
  public SimpleRate(float timestep) {
    super(timestep);
  }

  @Override
  protected @Nullable Time next(Time now, int runs) {
    if (runs > 0) {
      return null;
    }
    var time = new Time(elapsed, timestep());
    elapsed += timestep();
    return time;
  }
}
