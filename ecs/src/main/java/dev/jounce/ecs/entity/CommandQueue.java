package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.failure.Failures;
import dev.jounce.ecs.job.Jobs;
import java.util.ArrayDeque;
import java.util.Deque;

/** Command buffers that play together, in order of creation. Each buffer system has one. */
public final class CommandQueue {
  private record Entry(CommandBuffer buffer, String recorder) {}

  private final EntityManager world;
  private final Deque<Entry> pending = new ArrayDeque<>();

  /** Makes an empty queue. */
  public CommandQueue(EntityManager world) {
    this.world = requireNonNull(world, "world");
  }

  /** Returns an empty buffer. Its errors will name the recorder. A job cannot call this. */
  public CommandBuffer createBuffer(String recorder) {
    world.requireOpen();
    if (Jobs.inJob()) {
      throw new IllegalStateException("a job cannot create a queued buffer: give it one instead");
    }
    pending.add(new Entry(new CommandBuffer(world, true), requireNonNull(recorder, "recorder")));
    return pending.getLast().buffer;
  }

  /**
   * Plays and closes every buffer. One that fails does not stop the others.
   *
   * @throws IllegalStateException afterwards, naming the first recorder whose buffer failed
   */
  public void playAll() {
    if (pending.isEmpty()) {
      return;
    }
    world.requireMayChange();
    RuntimeException first = Failures.attempt(null, world.jobs()::completeAll);
    while (!pending.isEmpty()) {
      Entry entry = pending.remove();
      try {
        entry.buffer.playAndClose();
      } catch (RuntimeException e) {
        String message = "a command recorded by " + entry.recorder + " failed: " + e.getMessage();
        first = Failures.add(first, new IllegalStateException(message, e));
      }
    }
    Failures.throwIfAny(first);
  }
}
