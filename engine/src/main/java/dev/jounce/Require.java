package dev.jounce;

import dev.jounce.engine.collider.Masses;
import dev.jounce.engine.list.Slots;
import dev.jounce.shape.Shape;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix3fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Checks of users' arguments. Each returns its value or throws, naming it and the rule. */
final class Require {
  /** The greatest coordinate of a position, in metres. */
  static final double MAX_COORDINATE = 1e9;

  /** The greatest component of a velocity or of gravity. */
  static final double MAX_RATE = 1e6;

  /** The greatest component of a force, a torque or an impulse. */
  static final double MAX_LOAD = 1e18;

  /** The range of a principal moment of inertia that is set by hand, in kg·m². */
  private static final double LEAST_MOMENT = 1e-18;

  private static final double GREATEST_MOMENT = 1e24;

  private Require() {}

  static <T> T present(String name, @Nullable T value) {
    if (value == null) {
      throw new NullPointerException(name + " must not be null");
    }
    return value;
  }

  /** Where a getter stores its result. */
  static <T> T dest(@Nullable T dest) {
    return present("dest", dest);
  }

  static <T> T found(String kind, Slots<T> objects, int id) {
    T object = id < 0 ? null : objects.find(id);
    if (object == null) {
      throw new IllegalArgumentException("no " + kind + " has the id " + id);
    }
    return object;
  }

  static int within(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw outside(name, value, least, most);
    }
    return value;
  }

  static float within(String name, float value, float least, float most) {
    if (!(value >= least && value <= most)) {
      throw outside(name, value, least, most);
    }
    return value;
  }

  static double mass(String name, double value) {
    if (!(value >= Masses.LEAST && value <= Masses.MOST)) {
      throw outside(name, value, Masses.LEAST, Masses.MOST);
    }
    return value;
  }

  static float friction(float value) {
    return within("friction", value, 0, 1000);
  }

  static float restitution(float value) {
    return within("restitution", value, 0, 1);
  }

  static float damping(String name, float value) {
    return within(name, value, 0, (float) MAX_RATE);
  }

  /** A joint's position, speed or ratio. */
  static float setting(String name, float value) {
    return within(name, value, (float) -MAX_RATE, (float) MAX_RATE);
  }

  static float threshold(String name, float value) {
    return within(name, value, 0, Float.POSITIVE_INFINITY);
  }

  static float gravityScale(float value) {
    return within("gravityScale", value, -1000, 1000);
  }

  static float separation(float value) {
    return within("separation", value, -Shape.MAX_SIZE, Shape.MAX_SIZE);
  }

  static Vector3dc center(float x, float y, float z) {
    vector("centerOfMass", x, y, z, Shape.MAX_SIZE);
    return new Vector3d(x, y, z);
  }

  /** Returns a copy that is exactly symmetric. */
  static Matrix3dc inertia(Matrix3fc given) {
    Matrix3d m = new Matrix3d(present("inertia", given));
    Matrix3d mirror = m.transpose(new Matrix3d());
    double least = Math.min(m.m00, Math.min(m.m11, m.m22));
    double greatest = Math.max(m.m00, Math.max(m.m11, m.m22));
    boolean symmetric = m.equals(mirror, 1e-4 * greatest);
    m.add(mirror).scale(0.5);
    boolean definite =
        m.m00 * m.m11 > m.m01 * m.m01 && m.determinant() > 1e-9 * m.m00 * m.m11 * m.m22;
    if (!(symmetric && definite && least >= LEAST_MOMENT && greatest <= GREATEST_MOMENT)) {
      throw new IllegalArgumentException(
          "inertia must be symmetric and positive definite, with moments from "
              + LEAST_MOMENT
              + " to "
              + GREATEST_MOMENT
              + ", but is "
              + List.of(m.m00, m.m01, m.m02, m.m10, m.m11, m.m12, m.m20, m.m21, m.m22));
    }
    return m;
  }

  /** Returns the length of a vector that must be finite and not zero. */
  static double direction(String name, double x, double y, double z) {
    double length = Math.sqrt(x * x + y * y + z * z);
    if (!(length > 0 && Double.isFinite(length))) {
      throw new IllegalArgumentException(
          name
              + " must be a finite vector other than zero, but is ("
              + x
              + ", "
              + y
              + ", "
              + z
              + ")");
    }
    return length;
  }

  static void vector(String name, Vector3dc v, double limit) {
    vector(name, present(name, v).x(), v.y(), v.z(), limit);
  }

  static void vector(String name, Vector3fc v, double limit) {
    vector(name, present(name, v).x(), v.y(), v.z(), limit);
  }

  static void vector(String name, double x, double y, double z, double limit) {
    if (!(Math.abs(x) <= limit && Math.abs(y) <= limit && Math.abs(z) <= limit)) {
      throw new IllegalArgumentException(
          name
              + " must be finite and within ±"
              + limit
              + ", but is ("
              + x
              + ", "
              + y
              + ", "
              + z
              + ")");
    }
  }

  static Quaternionf rotation(String name, Quaternionfc q, Quaternionf dest) {
    return rotation(name, present(name, q).x(), q.y(), q.z(), q.w(), dest);
  }

  /** Normalises a quaternion into {@code dest}, which is untouched if that cannot be done. */
  static Quaternionf rotation(String name, float x, float y, float z, float w, Quaternionf dest) {
    double length = Math.sqrt((double) x * x + (double) y * y + (double) z * z + (double) w * w);
    if (!(length > 0 && Double.isFinite(length))) {
      throw new IllegalArgumentException(
          name
              + " must be a finite quaternion other than zero, but is ("
              + x
              + ", "
              + y
              + ", "
              + z
              + ", "
              + w
              + ")");
    }
    return dest.set(
        (float) (x / length), (float) (y / length), (float) (z / length), (float) (w / length));
  }

  private static IllegalArgumentException outside(
      String name, Number value, Number least, Number most) {
    return new IllegalArgumentException(
        name + " must be from " + least + " to " + most + ", but is " + value);
  }
}
