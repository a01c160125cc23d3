package dev.jounce.ecs.physics;

import dev.jounce.MotionType;
import dev.jounce.RigidBody;
import dev.jounce.ecs.component.Field;
import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.ecs.entity.EntityQuery;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Hands kinematic targets and forces to their bodies. */
final class Drives {
  private static final Field.OfFloat FORCE = Field.ofFloat(Force.class, "x");
  private static final Field.OfFloat TORQUE = Field.ofFloat(Force.class, "torqueX");

  private final BodyTable bodies;
  private final EntityQuery targeted;
  private final EntityQuery pushed;
  private final Vector3d position = new Vector3d();
  private final Quaternionf turn = new Quaternionf();
  private final Vector3d currentPosition = new Vector3d();
  private final Quaternionf currentTurn = new Quaternionf();
  private final Vector3f load = new Vector3f();

  private interface Drive {
    void apply(RigidBody body, Chunk chunk, int row);
  }

  Drives(EntityManager world, BodyTable bodies) {
    this.bodies = bodies;
    targeted = world.query(Body.class, KinematicTarget.class);
    pushed = world.query(Body.class, Force.class);
  }

  void apply() {
    targeted.forEach(chunk -> each(chunk, "cannot follow its KinematicTarget", this::aim));
    pushed.forEach(chunk -> each(chunk, "cannot take its Force", this::push));
  }

  private void each(Chunk chunk, String fault, Drive drive) {
    for (int row = 0; row < chunk.size(); row++) {
      RigidBody body = bodies.find(chunk.entity(row));
      try {
        if (body != null) {
          drive.apply(body, chunk, row);
        }
      } catch (IllegalArgumentException | IllegalStateException e) {
        bodies.fail(chunk.entity(row), fault, e);
      }
    }
  }

  /** A body that is there already is left alone, so that it and what it carries can sleep. */
  private void aim(RigidBody body, Chunk chunk, int row) {
    PoseFields.TARGET.read(chunk, row, position, turn);
    boolean there =
        body.position(currentPosition).distance(position) < 1e-6
            && body.orientation(currentTurn).equals(turn, 1e-6f);
    if (!there || body.motionType() != MotionType.KINEMATIC) {
      body.moveTo(position, turn);
    }
  }

  private void push(RigidBody body, Chunk chunk, int row) {
    if (!chunk.get(row, FORCE, load).equals(0, 0, 0)) {
      body.applyForce(load);
    }
    if (!chunk.get(row, TORQUE, load).equals(0, 0, 0)) {
      body.applyTorque(load);
    }
  }
}
