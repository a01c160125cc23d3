package dev.jounce.solver.kernel;

/** Fused multiply-add that is quick, and gives the same bits, with or without the instruction. */
final class Fma {
  /** Without the instruction {@code Math.fma} goes through {@code BigDecimal}. */
  static final boolean IN_HARDWARE = isQuick();

  private static final int PROBES = 16;
  private static final long QUICK_NANOS = 200;

  private Fma() {}

  static float of(float a, float b, float c) {
    return IN_HARDWARE ? Math.fma(a, b, c) : emulated(a, b, c);
  }

  /**
   * The product is exact in a double. Rounding the sum to odd, with the error that TwoSum recovers,
   * keeps the second rounding from going wrong (Boldo and Melquiond, 2008).
   */
  static float emulated(float a, float b, float c) {
    double product = (double) a * b;
    double sum = product + c;
    double part = sum - product;
    double error = (product - (sum - part)) + (c - part);
    long bits = Double.doubleToRawLongBits(sum);
    if (error != 0 && (bits & 1) == 0 && Double.isFinite(sum)) {
      bits += (error > 0) == (sum > 0) ? 1 : -1;
    }
    return (float) Double.longBitsToDouble(bits);
  }

  /** Java has no way to ask, but the two differ a hundredfold, and only speed hangs on it. */
  private static boolean isQuick() {
    float value = 0.1f;
    for (int trial = 0; trial < PROBES; trial++) {
      long start = System.nanoTime();
      for (int i = 0; i < PROBES; i++) {
        value = Math.fma(value, 0.3f, 0.7f);
      }
      if (System.nanoTime() - start < PROBES * QUICK_NANOS) {
        return value > 0;
      }
    }
    return false;
  }
}
