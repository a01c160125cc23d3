package dev.jounce.ecs.rate;

import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.Time;
import org.jspecify.annotations.Nullable;

/**
 * Runs once for each whole timestep that the clock owes, but no more than {@link
 * EcsWorld#MAX_DELTA} of them in one update. A run's elapsed time is that at the start of its step.
 */
public final class CatchUpRate extends TimedRate {
  private double stepped = Double.NaN;
  private float owed;

  /** Uses a timestep of 1/60 s. */
  public CatchUpRate() {
    this(DEFAULT_TIMESTEP);
  }

  /** Uses a timestep in seconds, clamped to 0.0001–10. */
  public CatchUpRate(float timestep) {
    super(timestep);
  }

  /** Returns how far the clock is into the next step, from 0 to 1, for interpolation. */
  public float fraction() {
    return Math.clamp(owed / timestep(), 0, 1);
  }

  @Override
  protected @Nullable Time next(Time now, int runs) {
    if (Double.isNaN(stepped)) {
      stepped = now.elapsed() - now.delta();
    }
    owed = (float) (now.elapsed() - stepped);
    if (!fitsIn(owed) || (runs > 0 && !fitsIn(EcsWorld.MAX_DELTA - (double) runs * timestep()))) {
      return null;
    }
    var time = new Time(stepped, timestep());
    stepped += timestep();
    return time;
  }
}
