package dev.jounce.bench.ecs;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Artemis-odb, with archetypes and mappers, and plain or pooled components. Its loops are what its
 * weaver makes of an {@code IteratingSystem}. It has one subscription, the least that can iterate.
 */
public final class ArtemisContender implements Contender {
  interface Settable {
    void set(float x, float y);

    double sum();
  }

  /** Artemis creates components by reflection, so they are public. */
  public static class Plain extends Component implements Settable {
    float x;
    float y;

    @Override
    public void set(float x, float y) {
      this.x = x;
      this.y = y;
    }

    @Override
    public double sum() {
      return (double) x + y;
    }
  }

  public static class Pooled extends PooledComponent implements Settable {
    private float first;
    private float second;

    @Override
    public void set(float x, float y) {
      first = x;
      second = y;
    }

    @Override
    public double sum() {
      return (double) first + second;
    }

    @Override
    protected void reset() {
      set(0, 0);
    }
  }

  public static final class Position extends Plain {}

  public static final class Velocity extends Plain {}

  public static final class Drag extends Plain {}

  public static final class Wind extends Plain {}

  public static final class Sail extends Plain {}

  public static final class Drift extends Plain {}

  public static final class PooledPosition extends Pooled {}

  public static final class PooledVelocity extends Pooled {}

  public static final class PooledDrag extends Pooled {}

  private final World world = new World();
  private final ComponentMapper<Position> positions = world.getMapper(Position.class);
  private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
  private final ComponentMapper<Drag> drags = world.getMapper(Drag.class);
  private final ComponentMapper<Wind> winds = world.getMapper(Wind.class);
  private final ComponentMapper<Sail> sails = world.getMapper(Sail.class);
  private final ComponentMapper<Drift> drifts = world.getMapper(Drift.class);
  private final ComponentMapper<? extends Settable> first;
  private final ComponentMapper<? extends Settable> second;
  private final ComponentMapper<? extends Settable> third;
  private final Archetype moving;
  private final EntitySubscription placed;
  private int[] entities = {};

  ArtemisContender(boolean pooled) {
    first = pooled ? world.getMapper(PooledPosition.class) : positions;
    second = pooled ? world.getMapper(PooledVelocity.class) : velocities;
    third = pooled ? world.getMapper(PooledDrag.class) : drags;
    moving = archetype(List.of(first, second));
    placed = world.getAspectSubscriptionManager().get(Aspect.all(List.of(typeOf(first))));
  }

  @Override
  public void populate(int count, int components) {
    List<ComponentMapper<? extends Settable>> mappers =
        List.<ComponentMapper<? extends Settable>>of(first, second, third, winds, sails, drifts)
            .subList(0, components);
    Archetype archetype = archetype(mappers);
    for (int i = 0; i < count; i++) {
      int entity = world.create(archetype);
      for (int component = 1; component < components; component++) {
        mappers.get(component).get(entity).set(1, 2);
      }
    }
    world.process();
  }

  @Override
  public void iterateOne() {
    IntBag bag = placed.getEntities();
    int[] ids = bag.getData();
    for (int i = 0, size = bag.size(); i < size; i++) {
      Position position = positions.get(ids[i]);
      position.x += DELTA;
      position.y += DELTA;
    }
  }

  @Override
  public void iterateTwo() {
    IntBag bag = placed.getEntities();
    int[] ids = bag.getData();
    for (int i = 0, size = bag.size(); i < size; i++) {
      Position position = positions.get(ids[i]);
      Velocity velocity = velocities.get(ids[i]);
      position.x += velocity.x * DELTA;
      position.y += velocity.y * DELTA;
    }
  }

  @Override
  public void iterateSix() {
    IntBag bag = placed.getEntities();
    int[] ids = bag.getData();
    for (int i = 0, size = bag.size(); i < size; i++) {
      Position position = positions.get(ids[i]);
      Velocity velocity = velocities.get(ids[i]);
      Drag drag = drags.get(ids[i]);
      Wind wind = winds.get(ids[i]);
      Sail sail = sails.get(ids[i]);
      Drift drift = drifts.get(ids[i]);
      position.x += velocity.x * drag.x + wind.x * sail.x + drift.x;
      position.y += velocity.y * drag.y + wind.y * sail.y + drift.y;
    }
  }

  @Override
  public void create(int count) {
    if (entities.length != count) {
      entities = new int[count];
    }
    for (int i = 0; i < count; i++) {
      int entity = world.create(moving);
      first.get(entity).set(i, 0);
      second.get(entity).set(1, 2);
      entities[i] = entity;
    }
    world.process();
  }

  @Override
  public void swap(int a, int b) {
    int held = entities[a];
    entities[a] = entities[b];
    entities[b] = held;
  }

  @Override
  public void add() {
    for (int entity : entities) {
      third.create(entity).set(1, 2);
    }
    world.process();
  }

  @Override
  public void remove() {
    for (int entity : entities) {
      third.remove(entity);
    }
    world.process();
  }

  @Override
  public void destroy() {
    for (int entity : entities) {
      world.delete(entity);
    }
    world.process();
  }

  @Override
  public double sum() {
    return ids().mapToDouble(entity -> first.get(entity).sum()).sum();
  }

  @Override
  public int countThird() {
    return (int) ids().filter(third::has).count();
  }

  @Override
  public void close() {
    world.dispose();
  }

  private IntStream ids() {
    return Arrays.stream(placed.getEntities().getData(), 0, placed.getEntities().size());
  }

  private Archetype archetype(List<? extends ComponentMapper<?>> mappers) {
    var builder = new ArchetypeBuilder();
    mappers.forEach(mapper -> builder.add(typeOf(mapper)));
    return builder.build(world);
  }

  private static Class<? extends Component> typeOf(ComponentMapper<?> mapper) {
    return mapper.getType().getType();
  }
}
