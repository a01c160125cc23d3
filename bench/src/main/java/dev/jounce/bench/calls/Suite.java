package dev.jounce.bench.calls;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.engines.Session;
import dev.jounce.bench.report.Row;
import dev.jounce.bench.report.SuiteCommand;
import dev.jounce.bench.run.AllocationMeter;
import java.io.PrintWriter;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import picocli.CommandLine.Option;

/** Times calls in Jounce and its peers, which take turns, and reports the medians. */
abstract class Suite<S extends Session> extends SuiteCommand {
  private static final int LEAST_LAPS = 3;
  private static final int MOST_WARM_UPS = 8;

  /** By how much of Jounce's answer a peer's may differ. Jolt rounds edges off by 5 cm. */
  private static final double TOLERANCE = 0.01;

  private static final double JOLT_TOLERANCE = 0.08;

  /**
   * Something to time.
   *
   * @param count how many of the things that the row reports on it does
   * @param action returns a number that every engine must agree on
   */
  record Call<S>(String name, int count, ToDoubleFunction<S> action) {}

  @Option(names = "--seed", description = "Seeds the worlds and the paths (default: 1).")
  long seed = 1;

  /** Lines to print under the table. */
  final List<String> footnotes = new ArrayList<>();

  private final Map<String, Map<Engine, DescriptiveStatistics>> nanos = new LinkedHashMap<>();

  private final Map<String, DescriptiveStatistics> garbage = new LinkedHashMap<>();
  private final AllocationMeter meter = new AllocationMeter(0);
  private final List<Engine> peers;

  Suite(Engine... peers) {
    this.peers = List.of(peers);
  }

  abstract void run(Worlds worlds);

  @Override
  protected List<Row> measure(PrintWriter table) {
    run(new Worlds(seed));
    List<Row> rows = nanos.keySet().stream().map(this::row).toList();
    print(rows, table);
    return rows;
  }

  /** Returns the numbers of bodies of the small world and the large one. */
  final List<Integer> crowds() {
    // PhysX's cast boxes hit what they pass by 2 mm. In a large crowd another hit soon follows.
    return List.of(100, quick ? 2_000 : 100_000);
  }

  /** Returns the cells along each side of a mesh of a million triangles. */
  final int meshCells() {
    return quick ? 20 : 708;
  }

  /** Loads a scene into every engine for the time of a task. */
  final void with(Function<Engine, S> loader, Consumer<Map<Engine, S>> task) {
    Map<Engine, S> sessions = new EnumMap<>(Engine.class);
    try {
      sessions.put(Engine.JOUNCE, loader.apply(Engine.JOUNCE));
      peers.forEach(peer -> sessions.put(peer, loader.apply(peer)));
      task.accept(sessions);
    } finally {
      sessions.values().forEach(Session::close);
    }
  }

  /**
   * Times laps of some calls in order, each followed by {@code untimed}. Each engine first warms up
   * until the JIT rests, and then all take turns for some seconds.
   */
  final void time(
      Map<Engine, S> sessions, double seconds, Consumer<S> untimed, List<Call<S>> calls) {
    long budget = quick ? 0 : (long) (seconds * 1e9);
    sessions.values().forEach(session -> warmUp(session, budget, untimed, calls));
    long start = System.nanoTime();
    for (int lap = 0; lap < LEAST_LAPS || System.nanoTime() - start < budget; lap++) {
      double[] ours = new double[calls.size()];
      sessions.forEach((engine, session) -> lap(engine, session, untimed, calls, ours));
    }
  }

  /** Runs for a time, and again while the JIT has been busy for a twentieth of it. */
  private void warmUp(S session, long budget, Consumer<S> untimed, List<Call<S>> calls) {
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    for (int turn = 0; turn < MOST_WARM_UPS; turn++) {
      long compiling = jit.getTotalCompilationTime();
      for (long start = System.nanoTime(); System.nanoTime() - start < budget; ) {
        for (Call<S> call : calls) {
          var _ = call.action.applyAsDouble(session);
          untimed.accept(session);
        }
      }
      if (MILLISECONDS.toNanos(jit.getTotalCompilationTime() - compiling) <= budget / 20) {
        return;
      }
    }
  }

  private void lap(
      Engine engine, S session, Consumer<S> untimed, List<Call<S>> calls, double[] ours) {
    for (int i = 0; i < calls.size(); i++) {
      Call<S> call = calls.get(i);
      meter.start();
      long start = System.nanoTime();
      double answer = call.action.applyAsDouble(session);
      double each = (System.nanoTime() - start) / (double) call.count;
      double bytes = meter.stop() / (double) call.count;
      if (engine == Engine.JOUNCE) {
        garbage.computeIfAbsent(call.name, name -> new DescriptiveStatistics()).addValue(bytes);
      }
      untimed.accept(session);
      nanos
          .computeIfAbsent(call.name, name -> new EnumMap<>(Engine.class))
          .computeIfAbsent(engine, key -> new DescriptiveStatistics())
          .addValue(each);
      ours[i] = engine == Engine.JOUNCE ? answer : ours[i];
      double tolerance = engine == Engine.JOLT ? JOLT_TOLERANCE : TOLERANCE;
      if (!(Math.abs(answer - ours[i]) <= tolerance * Math.abs(ours[i]))) {
        throw new IllegalStateException(
            "%s answers %s to '%s', but jounce %s".formatted(engine, answer, call.name, ours[i]));
      }
    }
  }

  private double median(String name, Engine engine) {
    return nanos
        .getOrDefault(name, Map.of())
        .getOrDefault(engine, new DescriptiveStatistics())
        .getPercentile(50);
  }

  private Row row(String name) {
    Engine faster = Collections.min(peers, Comparator.comparingDouble(peer -> median(name, peer)));
    return Row.against(
        name, "ns", median(name, Engine.JOUNCE), median(name, faster), faster.toString());
  }

  private void print(List<Row> rows, PrintWriter out) {
    out.printf("Median ns on one thread. The ratio is the fastest peer's time over Jounce's.%n%n");
    out.printf("%-40s %10s", "", Engine.JOUNCE);
    peers.forEach(peer -> out.printf(" %10s", peer));
    out.printf(" %7s %14s%n", "ratio", "jounce's bytes");
    for (Row row : rows) {
      out.printf("%-40s %10.0f", row.name(), row.ours());
      peers.forEach(peer -> out.printf(" %10.0f", median(row.name(), peer)));
      double bytes = Objects.requireNonNull(garbage.get(row.name())).getPercentile(50);
      out.printf(" %7.2f %14.0f%n", row.ratio(), bytes);
    }
    double[] ratios = rows.stream().map(Row::ratio).mapToDouble(Objects::requireNonNull).toArray();
    out.printf("%nGeometric mean: %.2f%n", StatUtils.geometricMean(ratios));
    footnotes.forEach(out::println);
  }
}
