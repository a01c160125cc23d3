package dev.jounce.ecs.entity;

import dev.jounce.ecs.job.Jobs;
import org.jspecify.annotations.Nullable;

/**
 * Changes that are recorded now and made later, in one go. A buffer plays once.
 *
 * <p>One from {@link EntityManager#commandBuffer} is the caller's to play or close. One from a
 * buffer system is played and closed by that system, and throws if either is done by hand.
 */
public final class CommandBuffer extends Commands implements AutoCloseable {
  private final EntityManager world;
  private final boolean queued;
  private @Nullable ParallelWriter writer;

  CommandBuffer(EntityManager world, boolean queued) {
    super(new Recording(world));
    this.world = world;
    this.queued = queued;
    recording.beginStretch(tape, Long.MIN_VALUE);
  }

  /**
   * Returns the way for many threads to record at once. Their commands play after those recorded
   * directly before the first call of this, and before those recorded directly after it.
   */
  public synchronized ParallelWriter parallelWriter() {
    recording.requireOpen();
    if (writer == null) {
      writer = new ParallelWriter(recording);
      recording.beginStretch(tape, Long.MAX_VALUE);
    }
    return writer;
  }

  /**
   * Waits for every job, makes the changes and closes the buffer. If a command throws, those before
   * it stand and the rest are dropped.
   */
  public void playback() {
    requireNotQueued("played back");
    world.beginChange();
    playAndClose();
  }

  /** Drops any commands that have not played, once no job can still be recording them. */
  @Override
  public void close() {
    requireNotQueued("closed");
    try {
      if (!recording.isClosed() && !Jobs.inJob()) {
        world.jobs().completeAll();
      }
    } finally {
      recording.close();
    }
  }

  void playAndClose() {
    try {
      recording.play();
    } finally {
      recording.close();
    }
  }

  private void requireNotQueued(String action) {
    if (queued) {
      throw new IllegalStateException(
          "a buffer system's command buffer cannot be " + action + " by hand: that system does it");
    }
  }
}
