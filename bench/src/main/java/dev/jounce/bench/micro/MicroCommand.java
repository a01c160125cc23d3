package dev.jounce.bench.micro;

import dev.jounce.bench.report.Row;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "micro", description = "Runs the JMH benchmarks.")
public final class MicroCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "REGEX",
      arity = "0..1",
      description = "Runs the benchmarks whose names contain a match (default: all).")
  String pattern = ".";

  @Option(names = "--quick", description = "Only see that they run: the figures mean little.")
  boolean quick;

  @Option(names = "--json", description = "Print JSON rows.")
  boolean json;

  @Override
  public Integer call() throws RunnerException {
    List<Row> rows = run();
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      Row.printJson(rows, out);
    } else {
      rows.forEach(row -> out.printf("%-60s %10.2f %s%n", row.name(), row.ours(), row.unit()));
    }
    return 0;
  }

  private List<Row> run() throws RunnerException {
    ChainedOptionsBuilder options = new OptionsBuilder().include(pattern).shouldFailOnError(true);
    if (quick) {
      options
          .warmupIterations(0)
          .measurementIterations(1)
          .measurementTime(TimeValue.milliseconds(50));
    }
    var progress =
        OutputFormatFactory.createFormatInstance(
            System.err, quick ? VerboseMode.SILENT : VerboseMode.NORMAL);
    try {
      return new Runner(options.build(), progress).run().stream().map(MicroCommand::row).toList();
    } catch (NoBenchmarksException e) {
      throw new IllegalArgumentException("no benchmark's name matches " + pattern, e);
    }
  }

  private static Row row(RunResult run) {
    BenchmarkParams params = run.getParams();
    String name = params.getBenchmark().replace(MicroCommand.class.getPackageName() + ".", "");
    String settings =
        params.getParamsKeys().stream()
            .map(key -> " " + key + "=" + params.getParam(key))
            .collect(Collectors.joining());
    Result<?> result = run.getPrimaryResult();
    return Row.alone(name + settings, result.getScoreUnit(), result.getScore());
  }
}
