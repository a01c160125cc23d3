package dev.jounce.samples.city;

import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.ecs.entity.EntityQuery;
import dev.jounce.ecs.physics.Body;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.ecs.streaming.StreamingSystem;
import dev.jounce.ecs.streaming.Subscene;
import dev.jounce.ecs.streaming.SubsceneFormat;
import dev.jounce.samples.city.Building.Part;
import dev.jounce.shape.Box;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/** The city's buildings, as a subscene for each four blocks, in files that last until it closes. */
final class Districts implements AutoCloseable {
  private static final SubsceneFormat FORMAT =
      SubsceneFormat.of(Transform.class, Building.class).with(Body.CODEC);
  private static final double LOAD_DISTANCE = 500;
  private static final double UNLOAD_DISTANCE = 600;

  final StreamingSystem streaming = new StreamingSystem(FORMAT, LOAD_DISTANCE, UNLOAD_DISTANCE);
  long loads;
  long unloads;
  private final Path folder;
  private final List<Subscene> subscenes = new ArrayList<>();
  private final BitSet loaded = new BitSet();

  Districts() throws IOException {
    folder = Files.createTempDirectory("jounce-city");
    folder.toFile().deleteOnExit();
  }

  /** Builds an even number of blocks each way, around the origin. */
  void generate(int blocks, SplittableRandom random) throws IOException {
    try (var editor = new EntityManager(1)) {
      EntityQuery buildings = editor.query(Building.class);
      for (int i = 1; i < blocks; i += 2) {
        for (int j = 1; j < blocks; j += 2) {
          double x = (i - blocks / 2.0) * Skyways.BLOCK;
          double z = (j - blocks / 2.0) * Skyways.BLOCK;
          build(editor, new Building(Part.GROUND, Skyways.BLOCK, 1, Skyways.BLOCK), x, -2, z);
          for (int corner = 0; corner < 4; corner++) {
            double dx = ((corner & 1) - 0.5) * Skyways.BLOCK;
            double dz = ((corner >> 1) - 0.5) * Skyways.BLOCK;
            buildBlock(editor, x + dx, z + dz, random);
          }
          Path file = folder.resolve(i + "-" + j + ".subscene");
          file.toFile().deleteOnExit();
          subscenes.add(streaming.add(file, x, 0, z));
          FORMAT.write(buildings, file);
          editor.destroy(buildings);
        }
      }
    }
  }

  /** Counts what has come and gone since the last call. */
  void count() {
    for (int i = 0; i < subscenes.size(); i++) {
      boolean now = subscenes.get(i).state() == Subscene.State.LOADED;
      if (now != loaded.get(i)) {
        loaded.flip(i);
        loads += now ? 1 : 0;
        unloads += now ? 0 : 1;
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (Subscene subscene : subscenes) {
      Files.deleteIfExists(subscene.file());
    }
    Files.deleteIfExists(folder);
  }

  /** Every tower rises above the skyways, since a ramp may end in it. */
  private static void buildBlock(
      EntityManager editor, double x, double z, SplittableRandom random) {
    var podium = new Building(Part.PODIUM, 44, random.nextFloat(4, 14), 44);
    var tower =
        new Building(
            Part.TOWER,
            random.nextFloat(22, 38),
            random.nextFloat(55, 120),
            random.nextFloat(22, 38));
    var crown =
        new Building(Part.CROWN, tower.halfX() / 2, random.nextFloat(3, 20), tower.halfZ() / 2);
    double base = 0;
    for (Building part : List.of(podium, tower, crown)) {
      build(editor, part, x, base, z);
      base += 2 * part.halfY();
    }
  }

  private static void build(EntityManager editor, Building part, double x, double base, double z) {
    var shape = new Box(part.halfX(), part.halfY(), part.halfZ());
    editor.create(part, Transform.at(x, base + part.halfY(), z), Body.fixed(shape));
  }
}
