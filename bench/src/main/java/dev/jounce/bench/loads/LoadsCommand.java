package dev.jounce.bench.loads;

import dev.jounce.bench.report.Row;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "loads", description = "Times lopsided worlds at two sizes, to see how cost grows.")
public final class LoadsCommand implements Callable<Integer> {
  private static final int GROWTH = 10;

  /** Each size runs twice, and then until it has had this much processor time. */
  private static final long BUDGET_NANOS = 700_000_000;

  /** The least processor time, in milliseconds, that each half of a load has taken. */
  private record Cost(double build, double work) {}

  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      arity = "0..1",
      paramLabel = "WORDS",
      description = "Only the loads whose names hold these words.")
  String words = "";

  @Option(names = "--quick", description = "Only see that it runs, on small worlds.")
  boolean quick;

  @Option(names = "--json", description = "Print JSON rows, and the table on standard error.")
  boolean json;

  @Override
  public Integer call() {
    List<Load> loads =
        Stream.of(HubLoads.ALL, CrowdLoads.ALL, IdleLoads.ALL)
            .flatMap(List::stream)
            .filter(load -> load.name().contains(words))
            .toList();
    if (loads.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "no load's name holds '" + words + "'");
    }
    PrintWriter out = json ? spec.commandLine().getErr() : spec.commandLine().getOut();
    out.printf("Least processor time in ms, on one thread with scalar kernels.%n%n");
    out.printf(
        "%-52s %8s %8s %7s %9s %7s%n", "", "at N", "at 10 N", "growth", "building", "growth");
    List<Row> rows = new ArrayList<>();
    for (Load load : loads) {
      int size = quick ? 2 : load.size();
      var _ = measure(load, size); // Warms up.
      Cost large = measure(load, GROWTH * size);
      Cost small = measure(load, size);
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
    if (json) {
      Row.printJson(rows, spec.commandLine().getOut());
    }
    return 0;
  }

  private Cost measure(Load load, int size) {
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
