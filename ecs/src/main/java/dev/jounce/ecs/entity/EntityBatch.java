package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.storage.ComponentType;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/**
 * Entities in chunks that are not yet part of their world. Any one thread can fill a batch while
 * the world runs, and {@link #join} then hands the chunks over without copying them.
 *
 * <p>Within a batch the entities are numbered from 1, chunk after chunk, and that number is what
 * their references to each other hold.
 */
public final class EntityBatch implements AutoCloseable {
  private final EntityManager world;
  private final List<Chunk> chunks = new ArrayList<>();
  private final Map<List<ComponentType>, Archetype> layouts = new HashMap<>();
  private long[] joined = {};
  private final long[] scratch = new long[1 << EntityTable.ROW_BITS];
  private int size;
  private boolean spent;

  /** Makes an empty batch for a world. */
  public EntityBatch(EntityManager world) {
    this.world = requireNonNull(world, "world");
  }

  /**
   * Copies a query's entities. A reference to a destroyed entity becomes {@link Entities#NONE}.
   *
   * @throws IllegalArgumentException if one refers to a living entity that the query leaves out
   */
  public static EntityBatch copyOf(EntityQuery query) {
    var batch = new EntityBatch(query.world);
    var numbers = new HashMap<Long, Long>();
    try {
      query.forEach(chunk -> batch.append(chunk, numbers));
      batch.redirect(entity -> batch.renumber(entity, numbers));
      return batch;
    } catch (RuntimeException e) {
      batch.close();
      throw e;
    }
  }

  /** Returns the number of entities. */
  public int size() {
    return size;
  }

  /** Returns the chunks. Those with the same components are adjacent in a copy of a query. */
  public List<Chunk> chunks() {
    return List.copyOf(chunks);
  }

  /**
   * Adds a chunk, from columns as {@link Chunk#copyColumns} writes them. Its buffers are empty, and
   * the caller must set its object components.
   *
   * @param components distinct, and in order of name
   * @param rows how many entities remain to be added; the chunk takes as many as fit
   */
  public Chunk addChunk(List<Class<?>> components, int rows, ByteBuffer columns) {
    requireUnspent();
    List<ComponentType> types = components.stream().map(ComponentType::of).toList();
    List<ComponentType> sorted = types.stream().sorted(Archetype.BY_NAME).distinct().toList();
    if (!sorted.equals(types)) {
      throw new IllegalArgumentException("types must be distinct and sorted by name: " + types);
    }
    Archetype layout = layouts.computeIfAbsent(sorted, Archetype::new);
    int taken = Math.min(rows, layout.capacity);
    if (taken < 1 || (long) taken * layout.rowBytes > columns.remaining()) {
      throw new IllegalArgumentException("columns do not hold " + taken + " rows of " + types);
    }
    Chunk chunk = newChunk(layout);
    chunk.size = taken;
    size += taken;
    chunk.fillColumns(columns);
    for (ComponentType type : layout.references) {
      for (int row = 0; row < taken; row++) {
        chunk.initialize(type, row);
      }
    }
    return chunk;
  }

  /**
   * Does what it can of {@link #join} ahead of time, on the thread that filled the batch.
   *
   * @throws IllegalArgumentException if a reference is no number of this batch
   */
  public void prepare() {
    joined = new long[size];
    redirect(
        number -> {
          if (number < 0 || number > size) {
            throw new IllegalArgumentException(
                "a component refers to entity " + number + " of " + size);
          }
          return number;
        });
  }

  /**
   * Moves the entities into the world, as one structural change, and returns them in order. A
   * reference that is no number of this batch becomes {@link Entities#NONE}.
   */
  public long[] join() {
    requireUnspent();
    world.beginChange();
    world.departures.settle();
    world.table.reserve(size);
    spent = true;
    long[] entities = joined.length == size ? joined : new long[size];
    int first = 0;
    for (Chunk chunk : chunks) {
      world.table.register(chunk);
      world.store.archetype(chunk.archetype.types).add(chunk);
      world.table.createAll(chunk, entities, first);
      first += chunk.size;
    }
    for (Chunk chunk : chunks) {
      resolve(chunk, entities);
      for (ComponentType type : chunk.archetype.references) {
        for (int row = 0; row < chunk.size; row++) {
          chunk.announce(type, row);
        }
      }
    }
    chunks.clear();
    return entities;
  }

  /** Frees the chunks, unless they have joined the world. */
  @Override
  public void close() {
    spent = true;
    for (Chunk chunk : chunks) {
      for (int row = 0; row < chunk.size; row++) {
        chunk.dropReferences(row);
      }
      chunk.size = 0;
      world.store.pool.give(chunk.memory());
    }
    chunks.clear();
  }

  /** Maps whole columns as arrays, which is several times quicker than cell by cell. */
  private void resolve(Chunk chunk, long[] entities) {
    for (ComponentType type : chunk.archetype.typesWithEntities()) {
      if (type.kind() == ComponentType.Kind.BUFFER) {
        for (int row = 0; row < chunk.size; row++) {
          chunk.buffer(type, row).redirect(number -> entity(number, entities));
        }
        continue;
      }
      for (int offset : type.entityOffsets()) {
        int start = chunk.archetype.start(type) + offset * chunk.capacity();
        LongBuffer column = chunk.memory().asLongBuffer().slice(start / Long.BYTES, chunk.size);
        long[] values = scratch;
        column.get(0, values, 0, chunk.size);
        for (int row = 0; row < chunk.size; row++) {
          values[row] = entity(values[row], entities);
        }
        column.put(0, values, 0, chunk.size);
      }
    }
  }

  private static long entity(long number, long[] entities) {
    return number > 0 && number <= entities.length ? entities[(int) number - 1] : Entities.NONE;
  }

  private void append(Chunk source, Map<Long, Long> numbers) {
    Archetype layout = source.archetype;
    for (int row = 0; row < source.size; row++) {
      Chunk last = chunks.isEmpty() ? null : chunks.getLast();
      if (last == null || last.archetype != layout || last.size == layout.capacity) {
        last = newChunk(layout);
      }
      int toRow = last.size++;
      numbers.put(source.entity(row), (long) ++size);
      layout.self.copy(source.memory(), row, last.memory(), toRow);
      last.setEntity(toRow, size);
      source.copyReferences(row, last, toRow);
    }
  }

  private long renumber(long entity, Map<Long, Long> numbers) {
    Long number = numbers.get(entity);
    if (number == null && world.table.exists(entity)) {
      throw new IllegalArgumentException(
          "a component refers to " + Entities.toString(entity) + ", which the query leaves out");
    }
    return number == null ? Entities.NONE : number;
  }

  private Chunk newChunk(Archetype layout) {
    chunks.add(new Chunk(layout, world.store));
    return chunks.getLast();
  }

  private void redirect(LongUnaryOperator mapping) {
    chunks.forEach(chunk -> chunk.redirect(0, chunk.size, mapping));
  }

  private void requireUnspent() {
    if (spent) {
      throw new IllegalStateException("the batch has been joined or closed");
    }
  }
}
