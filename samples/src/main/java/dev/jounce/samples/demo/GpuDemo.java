package dev.jounce.samples.demo;

import dev.jounce.World;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.phase.PhaseScheduler;
import dev.jounce.samples.gpu.OpenClQueues;
import dev.jounce.samples.gpu.Sparks;
import dev.jounce.shape.Box;
import dev.jounce.shape.Shape;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** {@link Sparks} falling on an OpenCL device, as a system of the entity world. */
final class GpuDemo implements Demo {
  private static final int SIDE = 60;
  private static final Shape SPARK = new Box(0.06f, 0.06f, 0.06f);
  private static final int[] COLORS = {0xe8503a, 0xf08a3c, 0xf6c244};

  private final OpenClQueues queues = new OpenClQueues();
  private final EcsWorld entities = new EcsWorld();
  private final Sparks sparks;

  GpuDemo() {
    float[] speeds = new float[SIDE * SIDE];
    for (int i = 0; i < speeds.length; i++) {
      double radius = place(i).length();
      speeds[i] = (float) (9 + Math.cos(1.8 * radius) - 0.4 * radius);
    }
    sparks = entities.register(new Sparks(queues, speeds));
    entities.system(PhaseScheduler.class).gpuSystems(queues).register(sparks);
  }

  private static Vector3d place(int spark) {
    int row = spark / SIDE;
    return new Vector3d(spark % SIDE, 0, row).sub(SIDE / 2.0, 0, SIDE / 2.0).mul(0.2);
  }

  @Override
  public void step(Controls controls) {
    entities.update(STEP / 5);
  }

  @Override
  public void draw(Canvas canvas) {
    float[] heights = sparks.heights();
    var upright = new Quaternionf();
    for (int i = 0; i < heights.length; i++) {
      float height = Math.max(0, heights[i]);
      int color = COLORS[Math.min(COLORS.length - 1, (int) (height / 1.4f))];
      canvas.solid(SPARK, place(i).add(0, height, 0), upright, Stage.UNSCALED, color);
    }
  }

  @Override
  public Optional<World> physics() {
    return Optional.empty();
  }

  @Override
  public String caption() {
    return "A GPU system moves these sparks, in slow motion. R throws them again";
  }

  @Override
  public Viewpoint viewpoint() {
    return Viewpoint.above(2, 16);
  }

  @Override
  public void close() {
    entities.close();
    queues.close();
  }
}
