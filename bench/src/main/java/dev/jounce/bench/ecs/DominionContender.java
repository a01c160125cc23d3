package dev.jounce.bench.ecs;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;

/** Dominion, with its plain calls or its prepared compositions, and iteration without entities. */
final class DominionContender implements Contender {
  static class Pair {
    float x = 1;
    float y = 2;
  }

  static final class Position extends Pair {
    Position(float x) {
      this.x = x;
      y = 0;
    }
  }

  static final class Velocity extends Pair {}

  static final class Drag extends Pair {}

  static final class Wind extends Pair {}

  static final class Sail extends Pair {}

  static final class Drift extends Pair {}

  static {
    System.setProperty("dominion.show-banner", "false");
  }

  private final Dominion world = Dominion.create();
  private final Composition.Of2<Position, Velocity> moving =
      world.composition().of(Position.class, Velocity.class);
  private final Composition.ByAdding1AndRemoving<Drag> adding =
      world.composition().byAdding1AndRemoving(Drag.class);
  private final Composition.ByRemoving removing = world.composition().byRemoving(Drag.class);
  private final boolean prepared;
  private Entity[] entities = {};

  DominionContender(boolean prepared) {
    this.prepared = prepared;
  }

  @Override
  public void populate(int count, int components) {
    for (int i = 0; i < count; i++) {
      switch (components) {
        case 1 -> world.createEntity(new Position(0));
        case 2 -> world.createEntity(new Position(0), new Velocity());
        default ->
            world.createEntity(
                new Position(0), new Velocity(), new Drag(), new Wind(), new Sail(), new Drift());
      }
    }
  }

  @Override
  public void iterateOne() {
    for (Position position : world.findCompositionsWith(Position.class)) {
      position.x += DELTA;
      position.y += DELTA;
    }
  }

  @Override
  public void iterateTwo() {
    for (var found : world.findCompositionsWith(Position.class, Velocity.class)) {
      found.comp1().x += found.comp2().x * DELTA;
      found.comp1().y += found.comp2().y * DELTA;
    }
  }

  @Override
  public void iterateSix() {
    for (var f :
        world.findCompositionsWith(
            Position.class, Velocity.class, Drag.class, Wind.class, Sail.class, Drift.class)) {
      f.comp1().x += f.comp2().x * f.comp3().x + f.comp4().x * f.comp5().x + f.comp6().x;
      f.comp1().y += f.comp2().y * f.comp3().y + f.comp4().y * f.comp5().y + f.comp6().y;
    }
  }

  @Override
  public void create(int count) {
    if (entities.length != count) {
      entities = new Entity[count];
    }
    for (int i = 0; i < count; i++) {
      entities[i] =
          prepared
              ? world.createPreparedEntity(moving.withValue(new Position(i), new Velocity()))
              : world.createEntity(new Position(i), new Velocity());
    }
  }

  @Override
  public void swap(int a, int b) {
    Entity held = entities[a];
    entities[a] = entities[b];
    entities[b] = held;
  }

  @Override
  public void add() {
    for (Entity entity : entities) {
      if (prepared) {
        world.modifyEntity(adding.withValue(entity, new Drag()));
      } else {
        entity.add(new Drag());
      }
    }
  }

  @Override
  public void remove() {
    for (Entity entity : entities) {
      if (prepared) {
        world.modifyEntity(removing.withValue(entity));
      } else {
        entity.removeType(Drag.class);
      }
    }
  }

  @Override
  public void destroy() {
    for (Entity entity : entities) {
      world.deleteEntity(entity);
    }
  }

  @Override
  public double sum() {
    return world.findCompositionsWith(Position.class).stream()
        .mapToDouble(p -> (double) p.x + p.y)
        .sum();
  }

  @Override
  public int countThird() {
    return (int) world.findCompositionsWith(Drag.class).stream().count();
  }

  @Override
  public void close() {
    world.close();
  }
}
