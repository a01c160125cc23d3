package dev.jounce.ecs.component;

import dev.jounce.ecs.storage.Cell;
import dev.jounce.ecs.storage.ComponentType;

/**
 * One primitive of a component, for reading and writing it without making a record. Keep it in a
 * constant:
 *
 * <pre>{@code
 * static final Field.OfFloat X = Field.ofFloat(Position.class, "x");
 * }</pre>
 *
 * <p>A path such as {@code "position.x"} reaches into nested records. The factories throw {@link
 * IllegalArgumentException} if there is no such field of their type.
 */
public abstract sealed class Field {
  final int typeId;
  final int offset;
  final boolean entity;
  private final ComponentType type;
  private final String path;

  /** How many fields of this type are adjacent, from this one on. */
  private final int run;

  private Field(Class<? extends Record> component, String path, Class<?> primitive) {
    this.path = path;
    type = ComponentType.of(component);
    Cell cell =
        type.cells().stream()
            .filter(candidate -> candidate.path().equals(path) && candidate.type() == primitive)
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "%s has no %s %s, only %s".formatted(type, primitive, path, type.cells())));
    typeId = type.id();
    offset = cell.offset();
    entity = cell.entity();
    run =
        (int)
            type.cells().stream()
                .skip(type.cells().indexOf(cell))
                .takeWhile(next -> next.type() == primitive)
                .count();
  }

  /** Finds a {@code float} field. */
  public static OfFloat ofFloat(Class<? extends Record> component, String path) {
    return new OfFloat(component, path);
  }

  /** Finds a {@code double} field. */
  public static OfDouble ofDouble(Class<? extends Record> component, String path) {
    return new OfDouble(component, path);
  }

  /** Finds an {@code int} field. */
  public static OfInt ofInt(Class<? extends Record> component, String path) {
    return new OfInt(component, path);
  }

  /** Finds a {@code long} field, which may be an {@link Entity}. */
  public static OfLong ofLong(Class<? extends Record> component, String path) {
    return new OfLong(component, path);
  }

  /** Finds a {@code boolean} field. */
  public static OfBoolean ofBoolean(Class<? extends Record> component, String path) {
    return new OfBoolean(component, path);
  }

  /** Returns the component that has this field. */
  public final Class<?> component() {
    return type.javaClass();
  }

  /** Says whether the field is an {@link Entity}. */
  public final boolean isEntity() {
    return entity;
  }

  @Override
  public final String toString() {
    return type + "." + path;
  }

  final Field requireRun(int length) {
    if (run < length) {
      throw new IllegalArgumentException(
          this + " must be the first of " + length + " adjacent fields of its type");
    }
    return this;
  }

  /** A {@code float} field. */
  public static final class OfFloat extends Field {
    private OfFloat(Class<? extends Record> component, String path) {
      super(component, path, float.class);
    }
  }

  /** A {@code double} field. */
  public static final class OfDouble extends Field {
    private OfDouble(Class<? extends Record> component, String path) {
      super(component, path, double.class);
    }
  }

  /** An {@code int} field. */
  public static final class OfInt extends Field {
    private OfInt(Class<? extends Record> component, String path) {
      super(component, path, int.class);
    }
  }

  /** A {@code long} or entity field. */
  public static final class OfLong extends Field {
    private OfLong(Class<? extends Record> component, String path) {
      super(component, path, long.class);
    }
  }

  /** A {@code boolean} field. */
  public static final class OfBoolean extends Field {
    private OfBoolean(Class<? extends Record> component, String path) {
      super(component, path, boolean.class);
    }
  }
}
