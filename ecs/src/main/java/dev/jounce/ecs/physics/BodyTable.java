package dev.jounce.ecs.physics;

import dev.jounce.BodyDef;
import dev.jounce.CapacityException;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.ecs.entity.Prefab;
import dev.jounce.ecs.failure.Failures;
import dev.jounce.ecs.job.MultiMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Each entity's rigid body, and the entities whose {@link Body} has changed since the last sync.
 */
final class BodyTable {
  private final EntityManager world;
  private final World physics;
  private final Vector3d position = new Vector3d();
  private final Quaternionf turn = new Quaternionf();

  /** By entity index. */
  private final MultiMap changed;

  private @Nullable RigidBody[] bodies = new RigidBody[0];
  private long[] owners = new long[0];
  private @Nullable RuntimeException failure;

  BodyTable(EntityManager world, World physics) {
    this.world = world;
    this.physics = physics;
    changed = new MultiMap(world.jobs());
  }

  void noteChange(long entity) {
    changed.add(Entities.index(entity), entity);
  }

  /** Whether a user id is an entity that was given a body here. */
  boolean owns(long entity) {
    int index = Entities.index(entity);
    return index >= 0
        && index < owners.length
        && owners[index] == entity
        && entity != Entities.NONE;
  }

  /** A bound on the indices of the entities that have bodies. */
  int indices() {
    return owners.length;
  }

  @Nullable RigidBody find(long entity) {
    RigidBody body = owns(entity) ? bodies[Entities.index(entity)] : null;
    return body != null && body.isValid() ? body : null;
  }

  /** Removes the bodies of changed entities, and adds the new ones in one batch. */
  void sync() {
    if (changed.size() == 0) {
      return;
    }
    var entities = new ArrayList<Long>();
    var definitions = new ArrayList<BodyDef>();
    for (int entry = 0; entry < changed.size(); entry++) {
      long entity = changed.value(entry);
      remove(entity);
      if (changed.next(entry) < 0 && wantsBody(entity)) {
        try {
          definitions.add(define(entity));
          entities.add(entity);
        } catch (IllegalArgumentException e) {
          fail(entity, "gets no body", e);
        }
      }
    }
    changed.clear();
    create(entities, definitions);
  }

  /** Keeps an entity's fault for {@link #throwFailure}, so that the other entities go on. */
  void fail(long entity, String what, RuntimeException cause) {
    if (failure == null) {
      String message = Entities.toString(entity) + " " + what + ": " + cause.getMessage();
      failure = new IllegalStateException(message, cause);
    }
  }

  void throwFailure() {
    RuntimeException first = failure;
    failure = null;
    Failures.throwIfAny(first);
  }

  private boolean wantsBody(long entity) {
    return world.exists(entity)
        && world.has(entity, Body.class)
        && !world.has(entity, Prefab.class);
  }

  private void remove(long entity) {
    RigidBody body = find(entity);
    if (body != null) {
      physics.remove(body);
    }
    if (owns(entity)) {
      bodies[Entities.index(entity)] = null;
      owners[Entities.index(entity)] = Entities.NONE;
    }
  }

  private BodyDef define(long entity) {
    Chunk chunk = world.chunkOf(entity);
    int row = world.rowOf(entity);
    BodyDef definition = chunk.get(row, Body.class).definition().userId(entity);
    if (chunk.has(Transform.class)) {
      PoseFields.TRANSFORM.read(chunk, row, position, turn);
      definition.at(position).rotation(turn);
      // Interpolation starts from here, and needs a unit quaternion.
      PoseFields.TRANSFORM.write(chunk, row, position, turn.normalize());
      if (chunk.has(Interpolated.class)) {
        PoseFields.INTERPOLATED.write(chunk, row, position, turn);
      }
    }
    if (chunk.has(InitialVelocity.class)) {
      InitialVelocity velocity = chunk.get(row, InitialVelocity.class);
      definition.linearVelocity(velocity.x(), velocity.y(), velocity.z());
      definition.angularVelocity(velocity.spinX(), velocity.spinY(), velocity.spinZ());
    }
    return definition;
  }

  private void create(List<Long> entities, List<BodyDef> definitions) {
    try {
      physics.createBodies(definitions).forEach(this::adopt);
    } catch (IllegalArgumentException | CapacityException batchFailed) {
      // A batch is all or none, so find out which it was.
      for (int i = 0; i < entities.size(); i++) {
        try {
          adopt(physics.createBody(definitions.get(i)));
        } catch (IllegalArgumentException | CapacityException e) {
          fail(entities.get(i), "gets no body", e);
        }
      }
    }
  }

  private void adopt(RigidBody body) {
    long entity = body.userId();
    int index = Entities.index(entity);
    if (index >= bodies.length) {
      bodies = Arrays.copyOf(bodies, index + index / 2 + 1);
      owners = Arrays.copyOf(owners, bodies.length);
    }
    bodies[index] = body;
    owners[index] = entity;
  }
}
