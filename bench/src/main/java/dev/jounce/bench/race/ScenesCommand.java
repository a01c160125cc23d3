package dev.jounce.bench.race;

import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.report.Failures;
import dev.jounce.bench.report.Report;
import dev.jounce.bench.run.Checks;
import dev.jounce.bench.run.ChildJvm;
import dev.jounce.bench.run.Trial;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "scenes",
    description = "Races Jounce against other engines, warm, each in a JVM of its own.")
public final class ScenesCommand implements Callable<Integer> {
  private static final int MAX_ROUNDS = 1000;

  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin RaceOptions options = new RaceOptions();

  @Option(
      names = "--engines",
      paramLabel = "NAME",
      split = ",",
      defaultValue = "physx,jolt",
      description = "Peers among physx, jolt and bullet, or jounce for none (default: physx,jolt).")
  List<Engine> engines = new ArrayList<>();

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Race N times in fresh JVMs and take the medians (default: 1).")
  int rounds = 1;

  @Option(names = "--chart", paramLabel = "FILE", description = "Draw the ratios in a PNG file.")
  @Nullable Path chartFile;

  @Mixin Report report = new Report();

  private interface Turn {
    void take() throws IOException;
  }

  @Override
  public Integer call() throws IOException {
    options.check();
    String conditions = "threads " + options.threads.count() + ", " + options.shared;
    Checks.range("--rounds", rounds, 1, MAX_ROUNDS);
    List<Engine> peers = engines.stream().filter(e -> e != Engine.JOUNCE).distinct().toList();
    if (chartFile != null && peers.isEmpty()) {
      throw new IllegalArgumentException("--chart needs a peer in --engines");
    }
    Checks.writable(chartFile);
    var trials = new ArrayList<Trial>();
    for (String scene : options.scenes()) {
      trials.add(options.shared.trial(scene));
    }
    var standings = new Standings(trials, peers);
    for (int round = 0; round < rounds; round++) {
      race(round, standings);
    }
    PrintWriter table = report.table();
    table.printf("Warm, %s. A ratio above 1 means that Jounce is faster.%n%n", conditions);
    standings.print(table);
    report.finish(standings.rows());
    if (chartFile != null && !standings.peers().isEmpty()) {
      RatioChart.write(standings, conditions, chartFile);
    }
    return standings.peers().equals(peers) ? 0 : 1;
  }

  /** The engines take turns scene by scene, so that a slow spell of the machine meets them all. */
  private void race(int round, Standings standings) throws IOException {
    var order = new ArrayList<>(standings.peers());
    order.addFirst(Engine.JOUNCE);
    Collections.rotate(order, round);
    Map<Engine, ChildJvm> forks = new LinkedHashMap<>();
    try {
      for (Engine engine : order) {
        announce(round, "warming up " + engine);
        var fork = new ChildJvm(options.forkCommand(engine));
        forks.put(engine, fork);
        attempt(engine, standings, () -> fork.nextReply(String.class));
      }
      List<String> names = standings.sceneNames();
      for (int i = 0; i < names.size(); i++) {
        int scene = i;
        announce(round, names.get(scene));
        for (Map.Entry<Engine, ChildJvm> entry : forks.entrySet()) {
          Engine engine = entry.getKey();
          attempt(
              engine, standings, () -> standings.add(scene, engine, time(entry.getValue(), scene)));
        }
      }
    } finally {
      forks.values().forEach(ChildJvm::close);
    }
  }

  private static Lap time(ChildJvm fork, int scene) throws IOException {
    fork.request(scene);
    return fork.nextReply(Lap.class);
  }

  /** A peer that fails leaves the race, which goes on without it. */
  private void attempt(Engine engine, Standings standings, Turn turn) throws IOException {
    if (engine == Engine.JOUNCE) {
      turn.take();
    } else if (standings.peers().contains(engine)) {
      try {
        turn.take();
      } catch (IOException e) {
        standings.retire(engine);
        Failures.print(spec.commandLine().getErr(), engine + " is left out: " + e.getMessage());
      }
    }
  }

  private void announce(int round, String what) {
    spec.commandLine().getErr().printf("round %d of %d: %s%n", round + 1, rounds, what);
  }
}
