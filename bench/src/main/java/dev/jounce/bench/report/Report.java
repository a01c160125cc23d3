package dev.jounce.bench.report;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.json.JsonMapper;

/** Where a suite's table and its rows go. */
public final class Report {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec = CommandSpec.create();

  @Option(names = "--json", description = "Print JSON rows, and the table on standard error.")
  boolean json;

  public PrintWriter table() {
    return json ? spec.commandLine().getErr() : spec.commandLine().getOut();
  }

  /** Ends the table, and prints the rows if they were asked for. */
  public void finish(List<Row> rows) {
    table().flush();
    if (json) {
      spec.commandLine()
          .getOut()
          .println(JsonMapper.shared().writeValueAsString(Map.of("rows", rows)));
    }
  }
}
