package dev.jounce.bench.traffic;

import dev.jounce.bench.run.Checks;
import dev.jounce.bench.run.ThreadsOption;
import dev.jounce.bench.view.WindowOptions;
import dev.jounce.samples.city.City;
import dev.jounce.samples.demo.CityDemo;
import dev.jounce.samples.demo.Demo;
import dev.jounce.samples.traffic.TrafficSettings;
import dev.jounce.samples.traffic.TrafficSystem.Counts;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "traffic", description = "Runs a city of flying cars on the entity world.")
public final class TrafficCommand implements Callable<Integer> {
  private static final int FRAMES_PER_SECOND = 60;
  private static final int MAX_SECONDS = 86_400;

  /**
   * What a run did.
   *
   * @param steadyMs the mean over the last quarter, when the city has filled and the JIT is warm
   */
  record Result(
      int cars,
      int peakCars,
      long spawned,
      long despawned,
      long laneChanges,
      long subscenesLoaded,
      long subscenesUnloaded,
      double meanMs,
      double steadyMs,
      String stateHash) {}

  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin WindowOptions window = new WindowOptions();

  @Option(names = "--headless", description = "Run without a window, and print the counts.")
  boolean headless;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "Simulated seconds of a headless run (default: ${DEFAULT-VALUE}).")
  int seconds = 120;

  @Option(
      names = "--cars",
      paramLabel = "N",
      description = "The cap on cars, which also sizes the city (default: ${DEFAULT-VALUE}).")
  int cars = TrafficSettings.DEFAULT.maxCars();

  @Option(
      names = "--mode",
      paramLabel = "NAME",
      description = "Either flyover (default) or player.")
  City.Mode mode = City.Mode.FLYOVER;

  @Mixin ThreadsOption threads = new ThreadsOption();

  @Option(names = "--json", description = "Print the result as JSON.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    if (json && !headless) {
      throw new IllegalArgumentException("--json applies only to --headless");
    }

    if (headless && window.isUsed()) {
      throw new IllegalArgumentException(
          "--steps, --frames and --screenshot need a window; --headless takes --seconds");
    }
    Checks.range("--seconds", seconds, 1, MAX_SECONDS);
    Checks.range("--cars", cars, 0, TrafficSettings.MOST_CARS);
    int threadCount = threads.count();
    if (!headless) {
      Map<String, Supplier<Demo>> modes = new LinkedHashMap<>();
      for (City.Mode each : City.Mode.values()) {
        modes.put(name(each), () -> show(each, threadCount));
      }
      window.show(modes, name(mode));
      return 0;
    }
    JsonNode result = JsonMapper.shared().valueToTree(run(threadCount));
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(result);
    } else {
      result.forEachEntry((name, value) -> out.printf("%-18s %s%n", name, value.asString()));
    }
    out.flush();
    return 0;
  }

  private static String name(City.Mode mode) {
    return mode.name().toLowerCase(Locale.ROOT);
  }

  private Demo show(City.Mode shown, int threadCount) {
    try {
      return new CityDemo(generate(shown, threadCount), shown);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private City generate(City.Mode wanted, int threadCount) throws IOException {
    return new City(wanted, TrafficSettings.DEFAULT.withMaxCars(cars), threadCount);
  }

  private Result run(int threadCount) throws IOException {
    try (City city = generate(mode, threadCount)) {
      int quarter = seconds * FRAMES_PER_SECOND / 4;
      long early = time(city, 3 * quarter);
      long late = time(city, quarter);
      Counts counts = city.traffic().counts();
      return new Result(
          counts.cars(),
          counts.peakCars(),
          counts.spawned(),
          counts.despawned(),
          counts.laneChanges(),
          city.subscenesLoaded(),
          city.subscenesUnloaded(),
          meanMs(early + late, 4 * quarter),
          meanMs(late, quarter),
          "%016x".formatted(city.stateHash()));
    }
  }

  private static long time(City city, int frames) {
    long start = System.nanoTime();
    for (int frame = 0; frame < frames; frame++) {
      city.awaitStreaming();
      city.update(1f / FRAMES_PER_SECOND);
    }
    return System.nanoTime() - start;
  }

  private static double meanMs(long nanos, int frames) {
    return Math.round(nanos / 1e3 / frames) / 1e3;
  }
}
