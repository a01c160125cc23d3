package dev.jounce.bench.engines;

import dev.jounce.scene.Pose;
import dev.jounce.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A scene to step and score. */
public interface Simulation extends Session {
  /** Advances by {@link Scene#TIME_STEP}. */
  void step();

  /** The bodies' poses, in the scene's order. */
  List<Pose> poses();

  /** The code that solves the steps now. */
  default String backend() {
    return "native";
  }

  /** Equal for equal states. A peer's covers only the poses. */
  default long stateHash() {
    long hash = 0;
    for (Pose pose : poses()) {
      hash = hash * 0x9E37_79B9_7F4A_7C15L + pose.hashCode();
    }
    return hash;
  }

  /** Adds the last step's milliseconds by phase, and its counters, to totals kept by name. */
  default void addProfile(Map<String, Double> phaseMs, Map<String, Double> counters) {}

  /** Writes the world as a scene file. */
  default void save(Path file) throws IOException {
    throw new UnsupportedOperationException("only jounce can save a world");
  }
}
