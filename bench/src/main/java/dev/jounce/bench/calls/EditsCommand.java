package dev.jounce.bench.calls;

import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.engines.Sandbox;
import dev.jounce.bench.engines.ShapeSource;
import dev.jounce.scene.Scene;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import picocli.CommandLine.Command;

@Command(
    name = "edits",
    description = "Times reading poses, editing bodies and building shapes beside PhysX and Jolt.")
public final class EditsCommand extends Suite<Sandbox> {
  /** Runs along the first row of bodies. */
  private static final float[] RAY = {-5, 0.15f, 0.15f, 1, 0, 0, 10};

  private static final int POSE_FLOATS = 7;
  private static final int HULLS = 20;

  public EditsCommand() {
    super(Engine.PHYSX, Engine.JOLT);
  }

  @Override
  void run(Worlds worlds) {
    for (int bodies : crowds()) {
      float[] places = worlds.places(bodies);
      float[] others = worlds.places(bodies);
      Scene boxes = worlds.boxes(places);
      with(engine -> engine.sandbox(boxes), sandboxes -> timeBodies(sandboxes, places, others));
    }
    Scene lone = worlds.boxes(worlds.places(1));
    with(engine -> engine.sandbox(lone), sandboxes -> timeShapes(sandboxes, worlds));
  }

  private void timeBodies(Map<Engine, Sandbox> sandboxes, float[] places, float[] others) {
    int bodies = places.length / 3;
    String world = ", each of %,d bodies".formatted(bodies);
    FloatBuffer poses =
        ByteBuffer.allocateDirect(bodies * POSE_FLOATS * Float.BYTES)
            .order(ByteOrder.nativeOrder())
            .asFloatBuffer();
    time(
        sandboxes,
        1.5,
        EditsCommand::settle,
        List.of(
            new Call<>("read pose" + world, bodies, box -> read(box, poses)),
            edit("move" + world, bodies, box -> box.move(others)),
            edit("remove" + world, bodies, Sandbox::removeAll),
            edit("create" + world, bodies, box -> box.create(places))));
  }

  /** Leaves no work over from the last call for the next. */
  private static void settle(Sandbox sandbox) {
    sandbox.step();
    sandbox.rays(RAY);
  }

  private static double read(Sandbox sandbox, FloatBuffer poses) {
    sandbox.readPoses(poses.clear());
    return poses.position();
  }

  /** Ends with a ray, so that work which an engine puts off until the next query is timed too. */
  private static Call<Sandbox> edit(String name, int bodies, Consumer<Sandbox> change) {
    return new Call<>(
        name,
        bodies,
        sandbox -> {
          change.accept(sandbox);
          return sandbox.rays(RAY);
        });
  }

  private void timeShapes(Map<Engine, Sandbox> sandboxes, Worlds worlds) {
    for (int points : new int[] {32, 1000}) {
      ShapeSource[] hulls = new ShapeSource[HULLS];
      for (int i = 0; i < HULLS; i++) {
        hulls[i] = worlds.rock(points, points > 100);
      }
      time(
          sandboxes, 1.2, box -> {}, List.of(build("hull of %,d points".formatted(points), hulls)));
    }
    for (int cells : new int[] {meshCells() / 10, meshCells()}) {
      String name = "mesh of %,d triangles".formatted(2 * cells * cells);
      time(sandboxes, 1.2, box -> {}, List.of(build(name, Worlds.hills(cells))));
    }
  }

  private static Call<Sandbox> build(String name, ShapeSource... shapes) {
    return new Call<>(
        name,
        shapes.length,
        sandbox -> {
          for (ShapeSource shape : shapes) {
            sandbox.build(shape);
          }
          return 0;
        });
  }
}
