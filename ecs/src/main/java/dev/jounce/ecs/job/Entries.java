package dev.jounce.ecs.job;

import java.util.Arrays;

/** A list of keys, positions in program order and values, which sorts without garbage. */
final class Entries {
  private static final int WORDS = 3;

  int size;
  private long[] words = new long[16 * WORDS];

  long key(int entry) {
    return words[entry * WORDS];
  }

  long value(int entry) {
    return words[entry * WORDS + 2];
  }

  void add(long key, long position, long value) {
    reserve(size + 1);
    int at = size++ * WORDS;
    words[at] = key;
    words[at + 1] = position;
    words[at + 2] = value;
  }

  void takeAll(Entries other) {
    reserve(size + other.size);
    System.arraycopy(other.words, 0, words, size * WORDS, other.size * WORDS);
    size += other.size;
    other.size = 0;
  }

  /** Sorts stably by key and position, merging the runs that are in order already. */
  void sort(Entries scratch) {
    int end = size * WORDS;
    while (endOfRun(0, end) < end) {
      scratch.reserve(size);
      long[] merged = scratch.words;
      for (int start = 0; start < end; ) {
        int middle = endOfRun(start, end);
        int stop = endOfRun(middle, end);
        merge(start, middle, stop, merged);
        start = stop;
      }
      scratch.words = words;
      words = merged;
    }
  }

  private int endOfRun(int start, int end) {
    int at = Math.min(start + WORDS, end);
    while (at < end && !precedes(at, at - WORDS)) {
      at += WORDS;
    }
    return at;
  }

  private void merge(int start, int middle, int stop, long[] merged) {
    for (int left = start, right = middle, out = start; out < stop; out += WORDS) {
      int from;
      if (left == middle || (right < stop && precedes(right, left))) {
        from = right;
        right += WORDS;
      } else {
        from = left;
        left += WORDS;
      }
      merged[out] = words[from];
      merged[out + 1] = words[from + 1];
      merged[out + 2] = words[from + 2];
    }
  }

  /** Positions are compared by difference, since they wrap around. */
  private boolean precedes(int a, int b) {
    return words[a] != words[b] ? words[a] < words[b] : words[a + 1] - words[b + 1] < 0;
  }

  private void reserve(int entries) {
    if (entries * (long) WORDS > words.length) {
      words = Arrays.copyOf(words, Math.multiplyExact(entries + entries / 2, WORDS));
    }
  }
}
