package dev.jounce.ecs.entity;

import dev.jounce.ecs.storage.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of component types, the layout of its chunks, and the chunks themselves. */
final class Archetype {
  /** Sorting by name makes a layout the same in every run. */
  static final Comparator<ComponentType> BY_NAME =
      Comparator.comparing(type -> type.javaClass().getName());

  private static final int CHUNK_BYTES = Long.BYTES << EntityTable.ROW_BITS;
  private static final int ROW_MULTIPLE = 16;

  final List<ComponentType> types;

  /** The buffers and object components. Each has a column of references, at its slot. */
  final ComponentType[] references;

  /** The bytes before each data component in a row, by type id, or -1. The entity comes first. */
  final int[] offsets;

  final int rowBytes;
  final int capacity;
  final boolean prefab;
  final boolean linked;
  final RowCopier self;

  /** The full chunks, then those with room. None is empty. */
  Chunk[] chunks = new Chunk[4];

  int chunkCount;

  /** The chunk that takes the next entity. */
  @Nullable Chunk withRoom;

  /** An emptied chunk, so that an entity going in and out does not make one each time. */
  @Nullable Chunk spare;

  /** The order in which {@code create} was last given these types. */
  @Nullable Signature signature;

  private final int[] slots;
  private final ComponentType[] withEntities;
  private int fullChunks;
  private @Nullable RowCopier[] edges = new RowCopier[0];

  Archetype(List<ComponentType> sorted) {
    types = sorted;
    int ids = types.stream().mapToInt(ComponentType::id).max().orElse(-1) + 1;
    offsets = IntStream.generate(() -> -1).limit(ids).toArray();
    slots = offsets.clone();
    int bytes = Long.BYTES;
    var byReference = new ArrayList<ComponentType>();
    for (ComponentType type : types) {
      if (type.kind() == ComponentType.Kind.DATA) {
        offsets[type.id()] = bytes;
        bytes += type.bytes();
      } else {
        slots[type.id()] = byReference.size();
        byReference.add(type);
      }
    }
    references = byReference.toArray(ComponentType[]::new);
    withEntities =
        types.stream()
            .filter(type -> type.entityOffsets().length > 0)
            .toArray(ComponentType[]::new);
    rowBytes = bytes;
    // An odd number of cache lines to a column keeps the cells of a row in different cache sets.
    capacity = ROW_MULTIPLE * Math.max(1, (CHUNK_BYTES / bytes / ROW_MULTIPLE - 1) | 1);
    prefab = has(Store.PREFAB);
    linked = has(Store.LINKED);
    self = new RowCopier(this, this);
  }

  boolean has(ComponentType type) {
    int id = type.id();
    return id < offsets.length && (offsets[id] >= 0 || slots[id] >= 0);
  }

  /** The byte at which a data component's first column starts; negative for other kinds. */
  int start(ComponentType type) {
    return offsets[type.id()] * capacity;
  }

  int slot(ComponentType type) {
    return slots[type.id()];
  }

  ComponentType[] typesWithEntities() {
    return withEntities;
  }

  /** The way to the archetype that differs by this type, if it has been taken before. */
  @Nullable RowCopier edge(ComponentType type) {
    return type.id() < edges.length ? edges[type.id()] : null;
  }

  RowCopier addEdge(ComponentType type, Archetype target) {
    edges = Arrays.copyOf(edges, Math.max(edges.length, type.id() + 1));
    var edge = new RowCopier(this, target);
    edges[type.id()] = edge;
    return edge;
  }

  void add(Chunk chunk) {
    if (chunkCount == chunks.length) {
      chunks = Arrays.copyOf(chunks, 2 * chunkCount);
    }
    chunk.archetype = this;
    chunk.position = chunkCount;
    chunks[chunkCount++] = chunk;
    if (chunk.size == capacity) {
      swap(chunk, fullChunks++);
    }
    findRoom();
  }

  void grow(Chunk chunk, int rows) {
    chunk.size += rows;
    if (chunk.size == capacity) {
      swap(chunk, fullChunks++);
      findRoom();
    }
  }

  /** Cuts a chunk to a smaller size, and lets go of it at 0. */
  void shrink(Chunk chunk, int size) {
    if (chunk.size == capacity) {
      swap(chunk, --fullChunks);
      findRoom();
    }
    chunk.size = size;
    if (size == 0) {
      swap(chunk, --chunkCount);
      findRoom();
    }
  }

  private void findRoom() {
    withRoom = fullChunks < chunkCount ? chunks[fullChunks] : null;
  }

  private void swap(Chunk chunk, int position) {
    Chunk other = chunks[position];
    other.position = chunk.position;
    chunks[other.position] = other;
    chunk.position = position;
    chunks[position] = chunk;
  }

  @Override
  public String toString() {
    return types.toString();
  }
}
