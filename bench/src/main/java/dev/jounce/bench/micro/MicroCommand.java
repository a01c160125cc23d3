package dev.jounce.bench.micro;

import dev.jounce.bench.report.Row;
import dev.jounce.bench.report.SuiteCommand;
import java.io.PrintWriter;
import java.util.List;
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
import picocli.CommandLine.Parameters;

@Command(name = "micro", description = "Runs the JMH benchmarks.")
public final class MicroCommand extends SuiteCommand {

  @Parameters(
      paramLabel = "REGEX",
      arity = "0..1",
      description = "Runs the benchmarks whose names contain a match (default: all).")
  String pattern = ".";

  @Override
  protected List<Row> measure(PrintWriter table) {
    List<Row> rows = run();
    rows.forEach(row -> table.printf("%-60s %10.2f %s%n", row.name(), row.ours(), row.unit()));
    return rows;
  }

  private List<Row> run() {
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
    } catch (RunnerException e) {
      throw new IllegalStateException(e.getMessage(), e);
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
