package dev.jounce.solver.graph;

import java.util.Arrays;

/** Numbered sets of numbers, each a dense array in no order. A number is in one set at most. */
final class Buckets {
  private int[][] members = {};
  private int[] sizes = {};

  /** For each number, its set and its index there; out of date once it has left. */
  private int[] places = {};

  /** Empties all sets, and makes sure of this many. */
  void reset(int count) {
    if (count > sizes.length) {
      members = Arrays.copyOf(members, 2 * count);
      Arrays.fill(members, sizes.length, members.length, new int[0]);
      sizes = new int[members.length];
    }
    Arrays.fill(sizes, 0);
  }

  int[] members(int set) {
    return members[set];
  }

  int size(int set) {
    return sizes[set];
  }

  void add(int set, int number) {
    if (2 * number >= places.length) {
      places = Arrays.copyOf(places, 2 * (number + number / 4 + 1));
    }
    int index = sizes[set]++;
    if (index == members[set].length) {
      members[set] = Arrays.copyOf(members[set], Math.max(64, 2 * index));
    }
    members[set][index] = number;
    places[2 * number] = set;
    places[2 * number + 1] = index;
  }

  /** Removes a number from the set that it is in, if any. */
  void remove(int number) {
    if (2 * number >= places.length) {
      return;
    }
    int set = places[2 * number];
    int index = places[2 * number + 1];
    if (index < sizes[set] && members[set][index] == number) {
      int last = members[set][--sizes[set]];
      members[set][index] = last;
      places[2 * last + 1] = index;
    }
  }
}
