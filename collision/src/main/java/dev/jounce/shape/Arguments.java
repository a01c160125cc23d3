package dev.jounce.shape;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/** The checks that shapes apply to their arguments. */
final class Arguments {
  private Arguments() {}

  static <T> T present(String name, @Nullable T value) {
    if (value == null) {
      throw new NullPointerException(name + " must not be null");
    }
    return value;
  }

  static float size(String name, float value) {
    return within(name, value, Shape.MIN_SIZE);
  }

  static float within(String name, float value, float least) {
    if (!(value >= least && value <= Shape.MAX_SIZE)) {
      throw new IllegalArgumentException(
          name + " must be from " + least + " to " + Shape.MAX_SIZE + " m, but is " + value);
    }
    return value;
  }

  static void triples(String name, int length, int least, int most) {
    if (length % 3 != 0 || length / 3 < least || length / 3 > most) {
      throw new IllegalArgumentException(
          "%s must hold from %s to %s groups of three values, but its length is %s"
              .formatted(name, least, most, length));
    }
  }

  /** Returns a checked copy, which the caller can no longer change. */
  static float[] points(String name, float[] points, int least, int most) {
    triples(name, present(name, points).length, least, most);
    return coordinates(name, points.clone());
  }

  static float[] coordinates(String name, float[] values) {
    for (int i = 0; i < values.length; i++) {
      if (!(Math.abs(values[i]) <= Shape.MAX_SIZE)) {
        within(name + "[" + i + "]", values[i], -Shape.MAX_SIZE);
      }
    }
    return values;
  }

  static int[] numbers(String name, int[] values, int least, int most) {
    for (int i = 0; i < values.length; i++) {
      if (values[i] < least || values[i] > most) {
        throw new IllegalArgumentException(
            "%s[%s] must be from %s to %s, but is %s".formatted(name, i, least, most, values[i]));
      }
    }
    return values;
  }

  /** Returns a checked copy. */
  static int[] materials(int[] materials, int length, int least) {
    length("materials", present("materials", materials).length, length);
    return numbers("materials", materials.clone(), least, Shape.MAX_MATERIALS - 1);
  }

  static void length(String name, int length, int expected) {
    if (length != expected) {
      throw new IllegalArgumentException(
          name + " must hold " + expected + " values, but its length is " + length);
    }
  }

  /** Normalises a quaternion of any length but zero. */
  static void rotation(String name, Quaternionfc q, Quaternionf dest) {
    double x = present(name, q).x();
    double y = q.y();
    double z = q.z();
    double w = q.w();
    double length = Math.sqrt(x * x + y * y + z * z + w * w);
    if (!(length > 0 && Double.isFinite(length))) {
      throw new IllegalArgumentException(name + " must be finite and not zero, but is " + q);
    }
    dest.set(
        (float) (x / length), (float) (y / length), (float) (z / length), (float) (w / length));
  }

  /** Checks a factor by which an extent is to be scaled. */
  static void factor(String name, float value, float extent) {
    float size = Math.abs(value);
    if (!(size >= Shape.MIN_SCALE && size <= 1 / Shape.MIN_SCALE)) {
      throw new IllegalArgumentException(
          "%s must be from %s to %s, of either sign, but is %s"
              .formatted(name, Shape.MIN_SCALE, 1 / Shape.MIN_SCALE, value));
    }
    if (size * extent > Shape.MAX_SIZE) {
      throw new IllegalArgumentException(
          "%s must keep the shape within %s m of its origin, but is %s"
              .formatted(name, Shape.MAX_SIZE, value));
    }
  }
}
