package dev.jounce.ecs.physics;

import dev.jounce.ColliderEvents;
import java.util.Arrays;
import java.util.Objects;

/**
 * Events that each name two entities, in the order in which they happened. Either may have been
 * destroyed since. Two bodies of several parts can be named once for each pair of parts.
 */
public final class EntityPairs {
  private long[] entities = new long[32];
  private int size;

  EntityPairs() {}

  /** Returns the number of events. */
  public int size() {
    return size;
  }

  /** Returns an event's first entity: the sensor, or the immovable one if there is one. */
  public long first(int index) {
    return entities[2 * Objects.checkIndex(index, size)];
  }

  /** Returns an event's second entity. */
  public long second(int index) {
    return entities[2 * Objects.checkIndex(index, size) + 1];
  }

  void clear() {
    size = 0;
  }

  /** Takes a step's events in place of its own, and appends them to the frame's. */
  void refill(ColliderEvents events, EntityPairs frame) {
    int count = events.size();
    size = 0;
    for (int i = 0; i < count; i++) {
      long first = events.bodyA(i).userId();
      long second = events.bodyB(i).userId();
      add(first, second);
      frame.add(first, second);
    }
  }

  private void add(long first, long second) {
    if (2 * size == entities.length) {
      entities = Arrays.copyOf(entities, 4 * size);
    }
    entities[2 * size] = first;
    entities[2 * size++ + 1] = second;
  }
}
