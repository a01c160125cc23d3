package dev.jounce.scene;

/** The checks that are a scene's own. The engine makes the others when it loads one. */
final class Rules {
  private Rules() {}

  static void within(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw broken(name, "from " + least + " to " + most, value);
    }
  }

  /** Checks an index that {@code owner[place]} holds under a key. */
  static void index(String owner, int place, String key, int value, int count, String counted) {
    if (value < 0 || value >= count) {
      throw new IllegalArgumentException(
          owner + "[" + place + "]" + key + ": " + outOfRange(value, count, counted));
    }
  }

  static String outOfRange(int index, int count, String counted) {
    return "index %s is out of range, as the number of %s is %s".formatted(index, counted, count);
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
