package dev.jounce.ecs.component;

/** The parts of an entity, which is a {@code long}: a generation above an index. */
public final class Entities {
  /** No entity. An entity field that was never set holds this. */
  public static final long NONE = 0;

  private Entities() {}

  /** Puts an entity together from its parts. */
  public static long of(int index, int generation) {
    return (long) generation << 32 | Integer.toUnsignedLong(index);
  }

  /** Returns the entity's slot, which a later entity may reuse. A placeholder's is negative. */
  public static int index(long entity) {
    return (int) entity;
  }

  /** Returns what tells the entity from others that had its index. */
  public static int generation(long entity) {
    return (int) (entity >>> 32);
  }

  /** Says whether this stands for an entity that a command buffer has yet to create. */
  public static boolean isPlaceholder(long entity) {
    return index(entity) < 0;
  }

  /**
   * Returns the entity, unless it is a placeholder of another generation than the one given. Each
   * command buffer has its own, and none has 0.
   */
  public static long refusePlaceholder(long entity, int unlessGeneration) {
    if (isPlaceholder(entity)
        && (generation(entity) != unlessGeneration || unlessGeneration == 0)) {
      throw new IllegalArgumentException(
          toString(entity) + " has a meaning only in the command buffer that returned it");
    }
    return entity;
  }

  /** Returns a name for messages, such as {@code entity 7:1}. */
  public static String toString(long entity) {
    if (entity == NONE) {
      return "entity NONE";
    }
    return isPlaceholder(entity)
        ? "placeholder " + index(entity)
        : "entity " + index(entity) + ":" + generation(entity);
  }
}
