package dev.jounce.samples.gpu;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.phase.GpuSystem;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;

/** A GPU system: sparks that fall under gravity, which no other work waits for. */
public final class Sparks extends EcsSystem implements GpuSystem<OpenClCommands> {
  private static final String FALL =
      """
      kernel void fall(global float *height, global float *speed, float delta) {
        size_t i = get_global_id(0);
        height[i] += (speed[i] - 0.5f * 9.81f * delta) * delta;
        speed[i] -= 9.81f * delta;
      }
      """;

  private final OpenClQueues queues;
  private final cl_kernel fall;
  private final cl_mem heights;
  private final cl_mem speeds;
  private final int count;

  /** Throws sparks up from a height of 0, at these speeds in m/s. */
  public Sparks(OpenClQueues queues, float... launchSpeeds) {
    this.queues = queues;
    count = launchSpeeds.length;
    fall = queues.kernel(FALL, "fall");
    heights = queues.upload(new float[count]);
    speeds = queues.upload(launchSpeeds);
  }

  /** Waits for the device, and returns the heights in metres. */
  public float[] heights() {
    return queues.download(heights, new float[count]);
  }

  @Override
  public boolean isAsync() {
    return true;
  }

  @Override
  public void onSimulateGpu(OpenClCommands commands) {
    commands.dispatch(fall, count, heights, speeds, time().delta());
  }

  @Override
  protected void onUpdate() {}
}
