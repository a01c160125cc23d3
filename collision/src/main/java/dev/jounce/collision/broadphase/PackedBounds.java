package dev.jounce.collision.broadphase;

/**
 * Bounds as three longs, one for each axis, which test for overlap without a branch.
 *
 * <p>A long holds two 31-bit keys: those of the minimum and of the negated maximum. A probe holds
 * the maximum and the negated minimum, each under a guard bit. Bounds overlap the probe when no key
 * exceeds the probe's, which is when subtracting them leaves every guard bit standing. A key drops
 * a float's last bit, so the test may give a false hit but never a false miss.
 */
final class PackedBounds {
  static final int LONGS = 3;

  /** Overlaps no probe and adds nothing to a union. */
  static final long EMPTY = 0x7FFF_FFFF_7FFF_FFFFL;

  private PackedBounds() {}

  /** A non-negative int that never decreases as the value grows. */
  static int key(float value) {
    int bits = Float.floatToRawIntBits(value + 0f); // Adding zero turns -0 into +0.
    return (bits ^ ((bits >> 31) | Integer.MIN_VALUE)) >>> 1;
  }

  static long interval(float min, float max) {
    return pack(key(min), key(-max));
  }

  static long probe(float min, float max) {
    return pack(key(max), key(-min)) | ~EMPTY;
  }

  /** Returns 1 if the bounds at an offset overlap the probe, or else 0. */
  static int hit(long[] bounds, int at, long probeX, long probeY, long probeZ) {
    long guards = (probeX - bounds[at]) & (probeY - bounds[at + 1]) & (probeZ - bounds[at + 2]);
    return (int) ((guards & (guards << 32)) >>> 63);
  }

  /** The union of {@code count} consecutive bounds along the axis of the first offset. */
  static long union(long[] bounds, int at, int count) {
    int high = Integer.MAX_VALUE;
    int low = Integer.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      long interval = bounds[at + i * LONGS];
      high = Math.min(high, (int) (interval >>> 32));
      low = Math.min(low, (int) interval);
    }
    return pack(high, low);
  }

  private static long pack(int high, int low) {
    return ((long) high << 32) | low;
  }
}
