package dev.jounce.collision.broadphase;

import dev.jounce.layout.table.Tape;
import java.util.Arrays;

/** A bit set with a summary bit for each word, so that emptying it skips the empty stretches. */
final class ProxySet {
  private long[] words = new long[0];
  private long[] summary = new long[0];

  void grow(int capacity) {
    words = Arrays.copyOf(words, Math.ceilDiv(capacity, Long.SIZE));
    summary = Arrays.copyOf(summary, Math.ceilDiv(words.length, Long.SIZE));
  }

  void add(int proxy) {
    addBits(proxy >>> 6, 1L << proxy);
  }

  void transfer(Tape tape) {
    words = tape.passAll(words);
    summary = tape.passAll(summary);
  }

  private void addBits(int word, long bits) {
    if (words[word] == 0) {
      summary[word >>> 6] |= 1L << word;
    }
    words[word] |= bits;
  }

  /** Moves every member to another set of the same capacity. */
  void drainTo(ProxySet other) {
    for (int group = 0; group < summary.length; group++) {
      while (summary[group] != 0) {
        int word = takeLowest(summary, group);
        other.addBits(word, words[word]);
        words[word] = 0;
      }
    }
  }

  /** Moves every member to the end of a list, in ascending order. */
  void drainTo(IntList list) {
    for (int group = 0; group < summary.length; group++) {
      while (summary[group] != 0) {
        int word = takeLowest(summary, group);
        while (words[word] != 0) {
          list.add(takeLowest(words, word));
        }
      }
    }
  }

  private static int takeLowest(long[] bits, int word) {
    long value = bits[word];
    bits[word] = value & (value - 1);
    return word * Long.SIZE + Long.numberOfTrailingZeros(value);
  }
}
