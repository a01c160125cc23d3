package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.Rows.MAX;
import static dev.jounce.collision.tree.Rows.MIN;
import static dev.jounce.collision.tree.Rows.ROW;
import static dev.jounce.collision.tree.Rows.value;

import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Orders rows in space, no further than it is asked to cut them.
 *
 * <p>A run is sorted along Morton's curve through a coarse grid, and cut where the codes' highest
 * differing bit changes (Lauterbach and others). A run of equal codes is coded again within its own
 * bounds, so far-flung clusters lose nothing. Items that span much of a run are set apart.
 */
final class MortonOrder {
  private static final int MAX_BITS = 5;

  /** Each cell's number with two zeros after each of its bits. */
  private static final int[] SPREAD =
      IntStream.range(0, 1 << MAX_BITS).map(cell -> Integer.expand(cell, 0x09249249)).toArray();

  private static final float LARGE_SHARE = 0.25f;

  private int[] rows = {};

  /** A code in the high half and the index of a row in the low half. */
  private long[] keys = {};

  private long[] unsorted = {};
  private int[] counts = {};
  private final Vec3 low = new Vec3();

  /** Starts on some rows, in the order that they have. */
  void begin(int[] given, int count) {
    rows = given;
    if (count > keys.length) {
      keys = new long[given.length / ROW];
      unsorted = new long[keys.length];
      counts = new int[(1 << (3 * bitsFor(keys.length))) + 1];
    }
    for (int i = 0; i < count; i++) {
      keys[i] = i;
    }
  }

  /** Returns the index of the row that is at a place now. */
  int rowAt(int place) {
    return (int) keys[place];
  }

  /** Returns where to cut a run of at least two items, which it may reorder. */
  int split(int from, int to) {
    if (differingBit(from, to) == 0) {
      sort(from, to);
    }
    long bit = differingBit(from, to);
    if (bit == 0) {
      return (from + to) >>> 1;
    }
    int last = from;
    for (int span = to - from; span > 1; span -= span >>> 1) {
      int half = span >>> 1;
      last += half & (int) (((keys[last + half] & bit) - 1) >> 63);
    }
    return last + 1;
  }

  private long differingBit(int from, int to) {
    return Long.highestOneBit((keys[from] ^ keys[to - 1]) >>> 32) << 32;
  }

  /** The bits for each axis that give a run no more codes than items. */
  private static int bitsFor(int count) {
    return Math.clamp((31 - Integer.numberOfLeadingZeros(count)) / 3, 1, MAX_BITS);
  }

  private void sort(int from, int to) {
    int bits = bitsFor(to - from);
    int large = 1 << (3 * bits);
    float extent = measure(from, to);
    encode(from, to, bits, extent, LARGE_SHARE * extent / 2);
    if (counts[large] > (to - from) / 4) {
      encode(from, to, bits, extent, Float.POSITIVE_INFINITY);
    }
    for (int code = 0, start = from; code <= large; code++) {
      int size = counts[code];
      counts[code] = start;
      start += size;
    }
    for (int i = from; i < to; i++) {
      keys[counts[(int) (unsorted[i] >>> 32)]++] = unsorted[i];
    }
  }

  /** Finds the low corner of twice the centres, and returns their greatest extent. */
  private float measure(int from, int to) {
    float minX = Float.POSITIVE_INFINITY;
    float minY = minX;
    float minZ = minX;
    float maxX = Float.NEGATIVE_INFINITY;
    float maxY = maxX;
    float maxZ = maxX;
    for (int i = from; i < to; i++) {
      int at = ROW * rowAt(i);
      float z = twiceCentre(at + 2);
      float x = twiceCentre(at);
      float y = twiceCentre(at + 1);
      minX = Scalars.min(x, minX);
      minY = Scalars.min(y, minY);
      minZ = Scalars.min(z, minZ);
      maxX = Scalars.max(x, maxX);
      maxY = Scalars.max(y, maxY);
      maxZ = Scalars.max(z, maxZ);
    }
    low.set(minX, minY, minZ);
    return Math.max(maxX - minX, Math.max(maxY - minY, maxZ - minZ));
  }

  private void encode(int from, int to, int bits, float extent, float largeSize) {
    int large = 1 << (3 * bits);
    Arrays.fill(counts, 0, large + 1, 0);
    float scale = ((1 << bits) - 0.01f) / (extent + 1e-30f);
    for (int i = from; i < to; i++) {
      int at = ROW * rowAt(i);
      int tooLarge =
          Scalars.signBit(largeSize - size(at + 2))
              | Scalars.signBit(largeSize - size(at))
              | Scalars.signBit(largeSize - size(at + 1));
      int cell =
          (SPREAD[(int) ((twiceCentre(at) - low.x) * scale)] << 2)
              | (SPREAD[(int) ((twiceCentre(at + 2) - low.z) * scale)] << 1)
              | SPREAD[(int) ((twiceCentre(at + 1) - low.y) * scale)];
      int code = Math.max(cell, large & -tooLarge);
      counts[code]++;
      unsorted[i] = ((long) code << 32) | rowAt(i);
    }
  }

  private float twiceCentre(int at) {
    return value(rows, at + MAX) + value(rows, at + MIN);
  }

  private float size(int at) {
    return value(rows, at + MAX) - value(rows, at + MIN);
  }
}
