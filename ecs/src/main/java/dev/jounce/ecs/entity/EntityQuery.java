package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.job.JobHandle;
import dev.jounce.ecs.memory.NativeArray;
import dev.jounce.ecs.memory.RewindableAllocator;
import dev.jounce.ecs.storage.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The entities that have all of some components, any of others and none of a third set. It skips
 * prefabs unless it names {@link Prefab}. A query is immutable and stays up to date, so keep it.
 *
 * <pre>{@code
 * world.query(Position.class, Velocity.class).none(Frozen.class).forEach(chunk -> {
 *   for (int row = 0; row < chunk.size(); row++) {
 *     chunk.set(row, X, chunk.get(row, X) + chunk.get(row, SPEED_X) * delta);
 *   }
 * });
 * }</pre>
 */
public final class EntityQuery {
  final EntityManager world;

  private final List<ComponentType> all;
  private final List<ComponentType> any;
  private final List<ComponentType> none;
  private final boolean prefabs;
  private Archetype[] matches = {};
  private volatile int seen;

  EntityQuery(EntityManager world) {
    this(world, List.of(), List.of(), List.of(), false);
  }

  private EntityQuery(
      EntityManager world,
      List<ComponentType> all,
      List<ComponentType> any,
      List<ComponentType> none,
      boolean prefabs) {
    this.world = world;
    this.all = all;
    this.any = any;
    this.none = none;
    this.prefabs = prefabs || all.contains(Store.PREFAB) || any.contains(Store.PREFAB);
  }

  /** Returns a query that also needs all of these. */
  public EntityQuery all(Class<?>... components) {
    return new EntityQuery(world, plus(all, components), any, none, prefabs);
  }

  /** Returns a query that also needs at least one of these, or of those given here before. */
  public EntityQuery any(Class<?>... components) {
    return new EntityQuery(world, all, plus(any, components), none, prefabs);
  }

  /** Returns a query that also leaves out entities with any of these. */
  public EntityQuery none(Class<?>... components) {
    return new EntityQuery(world, all, any, plus(none, components), prefabs);
  }

  /** Returns a query that does not skip prefabs. */
  public EntityQuery withPrefabs() {
    return new EntityQuery(world, all, any, none, true);
  }

  /** Counts the entities, without waiting for any job. */
  public int count() {
    int count = 0;
    for (Archetype archetype : matches()) {
      for (int i = 0; i < archetype.chunkCount; i++) {
        count += archetype.chunks[i].size;
      }
    }
    return count;
  }

  /** Says whether no entity matches. */
  public boolean isEmpty() {
    for (Archetype archetype : matches()) {
      if (archetype.chunkCount > 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * Walks the chunks on this thread, once the jobs that use them are done. A structural change
   * meanwhile throws.
   */
  public void forEach(Consumer<Chunk> action) {
    Archetype[] archetypes = matches();
    world.beginIteration(archetypes);
    try {
      for (Archetype archetype : archetypes) {
        for (int i = 0; i < archetype.chunkCount; i++) {
          action.accept(archetype.chunks[i]);
        }
      }
    } finally {
      world.endIteration();
    }
  }

  /** Walks the entities as {@link #forEach} does the chunks. */
  public void forEachEntity(LongConsumer action) {
    forEach(
        chunk -> {
          for (int row = 0; row < chunk.size; row++) {
            action.accept(chunk.entity(row));
          }
        });
  }

  /** Replaces a component of each entity with what the function makes of it. */
  public <T> void update(Class<T> component, UnaryOperator<T> function) {
    forEach(
        chunk -> {
          for (int row = 0; row < chunk.size; row++) {
            chunk.set(row, requireNonNull(function.apply(chunk.get(row, component)), "result"));
          }
        });
  }

  /** Schedules a job for each chunk, which may write any of the components that the query names. */
  public JobHandle schedule(JobHandle after, ChunkJob job) {
    return world.access().schedule(after, this, job);
  }

  /** Copies out the entities, in the order of {@link #forEach}. */
  public long[] toEntities() {
    long[] entities = new long[count()];
    int index = 0;
    for (Chunk chunk : chunks()) {
      for (int row = 0; row < chunk.size; row++) {
        entities[index++] = chunk.entity(row);
      }
    }
    return entities;
  }

  /** Copies out a component of each entity, as records. */
  public <T> List<T> toList(Class<T> component) {
    var values = new ArrayList<T>();
    forEachEntity(entity -> values.add(world.get(entity, component)));
    return values;
  }

  /** Copies out a component of each entity, column by column. */
  public <T extends Record> NativeArray<T> toArray(
      Class<T> component, RewindableAllocator allocator) {
    ComponentType type = Store.valueType(component);
    world.await(component, false);
    NativeArray<T> array = allocator.array(component, count());
    int first = 0;
    for (Chunk chunk : chunks()) {
      int start = chunk.archetype.start(chunk.require(0, type));
      array.copyFrom(chunk.segment().asSlice(start), chunk.capacity(), first, chunk.size);
      first += chunk.size;
    }
    return array;
  }

  /**
   * Returns the one entity that matches.
   *
   * @throws IllegalStateException if there are more or none
   */
  public long single() {
    int count = count();
    if (count != 1) {
      throw new IllegalStateException(this + " must match one entity, but matches " + count);
    }
    return chunks()[0].entity(0);
  }

  @Override
  public String toString() {
    return "the query for "
        + all
        + (any.isEmpty() ? "" : " with any of " + any)
        + (none.isEmpty() ? "" : " without " + none);
  }

  List<ComponentType> used() {
    return any.isEmpty() ? all : Stream.concat(all.stream(), any.stream()).toList();
  }

  Chunk[] chunks() {
    var chunks = new ArrayList<Chunk>();
    for (Archetype archetype : matches()) {
      chunks.addAll(Arrays.asList(archetype.chunks).subList(0, archetype.chunkCount));
    }
    return chunks.toArray(Chunk[]::new);
  }

  private Archetype[] matches() {
    world.requireOpen();
    world.departures.settle();
    if (seen < world.store.archetypes.size()) {
      matchNewArchetypes();
    }
    return matches;
  }

  /** Synchronized because jobs may count and walk a query too. */
  private synchronized void matchNewArchetypes() {
    List<Archetype> archetypes = world.store.archetypes;
    matches =
        Stream.concat(Stream.of(matches), archetypes.stream().skip(seen).filter(this::accepts))
            .toArray(Archetype[]::new);
    seen = archetypes.size();
  }

  private boolean accepts(Archetype archetype) {
    return (prefabs || !archetype.prefab)
        && all.stream().allMatch(archetype::has)
        && (any.isEmpty() || any.stream().anyMatch(archetype::has))
        && none.stream().noneMatch(archetype::has);
  }

  private static List<ComponentType> plus(List<ComponentType> types, Class<?>... more) {
    return Stream.concat(types.stream(), Stream.of(more).map(ComponentType::of)).toList();
  }
}
