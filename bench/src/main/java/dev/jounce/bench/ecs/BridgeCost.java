package dev.jounce.bench.ecs;

import dev.jounce.World;
import dev.jounce.WorldBuilder;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.physics.Body;
import dev.jounce.ecs.physics.InitialVelocity;
import dev.jounce.ecs.physics.Interpolated;
import dev.jounce.ecs.physics.Part;
import dev.jounce.ecs.physics.PhysicsSystem;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.scene.Rotation;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneBody;
import dev.jounce.scene.SceneCollider;
import dev.jounce.scene.Vector;
import dev.jounce.shape.Shape;
import java.util.HashMap;
import java.util.List;

/** What a frame of the entity world takes beyond the physics step inside it. */
final class BridgeCost {
  private BridgeCost() {}

  /** Returns the whole frame's extra time over the scene's measured steps, in percent of them. */
  static double percent(Scene scene, int threads, boolean interpolated) {
    Scene.Capacity capacity = scene.capacity();
    Vector gravity = scene.gravity();
    WorldBuilder settings =
        World.builder()
            .threads(threads)
            .capacity(capacity.bodies(), capacity.contacts(), capacity.constraints())
            .gravity((float) gravity.x(), (float) gravity.y(), (float) gravity.z())
            .sleep(scene.sleep());
    try (var world = new EcsWorld()) {
      PhysicsSystem system = world.addSystem(new PhysicsSystem(settings));
      populate(world, scene, interpolated);
      World physics = system.physics();
      long frames = 0;
      long steps = 0;
      for (int step = -scene.warmupSteps(); step < scene.steps(); step++) {
        long start = System.nanoTime();
        world.update(Scene.TIME_STEP);
        if (step >= 0) {
          frames += System.nanoTime() - start;
          steps += physics.profile().totalNanos();
        }
      }
      return 100.0 * (frames - steps) / steps;
    }
  }

  private static void populate(EcsWorld world, Scene scene, boolean interpolated) {
    List<Shape> shapes = scene.shapes();
    var bodies = new HashMap<List<Object>, Body>();
    for (SceneBody body : scene.bodies()) {
      Vector at = body.pose().position();
      Rotation turn = body.pose().rotation();
      Vector speed = body.linearVelocity();
      Vector spin = body.angularVelocity();
      long entity =
          world.create(
              bodies.computeIfAbsent(
                  List.of(body.motion(), body.collider()),
                  _ -> component(body, shapes.get(body.collider().shape()))),
              new Transform(
                  at.x(),
                  at.y(),
                  at.z(),
                  (float) turn.x(),
                  (float) turn.y(),
                  (float) turn.z(),
                  (float) turn.w()),
              new InitialVelocity(
                  (float) speed.x(),
                  (float) speed.y(),
                  (float) speed.z(),
                  (float) spin.x(),
                  (float) spin.y(),
                  (float) spin.z()));
      if (interpolated) {
        world.add(entity, Interpolated.class);
      }
    }
  }

  private static Body component(SceneBody body, Shape shape) {
    SceneCollider collider = body.collider();
    return Body.of(
        body.motion(),
        Part.of(shape).withMaterials(collider.material()).withDensity(collider.density()));
  }
}
