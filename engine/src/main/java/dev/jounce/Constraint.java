package dev.jounce;

import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.table.RecordTable;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A joint in a {@link World}. Once it or one of its bodies is removed, or the world closed, all but
 * {@link #isValid}, {@link #userData} and the two bodies throw {@link IllegalStateException}.
 */
public final class Constraint {
  private final World world;
  private final RecordTable table;
  private final int id;
  private final RigidBody first;
  private final RigidBody second;
  private @Nullable Object userData;
  private @Nullable Handle handle;

  Constraint(World world, int id, RigidBody first, RigidBody second) {
    this.world = world;
    this.table = world.read().records.constraints();
    this.id = id;
    this.first = first;
    this.second = second;
  }

  /** Returns whether the joint is still in an open world. */
  public boolean isValid() {
    return !world.isClosed() && world.constraints.holds(id, this);
  }

  /** Returns the id of the joint's record. A later joint may have it after removal. */
  public int id() {
    world.read();
    if (!world.constraints.holds(id, this)) {
      throw new IllegalStateException("the constraint has been removed");
    }
    return id;
  }

  /**
   * Returns the way to the joint's {@code ConstraintData}. The record's body B is always dynamic,
   * so it names the bodies the other way round if the second is not.
   */
  public Handle handle() {
    id();
    if (handle == null) {
      handle = new Handle(table, this::id);
    }
    return handle;
  }

  /** Returns the first body of the joint's definition. */
  public RigidBody firstBody() {
    return first;
  }

  /** Returns the second body of the joint's definition. */
  public RigidBody secondBody() {
    return second;
  }

  /** Gets where the first body holds the joint, in the world, in metres. */
  public Vector3d firstAnchor(Vector3d dest) {
    return anchor(first, dest);
  }

  /** Gets where the second body holds the joint, in the world, in metres. */
  public Vector3d secondAnchor(Vector3d dest) {
    return anchor(second, dest);
  }

  /** Returns the game's object for this joint, or null. */
  public @Nullable Object userData() {
    return userData;
  }

  /** Sets the game's object for this joint. */
  public void setUserData(@Nullable Object userData) {
    id();
    this.userData = userData;
  }

  @Override
  public String toString() {
    return "Constraint " + id;
  }

  boolean belongsTo(World other) {
    return world.equals(other);
  }

  private Vector3d anchor(RigidBody body, Vector3d dest) {
    long start = table.start(id());
    boolean isA = table.getInt(start + ConstraintData.bodyA$offset()) == body.id();
    long field = isA ? ConstraintData.anchorA$offset() : ConstraintData.anchorB$offset();
    return body.toWorld(Vectors.readFloats(table, start + field, dest), dest);
  }
}
