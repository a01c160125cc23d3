package dev.jounce.bench.view;

import dev.jounce.World;
import dev.jounce.bench.engines.BackendChoice;
import dev.jounce.bench.run.SceneOptions;
import dev.jounce.samples.demo.Demo;
import dev.jounce.samples.demo.Demos;
import dev.jounce.samples.demo.SceneDemo;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.Scene;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "view", description = "Shows a demo or a scene in a window.")
public final class ViewCommand implements Callable<Integer> {
  @Mixin SceneOptions options = new SceneOptions();
  @Mixin WindowOptions window = new WindowOptions();

  @Parameters(
      paramLabel = "SCENE",
      arity = "0..1",
      description =
          "A scene file, a built-in scene, or a demo: shapes (default), joints, stairs, cloth,"
              + " character, car, sensors, rollback, entities or gpu.")
  String first = "shapes";

  @Override
  public Integer call() throws IOException {
    BackendChoice backend = options.choice();
    Map<String, Supplier<Demo>> demos = Demos.all();
    if (!demos.containsKey(first)) {
      // Read now, so that a bad file is reported before a window opens.
      Scene scene = options.trial(first).scene();
      demos.put(first, () -> load(scene, backend));
    }
    for (BuiltInScene scene : BuiltInScene.values()) {
      demos.putIfAbsent(scene.toString(), () -> load(options.build(scene), backend));
    }
    window.show(demos, first);
    return 0;
  }

  private static Demo load(Scene scene, BackendChoice choice) {
    return new SceneDemo(scene, World.builder().backend(choice.backend(), choice.device()));
  }
}
