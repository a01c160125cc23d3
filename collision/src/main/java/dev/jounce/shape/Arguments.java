package dev.jounce.shape;

import java.util.Objects;

/** The checks that shapes apply to their arguments. */
final class Arguments {
  private Arguments() {}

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
    triples(name, Objects.requireNonNull(points, name).length, least, most);
    float[] copy = points.clone();
    for (int i = 0; i < copy.length; i++) {
      if (!(Math.abs(copy[i]) <= Shape.MAX_SIZE)) {
        within(name + "[" + i + "]", copy[i], -Shape.MAX_SIZE);
      }
    }
    return copy;
  }
}
