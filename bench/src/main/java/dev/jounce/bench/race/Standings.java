package dev.jounce.bench.race;

import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.report.Row;
import dev.jounce.bench.run.Trial;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;

/** The laps of a race so far, and what follows from them. */
final class Standings {
  private static final String UNIT = "ms/step";

  private final List<Trial> trials;
  private final List<Engine> peers;
  private final List<Map<Engine, List<Lap>>> laps = new ArrayList<>();

  Standings(List<Trial> trials, List<Engine> peers) {
    this.trials = trials;
    this.peers = new ArrayList<>(peers);
    trials.forEach(trial -> laps.add(new EnumMap<>(Engine.class)));
  }

  /** The peers that are still in the race. */
  List<Engine> peers() {
    return List.copyOf(peers);
  }

  void retire(Engine peer) {
    peers.remove(peer);
  }

  void add(int scene, Engine engine, Lap lap) {
    laps.get(scene).computeIfAbsent(engine, key -> new ArrayList<>()).add(lap);
  }

  List<String> sceneNames() {
    return trials.stream().map(trial -> trial.scene().name()).toList();
  }

  double ratio(int scene, Engine peer) {
    return lap(scene, peer).meanMs() / lap(scene, Engine.JOUNCE).meanMs();
  }

  double meanRatio(Engine peer) {
    double[] ratios = new double[trials.size()];
    Arrays.setAll(ratios, scene -> ratio(scene, peer));
    return StatUtils.geometricMean(ratios);
  }

  List<Row> rows() {
    var rows = new ArrayList<Row>();
    for (int scene = 0; scene < trials.size(); scene++) {
      String name = trials.get(scene).scene().name();
      double ours = lap(scene, Engine.JOUNCE).meanMs();
      if (peers.isEmpty()) {
        rows.add(Row.alone(name, UNIT, ours));
      }
      for (Engine peer : peers) {
        rows.add(Row.against(name, UNIT, ours, lap(scene, peer).meanMs(), peer.toString()));
      }
    }
    return rows;
  }

  void print(PrintWriter out) {
    out.printf("%-10s %-16s %9s %7s   %s%n", "scene", "engine", UNIT, "ratio", "accuracy");
    int missed = 0;
    for (int scene = 0; scene < trials.size(); scene++) {
      Trial trial = trials.get(scene);
      Lap ours = lap(scene, Engine.JOUNCE);
      out.printf(
          "%-10s %-16s %9.3f %7s   %s%n",
          trial.scene().name(),
          "jounce (" + ours.backend() + ")",
          ours.meanMs(),
          "",
          trial.judge(ours.score()));
      for (Engine peer : peers) {
        Lap theirs = lap(scene, peer);
        out.printf(
            "%-10s %-16s %9.3f %7.2f   %s%n",
            "", peer, theirs.meanMs(), ratio(scene, peer), trial.judge(theirs.score()));
      }
      missed += trial.accepts(ours.score()) ? 0 : 1;
    }
    out.println();
    for (Engine peer : peers) {
      out.printf("Geometric mean of %s's time over Jounce's: %.2f%n", peer, meanRatio(peer));
    }
    out.printf("Scenes in which Jounce is over a limit or loses a body: %d%n", missed);
  }

  private Lap lap(int scene, Engine engine) {
    return Lap.median(laps.get(scene).getOrDefault(engine, List.of()));
  }
}
