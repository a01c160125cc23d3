package dev.jounce.ecs.entity;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.WorldFixture;
import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.job.JobHandle;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class CommandBufferTest extends WorldFixture {
  private static final Class<IllegalArgumentException> BAD = IllegalArgumentException.class;

  @Test
  void aPlaceholderMeansSomethingOnlyInItsOwnBuffer() {
    CommandBuffer commands = world.commandBuffer();
    long placeholder = commands.create();
    assertTrue(Entities.index(placeholder) < 0);
    commands.add(placeholder, Health.class);
    assertEquals(0, world.entityCount());
    commands.playback();

    long real = world.query(Health.class).single();
    world.add(real, Aim.class);
    DynamicBuffer<Stop> stops = world.addBuffer(real, Stop.class);
    try (CommandBuffer other = world.commandBuffer()) {
      other.create();
      List<Executable> uses =
          List.of(
              () -> world.add(placeholder, Frozen.class),
              () -> world.exists(placeholder),
              () -> world.create(new Aim(placeholder)),
              () -> world.set(real, new Aim(placeholder)),
              () -> world.set(real, AT, placeholder),
              () -> stops.add(new Stop(0, placeholder)),
              () -> other.destroy(placeholder),
              () -> other.set(real, AT, placeholder),
              () -> other.add(real, new Aim(placeholder)),
              () -> other.setBuffer(real, Stop.class, List.of(new Stop(0, placeholder))));
      uses.forEach(use -> assertRefused(BAD, "only in the command buffer", use));
    }
  }

  @Test
  void placeholdersInRecordedComponentsBecomeTheNewEntities() {
    populate(3);
    CommandBuffer commands = world.commandBuffer();
    world.query(Health.class).forEachEntity(e -> commands.add(e, new Aim(commands.create())));
    commands.playback();
    long[] aimedAt = world.query(Aim.class).toList(Aim.class).stream().mapToLong(Aim::at).toArray();
    assertArrayEquals(world.query().none(Health.class).toEntities(), aimedAt);
    assertEquals(3, aimedAt.length);
  }

  @Test
  void aBufferPlaysOnceAndAClosedOneNever() {
    CommandBuffer played = world.commandBuffer();
    played.create();
    played.playback();
    CommandBuffer closed = world.commandBuffer();
    closed.create();
    closed.close();
    for (CommandBuffer commands : List.of(played, closed)) {
      assertRefused(IllegalStateException.class, "played back or closed", commands::playback);
      assertRefused(IllegalStateException.class, "played back or closed", commands::create);
    }
    assertEquals(1, world.entityCount());
  }

  @Test
  void sortKeysOrderCommandsBetweenThoseRecordedDirectly() {
    CommandBuffer commands = world.commandBuffer();
    long entity = commands.create(Stop.class);
    ParallelWriter writer = commands.parallelWriter();
    commands.append(entity, new Stop(9, entity));
    for (int key : new int[] {3, -1, 2}) {
      writer.at(key).append(entity, new Stop(key, entity));
    }
    commands.playback();
    List<Stop> stops = world.buffer(world.query().single(), Stop.class).toList();
    assertEquals(List.of(-1, 2, 3, 9), stops.stream().map(Stop::number).toList());
  }

  @Test
  void aPlaceholderCannotBeUsedBeforeItsSortKey() {
    CommandBuffer commands = world.commandBuffer();
    long late = commands.parallelWriter().at(2).create();
    commands.parallelWriter().at(1).add(late, Frozen.class);
    assertRefused(BAD, "lower sort key", commands::playback);
  }

  @Test
  void parallelRecordingGivesOneWorldOnAnyThreadsThoughKeysTie() {
    assertEquals(spawn(1), spawn(2));
    assertEquals(spawn(1), spawn(5));
  }

  private static List<String> spawn(int threads) {
    try (var manager = new EntityManager(threads)) {
      long prefab = manager.create(Prefab.class, Health.class, Aim.class);
      CommandBuffer commands = manager.commandBuffer();
      ParallelWriter writer = commands.parallelWriter();
      IntConsumer job =
          i -> {
            Commands own = writer.at(i % 7);
            long entity = own.instantiate(prefab);
            own.set(entity, POINTS, i);
            own.set(entity, AT, own.create());
          };
      manager.jobs().parallelFor(JobHandle.NONE, 3000, 5, job);
      manager.jobs().parallelFor(JobHandle.NONE, 1000, 3, i -> job.accept(-i));
      commands.playback();
      return LongStream.of(manager.query(Health.class).toEntities())
          .mapToObj(e -> e + " " + manager.get(e, POINTS) + " " + manager.get(e, AT))
          .toList();
    }
  }
}
