package dev.jounce.ecs;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.entity.Access;
import dev.jounce.ecs.entity.ChunkJob;
import dev.jounce.ecs.entity.EntityQuery;
import dev.jounce.ecs.job.JobHandle;
import dev.jounce.ecs.job.MultiMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Logic that runs each frame. Override {@link #onUpdate}, and give it to {@link
 * EcsWorld#addSystem}.
 *
 * <p>A system's jobs are chained on what it {@link #reads} and {@link #writes}. Before an update,
 * the jobs of its last one are completed.
 */
public abstract class EcsSystem {
  /** The offset that lets the phase scheduler choose. */
  public static final int AUTOMATIC_OFFSET = -1;

  private record Home(EcsWorld world, Access access) {}

  @Nullable SystemGroup group;

  private final List<EntityQuery> required = new ArrayList<>();
  private @Nullable Home home;
  private JobHandle own = JobHandle.NONE;
  private boolean enabled = true;
  private boolean alwaysUpdate;
  private boolean updating;

  /** Makes a system, which has no world until {@link #onCreate}. */
  protected EcsSystem() {}

  /** Called once, when the system joins a world: the place to make queries and declare access. */
  protected void onCreate() {}

  /** Does the system's work. */
  protected abstract void onUpdate();

  /**
   * Called as each frame starts, before any update, in order of registration. That holds also for a
   * system that is disabled or in no group.
   */
  protected void onFrameStart() {}

  /** Called once, when the system is removed or its world closes. Its jobs are done by then. */
  protected void onDestroy() {}

  /** Returns how many ticks of a phase lie between runs: a power of two, by default 1. */
  public int updateInterval(Enum<?> phase) {
    return 1;
  }

  /**
   * Returns the tick within its interval on which the system runs, or {@link #AUTOMATIC_OFFSET}.
   */
  public int updateOffset(Enum<?> phase) {
    return AUTOMATIC_OFFSET;
  }

  /** Runs the system now, if it is enabled and its required queries match. */
  public final void update() {
    if (updating) {
      throw new IllegalStateException(this + " cannot run inside its own update");
    }
    if (!enabled || !(alwaysUpdate || requiredMatch())) {
      return;
    }
    EcsWorld world = world();
    EcsSystem outer = world.enter(this);
    updating = true;
    try {
      own.settle();
      own = JobHandle.NONE;
      onUpdate();
    } finally {
      updating = false;
      world.leave(outer);
    }
  }

  /** Returns the system's world. */
  public final EcsWorld world() {
    return home().world;
  }

  /** Says whether the system may run. A new one may. */
  public final boolean isEnabled() {
    return enabled;
  }

  /** Lets the system run, or stops it. */
  public final void setEnabled(boolean enabled) {
    this.enabled = enabled;
  }

  /**
   * Spares the next update from waiting for the jobs of the last. New jobs are still chained on the
   * components.
   */
  public final void resetDependency() {
    own = JobHandle.NONE;
  }

  /** Returns the current time, which inside a group with a rate manager is the group's. */
  protected final Time time() {
    return world().time();
  }

  /** Returns a query for the entities that have all of these components. */
  protected final EntityQuery query(Class<?>... components) {
    return world().query(components);
  }

  /** Makes the system run only while this query has an entity, and returns the query. */
  protected final EntityQuery require(EntityQuery query) {
    required.add(requireNonNull(query, "query"));
    return query;
  }

  /** Makes the system run whether or not its required queries match. */
  protected final void setAlwaysUpdate(boolean alwaysUpdate) {
    this.alwaysUpdate = alwaysUpdate;
  }

  /** Declares components that this system's jobs read but do not write. */
  protected final void reads(Class<?>... components) {
    home().access.reads(components);
  }

  /** Declares components that this system's jobs write. */
  protected final void writes(Class<?>... components) {
    home().access.writes(components);
  }

  /** Returns what a new job must wait for: this update's jobs, and others' that conflict. */
  protected final JobHandle dependency() {
    return own.and(home().access.dependency());
  }

  /** Counts a job as this system's, so that later work which conflicts waits for it. */
  protected final JobHandle addDependency(JobHandle job) {
    home().access.record(job);
    own = own.and(job);
    return job;
  }

  /** Schedules a job after {@link #dependency}, and counts it as this system's. */
  protected final JobHandle schedule(Runnable job) {
    return addDependency(world().jobs().schedule(dependency(), job));
  }

  /** Does the same with a job for each index below {@code count}. */
  protected final JobHandle schedule(int count, int batchSize, IntConsumer job) {
    return addDependency(world().jobs().parallelFor(dependency(), count, batchSize, job));
  }

  /** Does the same with a job for each key of a map. */
  protected final JobHandle schedule(MultiMap map, int batchSize, MultiMap.KeyJob job) {
    return addDependency(world().jobs().forEachKey(dependency(), map, batchSize, job));
  }

  /**
   * Does the same with a job for each chunk of a query. Its components count as written unless they
   * are declared as read.
   */
  protected final JobHandle schedule(EntityQuery query, ChunkJob job) {
    return schedule(JobHandle.NONE, query, job);
  }

  /** Does the same, and makes the job wait for another handle too. */
  protected final JobHandle schedule(JobHandle after, EntityQuery query, ChunkJob job) {
    return addDependency(home().access.schedule(after.and(own), query, job));
  }

  /**
   * Makes an object the world's singleton of its class, with no entity, while this system lasts.
   */
  protected final void publish(Object singleton) {
    world().systems.publish(this, singleton);
  }

  @Override
  public String toString() {
    return getClass().isAnonymousClass() ? getClass().getName() : getClass().getSimpleName();
  }

  final boolean isIn(EcsWorld world) {
    return home != null && home.world == world;
  }

  final void attach(EcsWorld world) {
    if (home != null) {
      throw new IllegalArgumentException(this + " already belongs to a world");
    }
    home = new Home(world, world.access());
  }

  /** What a kind of system sets up for itself, whatever a subclass does in its own hook. */
  void setUp() {}

  /** The reverse of {@link #setUp}. */
  void tearDown() {}

  final void detach() {
    home = null;
    enabled = false;
  }

  private boolean requiredMatch() {
    for (int i = 0; i < required.size(); i++) {
      if (required.get(i).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private Home home() {
    if (home == null) {
      throw new IllegalStateException(
          this + " is in no world: it has one from onCreate until it is removed");
    }
    return home;
  }
}
