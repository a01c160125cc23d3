package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.component.BufferElement;
import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.component.Rows;
import dev.jounce.ecs.storage.ComponentType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Up to 64 KB of entities that have the same components, with a column for each field. Rows move
 * with every structural change, so do not keep a chunk past the call that gave it.
 */
public final class Chunk extends Rows {
  Archetype archetype;
  int size;

  /** Its number in the entity table, or -1 while it is in no world. */
  int id = -1;

  /** Its place among its archetype's chunks. */
  int position;

  /** Rows whose entities have left, until {@link Departures} settles. */
  int holes;

  private final Store store;
  private final @Nullable Object[] references;

  Chunk(Archetype archetype, Store store) {
    super(
        store.pool.take((long) archetype.capacity * archetype.rowBytes),
        archetype.capacity,
        archetype.offsets);
    this.archetype = archetype;
    this.store = store;
    references = new Object[archetype.references.length * capacity];
  }

  @Override
  public int size() {
    return size;
  }

  /** Returns the entity in a row. */
  public long entity(int row) {
    return memory.getLong(Objects.checkIndex(row, size) * Long.BYTES);
  }

  /** Says whether these entities have a component. */
  public boolean has(Class<?> component) {
    return archetype.has(ComponentType.of(component));
  }

  /** Returns these entities' components, in order of name. */
  public List<Class<?>> components() {
    return archetype.types.stream().<Class<?>>map(ComponentType::javaClass).toList();
  }

  /** Returns a copy of a row's record, or its object component. */
  public <T> T get(int row, Class<T> component) {
    ComponentType type = require(row, Store.valueType(component));
    return component.cast(
        type.kind() == ComponentType.Kind.DATA
            ? type.read(memory, archetype.start(type), capacity, row)
            : reference(type, row));
  }

  /** Overwrites a row's component of the value's class. */
  public void set(int row, Object value) {
    write(require(row, Store.checkedType(value, 0)), row, value);
  }

  /** Returns a row's buffer. */
  @SuppressWarnings("unchecked") // The buffer in a type's slot was made for that type.
  public <T extends BufferElement> DynamicBuffer<T> buffer(int row, Class<T> element) {
    return (DynamicBuffer<T>) buffer(require(row, Store.bufferType(element)), row);
  }

  /** Appends the entity column and then each other, cut to {@link #size} rows, to {@code dest}. */
  public void copyColumns(ByteBuffer dest) {
    for (int[] column : columns()) {
      dest.put(memory.slice(column[0] * capacity, column[1] * size));
    }
  }

  /** Returns the bytes of one row, its entity included. */
  public int rowBytes() {
    return archetype.rowBytes;
  }

  @Override
  public String toString() {
    return "the chunk of " + archetype;
  }

  ByteBuffer memory() {
    return memory;
  }

  /** The reverse of {@link #copyColumns}. */
  void fillColumns(ByteBuffer source) {
    for (int[] column : columns()) {
      int bytes = column[1] * size;
      memory.put(column[0] * capacity, source, source.position(), bytes);
      source.position(source.position() + bytes);
    }
  }

  ComponentType require(int row, ComponentType type) {
    Objects.checkIndex(row, size);
    if (!archetype.has(type)) {
      throw new IllegalArgumentException(
          "%s has no %s, only %s".formatted(Entities.toString(entity(row)), type, archetype));
    }
    return type;
  }

  void setEntity(int row, long entity) {
    memory.putLong(row * Long.BYTES, entity);
  }

  void write(ComponentType type, int row, Object value) {
    if (type.kind() == ComponentType.Kind.DATA) {
      type.write(memory, archetype.start(type), capacity, row, value);
    } else {
      references[at(type, row)] = value;
      announce(type, row);
    }
  }

  /** Gives a new data component zeroes, or a new buffer no elements. */
  void initialize(ComponentType type, int row) {
    if (type.kind() == ComponentType.Kind.DATA) {
      type.zero(memory, archetype.start(type), capacity, row);
    } else if (type.kind() == ComponentType.Kind.BUFFER) {
      references[at(type, row)] = new DynamicBuffer<>(type.javaClass(), store.pool);
    }
  }

  DynamicBuffer<?> buffer(ComponentType type, int row) {
    return (DynamicBuffer<?>) reference(type, row);
  }

  /** Hands a row's references to another row, and lets go of those that it has no place for. */
  void moveReferences(int row, Chunk to, int toRow) {
    for (ComponentType type : archetype.references) {
      if (to.archetype.has(type)) {
        to.references[to.at(type, toRow)] = references[at(type, row)];
        references[at(type, row)] = null;
        if (archetype.prefab != to.archetype.prefab) {
          announce(type, row);
        }
      } else {
        drop(type, row);
      }
    }
  }

  /** Gives another row the same objects, and copies of the buffers. */
  void copyReferences(int row, Chunk to, int toRow) {
    for (ComponentType type : archetype.references) {
      Object value = reference(type, row);
      to.write(type, toRow, value instanceof DynamicBuffer<?> list ? list.duplicate() : value);
    }
  }

  void dropReferences(int row) {
    for (ComponentType type : archetype.references) {
      drop(type, row);
    }
  }

  /** Replaces every entity that the rows' components and buffers name. */
  void redirect(int first, int end, LongUnaryOperator mapping) {
    for (ComponentType type : archetype.typesWithEntities()) {
      if (type.kind() == ComponentType.Kind.DATA) {
        type.redirect(memory, archetype.start(type), capacity, first, end, mapping);
      } else {
        for (int row = first; row < end; row++) {
          buffer(type, row).redirect(mapping);
        }
      }
    }
  }

  /** Tells the observers of an object component that a row's has changed. */
  void announce(ComponentType type, int row) {
    if (id >= 0) {
      store.announce(type, entity(row));
    }
  }

  private void drop(ComponentType type, int row) {
    if (references[at(type, row)] instanceof DynamicBuffer<?> list) {
      list.release();
    }
    references[at(type, row)] = null;
    announce(type, row);
  }

  Object reference(ComponentType type, int row) {
    return requireNonNull(references[at(type, row)], "an object component has no value");
  }

  private int at(ComponentType type, int row) {
    return archetype.slot(type) * capacity + row;
  }

  /** The offset and width of each column, in order. */
  private List<int[]> columns() {
    var columns = new ArrayList<int[]>();
    columns.add(new int[] {0, Long.BYTES});
    for (ComponentType type : archetype.types) {
      if (type.kind() == ComponentType.Kind.DATA) {
        int base = archetype.offsets[type.id()];
        type.cells().forEach(cell -> columns.add(new int[] {base + cell.offset(), cell.width()}));
      }
    }

    return columns;
  }
}
