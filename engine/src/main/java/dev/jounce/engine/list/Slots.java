package dev.jounce.engine.list;

import dev.jounce.layout.table.Tape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object, or none, for each id. It takes no memory for ids past the last that has had one. */
public final class Slots<T> {
  private @Nullable Object[] objects = {};

  public Slots() {}

  @SuppressWarnings("unchecked") // Only set() stores.
  public @Nullable T find(int id) {
    return id < objects.length ? (T) objects[id] : null;
  }

  /** The object of an id that has one. */
  public T get(int id) {
    return Objects.requireNonNull(find(id));
  }

  public void set(int id, @Nullable T object) {
    if (object != null || id < objects.length) {
      if (id >= objects.length) {
        objects = Room.<@Nullable Object>ensure(objects, id + 1);
      }
      objects[id] = object;
    }
  }

  /** Whether the id's object is this very one. A later object may have the same id. */
  @SuppressWarnings("ReferenceEquality")
  public boolean holds(int id, Object object) {
    return find(id) == object;
  }

  public void transfer(Tape tape) {
    objects = tape.passAll(objects);
  }
}
