package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.storage.ComponentType;
import java.util.stream.Stream;

/** The classes in a call of {@code create}, in order, and their archetype. */
final class Signature {
  private final Store store;
  private final Archetype archetype;
  private final Part[] parts;

  /** One argument's type, and the byte at which its columns start, if it has any. */
  private record Part(ComponentType type, int start) {
    /** Also throws for a value that cannot be stored. */
    boolean accepts(Object component) {
      if (requireNonNull(component, "component").getClass() != type.javaClass()) {
        return type.javaClass().equals(component) && type.kind() != ComponentType.Kind.OBJECT;
      }
      type.check(component, 0);
      return type.kind() != ComponentType.Kind.BUFFER;
    }

    void write(Chunk chunk, int row, Object component) {
      if (component instanceof Class<?>) {
        chunk.initialize(type, row);
      } else if (start >= 0) {
        type.write(chunk.memory(), start, chunk.capacity(), row, component);
      } else {
        chunk.write(type, row, component);
      }
    }
  }

  private Signature(Store store, Archetype archetype, Object[] components) {
    this.store = store;
    this.archetype = archetype;
    parts =
        Stream.of(components)
            .map(component -> Store.typeToCreate(component, 0))
            .map(type -> new Part(type, archetype.start(type)))
            .toArray(Part[]::new);
  }

  /** Checks components, and finds their signature. */
  static Signature of(Store store, Object... components) {
    Archetype archetype = store.empty;
    for (Object component : components) {
      ComponentType type = Store.typeToCreate(component, 0);
      if (archetype.has(type)) {
        throw new IllegalArgumentException("components holds " + type + " twice");
      }
      archetype = store.toggle(archetype, type).target;
    }
    if (archetype.signature == null || !archetype.signature.accepts(components)) {
      archetype.signature = new Signature(store, archetype, components);
    }
    return archetype.signature;
  }

  boolean accepts(Object[] components) {
    boolean accepted = components.length == parts.length;
    for (int i = 0; accepted && i < components.length; i++) {
      accepted = parts[i].accepts(components[i]);
    }
    return accepted;
  }

  /** Up to three components need no array and no loop, which saves a quarter of the time. */
  boolean accepts(int count, Object first, Object second, Object third) {
    return parts.length == count
        && parts[0].accepts(first)
        && (count < 2 || parts[1].accepts(second))
        && (count < 3 || parts[2].accepts(third));
  }

  long create(Object[] components) {
    Chunk chunk = store.chunkForNewEntity(archetype);
    int row = chunk.size;
    long entity = store.create(chunk);
    for (int i = 0; i < components.length; i++) {
      parts[i].write(chunk, row, components[i]);
    }
    return entity;
  }

  long create(Object first, Object second, Object third) {
    Chunk chunk = store.chunkForNewEntity(archetype);
    int row = chunk.size;
    long entity = store.create(chunk);
    parts[0].write(chunk, row, first);
    if (parts.length > 1) {
      parts[1].write(chunk, row, second);
    }
    if (parts.length > 2) {
      parts[2].write(chunk, row, third);
    }
    return entity;
  }
}
