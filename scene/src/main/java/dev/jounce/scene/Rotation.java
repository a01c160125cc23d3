package dev.jounce.scene;

/** An immutable quaternion. */
public record Rotation(double x, double y, double z, double w) {
  public static final Rotation IDENTITY = new Rotation(0, 0, 0, 1);

  /** Returns the Euclidean length, which is 1 for a pure rotation. */
  public double length() {
    return Math.sqrt(x * x + y * y + z * z + w * w);
  }

  /**
   * Returns this quaternion at unit length. One that is there but for rounding is kept as it is.
   */
  Rotation normalised() {
    double length = length();
    if (!(length > 0 && length < Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException("rotation must be finite and not zero");
    }
    return Math.abs(length - 1) < 1e-14
        ? this
        : new Rotation(x / length, y / length, z / length, w / length);
  }

  Rotation inverse() {
    return new Rotation(-x, -y, -z, w);
  }

  Vector apply(Vector v) {
    var axis = new Vector(x, y, z);
    Vector twiceCross = axis.cross(v).times(2);
    return v.plus(twiceCross.times(w)).plus(axis.cross(twiceCross));
  }
}
