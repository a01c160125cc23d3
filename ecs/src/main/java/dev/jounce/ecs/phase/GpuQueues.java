package dev.jounce.ecs.phase;

/**
 * A device's main queue and its asynchronous compute queue.
 *
 * @param <C> the device's command buffer
 */
public interface GpuQueues<C> {
  /** Returns an empty command buffer, for the asynchronous queue or the main one. */
  C createCommandBuffer(boolean async);

  /** Starts the commands on the main queue. */
  void submit(C commands);

  /** Starts the commands on the asynchronous queue. */
  void submitAsync(C commands);

  /** Frees a command buffer. Work that was submitted from it goes on. */
  void release(C commands);
}
