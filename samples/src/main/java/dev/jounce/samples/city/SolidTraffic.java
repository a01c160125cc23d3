package dev.jounce.samples.city;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.ecs.entity.EntityQuery;
import dev.jounce.ecs.entity.ParallelWriter;
import dev.jounce.ecs.physics.Body;
import dev.jounce.ecs.physics.KinematicTarget;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.ecs.standard.InitializationGroup;
import dev.jounce.ecs.standard.Playbacks;
import dev.jounce.samples.traffic.Pathing;
import org.joml.Vector3d;

/** Gives a kinematic body to the cars near the player, so that only those cost any physics. */
@UpdateInGroup(InitializationGroup.class)
final class SolidTraffic extends EcsSystem {
  /** Farther than the two can close in the longest frame. */
  private static final double NEAR = 60;

  private static final double FAR = 80;
  private static final Body BODY = Body.kinematic(Car.HULL);

  private final long player;
  private final EntityQuery cars;

  SolidTraffic(EntityManager world, long player) {
    this.player = player;
    cars = world.query(Pathing.class, Transform.class);
  }

  @Override
  protected void onCreate() {
    reads(Pathing.class, Transform.class);
    writes(KinematicTarget.class);
  }

  @Override
  protected void onUpdate() {
    Transform centre = world().get(player, Transform.class);
    ParallelWriter writer =
        world().singleton(Playbacks.EndInitialization.class).createBuffer().parallelWriter();
    schedule(cars, (chunk, first) -> update(chunk, first, centre, writer));
  }

  private static void update(Chunk chunk, int first, Transform centre, ParallelWriter writer) {
    boolean solid = chunk.has(Body.class);
    var position = new Vector3d();
    for (int row = 0; row < chunk.size(); row++) {
      double squared =
          chunk.get(row, Transform.X, position).distanceSquared(centre.x(), centre.y(), centre.z());
      if (solid && squared > FAR * FAR) {
        writer.at(first + row).remove(chunk.entity(row), Body.class);
        writer.at(first + row).remove(chunk.entity(row), KinematicTarget.class);
      } else if (solid) {
        chunk.set(row, new KinematicTarget(chunk.get(row, Transform.class)));
      } else if (squared < NEAR * NEAR) {
        writer.at(first + row).add(chunk.entity(row), BODY);
        writer
            .at(first + row)
            .add(chunk.entity(row), new KinematicTarget(chunk.get(row, Transform.class)));
      }
    }
  }
}
