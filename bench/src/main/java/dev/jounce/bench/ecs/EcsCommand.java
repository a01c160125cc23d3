package dev.jounce.bench.ecs;

import static java.util.Objects.requireNonNull;

import dev.jounce.bench.report.Row;
import dev.jounce.bench.report.SuiteCommand;
import dev.jounce.bench.run.ChildJvm;
import dev.jounce.bench.run.ThreadsOption;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.Scene;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "ecs", description = "Times the entity world beside Dominion and Artemis.")
public final class EcsCommand extends SuiteCommand {
  enum Suite {
    PEERS,
    BRIDGE,
    JOIN
  }

  @Option(names = "--only", split = ",", description = "Any of peers, bridge, join (default: all).")
  List<Suite> suites = List.of(Suite.values());

  @Option(names = "--shuffle", description = "Add, remove and destroy in a random order.")
  boolean shuffle;

  /** For the physics under the bridge. */
  @Mixin ThreadsOption threads = new ThreadsOption(2);

  /** Makes this JVM one that times a single library. */
  @Option(names = "--library", hidden = true)
  @Nullable Library library;

  @Override
  protected List<Row> measure(PrintWriter table) throws IOException {
    int physicsThreads = threads.count();
    if (library != null) {
      ChildJvm.reply(heat(library));
      return List.of();
    }
    var rows = new ArrayList<Row>();
    if (suites.contains(Suite.PEERS)) {
      rows.addAll(race());
    }
    if (suites.contains(Suite.JOIN)) {
      rows.add(JoinCost.measure(quick ? 1000 : 100_000, 2 * seconds()));
    }
    if (suites.contains(Suite.BRIDGE)) {
      rows.addAll(bridge(BuiltInScene.PILE, physicsThreads));
      rows.addAll(bridge(BuiltInScene.SLEEPERS, physicsThreads));
    }
    rows.forEach(row -> print(row, table));
    return rows;
  }

  private double seconds() {
    return quick ? 0 : 0.7;
  }

  private List<Row> heat(Library which) {
    List<Integer> sizes = quick ? List.of(1000) : List.of(10_000, 1_000_000);
    return Heat.run(which, sizes, seconds(), shuffle);
  }

  /** Sets each of our rows against the fastest of the others' for that task. */
  private List<Row> race() throws IOException {
    var rows = new LinkedHashMap<String, Row>();
    for (Library each : Library.values()) {
      for (Row row : quick ? heat(each) : fork(each)) {
        rows.merge(
            row.name(),
            row,
            (known, _) ->
                known.peer() != null && known.peer() <= row.ours()
                    ? known
                    : Row.against(
                        row.name(), row.unit(), known.ours(), row.ours(), each.toString()));
      }
    }
    double[] ratios =
        rows.values().stream().mapToDouble(row -> requireNonNull(row.ratio())).toArray();
    Row mean = Row.alone("geometric mean", "ratio", StatUtils.geometricMean(ratios));
    return Stream.concat(rows.values().stream(), Stream.of(mean)).toList();
  }

  private List<Row> fork(Library which) throws IOException {
    spec.commandLine().getErr().println("timing " + which);
    try (var child =
        new ChildJvm(
            List.of("bench", "ecs", "--library=" + which.name(), "--shuffle=" + shuffle))) {
      return List.of(child.nextReply(Row[].class));
    } catch (IOException e) {
      throw new IOException(which + " failed: " + e.getMessage(), e);
    }
  }

  /** The first runs warm the engine up, without which its steps would dwarf the bridge. */
  private List<Row> bridge(BuiltInScene builtIn, int physicsThreads) {
    Scene scene = quick ? builtIn.build(1, 0.01).withSteps(2) : builtIn.build(1, 1);
    long start = System.nanoTime();
    while ((System.nanoTime() - start) * 1e-9 < 20 * seconds()) {
      BridgeCost.percent(scene, physicsThreads, false);
      BridgeCost.percent(scene, physicsThreads, true);
    }
    String name = "bridge on " + builtIn;
    return List.of(
        Row.alone(name, "% of a step", BridgeCost.percent(scene, physicsThreads, false)),
        Row.alone(
            name + ", interpolated",
            "% of a step",
            BridgeCost.percent(scene, physicsThreads, true)));
  }

  private static void print(Row row, PrintWriter out) {
    out.printf("%-34s %8.2f %-12s", row.name(), row.ours(), row.unit());
    if (row.peer() != null) {
      out.printf(" %8.2f %-18s %6.2f times", row.peer(), row.peerName(), row.ratio());
    }
    out.println();
  }
}
