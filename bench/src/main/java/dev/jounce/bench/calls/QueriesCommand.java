package dev.jounce.bench.calls;

import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.engines.Sandbox;
import dev.jounce.scene.Scene;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "queries", description = "Times rays, casts and overlaps beside PhysX and Jolt.")
public final class QueriesCommand extends Suite<Sandbox> {
  /**
   * PhysX counts a near miss as a hit. Among fewer paths, one of those would pass the tolerance.
   */
  private static final int PATHS = 10_000;

  private static final double SECONDS = 2.5;

  public QueriesCommand() {
    super(Engine.PHYSX, Engine.JOLT);
  }

  @Override
  void run(Worlds worlds) {
    for (int bodies : crowds()) {
      float[] paths = worlds.pathsInCrowd(bodies, PATHS);
      time(worlds.crowd(bodies), "%,d bodies".formatted(bodies), Worlds.fromGaps(paths), paths);
    }
    int cells = meshCells();
    time(
        worlds.terrain(Worlds.hills(cells)),
        "%,d triangles".formatted(2 * cells * cells),
        worlds.pathsOverHills(cells, 1.5f, 10, PATHS),
        worlds.pathsOverHills(cells, 0.2f, 1, PATHS));
  }

  private void time(Scene scene, String world, float[] paths, float[] places) {
    List<Call<Sandbox>> calls =
        List.of(
            new Call<>("ray, " + world, PATHS, box -> box.rays(paths)),
            new Call<>("sphere cast, " + world, PATHS, box -> box.casts(Worlds.SPHERE, paths)),
            new Call<>("capsule cast, " + world, PATHS, box -> box.casts(Worlds.CAPSULE, paths)),
            new Call<>("box cast, " + world, PATHS, box -> box.casts(Worlds.BOX, paths)),
            new Call<>(
                "sphere overlap, " + world, PATHS, box -> box.overlaps(Worlds.SPHERE, places)),
            new Call<>("box overlap, " + world, PATHS, box -> box.overlaps(Worlds.BOX, places)));
    with(engine -> engine.sandbox(scene), sandboxes -> time(sandboxes, SECONDS, box -> {}, calls));
  }
}
