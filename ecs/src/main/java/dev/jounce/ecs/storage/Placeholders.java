package dev.jounce.ecs.storage;

import dev.jounce.ecs.component.Entities;

/**
 * The stand-ins for entities that a command buffer has yet to create. Each buffer has a generation
 * of its own, and none has 0.
 */
public final class Placeholders {
  private Placeholders() {}

  /** Returns a buffer's placeholder of this number, counted from 0. */
  public static long of(int number, int generation) {
    return (long) generation << 32 | Integer.toUnsignedLong(~number);
  }

  /** Returns the number that {@link #of} was given. */
  public static int number(long placeholder) {
    return ~Entities.index(placeholder);
  }

  /** Returns the entity, unless it is a placeholder of another generation than the one given. */
  public static long refuse(long entity, int unlessGeneration) {
    if (Entities.isPlaceholder(entity)
        && (Entities.generation(entity) != unlessGeneration || unlessGeneration == 0)) {
      throw new IllegalArgumentException(
          Entities.toString(entity) + " has a meaning only in the command buffer that returned it");
    }
    return entity;
  }
}
