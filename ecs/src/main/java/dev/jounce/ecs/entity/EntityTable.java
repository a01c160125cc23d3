package dev.jounce.ecs.entity;

import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.storage.Placeholders;
import java.util.Arrays;

/**
 * Where each entity is. An entry holds a generation above a chunk's number and a row. The
 * generation is odd while the entity lives; a free entry holds the next free index instead.
 */
final class EntityTable {
  static final int ROW_BITS = 13;

  private static final int MAX_CHUNKS = 1 << (Integer.SIZE - ROW_BITS);
  private static final int MAX_ENTITIES = 1 << 30;
  private static final long GENERATION = 1L << 32;

  private long[] entries = new long[1024];
  private int used;
  private int firstFree = -1;
  private int count;

  private Chunk[] chunks = new Chunk[16];
  private int[] freeChunks = new int[16];
  private int freeChunkCount;
  private int chunksUsed;

  static int row(int place) {
    return place & ((1 << ROW_BITS) - 1);
  }

  static int place(Chunk chunk, int row) {
    return (chunk.id << ROW_BITS) | row;
  }

  int count() {
    return count;
  }

  boolean exists(long entity) {
    int index = (int) entity;
    return index >= 0
        && index < entries.length
        && ((entries[index] ^ entity) >>> 32) == 0
        && (entity & GENERATION) != 0;
  }

  /** Returns the chunk and row of a living entity, as one number. */
  int place(long entity) {
    if (!exists(entity)) {
      throw absent(entity);
    }
    return (int) entries[(int) entity];
  }

  Chunk chunk(int place) {
    return chunks[place >>> ROW_BITS];
  }

  /** Makes an entity that lives in the given row. */
  long create(Chunk chunk, int row) {
    int index = firstFree;
    if (index >= 0) {
      firstFree = (int) entries[index];
    } else {
      if (used == entries.length) {
        reserve(1);
      }
      index = used++;
    }
    count++;
    long generation = (entries[index] & -GENERATION) + GENERATION;
    entries[index] = entry(generation, place(chunk, row));
    return generation | index;
  }

  /** Makes an entity for each row of a chunk, and lists them from {@code first} on. */
  void createAll(Chunk chunk, long[] entities, int first) {
    int place = place(chunk, 0);
    for (int row = 0; row < chunk.size; ) {
      // Free indices mostly come in runs, and counting along one is quicker than following its
      // links.
      boolean fresh = firstFree < 0;
      int index = fresh ? used : firstFree;
      int step = fresh || (int) entries[index] > index ? 1 : -1;
      int next;
      do {
        long free = entries[index];
        next = fresh ? index + 1 : (int) free;
        entries[index] = entry(free + GENERATION, place + row);
        entities[first + row++] = entry(free + GENERATION, index);
        index += step;
      } while (row < chunk.size && next == index && next >= 0);
      if (fresh) {
        used = next;
      } else {
        firstFree = next;
      }
    }
    count += chunk.size;
    chunk.memory().asLongBuffer().put(entities, first, chunk.size);
  }

  void move(long entity, int place) {
    entries[(int) entity] = entry(entity, place);
  }

  boolean isAt(long entity, int place) {
    return entries[(int) entity] == entry(entity, place);
  }

  void destroy(long entity) {
    entries[(int) entity] = entry(entity + GENERATION, firstFree);
    firstFree = (int) entity;
    count--;
  }

  /** Makes room for this many more entities. */
  void reserve(int more) {
    if (more > MAX_ENTITIES - count) {
      throw new IllegalStateException("a world holds at most " + MAX_ENTITIES + " entities");
    }
    if (count + more > entries.length) {
      entries = Arrays.copyOf(entries, Math.clamp(2L * entries.length, count + more, MAX_ENTITIES));
    }
  }

  void register(Chunk chunk) {
    if (freeChunkCount == 0 && chunksUsed == chunks.length) {
      if (chunksUsed == MAX_CHUNKS) {
        throw new IllegalStateException("a world holds at most " + MAX_CHUNKS + " chunks");
      }
      chunks = Arrays.copyOf(chunks, 2 * chunksUsed);
      freeChunks = Arrays.copyOf(freeChunks, chunks.length);
    }
    chunk.id = freeChunkCount > 0 ? freeChunks[--freeChunkCount] : chunksUsed++;
    chunks[chunk.id] = chunk;
  }

  void unregister(Chunk chunk) {
    freeChunks[freeChunkCount++] = chunk.id;
  }

  void clear() {
    entries = new long[0];
    count = 0;
  }

  private static long entry(long entity, int place) {
    return (entity & -GENERATION) | Integer.toUnsignedLong(place);
  }

  private static IllegalArgumentException absent(long entity) {
    Placeholders.refuse(entity, 0);
    return new IllegalArgumentException(
        Entities.toString(entity) + " does not exist: it has been destroyed, or was never created");
  }
}
