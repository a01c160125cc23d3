package dev.jounce.bench.gpu;

import dev.jounce.Counter;
import dev.jounce.Phase;
import dev.jounce.StepProfile;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Scene;
import org.apache.commons.math3.stat.StatUtils;

/** A run's median times, its mean traffic in a step, and the state in which it ended. */
record Timing(
    double solverMs,
    double stepMs,
    double launches,
    double kibSent,
    double kibReceived,
    long stateHash) {

  static Timing measure(Scene scene, WorldBuilder settings, int untimed, int timed) {
    try (var loaded = new LoadedScene(scene, settings)) {
      World world = loaded.world();
      for (int step = 0; step < untimed; step++) {
        world.step(Scene.TIME_STEP);
      }
      double[] solverMs = new double[timed];
      double[] stepMs = new double[timed];
      double launches = 0;
      double sent = 0;
      double received = 0;
      for (int step = 0; step < timed; step++) {
        long start = System.nanoTime();
        world.step(Scene.TIME_STEP);
        stepMs[step] = (System.nanoTime() - start) / 1e6;
        StepProfile profile = world.profile();
        solverMs[step] = profile.nanos(Phase.SOLVER) / 1e6;
        launches += profile.count(Counter.DEVICE_LAUNCHES);
        sent += profile.count(Counter.DEVICE_KIB_SENT);
        received += profile.count(Counter.DEVICE_KIB_RECEIVED);
      }
      return new Timing(
          StatUtils.percentile(solverMs, 50),
          StatUtils.percentile(stepMs, 50),
          launches / timed,
          sent / timed,
          received / timed,
          world.stateHash());
    }
  }
}
