package dev.jounce.bench.report;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A suite of benchmarks that has a quick form. */
public abstract class SuiteCommand implements Callable<Integer> {
  @Spec protected CommandSpec spec = CommandSpec.create();

  @Option(names = "--quick", description = "Only see that it runs: the figures mean little.")
  protected boolean quick;

  @Mixin Report report = new Report();

  /** Runs the suite, prints its table and returns its rows. */
  protected abstract List<Row> measure(PrintWriter table) throws IOException;

  @Override
  public final Integer call() throws IOException {
    report.finish(measure(report.table()));
    return 0;
  }
}
