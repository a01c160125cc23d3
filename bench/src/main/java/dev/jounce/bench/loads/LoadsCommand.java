package dev.jounce.bench.loads;

import dev.jounce.bench.report.Row;
import dev.jounce.bench.report.SuiteCommand;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "loads", description = "Times lopsided worlds at two sizes, to see how cost grows.")
public final class LoadsCommand extends SuiteCommand {
  private static final int GROWTH = 10;

  /** Each size runs twice, and then until it has had this much processor time. */
  private static final long BUDGET_NANOS = 700_000_000;

  /** The least processor time, in milliseconds, that each half of a load has taken. */
  private record Cost(double build, double work) {}

  @Parameters(
      arity = "0..1",
      paramLabel = "WORDS",
      description = "Only the loads whose names hold these words.")
  String words = "";

  @Override
  protected List<Row> measure(PrintWriter out) {
    List<Load> loads =
        Stream.of(HubLoads.ALL, CrowdLoads.ALL, IdleLoads.ALL)
            .flatMap(List::stream)
            .filter(load -> load.name().contains(words))
            .toList();
    if (loads.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "no load's name holds '" + words + "'");
    }
    out.printf("Least processor time in ms, on one thread with scalar kernels.%n%n");
    out.printf(
        "%-52s %8s %8s %7s %9s %7s%n", "", "at N", "at 10 N", "growth", "building", "growth");
    List<Row> rows = new ArrayList<>();
    for (Load load : loads) {
      int size = quick ? 2 : load.size();
      var _ = cost(load, size); // Warms up.
      Cost large = cost(load, GROWTH * size);
      Cost small = cost(load, size);
      out.printf(
          "%,5d %-46s %8.2f %8.2f %7.1f %9.1f %7.1f%n",
          size,
          load.name(),
          small.work,
          large.work,
          large.work / small.work,
          large.build,
          large.build / small.build);
      out.flush();
      rows.add(Row.alone(size + " " + load.name(), "ms", small.work));
      rows.add(Row.alone(GROWTH * size + " " + load.name(), "ms", large.work));
    }
    return rows;
  }

  private Cost cost(Load load, int size) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long end = clock.getCurrentThreadCpuTime() + (quick ? 0 : BUDGET_NANOS);
    double build = Double.POSITIVE_INFINITY;
    double work = Double.POSITIVE_INFINITY;
    for (int lap = 0; lap < 2 || clock.getCurrentThreadCpuTime() < end; lap++) {
      try (Stage stage = new Stage(size)) {
        long start = clock.getCurrentThreadCpuTime();
        Runnable job = load.script().build(stage);
        long built = clock.getCurrentThreadCpuTime();
        job.run();
        work = Math.min(work, (clock.getCurrentThreadCpuTime() - built) * 1e-6);
        build = Math.min(build, (built - start) * 1e-6);
      }
    }
    return new Cost(build, work);
  }
}
