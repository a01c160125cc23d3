package dev.jounce.bench.ecs;

import static java.util.Objects.requireNonNull;

import dev.jounce.bench.report.Row;
import dev.jounce.bench.run.ChildJvm;
import dev.jounce.bench.run.Ranges;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.Scene;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "ecs", description = "Times the entity world beside Dominion and Artemis.")
public final class EcsCommand implements Callable<Integer> {
  enum Suite {
    PEERS,
    BRIDGE,
    JOIN
  }

  @Spec CommandSpec spec = CommandSpec.create();

  @Option(names = "--only", split = ",", description = "Any of peers, bridge, join (default: all).")
  List<Suite> suites = List.of(Suite.values());

  @Option(names = "--shuffle", description = "Add, remove and destroy in a random order.")
  boolean shuffle;

  @Option(names = "--threads", description = "Physics threads for the bridge (default: 2).")
  int threads = 2;

  @Option(names = "--quick", description = "Only see that they run: the figures mean little.")
  boolean quick;

  @Option(names = "--json", description = "Print JSON rows.")
  boolean json;

  /** Makes this JVM one that times a single library. */
  @Option(names = "--library", hidden = true)
  @Nullable Library library;

  @Override
  public Integer call() throws IOException {
    Ranges.checkThreads(threads);
    PrintWriter out = spec.commandLine().getOut();
    if (library != null) {
      ChildJvm.reply(heat(library));
      return 0;
    }
    var rows = new ArrayList<Row>();
    if (suites.contains(Suite.PEERS)) {
      rows.addAll(race());
    }
    if (suites.contains(Suite.JOIN)) {
      rows.add(JoinCost.measure(quick ? 1000 : 100_000, 2 * seconds()));
    }
    if (suites.contains(Suite.BRIDGE)) {
      rows.addAll(bridge(BuiltInScene.PILE));
      rows.addAll(bridge(BuiltInScene.SLEEPERS));
    }
    if (json) {
      Row.printJson(rows, out);
    } else {
      rows.forEach(row -> print(row, out));
    }
    return 0;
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
  private List<Row> bridge(BuiltInScene builtIn) {
    Scene scene = quick ? builtIn.build(1, 0.01).withSteps(2) : builtIn.build(1, 1);
    long start = System.nanoTime();
    while ((System.nanoTime() - start) * 1e-9 < 20 * seconds()) {
      BridgeCost.percent(scene, threads, false);
      BridgeCost.percent(scene, threads, true);
    }
    String name = "bridge on " + builtIn;
    return List.of(
        Row.alone(name, "% of a step", BridgeCost.percent(scene, threads, false)),
        Row.alone(
            name + ", interpolated", "% of a step", BridgeCost.percent(scene, threads, true)));
  }

  private static void print(Row row, PrintWriter out) {
    out.printf("%-34s %8.2f %-12s", row.name(), row.ours(), row.unit());
    if (row.peer() != null) {
      out.printf(" %8.2f %-18s %6.2f times", row.peer(), row.peerName(), row.ratio());
    }
    out.println();
  }
}
