package dev.jounce.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An immutable point or direction. */
public record Vector(double x, double y, double z) {
  public static final Vector ZERO = new Vector(0, 0, 0);

  static Vector of(Vector3dc v) {
    return new Vector(v.x(), v.y(), v.z());
  }

  static Vector of(Vector3fc v) {
    return new Vector(widen(v.x()), widen(v.y()), widen(v.z()));
  }

  /** The double that prints as a float does, 0.1 for 0.1f, if it rounds back to that float. */
  static double widen(float value) {
    double shortest = Double.parseDouble(Float.toString(value));
    return (float) shortest == value ? shortest : value;
  }

  /** Returns the sum. */
  public Vector plus(Vector other) {
    return new Vector(x + other.x, y + other.y, z + other.z);
  }

  /** Returns the difference. */
  public Vector minus(Vector other) {
    return new Vector(x - other.x, y - other.y, z - other.z);
  }

  /** Returns this vector scaled. */
  public Vector times(double factor) {
    return new Vector(x * factor, y * factor, z * factor);
  }

  /** Returns the Euclidean length. */
  public double length() {
    return Math.sqrt(x * x + y * y + z * z);
  }

  Vector3d toDoubles() {
    return new Vector3d(x, y, z);
  }

  Vector3f toFloats() {
    return new Vector3f((float) x, (float) y, (float) z);
  }

  Vector cross(Vector other) {
    return new Vector(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }
}
