package dev.jounce.collision.geometry;

import java.util.Arrays;

/**
 * Files the numbers below a limit under keys, in a few bytes each, where a map of boxed keys would
 * take many times the memory of a large mesh. A chain may also hold items of other keys.
 */
final class HashChains {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final int[] heads;
  private final int[] links;
  private final int shift;

  HashChains(int limit) {
    heads = new int[2 * Integer.highestOneBit(limit)];
    Arrays.fill(heads, -1);
    links = new int[limit];
    shift = Long.numberOfLeadingZeros(heads.length) + 1;
  }

  static long key(long first, long second) {
    long mixed = first * GOLDEN_RATIO;
    return (mixed ^ (mixed >>> 29)) + second;
  }

  void add(long key, int item) {
    links[item] = first(key);
    heads[slot(key)] = item;
  }

  /** Returns the newest item of the key's chain, or -1. */
  int first(long key) {
    return heads[slot(key)];
  }

  /** Returns the next older item of the same chain, or -1. */
  int next(int item) {
    return links[item];
  }

  private int slot(long key) {
    return (int) ((key * GOLDEN_RATIO) >>> shift);
  }
}
