package dev.jounce.collision.math;

import static java.lang.Float.floatToRawIntBits;

/**
 * Float operations for hot code, on finite values. {@link Math#min(float, float)} and its kin pay
 * for their handling of NaN and signed zero.
 */
public final class Scalars {
  private Scalars() {}

  /** Returns the lesser value. */
  public static float min(float a, float b) {
    return a < b ? a : b;
  }

  /** Returns the greater value. */
  public static float max(float a, float b) {
    return a > b ? a : b;
  }

  /** Returns {@code max(value, 0)} exactly, without a branch. */
  public static float positivePart(float value) {
    return 0.5f * (value + Math.abs(value));
  }

  /** Does the same in doubles. */
  public static double positivePart(double value) {
    return 0.5 * (value + Math.abs(value));
  }

  /** Clamps to {@code [-limit, limit]} exactly, without a branch. The limit is not negative. */
  public static float clampMagnitude(float value, float limit) {
    int bits = Float.floatToRawIntBits(value);
    int magnitude = Math.min(bits & Integer.MAX_VALUE, Float.floatToRawIntBits(limit));
    return Float.intBitsToFloat(magnitude | (bits & Integer.MIN_VALUE));
  }

  /** Returns 1 if the sign bit is set and 0 otherwise, for counting without a branch. */
  public static int signBit(float value) {
    return Float.floatToRawIntBits(value) >>> 31;
  }

  /**
   * Maps a float to an int of the same order. Integer minima and maxima compile to conditional
   * moves, which cannot be mispredicted.
   */
  public static int rank(float value) {
    return flipNegative(Float.floatToRawIntBits(value));
  }

  /** Inverts {@link #rank}. */
  public static float ofRank(int rank) {
    return Float.intBitsToFloat(flipNegative(rank));
  }

  /** Returns 1 if three values are all on one side of a range, and otherwise 0. */
  public static int beside(float a, float b, float c, float low, float high) {
    return ((floatToRawIntBits(a - low) & floatToRawIntBits(b - low) & floatToRawIntBits(c - low))
            | (floatToRawIntBits(high - a)
                & floatToRawIntBits(high - b)
                & floatToRawIntBits(high - c)))
        >>> 31;
  }

  /** Returns the square root. */
  public static float sqrt(float value) {
    return (float) Math.sqrt(value);
  }

  private static int flipNegative(int bits) {
    return bits ^ (bits >> 31 >>> 1);
  }
}
