package dev.jounce;

import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.ConstraintData;
import org.joml.Vector3f;

/** A run of {@code ConstraintData} records. */
public final class ConstraintSpan extends RecordSpan {
  ConstraintSpan(World world, Part part) {
    super(world, world.read().records.constraints(), part);
  }

  /** Returns the joint that a record belongs to. */
  public Constraint constraint(int index) {
    return world.constraints.get(id(index));
  }

  /** Returns a record's body A, which is the static or kinematic one if there is one. */
  public RigidBody bodyA(int index) {
    return bodyAt(index, ConstraintData.bodyA$offset());
  }

  /** Returns a record's body B, which is dynamic. */
  public RigidBody bodyB(int index) {
    return bodyAt(index, ConstraintData.bodyB$offset());
  }

  /** Gets the joint's point in body A's frame, in metres. */
  public Vector3f localAnchorA(int index, Vector3f dest) {
    return Vectors.read(table, at(index, ConstraintData.anchorA$offset()), dest);
  }

  /** Gets the joint's point in body B's frame, in metres. */
  public Vector3f localAnchorB(int index, Vector3f dest) {
    return Vectors.read(table, at(index, ConstraintData.anchorB$offset()), dest);
  }

  /** Gets the impulse on body B in the last substep, in N·s. */
  public Vector3f substepImpulse(int index, Vector3f dest) {
    return Vectors.read(table, at(index, ConstraintData.impulse$offset()), dest);
  }
}
