package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.component.BufferElement;
import dev.jounce.ecs.job.Jobs;
import dev.jounce.ecs.storage.ComponentType;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;

/**
 * Entities and their components. An {@code EcsWorld} is one, with systems and time.
 *
 * <p>Creating, destroying, adding and removing are <em>structural changes</em>. Each first waits
 * for every job, and throws {@link IllegalStateException} inside a job or while a query is being
 * walked; record a {@link CommandBuffer} there. A call that throws for its arguments changes
 * nothing. Apart from jobs, one thread at a time may use a manager.
 */
public non-sealed class EntityManager extends ComponentAccess implements AutoCloseable {
  final Tapes tapes = new Tapes(jobs);

  private final Families families = new Families(store);
  private final EntityQuery everything = new EntityQuery(this);
  private final Map<Class<?>, EntityQuery> singletons = new ConcurrentHashMap<>();
  private Signature lastCreated = Signature.of(store);
  private ComponentType lastToggled = Store.PREFAB;
  private int iterations;
  private boolean closed;

  /** Makes a manager whose jobs run on 1 to 256 threads. */
  @SuppressWarnings("this-escape") // The parts only keep the reference.
  public EntityManager(int threads) {
    super(threads);
  }

  /**
   * Creates an entity. Each component is a value, or a class for a zeroed record or an empty
   * buffer.
   */
  public final long create(Object... components) {
    beginChange();
    if (!lastCreated.accepts(components)) {
      lastCreated = Signature.of(store, components);
    }
    return lastCreated.create(components);
  }

  /** Creates an entity with one component. */
  public final long create(Object component) {
    return createFew(1, component, component, component);
  }

  /** Creates an entity with two components. */
  public final long create(Object first, Object second) {
    return createFew(2, first, second, second);
  }

  /** Creates an entity with three components. */
  public final long create(Object first, Object second, Object third) {
    return createFew(3, first, second, third);
  }

  /**
   * Copies an entity and its {@link Linked} children, without their {@link Prefab} tags. References
   * among the originals become references among the copies.
   */
  public final long instantiate(long prefab) {
    beginChange();
    return families.instantiate(prefab);
  }

  /** Destroys an entity and its {@link Linked} children. */
  public final void destroy(long entity) {
    beginChange();
    int place = table.place(entity);
    if (table.chunk(place).archetype.linked) {
      families.destroy(entity);
    } else {
      departures.destroy(entity, place);
    }
  }

  /** Destroys every entity of a query. */
  public final void destroy(EntityQuery query) {
    requireOwn(query);
    beginChange();
    for (long entity : query.toEntities()) {
      if (table.exists(entity)) {
        destroy(entity);
      }
    }
  }

  /** Gives an entity a component, in place of any that it has of the same class. */
  public final void add(long entity, Object component) {
    ComponentType type = typeToToggle(requireNonNull(component, "component").getClass());
    Store.requireValue(type).check(component, 0);
    beginChange();
    int place = table.place(entity);
    if (table.chunk(place).archetype.has(type)) {
      set(entity, component);
    } else {
      departures.add(entity, place, type, component);
    }
  }

  /** Gives an entity a zeroed record or an empty buffer, unless it has that component. */
  public final void add(long entity, Class<?> component) {
    addBlank(entity, Store.blankType(component));
  }

  /** Gives an entity an empty buffer unless it has one, and returns the buffer. */
  public final <T extends BufferElement> DynamicBuffer<T> addBuffer(long entity, Class<T> element) {
    addBlank(entity, Store.bufferType(element));
    return buffer(entity, element);
  }

  /** Takes a component from an entity, and says whether it had one. */
  public final boolean remove(long entity, Class<?> component) {
    ComponentType type = typeToToggle(component);
    beginChange();
    int place = table.place(entity);
    if (!table.chunk(place).archetype.has(type)) {
      return false;
    }
    departures.move(entity, place, type);
    return true;
  }

  /** Returns the number of entities, prefabs included. */
  public final int entityCount() {
    return table.count();
  }

  /** Returns a query for the entities that have all of these components. */
  public final EntityQuery query(Class<?>... components) {
    return everything.all(components);
  }

  /**
   * Returns a component that exactly one entity has.
   *
   * @throws IllegalStateException if more or none have it
   */
  public <T> T singleton(Class<T> component) {
    return get(holders(component).single(), component);
  }

  /** Says whether {@link #singleton} would find one. */
  public boolean hasSingleton(Class<?> component) {
    return holders(component).count() == 1;
  }

  /** Overwrites the singleton of the value's class, or creates an entity to hold it. */
  public final void setSingleton(Object component) {
    EntityQuery holders = holders(component.getClass());
    if (holders.isEmpty()) {
      create(component);
    } else {
      set(holders.single(), component);
    }
  }

  /** Returns an empty command buffer, which the caller plays back or closes. */
  public final CommandBuffer commandBuffer() {
    requireOpen();
    return new CommandBuffer(this, false);
  }

  /** Returns the jobs that this manager's structural changes wait for. */
  public final Jobs jobs() {
    return jobs;
  }

  /** Returns a declaration of no components, to add to. */
  public final Access access() {
    return new Access(this);
  }

  /**
   * Reports each entity that gains, replaces or loses an object component, or has it when it gains
   * or loses {@link Prefab}. For a component of another kind, it reports those to which a blank one
   * is added. The call comes amid the change, perhaps in a job, so the observer may only note the
   * entity down.
   */
  public final void addObserver(Class<?> component, LongConsumer observer) {
    ComponentType type = ComponentType.of(component);

    beginChange();
    store.observe(type, requireNonNull(observer, "observer"));
  }

  /** Undoes {@link #addObserver}. */
  public final void removeObserver(LongConsumer observer) {
    beginChange();
    store.forget(observer);
  }

  /** Returns the native bytes held for chunks and buffers, which never fall before closing. */
  public final long bytesReserved() {
    return store.pool.bytesReserved();
  }

  /** Waits for the jobs, ends their threads and frees the memory. Closing again does nothing. */
  @Override
  public void close() {
    if (closed) {
      return;
    }
    requireMayChange();
    closed = true;
    try {
      jobs.close();
    } finally {
      table.clear();
      store.pool.close();
    }
  }

  /** Says whether {@link #close} has been called. */
  public final boolean isClosed() {
    return closed;
  }

  /** Throws unless the caller may make a structural change now. */
  protected final void requireMayChange() {
    requireOpen();
    if (iterations > 0 || Jobs.inJob()) {
      throw new IllegalStateException(
          "a structural change would move rows under "
              + (Jobs.inJob() ? "a job" : "a query that is being walked")
              + ": record it in a CommandBuffer instead");
    }
  }

  final void addBlank(long entity, ComponentType type) {
    beginChange();
    int place = table.place(entity);
    if (!table.chunk(place).archetype.has(type)) {
      int row = departures.move(entity, place, type);
      departures.target().initialize(type, row);
      store.announce(type, entity);
    }
  }

  final void beginChange() {
    if (closed || iterations > 0 || jobs.isBusy()) {
      requireMayChange();
      jobs.completeAll();
    }
  }

  final void beginIteration(Archetype[] archetypes) {
    if (Jobs.inJob()) {
      return;
    }
    if (jobs.isBusy()) {
      for (Archetype archetype : archetypes) {
        if (archetype.chunkCount > 0) {
          archetype.types.forEach(type -> await(type.javaClass(), true));
        }
      }
    }
    iterations++;
  }

  final void endIteration() {
    if (!Jobs.inJob()) {
      iterations--;
    }
  }

  final void requireOwn(EntityQuery query) {
    if (!equals(query.world)) {
      throw new IllegalArgumentException("query belongs to another world");
    }
  }

  final void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the world is closed");
    }
  }

  private long createFew(int count, Object first, Object second, Object third) {
    beginChange();
    if (!lastCreated.accepts(count, first, second, third)) {
      lastCreated = Signature.of(store, Arrays.copyOf(new Object[] {first, second, third}, count));
    }
    return lastCreated.create(first, second, third);
  }

  /** Loops add or remove the same type again and again, and a look-up is a third of each call. */
  private ComponentType typeToToggle(Class<?> component) {
    ComponentType last = lastToggled;
    if (last.javaClass() != component) {
      last = ComponentType.of(component);
      lastToggled = last;
    }
    return last;
  }

  private EntityQuery holders(Class<?> component) {
    return singletons.computeIfAbsent(component, this::query);
  }
}
