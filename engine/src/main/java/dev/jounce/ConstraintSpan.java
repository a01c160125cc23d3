package dev.jounce;

import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.Header;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A run of {@code ConstraintData} records. */
public final class ConstraintSpan extends RecordSpan {
  ConstraintSpan(World world, Part part) {
    super(world, world.read().records.constraints(), part);
  }

  /** Returns the joint that a record belongs to. */
  public Constraint constraint(int index) {
    return world.constraints.get(id(index));
  }

  /** Returns a record's body A, which is the immovable one if there is one; null for the world. */
  public @Nullable RigidBody bodyA(int index) {
    boolean toWorld =
        table.getInt(at(index, ConstraintData.bodyA$offset())) == Header.JOUNCE_WORLD();
    return toWorld ? null : bodyAt(index, ConstraintData.bodyA$offset());
  }

  /** Returns a record's body B, which is dynamic unless the joint is idle. */
  public RigidBody bodyB(int index) {
    return bodyAt(index, ConstraintData.bodyB$offset());
  }

  /** Gets the joint's point in body A's frame, in metres. */
  public Vector3f localAnchorA(int index, Vector3f dest) {
    return Vectors.read(table, at(index, ConstraintData.anchorA$offset()), Require.dest(dest));
  }

  /** Gets the joint's point in body B's frame, in metres. */
  public Vector3f localAnchorB(int index, Vector3f dest) {
    return Vectors.read(table, at(index, ConstraintData.anchorB$offset()), Require.dest(dest));
  }

  /** Gets the impulse on body B in the last substep, in N·s. */
  public Vector3f substepImpulse(int index, Vector3f dest) {
    return Vectors.read(table, at(index, ConstraintData.impulse$offset()), Require.dest(dest));
  }
}
