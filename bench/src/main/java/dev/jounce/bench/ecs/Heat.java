package dev.jounce.bench.ecs;

import dev.jounce.bench.report.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** One library's times for every task, each checked for the right result. */
final class Heat {
  private final Library library;
  private final double seconds;
  private final boolean shuffle;
  private final List<Row> rows = new ArrayList<>();

  private Heat(Library library, double seconds, boolean shuffle) {
    this.shuffle = shuffle;
    this.library = library;
    this.seconds = seconds;
  }

  static List<Row> run(Library library, List<Integer> sizes, double seconds, boolean shuffle) {
    var heat = new Heat(library, seconds, shuffle);
    for (int size : sizes) {
      if (library.iterates()) {
        heat.iterate(size, 1, Contender::iterateOne, 2 * Contender.DELTA);
        heat.iterate(size, 2, Contender::iterateTwo, 3 * Contender.DELTA);
        heat.iterate(size, 6, Contender::iterateSix, 13);
      }
      heat.change(size);
    }
    return heat.rows;
  }

  private void iterate(int size, int components, Consumer<Contender> pass, double gain) {
    try (Contender world = library.open()) {
      world.populate(size, components);
      collect();
      var watch = new Stopwatch(seconds / 2);
      String task = "iterate " + components;
      double before = world.sum();
      pass.accept(world);
      expect(task, gain * size, world.sum() - before);
      report(size, watch.medians(() -> watch.time(task, () -> pass.accept(world))));
    }
  }

  private void change(int size) {
    try (Contender world = library.open()) {
      world.create(size);
      world.add();
      expect("add", size, world.countThird());
      world.remove();
      expect("remove", 0, world.countThird());
      expect("create", size * (size - 1.0) / 2, world.sum());
      world.destroy();
      expect("destroy", 0, world.sum());
      collect();
      var random = new SplittableRandom(1);
      var watch = new Stopwatch(seconds);
      report(
          size,
          watch.medians(
              () -> {
                watch.time("create", () -> world.create(size));
                for (int i = shuffle ? size - 1 : 0; i > 0; i--) {
                  world.swap(i, random.nextInt(i + 1));
                }
                watch.time("add", world::add);
                watch.time("remove", world::remove);
                watch.time("destroy", world::destroy);
              }));
    }
  }

  /** Lets the collector lay the peers' objects out side by side, as it would in a long game. */
  private void collect() {
    if (seconds > 0) {
      System.gc();
    }
  }

  private void report(int size, Map<String, Double> times) {
    times.forEach(
        (task, time) -> rows.add(Row.alone(task + ", " + size, "ns/entity", time / size)));
  }

  private void expect(String task, double expected, double actual) {
    if (actual != expected) {
      throw new IllegalStateException(
          "%s got %s from %s, not %s".formatted(library, actual, task, expected));
    }
  }
}
