package dev.jounce;

import dev.jounce.shape.Shape;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where a joint is on one of its bodies: an anchor and axes, in the body's frame or else the
 * world's.
 */
record JointFrame(Vector3dc anchor, Quaternionfc axes, boolean local) {
  /** Checks and copies a frame in the world's. */
  static JointFrame of(
      String nameOfAnchor, Vector3dc anchor, String nameOfAxes, Quaternionfc axes) {
    Require.vector(nameOfAnchor, anchor, Require.MAX_COORDINATE);
    return new JointFrame(
        new Vector3d(anchor), Require.rotation(nameOfAxes, axes, new Quaternionf()), false);
  }

  static JointFrame of(String nameOfAnchor, Vector3dc anchor, Quaternionfc axes) {
    return of(nameOfAnchor, anchor, "axes", axes);
  }

  /** The axes whose X is a direction. */
  static Quaternionf along(String name, Vector3fc x) {
    Vector3d unit = unit(name, x);
    return along(unit, Math.abs(unit.z) < 0.9 ? new Vector3d(0, 0, 1) : new Vector3d(1, 0, 0));
  }

  /** The axes whose X is one direction, and whose Z is nearest to another. */
  static Quaternionf along(String nameOfX, Vector3fc x, String nameOfZ, Vector3fc z) {
    Vector3d unitX = unit(nameOfX, x);
    Vector3d unitZ = unit(nameOfZ, z);
    if (Math.abs(unitX.dot(unitZ)) > 0.02) {
      throw new IllegalArgumentException(nameOfX + " and " + nameOfZ + " must be at right angles");
    }
    return along(unitX, unitZ);
  }

  /** The same numbers, taken as being in a body's frame. */
  JointFrame asLocal() {
    return new JointFrame(anchor, axes, true);
  }

  /** This frame in a body's, as the body is now; the world's frame is itself. */
  JointFrame on(@Nullable RigidBody body) {
    if (body == null) {
      return this;
    }
    JointFrame frame =
        local ? this : seenFrom(body.position(new Vector3d()), body.orientation(new Quaternionf()));
    return frame.requireNear();
  }

  /** Checks a frame that is in a body's own. */
  JointFrame requireNear() {
    Require.vector("the anchor's offset from each body", anchor, Shape.MAX_SIZE);
    return this;
  }

  /** This frame in one that has the given pose. */
  JointFrame seenFrom(Vector3dc position, Quaternionfc rotation) {
    Vector3d offset =
        new Quaterniond(rotation)
            .normalize()
            .transformInverse(anchor.sub(position, new Vector3d()));
    return new JointFrame(
        offset, rotation.conjugate(new Quaternionf()).mul(axes).normalize(), true);
  }

  private static Quaternionf along(Vector3d x, Vector3d nearZ) {
    Vector3d y = nearZ.cross(x).normalize();
    return new Quaternionf().setFromNormalized(new Matrix3d(x, y, x.cross(y, new Vector3d())));
  }

  private static Vector3d unit(String name, Vector3fc v) {
    return new Vector3d(Require.present(name, v)).div(Require.direction(name, v.x(), v.y(), v.z()));
  }
}
