package dev.jounce.ecs;

import dev.jounce.ecs.failure.Failures;
import dev.jounce.ecs.standard.SimulationGroup;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A world's systems by class, their places in groups, and what they publish. */
final class Systems {
  private record Published(EcsSystem owner, Object singleton) {}

  private final EcsWorld world;
  private final Map<Class<?>, EcsSystem> byClass = new LinkedHashMap<>();
  private final Map<Class<?>, Published> published = new ConcurrentHashMap<>();

  Systems(EcsWorld world) {
    this.world = world;
  }

  @Nullable EcsSystem find(Class<?> type) {
    return byClass.get(type);
  }

  <T extends EcsSystem> T getOrCreate(Class<T> type) {
    EcsSystem system = byClass.get(type);
    return system != null ? type.cast(system) : register(construct(type));
  }

  <T extends EcsSystem> T register(T system) {
    if (system.isIn(world)) {
      return system;
    }
    if (byClass.containsKey(system.getClass())) {
      throw new IllegalArgumentException("the world already has a " + system);
    }
    system.attach(world);
    byClass.put(system.getClass(), system);
    EcsSystem outer = world.enter(system);
    try {
      system.setUp();
      system.onCreate();
      return system;
    } catch (RuntimeException e) {
      forget(system);
      throw e;
    } finally {
      world.leave(outer);
    }
  }

  /** The groups that a system would run in, from its own outwards; empty for a root group. */
  static List<Class<? extends SystemGroup>> ancestors(Class<?> type) {
    var groups = new ArrayList<Class<? extends SystemGroup>>();
    for (Class<?> member = type; !EcsWorld.ROOTS.contains(member); member = groups.getLast()) {
      UpdateInGroup place = member.getAnnotation(UpdateInGroup.class);
      if (place != null && place.first() && place.last()) {
        throw new IllegalArgumentException(member.getSimpleName() + " asks to be first and last");
      }
      Class<? extends SystemGroup> group = place == null ? SimulationGroup.class : place.value();
      if (groups.contains(group)) {
        throw new IllegalArgumentException(group.getSimpleName() + " is inside itself");
      }
      groups.add(group);
    }
    return groups;
  }

  /** Puts a system in its group. A group that has to be created is put in its own. */
  void place(EcsSystem system) {
    List<Class<? extends SystemGroup>> groups = ancestors(system.getClass());
    if (system.group == null && !groups.isEmpty()) {
      boolean isNew = find(groups.getFirst()) == null;
      SystemGroup group = getOrCreate(groups.getFirst());
      group.add(system);
      if (isNew) {
        place(group);
      }
    }
  }

  /** Destroys a system, after its members if it is a group. */
  void destroy(EcsSystem system) {
    RuntimeException first = null;
    if (system instanceof SystemGroup group) {
      for (EcsSystem member : group.members().reversed()) {
        first = Failures.attempt(first, () -> destroy(member));
      }
    }
    first = Failures.attempt(first, system::onDestroy);
    forget(system);
    Failures.throwIfAny(first);
  }

  void startFrame() {
    forEach(List.copyOf(byClass.values()), EcsSystem::onFrameStart);
  }

  void destroyAll() {
    forEach(List.copyOf(byClass.values()).reversed(), this::destroy);
  }

  void publish(EcsSystem owner, Object singleton) {
    published.put(singleton.getClass(), new Published(owner, singleton));
  }

  @Nullable Object published(Class<?> type) {
    Published entry = published.get(type);
    return entry == null ? null : entry.singleton;
  }

  /** Skips those that an earlier one's turn has removed, and goes on past exceptions. */
  private void forEach(List<EcsSystem> systems, Consumer<EcsSystem> action) {
    RuntimeException first = null;
    for (EcsSystem system : systems) {
      if (system.isIn(world)) {
        first = Failures.attempt(first, () -> action.accept(system));
      }
    }
    Failures.throwIfAny(first);
  }

  private void forget(EcsSystem system) {
    if (system.group != null) {
      system.group.remove(system);
    }
    published.values().removeIf(entry -> entry.owner.equals(system));
    byClass.remove(system.getClass());
    system.tearDown();
    system.detach();
  }

  private static <T> T construct(Class<T> type) {
    try {
      Constructor<T> constructor = type.getDeclaredConstructor();
      constructor.trySetAccessible();
      return constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(type.getSimpleName() + "'s constructor threw", e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          type.getName()
              + " has no accessible constructor without arguments: give the world an instance",
          e);
    }
  }
}
