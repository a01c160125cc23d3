package dev.jounce.scene;

/** The checks that keep a scene safe to hand to any engine. */
final class Rules {
  private Rules() {}

  static void positive(String name, double value) {
    require((float) value > 0 && value <= Float.MAX_VALUE, name, "positive and finite", value);
  }

  static void notNegative(String name, double value) {
    require(value >= 0 && value <= Float.MAX_VALUE, name, "finite and at least 0", value);
  }

  static void finite(String name, Vector value) {
    require(value.length() <= Float.MAX_VALUE, name, "finite", value.length());
  }

  static void points(String name, float[] values, int fewest) {
    triples(name, values.length, fewest);
    for (float value : values) {
      require(Float.isFinite(value), name, "finite", value);
    }
  }

  static void triples(String name, int length, int fewest) {
    if (length % 3 != 0 || length < 3 * fewest) {
      throw new IllegalArgumentException(
          "the length of %s must be a multiple of 3 and at least %s, but is %s"
              .formatted(name, 3 * fewest, length));
    }
  }

  static void within(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw broken(name, "from " + least + " to " + most, value);
    }
  }

  /** Checks an index that {@code owner[place]} holds under a key. */
  static void index(String owner, int place, String key, int value, int count, String counted) {
    if (value < 0 || value >= count) {
      throw new IllegalArgumentException(
          "%s[%s]%s: index %s is out of range, as the number of %s is %s"
              .formatted(owner, place, key, value, counted, count));
    }
  }

  static void require(boolean holds, String name, String rule, double value) {
    if (!holds) {
      throw broken(name, rule, value);
    }
  }

  private static IllegalArgumentException broken(String name, String rule, Object value) {
    return new IllegalArgumentException(name + " must be " + rule + ", but is " + value);
  }
}
