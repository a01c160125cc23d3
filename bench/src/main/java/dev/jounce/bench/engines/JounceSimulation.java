package dev.jounce.bench.engines;

import dev.jounce.Backend;
import dev.jounce.Counter;
import dev.jounce.Phase;
import dev.jounce.World;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Pose;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

final class JounceSimulation implements Simulation {
  private static final List<Phase> PHASES = List.of(Phase.values());
  private static final List<Counter> COUNTERS = List.of(Counter.values());
  private static final List<String> PHASE_NAMES = names(Phase.values());
  private static final List<String> COUNTER_NAMES = names(Counter.values());

  private final LoadedScene loaded;
  private final World world;
  private final boolean onDevice;

  JounceSimulation(Scene scene, int threads, BackendChoice backend) {
    loaded = new LoadedScene(scene, backend.settings(threads));
    world = loaded.world();
    onDevice = backend.backend() == Backend.OPENCL;
  }

  @Override
  public void step() {
    world.step(Scene.TIME_STEP);
  }

  @Override
  public List<Pose> poses() {
    return loaded.poses();
  }

  @Override
  public String backend() {
    return inWords(world.backend().running());
  }

  @Override
  public long stateHash() {
    return world.stateHash();
  }

  @Override
  public void addProfile(Map<String, Double> phaseMs, Map<String, Double> counters) {
    for (int i = 0; i < PHASES.size(); i++) {
      phaseMs.merge(PHASE_NAMES.get(i), world.profile().nanos(PHASES.get(i)) / 1e6, Double::sum);
    }
    for (int i = 0; i < COUNTERS.size(); i++) {
      double count = (double) world.profile().count(COUNTERS.get(i));
      if (onDevice || !COUNTER_NAMES.get(i).startsWith("device")) {
        counters.merge(COUNTER_NAMES.get(i), count, Double::sum);
      }
    }
  }

  @Override
  public void save(Path file) throws IOException {
    SceneWriter.write(world, file);
  }

  @Override
  public void close() {
    loaded.close();
  }

  private static List<String> names(Enum<?>[] constants) {
    return Arrays.stream(constants).map(JounceSimulation::inWords).toList();
  }

  private static String inWords(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
