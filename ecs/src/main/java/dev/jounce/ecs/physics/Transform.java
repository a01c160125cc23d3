package dev.jounce.ecs.physics;

import dev.jounce.ecs.component.Field;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;

/**
 * A position in metres and an orientation as a quaternion, where all zeroes mean unturned.
 *
 * <p>A body starts at its entity's transform, and from then on physics writes it. To move a body,
 * use {@link KinematicTarget} or {@link PhysicsSystem#teleport}.
 */
public record Transform(double x, double y, double z, float qx, float qy, float qz, float qw) {
  /** The position's X. A chunk reads or writes a whole vector from it. */
  public static final Field.OfDouble X = Field.ofDouble(Transform.class, "x");

  /** The position's Y. */
  public static final Field.OfDouble Y = Field.ofDouble(Transform.class, "y");

  /** The position's Z. */
  public static final Field.OfDouble Z = Field.ofDouble(Transform.class, "z");

  /** The orientation's X, and likewise the way to a whole quaternion. */
  public static final Field.OfFloat QX = Field.ofFloat(Transform.class, "qx");

  /** Returns an unturned transform. */
  public static Transform at(double x, double y, double z) {
    return new Transform(x, y, z, 0, 0, 0, 1);
  }

  /** Returns a transform from JOML's types. */
  public static Transform of(Vector3dc position, Quaternionfc turn) {
    return new Transform(
        position.x(), position.y(), position.z(), turn.x(), turn.y(), turn.z(), turn.w());
  }
}
