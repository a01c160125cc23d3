package dev.jounce.scene;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** An immutable quaternion. */
public record Rotation(double x, double y, double z, double w) {
  public static final Rotation IDENTITY = new Rotation(0, 0, 0, 1);

  static Rotation of(Quaternionfc q) {
    return new Rotation(
        Vector.widen(q.x()), Vector.widen(q.y()), Vector.widen(q.z()), Vector.widen(q.w()));
  }

  /** Returns the Euclidean length, which is 1 for a pure rotation. */
  public double length() {
    return Math.sqrt(x * x + y * y + z * z + w * w);
  }

  /**
   * Returns this quaternion at unit length. One that is there but for a float's rounding is kept as
   * it is.
   */
  Rotation normalised() {
    double length = length();
    if (!(length > 0 && length < Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException("rotation must be finite and not zero");
    }
    return Math.abs(length - 1) < 2e-7
        ? this
        : new Rotation(x / length, y / length, z / length, w / length);
  }

  Rotation inverse() {
    return new Rotation(-x, -y, -z, w);
  }

  Rotation times(Rotation q) {
    return new Rotation(
        w * q.x + x * q.w + y * q.z - z * q.y,
        w * q.y + y * q.w + z * q.x - x * q.z,
        w * q.z + z * q.w + x * q.y - y * q.x,
        w * q.w - x * q.x - y * q.y - z * q.z);
  }

  Quaternionf toFloats() {
    return new Quaternionf(x, y, z, w);
  }

  /** Returns a vector turned by this rotation. */
  public Vector apply(Vector v) {
    var axis = new Vector(x, y, z);
    Vector twiceCross = axis.cross(v).times(2);
    return v.plus(twiceCross.times(w)).plus(axis.cross(twiceCross));
  }
}
