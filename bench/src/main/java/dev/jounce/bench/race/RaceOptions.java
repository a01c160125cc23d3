package dev.jounce.bench.race;

import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.run.Checks;
import dev.jounce.bench.run.SceneOptions;
import dev.jounce.bench.run.ThreadsOption;
import dev.jounce.scene.BuiltInScene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that a race passes on to its forks. */
final class RaceOptions {
  private static final int MAX_WARMUP_SECONDS = 3600;

  @Mixin SceneOptions shared = new SceneOptions();

  @Parameters(paramLabel = "SCENE", description = "Files or built-in names (default: all).")
  List<String> named = new ArrayList<>();

  @Mixin ThreadsOption threads = new ThreadsOption(2);

  @Option(
      names = "--warmup",
      paramLabel = "SECONDS",
      description = "Least untimed running in each JVM (default: ${DEFAULT-VALUE}).")
  int warmupSeconds = 10;

  List<String> scenes() {
    return named.isEmpty()
        ? Arrays.stream(BuiltInScene.values()).map(BuiltInScene::toString).toList()
        : named;
  }

  void check() {
    Checks.range("--warmup", warmupSeconds, 0, MAX_WARMUP_SECONDS);
  }

  List<String> forkCommand(Engine engine) {
    var arguments = new ArrayList<>(List.of("bench", "fork", "--engine=" + engine));
    arguments.addAll(shared.asArguments());
    arguments.addAll(List.of("--threads=" + threads.count(), "--warmup=" + warmupSeconds, "--"));
    arguments.addAll(scenes());
    return arguments;
  }
}
