package dev.jounce.bench.view;

import dev.jounce.bench.run.Checks;
import dev.jounce.samples.demo.Demo;
import dev.jounce.samples.view.Playlist;
import dev.jounce.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that opens the viewer. */
public final class WindowOptions {
  @Option(names = "--steps", paramLabel = "N", description = "Take N steps before the first frame.")
  int steps;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "Draw N frames of one step each, and exit.")
  @Nullable Integer frames;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE",
      description = "Write the last frame as a PNG, and exit.")
  @Nullable Path screenshot;

  public boolean isUsed() {
    return steps != 0 || frames != null || screenshot != null;
  }

  /** Shows the demo of a name, and returns when the window has closed. */
  public void show(Map<String, Supplier<Demo>> demos, String first) throws IOException {
    Checks.writable(screenshot);
    Checks.range("--steps", steps, 0, Scene.MAX_STEPS);
    int count = screenshot == null ? 0 : 1;
    if (frames != null) {
      count = Checks.range("--frames", frames, 1, Scene.MAX_STEPS);
    }
    new Playlist(demos, first, steps, count, screenshot).show();
  }
}
