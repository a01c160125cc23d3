package dev.jounce.ecs.entity;

import dev.jounce.ecs.component.BufferElement;
import dev.jounce.ecs.component.Field;
import dev.jounce.ecs.job.Jobs;
import dev.jounce.ecs.storage.ComponentType;
import dev.jounce.ecs.storage.Placeholders;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the components of one entity at a time. Outside a job, each call first waits for
 * the jobs that it would race with. Inside one it waits for nothing, so the job's system must have
 * declared the component.
 *
 * <p>An entity that does not exist, or lacks the component, throws {@link
 * IllegalArgumentException}.
 */
public abstract sealed class ComponentAccess permits EntityManager {
  final Store store = new Store();
  final EntityTable table = store.table;
  final Departures departures = store.departures;
  final Jobs jobs;

  private @Nullable Usage[] usages = new Usage[0];

  ComponentAccess(int threads) {
    jobs = new Jobs(threads, departures::settle);
  }

  /** Says whether an entity has been created and not destroyed. */
  public final boolean exists(long entity) {
    return table.exists(Placeholders.refuse(entity, 0));
  }

  /** Says whether an entity has a component. */
  public final boolean has(long entity, Class<?> component) {
    return table.chunk(table.place(entity)).has(component);
  }

  /** Returns a copy of an entity's record, or its object component. */
  public final <T> T get(long entity, Class<T> component) {
    return chunkFor(entity, component, false).get(rowOf(entity), component);
  }

  /** Reads one field. */
  public final float get(long entity, Field.OfFloat field) {
    return chunkFor(entity, field.component(), false).get(rowOf(entity), field);
  }

  /** Reads one field. */
  public final double get(long entity, Field.OfDouble field) {
    return chunkFor(entity, field.component(), false).get(rowOf(entity), field);
  }

  /** Reads one field. */
  public final int get(long entity, Field.OfInt field) {
    return chunkFor(entity, field.component(), false).get(rowOf(entity), field);
  }

  /** Reads one field. */
  public final long get(long entity, Field.OfLong field) {
    return chunkFor(entity, field.component(), false).get(rowOf(entity), field);
  }

  /** Reads one field. */
  public final boolean get(long entity, Field.OfBoolean field) {
    return chunkFor(entity, field.component(), false).get(rowOf(entity), field);
  }

  /** Overwrites the entity's component of the value's class. */
  public final void set(long entity, Object component) {
    ComponentType type = Store.checkedType(component, 0);
    Chunk chunk = chunkFor(entity, type.javaClass(), true);
    int row = rowOf(entity);
    chunk.write(chunk.require(row, type), row, component);
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfFloat field, float value) {
    chunkFor(entity, field.component(), true).set(rowOf(entity), field, value);
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfDouble field, double value) {
    chunkFor(entity, field.component(), true).set(rowOf(entity), field, value);
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfInt field, int value) {
    chunkFor(entity, field.component(), true).set(rowOf(entity), field, value);
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfLong field, long value) {
    chunkFor(entity, field.component(), true).set(rowOf(entity), field, value);
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfBoolean field, boolean value) {
    chunkFor(entity, field.component(), true).set(rowOf(entity), field, value);
  }

  /** Returns an entity's buffer, to read or change. */
  public final <T extends BufferElement> DynamicBuffer<T> buffer(long entity, Class<T> element) {
    return chunkFor(entity, element, true).buffer(rowOf(entity), element);
  }

  /**
   * Returns the chunk that holds an entity until the next structural change. With {@link #rowOf},
   * it reaches many fields for one look-up. It waits for no job.
   */
  public final Chunk chunkOf(long entity) {
    departures.settle();
    return table.chunk(table.place(entity));
  }

  /** Returns an entity's row in {@linkplain #chunkOf its chunk}. */
  public final int rowOf(long entity) {
    departures.settle();
    return EntityTable.row(table.place(entity));
  }

  final Usage usage(ComponentType type) {
    if (type.id() >= usages.length) {
      usages = Arrays.copyOf(usages, 2 * type.id() + 1);
    }
    Usage usage = usages[type.id()];
    if (usage == null) {
      usage = new Usage();
      usages[type.id()] = usage;
    }
    return usage;
  }

  /** Waits for the jobs that this thread would race with. */
  final void await(Class<?> component, boolean write) {
    if (!Jobs.inJob() && jobs.isBusy()) {
      Usage usage = usage(ComponentType.of(component));
      usage.writers.settle();
      if (write) {
        usage.readers.settle();
      }
    }
  }

  private Chunk chunkFor(long entity, Class<?> component, boolean write) {
    await(component, write);
    return chunkOf(entity);
  }
}
