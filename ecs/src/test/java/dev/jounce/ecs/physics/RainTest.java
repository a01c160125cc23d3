package dev.jounce.ecs.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.Backend;
import dev.jounce.BodySpan;
import dev.jounce.World;
import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.UpdateAfter;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.entity.Commands;
import dev.jounce.ecs.entity.EntityQuery;
import dev.jounce.ecs.entity.ParallelWriter;
import dev.jounce.ecs.entity.Prefab;
import dev.jounce.ecs.standard.FixedStepGroup;
import dev.jounce.ecs.standard.InitializationGroup;
import dev.jounce.ecs.standard.Playbacks;
import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The whole chain: spawning in a job, physics, reading spans in a job, destroying on events. */
class RainTest {
  private static final int DROPS = 10_000;

  record Brittle() {}

  @UpdateInGroup(InitializationGroup.class)
  static final class Spawner extends EcsSystem {
    @Override
    protected void onUpdate() {
      long prefab = world().create(Prefab.class, Transform.class, Body.dynamic(new Sphere(0.4f)));
      ParallelWriter writer =
          world().singleton(Playbacks.EndInitialization.class).createBuffer().parallelWriter();
      schedule(
          DROPS,
          64,
          i -> {
            Commands commands = writer.at(i);
            long drop = commands.instantiate(prefab);
            int column = i / 2;
            double y = 0.42 + i % 2 * 0.83 + i % 7 * 0.004;
            commands.set(drop, Transform.at(column % 70 + i % 2 * 0.1, y, column / 70));
            if (i % 4 == 0) {
              commands.add(drop, Brittle.class);
            }
          });
      setEnabled(false);
    }
  }

  @UpdateInGroup(FixedStepGroup.class)
  @UpdateAfter(PhysicsSystem.class)
  static final class Watcher extends EcsSystem {
    final AtomicLong digest = new AtomicLong();
    final AtomicInteger mismatches = new AtomicInteger();

    @Override
    protected void onCreate() {
      reads(Transform.class);
    }

    @Override
    protected void onUpdate() {
      PhysicsData data = world().singleton(PhysicsData.class);
      BodySpan awake = data.activeBodies();
      schedule(
          awake.size(),
          256,
          i -> {
            double y = awake.position(i, new Vector3d()).y;
            digest.addAndGet(awake.userId(i) * Double.doubleToLongBits(y));
            mismatches.addAndGet(y == world().get(awake.userId(i), Transform.Y) ? 0 : 1);
          });
      EntityPairs begun = data.lastStep().contactsBegun();
      ParallelWriter writer =
          world().singleton(Playbacks.EndFixedStep.class).createBuffer().parallelWriter();
      schedule(
          begun.size(),
          32,
          i -> {
            for (long entity : new long[] {begun.first(i), begun.second(i)}) {
              if (world().has(entity, Brittle.class)) {
                writer.at(i).destroy(entity);
              }
            }
          });
    }
  }

  @Test
  void tenThousandDropsEndWithTheSameBitsOnAnyThreads() {
    List<Object> alone = rain(1);
    assertEquals(alone, rain(2));
    assertEquals(alone, rain(5));
  }

  private static List<Object> rain(int threads) {
    try (EcsWorld world = EcsWorld.builder().threads(threads).build()) {
      PhysicsSystem system =
          world.addSystem(
              new PhysicsSystem(World.builder().threads(threads).backend(Backend.SCALAR)));
      world.create(Transform.at(0, -1, 0), Body.fixed(new Box(100, 1, 100)));
      world.addSystem(Spawner.class);
      Watcher watcher = world.addSystem(new Watcher());
      for (int frame = 0; frame < 12; frame++) {
        world.update(1 / 60f);
      }
      EntityQuery left = world.query(Body.class);
      assertEquals(1 + DROPS * 3 / 4, left.count());
      assertEquals(left.count(), system.physics().rawData().bodies().size());
      assertEquals(0, watcher.mismatches.get());
      return List.of(
          system.physics().stateHash(),
          watcher.digest.get(),
          Arrays.hashCode(left.toEntities()),
          left.toList(Transform.class).hashCode());
    }
  }
}
