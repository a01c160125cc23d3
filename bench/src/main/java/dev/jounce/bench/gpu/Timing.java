package dev.jounce.bench.gpu;

import dev.jounce.Counter;
import dev.jounce.Phase;
import dev.jounce.StepProfile;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Scene;
import org.apache.commons.math3.stat.StatUtils;

/** The mean step of one run, and the state in which it ended. */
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
      double[][] figures = new double[5][timed];
      for (int step = 0; step < timed; step++) {
        long start = System.nanoTime();
        world.step(Scene.TIME_STEP);
        figures[1][step] = (System.nanoTime() - start) / 1e6;
        StepProfile profile = world.profile();
        figures[0][step] = profile.nanos(Phase.SOLVER) / 1e6;
        figures[2][step] = profile.count(Counter.DEVICE_LAUNCHES);
        figures[3][step] = profile.count(Counter.DEVICE_KIB_SENT);
        figures[4][step] = profile.count(Counter.DEVICE_KIB_RECEIVED);
      }
      return new Timing(
          StatUtils.mean(figures[0]),
          StatUtils.mean(figures[1]),
          StatUtils.mean(figures[2]),
          StatUtils.mean(figures[3]),
          StatUtils.mean(figures[4]),
          world.stateHash());
    }
  }
}
