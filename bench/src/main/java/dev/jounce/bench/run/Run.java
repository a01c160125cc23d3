package dev.jounce.bench.run;

import dev.jounce.bench.engines.BackendChoice;
import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.engines.Simulation;
import dev.jounce.scene.Pose;
import dev.jounce.scene.Scene;
import dev.jounce.scene.Score;
import dev.jounce.scene.Scorer;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.math3.stat.StatUtils;

/**
 * One timed run of a scene in a fresh world.
 *
 * @param backend the one that ran the last step
 * @param phaseMs the mean of a step, by phase
 * @param counters the mean of a step, by counter
 * @param poses at the end
 */
public record Run(
    Figures figures,
    String backend,
    Score score,
    Map<String, Double> phaseMs,
    Map<String, Double> counters,
    List<Pose> poses) {

  /** What {@code --json} prints for a run. */
  public record Figures(
      double meanMs, double p99Ms, double maxMs, long allocatedBytesPerStep, String stateHash) {}

  /** Runs a trial, calling {@code onStep} after each step, timed or not. */
  public static Run measure(
      Trial trial, Engine engine, int threads, BackendChoice backend, Runnable onStep) {
    return measure(trial, engine, threads, backend, onStep, _ -> {});
  }

  /** Does the same, and then lets {@code atEnd} use the simulation. */
  static Run measure(
      Trial trial,
      Engine engine,
      int threads,
      BackendChoice backend,
      Runnable onStep,
      Consumer<Simulation> atEnd) {
    Scene scene = trial.scene();
    double[] millis = new double[scene.steps()];
    double[] bytes = new double[scene.steps()];
    var phaseMs = new LinkedHashMap<String, Double>();
    var counters = new LinkedHashMap<String, Double>();
    var scorer = new Scorer(scene, trial.checkpoints());
    var meter = new AllocationMeter(engine == Engine.JOUNCE ? threads - 1 : 0);
    try (Simulation simulation = engine.load(scene, threads, backend)) {
      for (int step = 0; step < scene.warmupSteps(); step++) {
        simulation.step();
        onStep.run();
      }
      for (int step = 0; step < scene.steps(); step++) {
        meter.start();
        long start = System.nanoTime();
        simulation.step();
        millis[step] = (System.nanoTime() - start) / 1e6;
        bytes[step] = (double) meter.stop();
        simulation.addProfile(phaseMs, counters);
        scorer.afterStep(simulation::poses);
        onStep.run();
      }
      phaseMs.replaceAll((name, total) -> total / scene.steps());
      counters.replaceAll((name, total) -> total / scene.steps());
      var figures =
          new Figures(
              StatUtils.mean(millis),
              StatUtils.percentile(millis, 99),
              StatUtils.max(millis),
              Math.round(StatUtils.percentile(bytes, 50)),
              HexFormat.of().toHexDigits(simulation.stateHash()));
      atEnd.accept(simulation);
      return new Run(
          figures, simulation.backend(), scorer.score(), phaseMs, counters, simulation.poses());
    }
  }
}
