package dev.jounce.bench.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jounce.Backend;
import dev.jounce.World;
import dev.jounce.bench.engines.BackendChoice;
import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.run.ChildJvm;
import dev.jounce.bench.run.Run;
import dev.jounce.bench.run.Trial;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The {@link ChildJvm} of one engine in a race. It warms up, says so, and then answers each scene's
 * index on its input with a {@link Lap} on its output.
 */
@Command(name = "fork", hidden = true)
public final class ForkCommand implements Callable<Integer> {
  private static final double WARMUP_SCALE = 0.1;

  /**
   * A scene is repeated for this long, unless the warm-up is shorter. One short run is mostly
   * noise, and the first at full size meets code that the small warm-up never reached.
   */
  private static final int LAP_SECONDS = 4;

  @Mixin RaceOptions options = new RaceOptions();

  @Option(names = "--engine")
  Engine engine = Engine.JOUNCE;

  @Override
  public Integer call() throws IOException {
    Backend backend = options.shared.choice().backend();
    if (engine == Engine.JOUNCE && backend == Backend.AUTO && vectorsRun()) {
      // Otherwise a busy machine could start the race on the scalar kernels.
      for (String scene : options.scenes()) {
        Run.measure(
            options.shared.smallTrial(scene, WARMUP_SCALE),
            engine,
            1,
            BackendChoice.of(Backend.VECTOR),
            () -> {});
      }
    }
    long warm = System.nanoTime() + Duration.ofSeconds(options.warmupSeconds).toNanos();
    while (System.nanoTime() - warm < 0) {
      for (String scene : options.scenes()) {
        run(options.shared.smallTrial(scene, WARMUP_SCALE));
      }
    }
    ChildJvm.reply("warm");
    var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Lap lap = time(options.shared.trial(options.scenes().get(Integer.parseInt(line))));
      ChildJvm.reply(lap);
    }
    return 0;
  }

  private static boolean vectorsRun() {
    try {
      World.builder().backend(Backend.VECTOR).build().close();
      return true;
    } catch (IllegalStateException e) {
      return false; // Then scalar is the warm speed. The table names the back end.
    }
  }

  private Lap time(Trial trial) {
    var laps = new ArrayList<Lap>();
    long enough =
        System.nanoTime()
            + Duration.ofSeconds(Math.min(LAP_SECONDS, options.warmupSeconds)).toNanos();
    do {
      laps.add(run(trial));
    } while (System.nanoTime() - enough < 0);
    return Lap.median(laps);
  }

  private Lap run(Trial trial) {
    Run run =
        Run.measure(trial, engine, options.threads.count(), options.shared.choice(), () -> {});
    return new Lap(run.figures().meanMs(), run.backend(), run.score());
  }
}
