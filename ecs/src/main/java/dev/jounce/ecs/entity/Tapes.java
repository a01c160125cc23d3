package dev.jounce.ecs.entity;

import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.job.Jobs;
import dev.jounce.ecs.job.MultiMap;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The room of closed command buffers, kept so that a steady frame's buffers allocate none. */
final class Tapes {
  private final Jobs jobs;
  private final Deque<Tape> tapes = new ArrayDeque<>();
  private final Deque<MultiMap> orders = new ArrayDeque<>();
  private long[] created = new long[0];

  Tapes(Jobs jobs) {
    this.jobs = jobs;
  }

  synchronized Tape takeTape() {
    return tapes.isEmpty() ? new Tape() : tapes.pop();
  }

  synchronized MultiMap takeOrder() {
    return orders.isEmpty() ? new MultiMap(jobs) : orders.pop();
  }

  synchronized void give(List<Tape> used, MultiMap order) {
    for (Tape tape : used.reversed()) {
      tape.clear();
      tapes.push(tape);
    }
    order.clear();
    orders.push(order);
  }

  /** Zeroed room for the entities of one playback. */
  long[] created(int count) {
    if (created.length < count) {
      created = new long[2 * count];
    }
    Arrays.fill(created, 0, count, Entities.NONE);
    return created;
  }
}
