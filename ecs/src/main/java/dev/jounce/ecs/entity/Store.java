package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.component.Field;
import dev.jounce.ecs.storage.ComponentType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/** The archetypes and their rows. Callers have checked arguments and waited for jobs. */
final class Store {
  static final ComponentType PREFAB = ComponentType.of(Prefab.class);
  static final ComponentType LINKED = ComponentType.of(Linked.class);
  static final Field.OfLong CHILD = Field.ofLong(Linked.class, "child");

  final BlockPool pool = new BlockPool();
  final EntityTable table = new EntityTable();

  /** In order of creation, so that a query need look only at those it has not seen. */
  final List<Archetype> archetypes = new ArrayList<>();

  final Archetype empty;
  final Departures departures = new Departures(this, table);

  private record Observer(ComponentType type, LongConsumer action) {}

  private final Map<List<ComponentType>, Archetype> byTypes = new HashMap<>();
  private final List<Observer> observers = new ArrayList<>();

  Store() {
    empty = archetype(List.of());
  }

  /** The type of a data or object component. */
  static ComponentType valueType(Class<?> component) {
    return requireValue(ComponentType.of(component));
  }

  static ComponentType requireValue(ComponentType type) {
    if (type.kind() == ComponentType.Kind.BUFFER) {
      throw new IllegalArgumentException(type + " is a buffer element: use its buffer");
    }
    return type;
  }

  /** The type of a value that is fit to be stored. */
  static ComponentType checkedType(Object value, int placeholderGeneration) {
    ComponentType type = valueType(requireNonNull(value, "component").getClass());
    type.check(value, placeholderGeneration);
    return type;
  }

  /** The type of a component that can do without a value. */
  static ComponentType blankType(Class<?> component) {
    ComponentType type = ComponentType.of(component);
    if (type.kind() == ComponentType.Kind.OBJECT) {
      throw new IllegalArgumentException(type + " is an object component, so it needs a value");
    }
    return type;
  }

  /** The type of a value, or of a class that stands for a blank one. */
  static ComponentType typeToCreate(Object component, int placeholderGeneration) {
    return component instanceof Class<?> blank
        ? blankType(blank)
        : checkedType(component, placeholderGeneration);
  }

  static ComponentType bufferType(Class<?> element) {
    ComponentType type = ComponentType.of(element);
    if (type.kind() != ComponentType.Kind.BUFFER) {
      throw new IllegalArgumentException(type + " must be a plain record to be a buffer element");
    }
    return type;
  }

  Archetype archetype(List<ComponentType> sorted) {
    return byTypes.computeIfAbsent(
        sorted,
        types -> {
          archetypes.add(new Archetype(types));
          return archetypes.getLast();
        });
  }

  /** The way to the archetype with this type if the source lacks it, and otherwise without. */
  RowCopier toggle(Archetype source, ComponentType type) {
    RowCopier edge = source.edge(type);
    return edge != null ? edge : addEdge(source, type);
  }

  Chunk chunkForNewEntity(Archetype archetype) {
    departures.settle();
    return chunkWithRoom(archetype);
  }

  /** Makes an entity in a new last row, whose components the caller writes. */
  long create(Chunk chunk) {
    int row = chunk.size;
    long entity = table.create(chunk, row);
    chunk.setEntity(row, entity);
    chunk.archetype.grow(chunk, 1);
    return entity;
  }

  Chunk chunkWithRoom(Archetype archetype) {
    Chunk chunk = archetype.withRoom;
    return chunk != null ? chunk : addChunk(archetype);
  }

  void shrink(Chunk chunk, int size) {
    chunk.archetype.shrink(chunk, size);
    if (size == 0 && chunk.archetype.spare == null) {
      chunk.archetype.spare = chunk;
    } else if (size == 0) {
      table.unregister(chunk);
      pool.give(chunk.memory());
    }
  }

  void observe(ComponentType type, LongConsumer action) {
    observers.add(new Observer(type, action));
  }

  void forget(LongConsumer action) {
    observers.removeIf(observer -> observer.action.equals(action));
  }

  void announce(ComponentType type, long entity) {
    for (int i = 0; i < observers.size(); i++) {
      if (observers.get(i).type == type) {
        observers.get(i).action.accept(entity);
      }
    }
  }

  private RowCopier addEdge(Archetype source, ComponentType type) {
    var types = new ArrayList<>(source.types);
    if (!types.remove(type)) {
      types.add(type);
      types.sort(Archetype.BY_NAME);
    }
    return source.addEdge(type, archetype(List.copyOf(types)));
  }

  private Chunk addChunk(Archetype archetype) {
    Chunk chunk = archetype.spare;
    archetype.spare = null;
    if (chunk == null) {
      chunk = new Chunk(archetype, this);
      table.register(chunk);
    }
    archetype.add(chunk);
    return chunk;
  }
}
