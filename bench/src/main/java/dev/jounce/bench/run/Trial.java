package dev.jounce.bench.run;

import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneReader;
import dev.jounce.scene.Score;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * A scene and how it is judged.
 *
 * @param limit in millimetres; infinite where none applies
 */
public record Trial(Scene scene, int checkpoints, double limit) {
  private static final double NO_LIMIT = Double.POSITIVE_INFINITY;

  static Trial of(String nameOrFile, long seed, double scale) throws IOException {
    Optional<BuiltInScene> named = BuiltInScene.named(nameOrFile);
    if (named.isPresent()) {
      BuiltInScene builtIn = named.get();
      return new Trial(
          builtIn.build(seed, scale),
          builtIn.checkpoints(),
          scale > 1 ? NO_LIMIT : builtIn.limit());
    }
    Path file = Path.of(nameOrFile);
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw new IllegalArgumentException(
          nameOrFile
              + " is neither a file nor one of the built-in scenes "
              + Arrays.toString(BuiltInScene.values()));
    }
    return new Trial(SceneReader.read(file), 1, NO_LIMIT);
  }

  /** A limit holds only for the scene's own number of steps. */
  Trial withSteps(int steps) {
    return steps == scene.steps() ? this : new Trial(scene.withSteps(steps), checkpoints, NO_LIMIT);
  }

  public boolean accepts(Score score) {
    return scene.check() == Scene.Check.NONE || score.meets(limit);
  }

  /** A score in words, with the verdict where there is a limit. */
  public String judge(Score score) {
    if (scene.check() == Scene.Check.NONE) {
      return "not scored";
    }
    String lost = score.lost() == 0 ? "none lost" : score.lost() + " LOST";
    if (score.measure() == Score.Measure.NONE) {
      return lost;
    }
    String measure = score.measure().name().toLowerCase(Locale.ROOT);
    String side = score.millimetres() <= limit ? "within" : "OVER";
    String verdict = limit == NO_LIMIT ? "" : " (%s the limit of %.0f)".formatted(side, limit);
    return "%s %.1f mm%s, %s".formatted(measure, score.millimetres(), verdict, lost);
  }
}
