package dev.jounce.bench.run;

import picocli.CommandLine.Option;

/** The number of threads. */
public final class ThreadsOption {
  private static final int MOST = 256;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "From 1 to " + MOST + " (default: ${DEFAULT-VALUE}).")
  int count;

  /** Defaults to one for each processor. */
  public ThreadsOption() {
    this(Math.min(Runtime.getRuntime().availableProcessors(), MOST));
  }

  public ThreadsOption(int byDefault) {
    count = byDefault;
  }

  /** Returns the number, or throws if it is out of range. */
  public int count() {
    return Checks.range("--threads", count, 1, MOST);
  }
}
