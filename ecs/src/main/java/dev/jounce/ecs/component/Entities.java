package dev.jounce.ecs.component;

/** The parts of an entity, which is a {@code long}: a generation above an index. */
public final class Entities {
  /** No entity. An entity field that was never set holds this. */
  public static final long NONE = 0;

  private Entities() {}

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
