package dev.jounce;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The object of each record, by id. An object is valid only while its entry holds it. */
final class Registry<T> {
  private final List<@Nullable T> objects = new ArrayList<>();

  /** Ids are given out from zero up, so a new one is at most the next. */
  T put(int id, T object) {
    if (id == objects.size()) {
      objects.add(object);
    } else {
      objects.set(id, object);
    }
    return object;
  }

  T get(int id) {
    return Objects.requireNonNull(objects.get(id));
  }

  @SuppressWarnings("ReferenceEquality") // A later object may have the same id.
  boolean holds(int id, T object) {
    return objects.get(id) == object;
  }

  void remove(int id) {
    objects.set(id, null);
  }
}
