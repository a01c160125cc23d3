package dev.jounce.ecs.storage;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One primitive of a record, which has a column to itself.
 *
 * @param path the field's name, with dots for nested records
 * @param type a primitive or an enum
 * @param offset the bytes of the cells before it
 */
public record Cell(String path, Class<?> type, boolean entity, int offset) {
  /** Narrower types take four bytes too, so that moving an entity has only two cases. */
  public int width() {
    return type == long.class || type == double.class ? Long.BYTES : Integer.BYTES;
  }

  /** The type that the column holds. */
  Class<?> stored() {
    return type == float.class || width() == Long.BYTES ? type : int.class;
  }

  @Override
  public String toString() {
    if (type.isEnum()) {
      return Stream.of(type.getEnumConstants())
              .map(constant -> ((Enum<?>) constant).name())
              .collect(Collectors.joining("|", "enum(", ") "))
          + path;
    }
    return (entity ? "entity" : type.getName()) + " " + path;
  }
}
