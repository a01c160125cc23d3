package dev.jounce.bench.ecs;

import static java.util.Objects.requireNonNull;

import dev.jounce.bench.report.Row;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.component.Entity;
import dev.jounce.ecs.entity.EntityBatch;
import dev.jounce.ecs.entity.EntityQuery;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.ecs.streaming.SubsceneFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * How long a subscene that has been read holds up the main thread, against creating its entities.
 */
final class JoinCost {
  record Mesh(int model, int colour) {}

  record Parent(@Entity long entity) {}

  private static final SubsceneFormat FORMAT =
      SubsceneFormat.of(Transform.class, Mesh.class, Parent.class);

  private JoinCost() {}

  /** Both ways reuse the memory and ids of the round before, as streaming does. */
  static Row measure(int size, double seconds) throws IOException {
    Path file = Files.createTempFile("jounce", ".subscene");
    try (var world = new EcsWorld()) {
      EntityQuery all = world.query();
      create(world, size);
      FORMAT.write(all, file);
      world.destroy(all);
      var watch = new Stopwatch(seconds);
      Map<String, Double> times =
          watch.medians(
              () -> {
                watch.time("create", () -> create(world, size));
                world.destroy(all);
                EntityBatch batch = read(world, file);
                watch.time("join", batch::join);
                world.destroy(all);
              });
      return Row.against(
          "subscene join, " + size,
          "ns/entity",
          requireNonNull(times.get("join")) / size,
          requireNonNull(times.get("create")) / size,
          "one by one");
    } finally {
      Files.delete(file);
    }
  }

  private static void create(EcsWorld world, int size) {
    long last = Entities.NONE;
    for (int i = 0; i < size; i++) {
      last = world.create(Transform.at(i, 0, 0), new Mesh(i % 7, i), new Parent(last));
    }
  }

  private static EntityBatch read(EcsWorld world, Path file) {
    try {
      return FORMAT.read(world, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
