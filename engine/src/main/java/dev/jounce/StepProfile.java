package dev.jounce;

import java.util.Arrays;

/** The timings and counts of a world's last step. Each step overwrites them. */
@SuppressWarnings("EnumOrdinal") // A map would box a number for each phase of each step.
public final class StepProfile {
  private final long[] nanos = new long[Phase.values().length];
  private final int[] counts = new int[Counter.values().length];
  private long started;
  private long lastLap;
  private long sharedNanos;

  StepProfile() {}

  /** Returns the wall-clock time of a phase, in nanoseconds. */
  public long nanos(Phase phase) {
    return nanos[Require.present("phase", phase).ordinal()];
  }

  /** Returns the wall-clock time of the whole step, in nanoseconds. */
  public long totalNanos() {
    return lastLap - started;
  }

  /** Returns how much of the step's time was not shared between threads, in nanoseconds. */
  public long serialNanos() {
    return totalNanos() - sharedNanos;
  }

  /** Returns a count. */
  public int count(Counter counter) {
    return counts[Require.present("counter", counter).ordinal()];
  }

  void start() {
    Arrays.fill(nanos, 0);
    Arrays.fill(counts, 0);
    started = System.nanoTime();
    lastLap = started;
  }

  void lap(Phase phase) {
    long now = System.nanoTime();
    nanos[phase.ordinal()] += now - lastLap;
    lastLap = now;
  }

  void set(Counter counter, int count) {
    counts[counter.ordinal()] = count;
  }

  void setShared(long shared) {
    sharedNanos = shared;
  }
}
