package dev.jounce.ecs;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.ecs.failure.Failures;
import dev.jounce.ecs.job.Jobs;
import dev.jounce.ecs.memory.DoubleAllocator;
import dev.jounce.ecs.memory.RewindableAllocator;
import dev.jounce.ecs.standard.InitializationGroup;
import dev.jounce.ecs.standard.Playbacks;
import dev.jounce.ecs.standard.PresentationGroup;
import dev.jounce.ecs.standard.SimulationGroup;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Entities, the systems that work on them, and their time.
 *
 * <pre>{@code
 * try (var world = new EcsWorld()) {
 *   world.addSystem(new Movement());
 *   world.create(new Position(0, 0), new Velocity(1, 0));
 *   world.update(1 / 60f);
 * }
 * }</pre>
 *
 * <p>A frame runs {@link InitializationGroup}, {@link SimulationGroup} and {@link
 * PresentationGroup}. A world has at most one system of each class.
 */
public final class EcsWorld extends EntityManager {
  /** The longest frame, in seconds. The rest of a longer one is dropped. */
  public static final float MAX_DELTA = 1 / 3f;

  static final List<Class<? extends SystemGroup>> ROOTS =
      List.of(InitializationGroup.class, SimulationGroup.class, PresentationGroup.class);

  private static final List<Class<? extends EcsSystem>> STANDARD =
      List.of(
          Playbacks.BeginInitialization.class,
          Playbacks.EndInitialization.class,
          Playbacks.BeginSimulation.class,
          Playbacks.BeginFixedStep.class,
          Playbacks.EndFixedStep.class,
          Playbacks.BeginVariableRate.class,
          Playbacks.EndVariableRate.class,
          Playbacks.EndSimulation.class,
          Playbacks.BeginPresentation.class);

  final Systems systems = new Systems(this);

  private final Set<WorldKind> kinds;
  private final DoubleAllocator ownAllocators = new DoubleAllocator();
  private final Set<DoubleAllocator> dueToSwap = new LinkedHashSet<>();
  private final Deque<Time> outerTimes = new ArrayDeque<>();

  private DoubleAllocator allocators = ownAllocators;
  private Time time = new Time(0, 0);
  private @Nullable EcsSystem current;
  private boolean inFrame;

  /** Makes a default world with the standard groups and buffer systems. */
  public EcsWorld() {
    this(builder());
  }

  EcsWorld(EcsWorldBuilder options) {
    super(options.threads);
    kinds = options.kinds;
    STANDARD.forEach(this::addSystem);
  }

  /** Returns the default settings, to change and build a world from. */
  public static EcsWorldBuilder builder() {
    return new EcsWorldBuilder();
  }

  /**
   * Adds a system to the group that it names, unless a {@link WorldFilter} keeps it or one of its
   * groups from this world.
   *
   * @return the system
   */
  public <T extends EcsSystem> T addSystem(T system) {
    requireMayChange();
    if (accepts(system.getClass())) {
      systems.place(systems.register(system));
    }
    return system;
  }

  /** Does the same with the world's system of a class, which is created if there is none. */
  public void addSystem(Class<? extends EcsSystem> type) {
    if (accepts(type)) {
      addSystem(system(type));
    }
  }

  /** Returns the world's system of a class. If there is none, one is created, in no group. */
  public <T extends EcsSystem> T system(Class<T> type) {
    if (!hasSystem(type)) {
      requireMayChange();
    }
    return systems.getOrCreate(type);
  }

  /** Makes a system the world's without putting it in a group, and returns it. */
  public <T extends EcsSystem> T register(T system) {
    requireMayChange();
    return systems.register(system);
  }

  /** Says whether the world has a system of a class. */
  public boolean hasSystem(Class<? extends EcsSystem> type) {
    return systems.find(type) != null;
  }

  /** Completes every job and destroys a system, with its members if it is a group. */
  public void removeSystem(EcsSystem system) {
    requireMayChange();
    if (!system.isIn(this)) {
      throw new IllegalArgumentException(system + " is not in this world");
    }
    jobs().completeAll();
    systems.destroy(system);
  }

  /**
   * Runs a frame of the standard groups. If systems throw, the rest still run, and then the first
   * exception is thrown.
   *
   * @param delta seconds since the last frame, not negative; capped at {@link #MAX_DELTA}
   */
  public void update(float delta) {
    update(delta, this::runRoots);
  }

