package dev.jounce.ecs.phase;

/**
 * Work for a GPU, recorded at the start of each frame.
 *
 * @param <C> the device's command buffer
 */
public interface GpuSystem<C> {
  /** Says whether to run in this frame. An {@code EcsSystem} already has this method. */
  boolean isEnabled();

  /** Says whether the work goes to the asynchronous queue. By default it does not. */
  default boolean isAsync() {
    return false;
  }

  /** Records this frame's work. The buffer is valid only during the call. */
  void onSimulateGpu(C commands);
}
