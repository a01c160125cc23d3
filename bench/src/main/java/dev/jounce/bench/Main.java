package dev.jounce.bench;

import dev.jounce.bench.calls.EditsCommand;
import dev.jounce.bench.calls.GameplayCommand;
import dev.jounce.bench.calls.QueriesCommand;
import dev.jounce.bench.ecs.EcsCommand;
import dev.jounce.bench.gpu.DevicesCommand;
import dev.jounce.bench.gpu.GpuCommand;
import dev.jounce.bench.inspect.InspectCommand;
import dev.jounce.bench.loads.LoadsCommand;
import dev.jounce.bench.micro.MicroCommand;
import dev.jounce.bench.race.ForkCommand;
import dev.jounce.bench.race.ScenesCommand;
import dev.jounce.bench.report.Failures;
import dev.jounce.bench.run.RunCommand;
import dev.jounce.bench.traffic.TrafficCommand;
import dev.jounce.bench.view.ViewCommand;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code ./jounce}. */
@Command(
    name = "jounce",
    description = "Runs and benchmarks the Jounce physics engine.",
    subcommands = {
      RunCommand.class,
      ViewCommand.class,
      InspectCommand.class,
      TrafficCommand.class,
      DevicesCommand.class,
      Main.Bench.class
    })
public final class Main {
  @Command(
      name = "bench",
      description = "Runs a suite of benchmarks.",
      subcommands = {
        ScenesCommand.class,
        QueriesCommand.class,
        EditsCommand.class,
        GameplayCommand.class,
        LoadsCommand.class,
        MicroCommand.class,
        EcsCommand.class,
        GpuCommand.class,
        ForkCommand.class
      })
  static final class Bench {}

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
    CommandLine commandLine = commandLine();
    int status;
    try {
      status = commandLine.execute(args.length == 0 ? new String[] {"--help"} : args);
    } catch (OutOfMemoryError e) {
      status = fail(commandLine, Failures.describe(e), ExitCode.SOFTWARE);
    }
    System.exit(status);
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (e, args) -> {
              CommandLine command = e.getCommandLine();
              String hint = " (see " + command.getCommandSpec().qualifiedName() + " --help)";
              return fail(command, Failures.describe(e) + hint, ExitCode.USAGE);
            })
        .setExecutionExceptionHandler(
            (e, command, parsed) -> fail(command, Failures.describe(e), ExitCode.SOFTWARE));
  }

  private static int fail(CommandLine command, String message, int status) {
    Failures.print(command.getErr(), message);
    return status;
  }
}
