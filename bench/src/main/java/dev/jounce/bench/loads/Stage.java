package dev.jounce.bench.loads;

import dev.jounce.Backend;
import dev.jounce.BodyDef;
import dev.jounce.ColliderDef;
import dev.jounce.MotionType;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.physics.PhysicsSystem;
import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A world on one thread, and places for N things in it: a square grid of 1 m cells. */
final class Stage implements AutoCloseable {
  static final float STEP = 1 / 60f;

  /** Half a metre across. */
  static final Box CRATE = new Box(0.25f, 0.25f, 0.25f);

  static final Sphere BALL = new Sphere(0.25f);
  static final Box TILE = new Box(0.5f, 0.25f, 0.5f);

  final World world;
  final int count;
  final int side;

  private @Nullable EcsWorld entities;

  Stage(int count) {
    this.count = count;
    side = (int) Math.ceil(Math.sqrt(count));
    world = settings().build();
  }

  /** Scalar kernels, since vector ones would arrive between the two sizes. */
  private WorldBuilder settings() {
    int room = 200 + 12 * count;
    return World.builder().threads(1).backend(Backend.SCALAR).capacity(room, 4 * room, room);
  }

  /** An entity world with physics of its own, which closes with the stage. */
  EcsWorld entities() {
    if (entities == null) {
      entities = new EcsWorld();
      entities.addSystem(new PhysicsSystem(settings()));
    }
    return entities;
  }

  Vector3d place(int index, double y) {
    return new Vector3d(
        index % side + 0.5 - side / 2.0, y, Math.floorDiv(index, side) + 0.5 - side / 2.0);
  }

  RigidBody add(BodyDef definition) {
    return world.createBody(definition);
  }

  /** A box under the whole grid, with its top at a height. */
  BodyDef slab(MotionType motion, double top) {
    Box box = new Box(side / 2f + 1, 0.25f, side / 2f + 1);
    return BodyDef.of(motion).add(ColliderDef.of(box)).at(0, top - 0.25, 0);
  }

  RigidBody addFloor() {
    return add(BodyDef.fixed(new Box(4f * side, 1, 4f * side)).at(0, -1, 0));
  }

  /** Puts a body in each cell. */
  List<RigidBody> fill(BodyDef definition, double y) {
    return each(i -> add(definition.at(place(i, y))));
  }

  /** One body with a collider in each cell. */
  BodyDef compound(MotionType motion, ColliderDef part, double y) {
    BodyDef body = BodyDef.of(motion).at(0, y, 0);
    for (int i = 0; i < count; i++) {
      body.add(part.at(new Vector3f().set(place(i, 0))));
    }
    return body;
  }

  <T> List<T> each(IntFunction<T> maker) {
    return IntStream.range(0, count).mapToObj(maker).toList();
  }

  void step(int steps) {
    for (int i = 0; i < steps; i++) {
      world.step(STEP);
    }
  }

  /** Steps until all is asleep, or for three seconds. */
  void settle() {
    for (int i = 0; i < 180 && (i == 0 || world.rawData().activeBodies().size() > 0); i++) {
      step(1);
    }
  }

  /** Twenty steps. */
  Runnable steps() {
    return steps(() -> {});
  }

  /** Twenty steps, each after an action. */
  Runnable steps(Runnable action) {
    return () -> {
      for (int i = 0; i < 20; i++) {
        action.run();
        step(1);
      }
    };
  }

  /** An edit, and the step that takes it in. */
  Runnable edit(Runnable action) {
    return () -> {
      action.run();
      step(1);
    };
  }

  @Override
  public void close() {
    world.close();
    if (entities != null) {
      entities.close();
    }
  }
}