  /**
   * Runs a frame whose body is the caller's, such as a series of phases. Before the body, time
   * advances and each {@link EcsSystem#onFrameStart} is called. After it, jobs are completed and
   * allocators swap.
   */
  public void update(float delta, Runnable body) {
    requireMayChange();
    requireNonNull(body, "body");
    if (!(delta >= 0 && delta < Float.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException("delta must be finite and not negative, but is " + delta);
    }
    if (inFrame) {
      throw new IllegalStateException("a frame cannot start inside another");
    }
    float capped = Math.min(delta, MAX_DELTA);
    time = new Time(time.elapsed() + capped, capped);
    inFrame = true;
    RuntimeException first = null;
    try {
      first = Failures.attempt(first, systems::startFrame);
      first = Failures.attempt(first, body);
      first = Failures.attempt(first, jobs()::completeAll);
    } finally {
      inFrame = false;
    }
    dueToSwap.add(ownAllocators);
    dueToSwap.forEach(DoubleAllocator::swap);
    dueToSwap.clear();
    Failures.throwIfAny(first);
  }

  /** Returns the time last pushed, or else the frame's. */
  public Time time() {
    return time;
  }

  /** Replaces the time until {@link #popTime}. */
  public void pushTime(Time pushed) {
    requireNonNull(pushed, "time");
    outerTimes.push(time);
    time = pushed;
  }

  /** Brings back the time from before the last push. */
  public void popTime() {
    if (outerTimes.isEmpty()) {
      throw new IllegalStateException("no time has been pushed");
    }
    time = outerTimes.pop();
  }

  /**
   * Returns the allocator for memory that lasts to the end of the next frame, and needs no freeing.
   * While a group with its own allocators runs, it is the group's.
   */
  public RewindableAllocator updateAllocator() {
    return allocators.current();
  }

  /** Returns the pair that {@link #updateAllocator} now draws on, to restore later. */
  public DoubleAllocator currentAllocators() {
    return allocators;
  }

  /** Makes a group's pair the update allocator. Null, for a group with none, changes nothing. */
  public void setGroupAllocator(@Nullable DoubleAllocator group) {
    if (group != null) {
      allocators = group;
    }
  }

  /**
   * Brings back an outer pair. The group's pair that it replaces swaps when the frame ends, once
   * however often the group ran; outside a frame, it swaps now.
   */
  public void restoreGroupAllocator(DoubleAllocator outer) {
    DoubleAllocator group = allocators;
    allocators = requireNonNull(outer, "outer");
    if (group == outer) {
      return;
    }
    if (inFrame) {
      dueToSwap.add(group);
    } else {
      group.swap();
    }
  }

  /**
   * Returns what a system has published, or else the component that exactly one entity has. The
   * calling system's jobs count as reading it from then on.
   */
  @Override
  public <T> T singleton(Class<T> component) {
    if (current != null && !Jobs.inJob()) {
      current.reads(component);
    }
    Object published = systems.published(component);
    return published != null ? component.cast(published) : super.singleton(component);
  }

  @Override
  public boolean hasSingleton(Class<?> component) {
    return systems.published(component) != null || super.hasSingleton(component);
  }

  /** Completes every job, destroys the systems from the newest on, and frees the memory. */
  @Override
  public void close() {
    if (isClosed()) {
      return;
    }
    requireMayChange();
    if (inFrame || current != null) {
      throw new IllegalStateException("the world cannot be closed while it runs");
    }
    RuntimeException first = Failures.attempt(null, jobs()::completeAll);
    first = Failures.attempt(first, systems::destroyAll);
    first = Failures.attempt(first, super::close);
    ownAllocators.close();
    Failures.throwIfAny(first);
  }

  /** The name of the innermost system that is running or being created. */
  String currentName() {
    return current == null ? "no system" : current.toString();
  }

  /** Makes a system the current one, and returns the one before. */
  @Nullable EcsSystem enter(EcsSystem system) {
    if (Jobs.inJob()) {
      throw new IllegalStateException("a job cannot run a system");
    }
    EcsSystem outer = current;
    current = system;
    return outer;
  }

  void leave(@Nullable EcsSystem outer) {
    current = outer;
  }

  private void runRoots() {
    RuntimeException first = null;
    for (Class<?> root : ROOTS) {
      EcsSystem group = systems.find(root);
      if (group != null) {
        first = Failures.attempt(first, group::update);
      }
    }
    Failures.throwIfAny(first);
  }

  private boolean accepts(Class<?> type) {
    return passesFilter(type) && Systems.ancestors(type).stream().allMatch(this::passesFilter);
  }

  private boolean passesFilter(Class<?> type) {
    WorldFilter filter = type.getAnnotation(WorldFilter.class);
    return filter == null
        ? kinds.contains(WorldKind.DEFAULT)
        : Stream.of(filter.value()).anyMatch(kinds::contains);
  }
}
