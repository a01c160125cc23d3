package dev.jounce.ecs;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.component.BufferElement;
import dev.jounce.ecs.component.Entity;
import dev.jounce.ecs.component.Field;
import dev.jounce.ecs.component.ObjectComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;

/** A world for each test, and the components that tests share. */
public abstract class WorldFixture {
  public record Position(float x, float y) {}

  public record Health(int points) {}

  public record Frozen() {}

  public record Aim(@Entity long at) {}

  public record Stop(int number, @Entity long place) implements BufferElement {}

  public record Name(String text) implements ObjectComponent {}

  public static final Field.OfFloat X = Field.ofFloat(Position.class, "x");
  public static final Field.OfInt POINTS = Field.ofInt(Health.class, "points");
  public static final Field.OfLong AT = Field.ofLong(Aim.class, "at");
  public static final float FRAME = 1 / 60f;

  protected final EcsWorld world = EcsWorld.builder().threads(3).build();

  /** What systems have done, in order. It lives in the world, where any system can find it. */
  public static final class Diary {
    public final List<String> lines = new ArrayList<>();
  }

  /** A system that writes its name in the diary. */
  public abstract static class Writer extends EcsSystem {
    @Override
    protected void onUpdate() {
      world().singleton(Diary.class).lines.add(toString());
    }
  }

  protected final List<String> diary() {
    if (!world.hasSingleton(Diary.class)) {
      world.setSingleton(new Diary());
    }
    return world.singleton(Diary.class).lines;
  }

  protected final void populate(int count) {
    for (int i = 0; i < count; i++) {
      world.create(new Health(i));
    }
  }

  /** Waits, in a job, for something that the test expects to happen soon. */
  public static void await(CountDownLatch latch) {
    try {
      assertTrue(latch.await(2, TimeUnit.MINUTES));
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  @AfterEach
  void closeWorld() {
    world.close();
  }
}
