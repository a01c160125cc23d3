package dev.jounce.ecs.entity;

import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.job.MultiMap;
import dev.jounce.ecs.storage.Placeholders;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The tapes of one command buffer, and the order in which their stretches play. */
final class Recording {
  /** Tells each buffer's placeholders from all others'. It has no bearing on any result. */
  private static final AtomicInteger GENERATIONS = new AtomicInteger();

  final int generation = GENERATIONS.updateAndGet(last -> last == -1 ? 1 : last + 1);

  private final EntityManager world;
  private final List<Tape> tapes = new ArrayList<>();
  private final AtomicInteger placeholders = new AtomicInteger();

  /** From a sort key to a tape's number and a position on it. */
  private final MultiMap order;

  private boolean closed;

  Recording(EntityManager world) {
    this.world = world;
    order = world.tapes.takeOrder();
  }

  synchronized Tape addTape() {
    requireOpen();
    Tape tape = world.tapes.takeTape();
    tape.number = tapes.size();
    tapes.add(tape);
    return tape;
  }

  long newPlaceholder() {
    return Placeholders.of(placeholders.getAndIncrement(), generation);
  }

  /** Makes what follows on a tape play at a sort key. */
  void beginStretch(Tape tape, long sortKey) {
    requireOpen();
    tape.append(Tape.Op.STOP, Entities.NONE, this, 0);
    order.add(sortKey, (long) tape.number << 32 | tape.size);
  }

  void play() {
    requireOpen();
    var playback = new Playback(world, placeholders.get());
    for (int entry = 0; entry < order.size(); entry++) {
      long stretch = order.value(entry);
      playback.play(tapes.get((int) (stretch >>> 32)), (int) stretch);
    }
  }

  boolean isClosed() {
    return closed;
  }

  void close() {
    if (!closed) {
      closed = true;
      world.tapes.give(tapes, order);
    }
  }

  void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the command buffer has been played back or closed");
    }
  }
}
