package dev.jounce;

import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/** Checks of users' arguments. Each returns its value or throws, naming it and the rule. */
final class Require {
  /** The greatest coordinate of a position, in metres. */
  static final double MAX_COORDINATE = 1e9;

  /** The greatest component of a velocity or of gravity. */
  static final double MAX_RATE = 1e6;

  /** The greatest component of a force, a torque or an impulse. */
  static final double MAX_LOAD = 1e18;

  static final double MIN_MASS = 1e-9;
  static final double MAX_MASS = 1e12;

  private Require() {}

  static <T> T present(String name, @Nullable T value) {
    if (value == null) {
      throw new NullPointerException(name + " must not be null");
    }
    return value;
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
    if (!(value >= MIN_MASS && value <= MAX_MASS)) {
      throw outside(name, value, MIN_MASS, MAX_MASS);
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
