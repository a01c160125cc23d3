package dev.jounce.ecs.rate;

import dev.jounce.ecs.Time;
import org.jspecify.annotations.Nullable;

/** Runs at most once an update, when its period has passed, with all the time since as delta. */
public final class VariableRate extends TimedRate {
  private double lastRun = Double.NaN;

  /** Uses a period of 66 ms. */
  public VariableRate() {
    this(0.066f);
  }

  /** Uses a period in seconds, clamped to 0.0001–10. */
  public VariableRate(float period) {
    super(period);
  }

  @Override
  protected @Nullable Time next(Time now, int runs) {
    if (Double.isNaN(lastRun)) {
      lastRun = now.elapsed() - now.delta();
    }
    double since = now.elapsed() - lastRun;
    if (!fitsIn(since)) {
      return null;
    }
    lastRun = now.elapsed();
    return new Time(lastRun, (float) since);
  }
}
