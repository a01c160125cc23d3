package dev.jounce.bench.gpu;

import dev.jounce.Backend;
import dev.jounce.WorldBuilder;
import dev.jounce.bench.engines.BackendChoice;
import dev.jounce.bench.report.Row;
import dev.jounce.bench.report.SuiteCommand;
import dev.jounce.bench.run.Checks;
import dev.jounce.bench.run.DeviceOption;
import dev.jounce.bench.run.ThreadsOption;
import dev.jounce.gpu.Device;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.Scene;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "gpu", description = "Times the OpenCL back end beside the vector one, by size.")
public final class GpuCommand extends SuiteCommand {
  private static final int MOST_BODIES = 1_000_000;
  private static final int QUICK_BODIES = 100;

  /** Bodies times steps. Small worlds take more steps, as theirs are too short to time alone. */
  private static final int WORK = 2_000_000;

  private static final int WARMUP_RUNS = 3;
  private static final int FEWEST_STEPS = 5;
  private static final int MOST_STEPS = 200;

  private record Result(int bodies, Timing cpu, Timing device) {}

  @Mixin DeviceOption option = new DeviceOption();

  @Parameters(paramLabel = "SCENE", arity = "0..1", description = "Default: ${DEFAULT-VALUE}.")
  BuiltInScene scene = BuiltInScene.PYRAMIDS;

  @Option(
      names = "--bodies",
      split = ",",
      paramLabel = "N",
      description = "About how many bodies (default: 1000,10000,100000,1000000).")
  List<Integer> sizes = new ArrayList<>();

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "Timed steps, after as many untimed (default: 5 to 200, by size).")
  @Nullable Integer steps;

  @Mixin ThreadsOption threads = new ThreadsOption();

  @Override
  protected List<Row> measure(PrintWriter out) {
    int threadCount = threads.count();
    sizes.forEach(size -> Checks.range("--bodies", size, 1, MOST_BODIES));
    if (steps != null) {
      Checks.range("--steps", steps, 1, Scene.MAX_STEPS);
    }
    Device device = Device.choose(Device.all(), option.wanted()).device();
    out.printf("%s on %s, beside %s on %d threads%n%n", scene, device, peerName(), threadCount);
    out.printf("%9s %29s %29s%n", "", "solver, ms", "whole step, ms");
    out.printf(
        "%9s %11s %10s %6s %11s %10s %6s %9s %10s %10s%n",
        "bodies",
        peerName(),
        "opencl",
        "ratio",
        peerName(),
        "opencl",
        "ratio",
        "launches",
        "KiB sent",
        "KiB back");
    out.flush();
    for (int i = 0; !quick && i < WARMUP_RUNS; i++) {
      compare(1000, MOST_STEPS); // For the JIT and the driver's cache.
    }
    List<Result> results = new ArrayList<>();
    for (int size : sizes()) {
      int usual = quick ? FEWEST_STEPS : Math.clamp(WORK / size, FEWEST_STEPS, MOST_STEPS);
      results.add(compare(size, steps == null ? usual : steps));
      print(results.getLast(), out);
    }
    out.printf(
        "%ncrossover of the solver: %s%ncrossover of the whole step: %s%n",
        crossover(results, result -> result.device.solverMs() < result.cpu.solverMs()),
        crossover(results, result -> result.device.stepMs() < result.cpu.stepMs()));
    return results.stream().flatMap(result -> rows(result).stream()).toList();
  }

  private SortedSet<Integer> sizes() {
    List<Integer> usual =
        quick ? List.of(QUICK_BODIES) : List.of(1000, 10_000, 100_000, MOST_BODIES);
    return new TreeSet<>(sizes.isEmpty() ? usual : sizes);
  }

  /** A quick run cannot wait for the vector kernels. */
  private Backend peer() {
    return quick ? Backend.SCALAR : Backend.VECTOR;
  }

  private String peerName() {
    return peer().name().toLowerCase(Locale.ROOT);
  }

  private Result compare(int size, int timed) {
    double scale = (double) size / scene.build(1, 1).bodies().size();
    Scene built = scene.build(1, Math.min(BuiltInScene.MAX_SCALE, scale));
    WorldBuilder onDevice =
        new BackendChoice(Backend.OPENCL, option.wanted()).settings(threads.count());
    int untimed = built.warmupSteps() + timed;
    Timing cpu =
        Timing.measure(built, BackendChoice.of(peer()).settings(threads.count()), untimed, timed);
    Timing device = Timing.measure(built, onDevice, untimed, timed);
    if (cpu.stateHash() != device.stateHash()) {
      throw new IllegalStateException("the back ends disagree at " + size + " bodies");
    }
    return new Result(built.bodies().size(), cpu, device);
  }

  private static void print(Result result, PrintWriter out) {
    out.printf(
        "%,9d %11.2f %10.2f %6.2f %11.2f %10.2f %6.2f %9.0f %,10.0f %,10.0f%n",
        result.bodies,
        result.cpu.solverMs(),
        result.device.solverMs(),
        result.cpu.solverMs() / result.device.solverMs(),
        result.cpu.stepMs(),
        result.device.stepMs(),
        result.cpu.stepMs() / result.device.stepMs(),
        result.device.launches(),
        result.device.kibSent(),
        result.device.kibReceived());
    out.flush();
  }

  /** The least size from which the device wins at every size. */
  private static String crossover(List<Result> results, Predicate<Result> deviceWins) {
    List<Result> wins = results.reversed().stream().takeWhile(deviceWins).toList();
    return wins.isEmpty()
        ? "none; the CPU is faster at %,d bodies".formatted(results.getLast().bodies)
        : "the device is faster from %,d bodies".formatted(wins.getLast().bodies);
  }

  private List<Row> rows(Result result) {
    String size = ", %,d bodies".formatted(result.bodies);
    Timing device = result.device;
    return List.of(
        Row.against("solver" + size, "ms", device.solverMs(), result.cpu.solverMs(), peerName()),
        Row.against("step" + size, "ms", device.stepMs(), result.cpu.stepMs(), peerName()),
        Row.alone("launches" + size, "count", device.launches()),
        Row.alone("sent" + size, "KiB", device.kibSent()),
        Row.alone("received" + size, "KiB", device.kibReceived()));
  }
}
