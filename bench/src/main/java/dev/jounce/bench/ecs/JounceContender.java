package dev.jounce.bench.ecs;

import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.component.Field;
import dev.jounce.ecs.entity.EntityQuery;
import java.util.Arrays;

/** Jounce, through the calls that its guide teaches. */
final class JounceContender implements Contender {
  record Position(float x, float y) {}

  record Velocity(float x, float y) {}

  record Drag(float x, float y) {}

  record Wind(float x, float y) {}

  record Sail(float x, float y) {}

  record Drift(float x, float y) {}

  private static final Field.OfFloat X = Field.ofFloat(Position.class, "x");
  private static final Field.OfFloat Y = Field.ofFloat(Position.class, "y");
  private static final Field.OfFloat SPEED_X = Field.ofFloat(Velocity.class, "x");
  private static final Field.OfFloat SPEED_Y = Field.ofFloat(Velocity.class, "y");
  private static final Field.OfFloat DRAG_X = Field.ofFloat(Drag.class, "x");
  private static final Field.OfFloat DRAG_Y = Field.ofFloat(Drag.class, "y");
  private static final Field.OfFloat WIND_X = Field.ofFloat(Wind.class, "x");
  private static final Field.OfFloat WIND_Y = Field.ofFloat(Wind.class, "y");
  private static final Field.OfFloat SAIL_X = Field.ofFloat(Sail.class, "x");
  private static final Field.OfFloat SAIL_Y = Field.ofFloat(Sail.class, "y");
  private static final Field.OfFloat DRIFT_X = Field.ofFloat(Drift.class, "x");
  private static final Field.OfFloat DRIFT_Y = Field.ofFloat(Drift.class, "y");

  private final EcsWorld world = new EcsWorld();
  private final EntityQuery one = world.query(Position.class);
  private final EntityQuery two = one.all(Velocity.class);
  private final EntityQuery six = two.all(Drag.class, Wind.class, Sail.class, Drift.class);
  private long[] entities = {};

  @Override
  public void populate(int count, int components) {
    Object[] all = {
      new Position(0, 0),
      new Velocity(1, 2),
      new Drag(1, 2),
      new Wind(1, 2),
      new Sail(1, 2),
      new Drift(1, 2)
    };
    for (int i = 0; i < count; i++) {
      world.create(Arrays.copyOf(all, components));
    }
  }

  @Override
  public void iterateOne() {
    one.forEach(
        chunk -> {
          for (int row = 0; row < chunk.size(); row++) {
            chunk.set(row, X, chunk.get(row, X) + DELTA);
            chunk.set(row, Y, chunk.get(row, Y) + DELTA);
          }
        });
  }

  @Override
  public void iterateTwo() {
    two.forEach(
        chunk -> {
          for (int row = 0; row < chunk.size(); row++) {
            chunk.set(row, X, chunk.get(row, X) + chunk.get(row, SPEED_X) * DELTA);
            chunk.set(row, Y, chunk.get(row, Y) + chunk.get(row, SPEED_Y) * DELTA);
          }
        });
  }

  @Override
  public void iterateSix() {
    six.forEach(
        chunk -> {
          for (int row = 0; row < chunk.size(); row++) {
            float x =
                chunk.get(row, SPEED_X) * chunk.get(row, DRAG_X)
                    + chunk.get(row, WIND_X) * chunk.get(row, SAIL_X)
                    + chunk.get(row, DRIFT_X);
            float y =
                chunk.get(row, SPEED_Y) * chunk.get(row, DRAG_Y)
                    + chunk.get(row, WIND_Y) * chunk.get(row, SAIL_Y)
                    + chunk.get(row, DRIFT_Y);
            chunk.set(row, X, chunk.get(row, X) + x);
            chunk.set(row, Y, chunk.get(row, Y) + y);
          }
        });
  }

  @Override
  public void create(int count) {
    if (entities.length != count) {
      entities = new long[count];
    }
    for (int i = 0; i < count; i++) {
      entities[i] = world.create(new Position(i, 0), new Velocity(1, 2));
    }
  }

  @Override
  public void swap(int a, int b) {
    long held = entities[a];
    entities[a] = entities[b];
    entities[b] = held;
  }

  @Override
  public void add() {
    for (long entity : entities) {
      world.add(entity, new Drag(1, 2));
    }
    finish();
  }

  @Override
  public void remove() {
    for (long entity : entities) {
      world.remove(entity, Drag.class);
    }
    finish();
  }

  @Override
  public void destroy() {
    for (long entity : entities) {
      world.destroy(entity);
    }
    finish();
  }

  @Override
  public double sum() {
    return one.toList(Position.class).stream().mapToDouble(p -> (double) p.x + p.y).sum();
  }

  @Override
  public int countThird() {
    return world.query(Drag.class).count();
  }

  @Override
  public void close() {
    world.close();
  }

  /** Any read completes the changes that the world has batched, so that they are timed too. */
  private void finish() {
    one.isEmpty();
  }
}
