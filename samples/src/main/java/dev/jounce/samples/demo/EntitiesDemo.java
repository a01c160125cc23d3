package dev.jounce.samples.demo;

import dev.jounce.World;
import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.physics.Body;
import dev.jounce.ecs.physics.InitialVelocity;
import dev.jounce.ecs.physics.PhysicsSystem;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.shape.Box;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A fountain of entities with bodies. One system makes them and destroys the oldest. */
final class EntitiesDemo implements Demo {
  private final EcsWorld entities = new EcsWorld();
  private final PhysicsSystem physics = entities.addSystem(new PhysicsSystem());

  private final class Fountain extends EcsSystem {
    private final Body drop = Body.dynamic(new Box(0.15f, 0.15f, 0.15f));
    private final Deque<Long> drops = new ArrayDeque<>();
    private double angle;

    @Override
    protected void onUpdate() {
      angle += 2.4;
      float x = (float) Math.sin(angle);
      float z = (float) Math.cos(angle);
      drops.add(
          entities.create(
              Transform.at(0.5 * x, 0.5, 0.5 * z),
              drop,
              new InitialVelocity(1.5f * x, 10, 1.5f * z, 0, 0, 3)));
      if (drops.size() > 600) {
        entities.destroy(drops.remove());
      }
    }
  }

  EntitiesDemo() {
    entities.create(Transform.at(0, -0.5, 0), Body.fixed(new Box(9, 0.5f, 9)));
    entities.addSystem(new Fountain());
  }

  @Override
  public Optional<World> physics() {
    return Optional.of(physics.physics());
  }

  @Override
  public void step(Controls controls) {
    entities.update(STEP);
  }

  @Override
  public String caption() {
    return "Each cube is an entity, which a system creates and later destroys";
  }

  @Override
  public Viewpoint viewpoint() {
    return Viewpoint.above(2, 14);
  }

  @Override
  public void close() {
    entities.close();
  }
}
