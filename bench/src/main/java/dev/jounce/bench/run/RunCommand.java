package dev.jounce.bench.run;

import dev.jounce.Backend;
import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.engines.Simulation;
import dev.jounce.bench.report.Failures;
import dev.jounce.scene.Pose;
import dev.jounce.scene.Rotation;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneWriter;
import dev.jounce.scene.Vector;
import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "run", description = "Simulates a scene and reports its speed and accuracy.")
public final class RunCommand implements Callable<Integer> {
  private static final int MAX_REPEATS = 10_000;

  record Result(
      String scene,
      String engine,
      String backend,
      int threads,
      int bodies,
      int steps,
      List<Run.Figures> runs) {}

  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin SceneOptions options = new SceneOptions();

  @Parameters(
      paramLabel = "SCENE",
      arity = "0..1",
      description =
          "A scene file, or pyramids, ziggurat, pile (default), rocks, mixer, terrain, chains, net,"
              + " ragdolls, sleepers or small.")
  String sceneName = "pile";

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "One of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  Engine engine = Engine.JOUNCE;

  @Mixin ThreadsOption threads = new ThreadsOption();

  @Option(names = "--steps", paramLabel = "N", description = "Timed steps (default: the scene's).")
  @Nullable Integer steps;

  @Option(names = "--repeat", paramLabel = "N", description = "Run N times, in fresh worlds.")
  int repeat = 1;

  @Option(names = "--poses", paramLabel = "FILE", description = "Write each body's final pose.")
  @Nullable Path posesFile;

  @Option(names = "--save", paramLabel = "FILE", description = "Write the final world as a scene.")
  @Nullable Path saveFile;

  @Option(names = "--json", description = "Print the result as JSON.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    int threadCount = threads.count();
    Trial trial = checkedTrial();
    Scene scene = trial.scene();
    var runs = new ArrayList<Run.Figures>();
    Run last;
    try (ProgressBar bar = progressBar(scene)) {
      do {
        last =
            Run.measure(
                trial,
                engine,
                threadCount,
                options.choice(),
                bar == null ? () -> {} : bar::step,
                runs.size() == repeat - 1 ? this::save : _ -> {});
        runs.add(last.figures());
      } while (runs.size() < repeat);
    }
    if (posesFile != null) {
      Files.write(posesFile, last.poses().stream().map(RunCommand::line).toList());
    }
    var result =
        new Result(
            scene.name(),
            engine.toString(),
            last.backend(),
            engine.threadsUsed(threadCount),
            scene.bodies().size(),
            scene.steps(),
            runs);
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(JsonMapper.shared().writeValueAsString(result));
    } else {
      print(result, last, trial, out);
    }
    out.flush();
    return 0;
  }

  private Trial checkedTrial() throws IOException {
    Checks.range("--repeat", repeat, 1, MAX_REPEATS);
    if (engine != Engine.JOUNCE && options.choice().backend() != Backend.AUTO) {
      throw new IllegalArgumentException("--backend applies only to --engine jounce");
    }
    Trial trial = options.trial(sceneName);
    if (steps != null) {
      trial = trial.withSteps(Checks.range("--steps", steps, 1, Scene.MAX_STEPS));
    }
    Checks.writable(posesFile);
    if (saveFile != null) {
      if (engine != Engine.JOUNCE) {
        throw new IllegalArgumentException("--save applies only to --engine jounce");
      }
      SceneWriter.target(saveFile);
    }
    return trial;
  }

  private void save(Simulation simulation) {
    try {
      if (saveFile != null) {
        simulation.save(saveFile);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(saveFile + " was not saved: " + Failures.describe(e), e);
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Without a terminal, JDK 25 gives null and 22 does not.
  private @Nullable ProgressBar progressBar(Scene scene) {
    Console console = System.console();
    if (console == null || !console.isTerminal()) {
      return null;
    }
    return new ProgressBarBuilder()
        .setTaskName(scene.name())
        .setInitialMax((long) repeat * (scene.warmupSteps() + scene.steps()))
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(250)
        .clearDisplayOnFinish()
        .build();
  }

  private static void print(Result result, Run last, Trial trial, PrintWriter out) {
    out.printf(
        "%s: %,d bodies, %,d joints, %,d steps%n",
        result.scene(), result.bodies(), trial.scene().joints().size(), result.steps());
    out.printf(
        "%s, %s back end, %d %s%n%n",
        result.engine(),
        result.backend(),
        result.threads(),
        result.threads() == 1 ? "thread" : "threads");
    out.println("run    mean ms     p99 ms     max ms   bytes/step   state hash");
    for (int i = 0; i < result.runs().size(); i++) {
      Run.Figures run = result.runs().get(i);
      out.printf(
          "%3d %10.3f %10.3f %10.3f %,12d   %s%n",
          i + 1,
          run.meanMs(),
          run.p99Ms(),
          run.maxMs(),
          run.allocatedBytesPerStep(),
          run.stateHash());
    }
    out.printf("%naccuracy: %s%n", trial.judge(last.score()));
    if (!last.phaseMs().isEmpty()) {
      out.printf("%nmean step of the last run%n");
      last.phaseMs()
          .forEach(
              (name, ms) ->
                  out.printf(
                      "  %-22s %10.3f ms %4.0f%%%n", name, ms, 100 * ms / last.figures().meanMs()));
      out.println();
      last.counters().forEach((name, count) -> out.printf("  %-22s %,10.0f%n", name, count));
    }
  }

  private static String line(Pose pose) {
    Vector p = pose.position();
    Rotation q = pose.rotation();
    return "%s %s %s %s %s %s %s".formatted(p.x(), p.y(), p.z(), q.x(), q.y(), q.z(), q.w());
  }
}
