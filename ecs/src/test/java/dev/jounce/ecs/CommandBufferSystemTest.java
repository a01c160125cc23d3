package dev.jounce.ecs;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.entity.CommandBuffer;
import dev.jounce.ecs.entity.ParallelWriter;
import dev.jounce.ecs.job.JobHandle;
import dev.jounce.ecs.standard.Playbacks;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandBufferSystemTest extends WorldFixture {
  @UpdateAfter(Culler.class)
  static final class AfterCulling extends CommandBufferSystem {}

  static final class Culler extends EcsSystem {
    @Override
    protected void onUpdate() {
      ParallelWriter writer = world().singleton(AfterCulling.class).createBuffer().parallelWriter();
      schedule(
          query(Health.class),
          (chunk, first) -> {
            for (int row = 0; row < chunk.size(); row++) {
              if (chunk.get(row, POINTS) % 2 == 1) {
                writer.at(first + row).destroy(chunk.entity(row));
              }
            }
          });
    }
  }

  @UpdateAfter(AfterCulling.class)
  static final class Counter extends EcsSystem {
    int count;

    @Override
    protected void onUpdate() {
      count = query(Health.class).count();
    }
  }

  static final class Careless extends EcsSystem {
    @Override
    protected void onUpdate() {
      world()
          .singleton(Playbacks.EndSimulation.class)
          .createBuffer()
          .add(Entities.NONE, Frozen.class);
      world().singleton(Playbacks.EndSimulation.class).createBuffer().create(new Health(1));
    }
  }

  @Test
  void aUsersOwnBufferSystemCompletesTheJobsThatFetchedIt() {
    populate(20_000);
    Counter counter = world.addSystem(new Counter());
    world.addSystem(AfterCulling.class);
    world.addSystem(Culler.class);
    world.update(FRAME);
    assertEquals(10_000, counter.count);
  }

  @Test
  void buffersPlayInOrderOfCreationAfterTheirProducersAndAreThenClosed() {
    long entity = world.create(Stop.class);
    CommandBufferSystem system = world.system(Playbacks.BeginSimulation.class);
    CommandBuffer first = system.createBuffer();
    CommandBuffer second = system.createBuffer();
    second.append(entity, new Stop(2, 0));
    system.addProducer(
        world.jobs().schedule(JobHandle.NONE, () -> first.append(entity, new Stop(1, 0))));
    world.update(FRAME);
    world.update(FRAME);
    assertEquals(
        List.of(new Stop(1, 0), new Stop(2, 0)), world.buffer(entity, Stop.class).toList());
    assertRefused(IllegalStateException.class, "played back or closed", first::create);
  }

  @Test
  void itsBuffersCannotBePlayedOrClosedByHand() {
    CommandBuffer commands = world.singleton(Playbacks.BeginPresentation.class).createBuffer();
    commands.create();
    assertRefused(IllegalStateException.class, "by hand", commands::playback);
    assertRefused(IllegalStateException.class, "by hand", commands::close);
    world.update(FRAME);
    assertEquals(1, world.entityCount());
  }

  @Test
  void aFailingBufferNamesItsRecorderAndStopsNoOther() {
    world.addSystem(Careless.class);
    assertRefused(IllegalStateException.class, "recorded by Careless", () -> world.update(FRAME));
    assertEquals(1, world.query(Health.class).count());
  }
}
