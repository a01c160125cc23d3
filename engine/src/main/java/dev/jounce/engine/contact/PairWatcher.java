package dev.jounce.engine.contact;

import static dev.jounce.engine.body.Placements.MOTION_STRIDE;
import static dev.jounce.engine.contact.Pairs.NO_CONTACT;
import static java.lang.Long.numberOfTrailingZeros;

import dev.jounce.collision.broadphase.BroadPhase;
import dev.jounce.engine.body.Placements;

/** Goes over blocks of pairs for one worker, and passes on the few that need attention. */
final class PairWatcher {
  static final int BLOCK = 128;

  final PairTester tester;
  private final Pairs pairs;
  private final Placements placements;
  private final BroadPhase broadPhase;
  private final int[] list = new int[BLOCK];
  private final int[] reboxed = new int[BLOCK];

  PairWatcher(Pairs pairs, Placements placements, BroadPhase broadPhase, PairTester tester) {
    this.pairs = pairs;
    this.placements = placements;
    this.broadPhase = broadPhase;
    this.tester = tester;
  }

  /**
   * Looks at the pairs from {@code first} to {@code end - 1}, of which those from {@code fresh} on
   * are new. Unless a body was placed, old pairs of bodies that lie still cost two bytes to read.
   */
  void watch(int first, int end, int fresh, boolean anyPlaced) {
    int count = anyPlaced || end > fresh ? listAll(first, end, fresh) : listStirred(first, end);
    for (int from = 0; from < count; from += Long.SIZE) {
      test(from, runDown(from, Math.min(count - from, Long.SIZE)));
    }
  }

  /** Returns a bit for each of so many listed pairs whose watch has run out. */
  private long runDown(int from, int count) {
    long due = 0;
    for (int i = 0; i < count; i++) {
      int pair = list[from + i];
      int a = pairs.bodies[2 * pair] * MOTION_STRIDE;
      int b = pairs.bodies[2 * pair + 1] * MOTION_STRIDE;
      due |= (long) pairs.watches.runDown(pair, placements.motion, a, b) << i;
    }
    return due;
  }

  private void test(int from, long due) {
    for (long rest = due; rest != 0; rest &= rest - 1) {
      tester.touch(list[from + numberOfTrailingZeros(rest)]);
    }
    for (long rest = due; rest != 0; rest &= rest - 1) {
      tester.test(list[from + numberOfTrailingZeros(rest)]);
    }
  }

  private int listAll(int first, int end, int fresh) {
    int count = 0;
    for (int pair = first; pair < end; pair++) {
      int a = pairs.bodies[2 * pair];
      int b = pairs.bodies[2 * pair + 1];
      if (pair < fresh && (broadPhase.wasReset(a) || broadPhase.wasReset(b))) {
        tester.changes.drop(pair); // Its contacts went with the edit.
      } else if (broadPhase.overlaps(a, b)) {
        list[count++] = pair;
      } else {
        part(pair);
      }
    }
    return count;
  }

  private int listStirred(int first, int end) {
    byte[] flags = placements.flags;
    int count = 0;
    int reboxedCount = 0;
    for (int pair = first; pair < end; pair++) {
      int either = flags[pairs.bodies[2 * pair]] | flags[pairs.bodies[2 * pair + 1]];
      list[count] = pair;
      reboxed[reboxedCount] = count;
      count += either & Placements.STIRRED;
      reboxedCount += either / Placements.REBOXED;
    }
    int parted = 0;
    for (int i = 0; i < reboxedCount; i++) {
      int pair = list[reboxed[i]];
      if (!broadPhase.overlaps(pairs.bodies[2 * pair], pairs.bodies[2 * pair + 1])) {
        part(pair);
        reboxed[parted++] = reboxed[i];
      }
    }
    while (parted > 0) {
      list[reboxed[--parted]] = list[--count];
    }
    return count;
  }

  private void part(int pair) {
    for (int id = pairs.firstContacts[pair]; id != NO_CONTACT; id = pairs.nextContacts[id]) {
      tester.changes.end(pair, id);
    }
    tester.changes.drop(pair);
  }
}
