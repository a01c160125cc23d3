package dev.jounce.ecs.physics;

import dev.jounce.World;
import dev.jounce.ecs.WorldFixture;
import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import java.util.List;
import java.util.stream.IntStream;

/** A world with physics and a floor whose top is at y = 0. */
abstract class PhysicsFixture extends WorldFixture {
  static final Body BALL = Body.dynamic(new Sphere(0.5f));

  final PhysicsSystem physics = world.addSystem(new PhysicsSystem(World.builder().threads(1)));
  final PhysicsData data = world.singleton(PhysicsData.class);
  final long floor = world.create(Transform.at(0, -1, 0), Body.fixed(new Box(50, 1, 50)));

  void run(int frames) {
    IntStream.range(0, frames).forEach(frame -> world.update(FRAME));
  }

  double height(long entity) {
    return world.get(entity, Transform.Y);
  }

  static List<List<Long>> pairs(EntityPairs events) {
    return IntStream.range(0, events.size())
        .mapToObj(i -> List.of(events.first(i), events.second(i)))
        .toList();
  }
}
