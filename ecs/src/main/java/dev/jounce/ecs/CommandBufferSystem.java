package dev.jounce.ecs;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.entity.CommandBuffer;
import dev.jounce.ecs.entity.CommandQueue;
import dev.jounce.ecs.failure.Failures;
import dev.jounce.ecs.job.JobHandle;
import org.jspecify.annotations.Nullable;

/**
 * Plays command buffers at its place in the frame, in order of creation, and closes them. It is its
 * own singleton:
 *
 * <pre>{@code
 * CommandBuffer commands = world().singleton(Playbacks.EndSimulation.class).createBuffer();
 * }</pre>
 *
 * <p>For another place, declare an empty subclass with the annotations of that place.
 */
public abstract class CommandBufferSystem extends EcsSystem {
  private @Nullable CommandQueue queue;
  private JobHandle producers = JobHandle.NONE;

  /** Makes a system with no buffers. */
  protected CommandBufferSystem() {}

  /** Returns an empty buffer, which this system will play and close in its next update. */
  public final CommandBuffer createBuffer() {
    return requireNonNull(queue).createBuffer(world().currentName());
  }

  /**
   * Makes the next update wait for a job. That of a system which fetched this one as a singleton is
   * waited for anyway.
   */
  public final void addProducer(JobHandle job) {
    producers = producers.and(job);
  }

  @Override
  protected final void onUpdate() {
    JobHandle waiting = producers.and(dependency());
    producers = JobHandle.NONE;
    RuntimeException first = Failures.attempt(null, waiting::settle);
    Failures.throwIfAny(Failures.attempt(first, requireNonNull(queue)::playAll));
  }

  @Override
  final void setUp() {
    queue = new CommandQueue(world());
    publish(this);
    writes(getClass());
  }
}
