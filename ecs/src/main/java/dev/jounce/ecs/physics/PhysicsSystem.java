package dev.jounce.ecs.physics;

import static java.util.Objects.requireNonNull;

import dev.jounce.BodyDef;
import dev.jounce.MotionType;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.job.Jobs;
import dev.jounce.ecs.standard.FixedStepGroup;
import java.util.function.LongConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Owns a physics {@link World} and steps it in the fixed-step group.
 *
 * <p>Each update waits for the jobs that read {@link PhysicsData}, creates and removes the bodies
 * whose {@link Body} has come or gone, applies each {@link KinematicTarget} and {@link Force},
 * steps, and writes the {@link Transform} of each awake body. If the engine refuses one entity, the
 * step still happens, and then the update throws, naming that entity.
 */
@UpdateInGroup(FixedStepGroup.class)
public final class PhysicsSystem extends EcsSystem {
  private record Bridge(
      World physics, PhysicsData data, BodyTable bodies, Drives drives, Poses poses) {}

  private final WorldBuilder settings;

  private final LongConsumer observer = this::noteChange;
  private @Nullable Bridge bridge;

  /** Uses the engine's default settings. */
  public PhysicsSystem() {
    this(World.builder());
  }

  /** Builds the physics world from these settings when the system is added. */
  public PhysicsSystem(WorldBuilder settings) {
    this.settings = requireNonNull(settings, "settings");
  }

  /**
   * Returns the physics world, for queries, joints and settings, once no job reads it and it has
   * every entity's body. Do not step or close it, or change those bodies' user ids.
   */
  public World physics() {
    return synced().physics;
  }

  /**
   * Returns an entity's body, on the same terms as {@link #physics}.
   *
   * @throws IllegalArgumentException if it has none
   */
  public RigidBody body(long entity) {
    RigidBody body = synced().bodies.find(entity);
    if (body == null) {
      bridge().bodies.throwFailure();
      throw new IllegalArgumentException(Entities.toString(entity) + " has no body");
    }
    return body;
  }

  /** Puts an entity's body and its transforms somewhere else, passing through nothing. */
  public void teleport(long entity, Transform pose) {
    RigidBody body = body(entity);
    var turn = new Quaternionf(pose.qx(), pose.qy(), pose.qz(), pose.qw());
    // A definition checks both halves before either is set.
    BodyDef.of(MotionType.STATIC)
        .at(pose.x(), pose.y(), pose.z())
        .rotation(PoseFields.orUnturned(turn));
    body.setPosition(pose.x(), pose.y(), pose.z());
    body.setOrientation(turn);
    if (world().has(entity, Transform.class)) {
      world().set(entity, Transform.of(body.position(new Vector3d()), body.orientation(turn)));
    }
    bridge().poses.rest(entity);
  }

  @Override
  protected void onCreate() {
    reads(Body.class, InitialVelocity.class, KinematicTarget.class, Force.class);
    writes(PhysicsData.class, Transform.class, Interpolated.class);
    EcsWorld world = world();
    World physics = settings.build();
    var bodies = new BodyTable(world, physics);
    bridge =
        new Bridge(
            physics,
            new PhysicsData(physics.rawData()),
            bodies,
            new Drives(world, bodies),
            new Poses(world, bodies));
    publish(bridge.data);
    world.addSystem(new InterpolationSystem(bridge.poses));
    world.addObserver(Body.class, observer);
    world.query(Body.class).forEachEntity(observer);
  }

  @Override
  protected void onFrameStart() {
    dependency().settle();
    bridge().data.thisFrame().clear();
  }

  @Override
  protected void onUpdate() {
    Bridge parts = synced();
    parts.drives.apply();
    if (time().delta() > 0) {
      step(parts);
    }
    parts.bodies.throwFailure();
  }

  @Override
  protected void onDestroy() {

    world().removeObserver(observer);
    if (world().hasSystem(InterpolationSystem.class)) {
      world().removeSystem(world().system(InterpolationSystem.class));
    }
    bridge().physics.close();
    bridge = null;
  }

  private void step(Bridge parts) {
    try {
      parts.physics.step(time().delta());
    } finally {
      // A step whose callback throws has still moved the bodies.
      parts.poses.copy(parts.data.activeBodies());
      parts.data.lastStep().refill(parts.physics.events(), parts.data.thisFrame());
    }
  }

  private void noteChange(long entity) {
    bridge().bodies.noteChange(entity);
  }

  private Bridge synced() {
    if (Jobs.inJob()) {
      throw new IllegalStateException("a job cannot use the physics world: read PhysicsData");
    }
    dependency().settle();
    bridge().bodies.sync();
    return bridge();
  }

  private Bridge bridge() {
    if (bridge == null) {
      throw new IllegalStateException("the physics system is in no world");
    }
    return bridge;
  }
}
