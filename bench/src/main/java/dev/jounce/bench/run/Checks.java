package dev.jounce.bench.run;

/** Checks of numeric options. */
public final class Ranges {
  private static final int MAX_THREADS = 256;

  private Ranges() {}

  public static void check(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "%s must be from %s to %s, but is %s".formatted(option, least, most, value));
    }
  }

  public static void checkThreads(int threads) {
    check("--threads", threads, 1, MAX_THREADS);
  }

  public static int availableThreads() {
    return Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
  }
}
