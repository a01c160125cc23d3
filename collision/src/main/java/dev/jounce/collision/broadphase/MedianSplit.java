package dev.jounce.collision.broadphase;

import java.util.Arrays;

/**
 * Orders proxies so that every aligned run of a power of two is compact in space, which is what a
 * {@link WideTree} needs. Each run is halved along its longest axis. Only ranks matter, so the cost
 * is n log n however the proxies are spread.
 */
final class MedianSplit {
  private static final int AXIS_SAMPLES = 16;

  private final Proxies proxies;

  /** A sort key in the high half and a proxy in the low half. */
  private long[] items = new long[0];

  private int size;

  MedianSplit(Proxies proxies) {
    this.proxies = proxies;
  }

  void clear() {
    size = 0;
  }

  void add(int proxy) {
    if (size == items.length) {
      items = Arrays.copyOf(items, IntList.roomFor(size));
    }
    items[size++] = proxy;
  }

  int size() {
    return size;
  }

  int proxyAt(int index) {
    return (int) items[index];
  }

  /** Halves a run again and again, down to single nodes. */
  void order(int from, int span) {
    if (span > WideTree.WIDTH && from < size) {
      halve(from, span);
      order(from, span / 2);
      order(from + span / 2, span / 2);
    }
  }

  /** Halves one run. Distinct runs may be halved at the same time. */
  void halve(int from, int span) {
    int middle = from + span / 2;
    int to = Math.min(from + span, size);
    if (middle >= to) {
      return;
    }
    int axis = longestAxis(from, to);
    for (int i = from; i < to; i++) {
      int proxy = proxyAt(i);
      items[i] = ((long) centreKey(proxy, axis) << 32) | proxy;
    }
    select(from, to, middle);
  }

  private int centreKey(int proxy, int axis) {
    return PackedBounds.key(proxies.twiceCentre(proxy, axis));
  }

  /** The axis along which a sample of the centres varies most. */
  private int longestAxis(int from, int to) {
    int stride = Math.max(1, (to - from) / AXIS_SAMPLES) | 1;
    int longest = 0;
    float greatest = 0;
    for (int axis = 0; axis < 3; axis++) {
      float origin = proxies.twiceCentre(proxyAt(from), axis);
      float sum = 0;
      float squares = 0;
      int samples = 0;
      for (int i = from; i < to; i += stride) {
        float offset = proxies.twiceCentre(proxyAt(i), axis) - origin;
        sum += offset;
        squares += offset * offset;
        samples++;
      }
      float spread = squares * samples - sum * sum;
      if (spread > greatest) {
        greatest = spread;
        longest = axis;
      }
    }
    return longest;
  }

  /** Hoare's selection: moves the items that rank below {@code middle} in front of it. */
  private void select(int from, int to, int middle) {
    long random = to;
    while (from < middle && middle < to) {
      // Pivots from a fixed pseudo-random sequence keep sorted and patterned runs linear.
      random = random * 6364136223846793005L + 1442695040888963407L;
      int split = partition(from, to, from + (int) (((random >>> 32) * (to - from)) >>> 32));
      if (split < middle) {
        from = split + 1;
      } else {
        to = split;
      }
    }
  }

  /** Lomuto's partition without a branch. Returns where the pivot ends up. */
  private int partition(int from, int to, int pivotIndex) {
    long[] values = items;
    int last = to - 1;
    long pivot = values[pivotIndex];
    values[pivotIndex] = values[last];
    int split = from;
    for (int i = from; i < last; i++) {
      long value = values[i];
      values[i] = values[split];
      values[split] = value;
      split += (int) ((value - pivot) >>> 63);
    }
    values[last] = values[split];
    values[split] = pivot;
    return split;
  }
}
