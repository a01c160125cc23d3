package dev.jounce.bench.race;

import dev.jounce.scene.Score;
import java.util.Comparator;
import java.util.List;

/** One engine's result on one scene. */
record Lap(double meanMs, String backend, Score score) {
  /** The middle lap by time. Of two middle ones, the faster, since noise only ever adds time. */
  static Lap median(List<Lap> laps) {
    List<Lap> sorted = laps.stream().sorted(Comparator.comparingDouble(Lap::meanMs)).toList();
    return sorted.get((sorted.size() - 1) / 2);
  }
}
