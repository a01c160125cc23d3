package dev.jounce.bench.ecs;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Repeats a round of tasks, first to warm them up and then for each one's median time. */
final class Stopwatch {
  private static final int LEAST_ROUNDS = 5;

  private final Map<String, DescriptiveStatistics> times = new LinkedHashMap<>();
  private final double seconds;

  /** Takes the length of the warm-up, and of the measurement. With 0, each is one round. */
  Stopwatch(double seconds) {
    this.seconds = seconds;
  }

  /** Returns nanoseconds by task, for the tasks that the round gives to {@link #time}. */
  Map<String, Double> medians(Runnable round) {
    repeat(round);
    times.clear();
    repeat(round);
    var medians = new LinkedHashMap<String, Double>();
    times.forEach((task, samples) -> medians.put(task, samples.getPercentile(50)));
    return medians;
  }

  void time(String task, Runnable work) {
    long start = System.nanoTime();
    work.run();
    long taken = System.nanoTime() - start;
    times.computeIfAbsent(task, _ -> new DescriptiveStatistics()).addValue((double) taken);
  }

  private void repeat(Runnable round) {
    long start = System.nanoTime();
    int least = seconds > 0 ? LEAST_ROUNDS : 1;
    for (int done = 0; done < least || (System.nanoTime() - start) * 1e-9 < seconds; done++) {
      round.run();
    }
  }
}
