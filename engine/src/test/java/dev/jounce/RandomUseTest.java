package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/**
 * Random calls on small, crowded worlds. With {@code -Djounce.soakSeconds=3600}, calls to the whole
 * API go on for an hour, from the seed {@code jounce.soakSeed}.
 */
class RandomUseTest {
  private static final int SEEDS = 6;
  private static final int MOVES = 1000;

  /** Extreme shapes and speeds can make each step take seconds, so such a seed is cut short. */
  private static final long LONGEST_PLAY_NANOS = TimeUnit.SECONDS.toNanos(5);

  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  @Test
  void wholeApiTakesAnyCallsInAnyOrder() {
    long first = Long.getLong("jounce.soakSeed", 0);
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.getLong("jounce.soakSeconds", 0));
    Set<PublicApi.Call> missed = new HashSet<>(PublicApi.CALLS);
    for (long seed = first; seed < first + SEEDS || System.nanoTime() - end < 0; seed++) {
      RandomCaller caller = play(seed, null);
      if (caller.replayable) {
        play(seed, caller);
      }
      missed.removeAll(caller.accepted);
    }
    assertTrue(missed.size() < PublicApi.CALLS.size() / 8, () -> "never carried out: " + missed);
  }

  private static RandomCaller play(long seed, RandomCaller earlier) {
    try (RandomCaller caller = new RandomCaller(seed, earlier)) {
      long end = CLOCK.getCurrentThreadCpuTime() + LONGEST_PLAY_NANOS;
      int moves = earlier == null ? MOVES : earlier.moves();
      while (caller.moves() < moves && CLOCK.getCurrentThreadCpuTime() < end) {
        caller.move();
      }
      return caller;
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError("seed " + seed, e);
    }
  }

  /** Moderate values let contacts and sensors be checked against the distances between spheres. */
  @Property(tries = 24, seed = "1", shrinking = ShrinkingMode.OFF)
  void invariantsHoldUnderRandomUse(@ForAll long seed) {
    RandomPlayer player = new RandomPlayer(seed);
    Invariants invariants = new Invariants(player.world);
    EventLedger ledger = new EventLedger();
    Random random = new Random(seed);
    for (int round = 0; round < 60; round++) {
      for (int edits = random.nextInt(4); edits >= 0; edits--) {
        player.edit();
      }
      invariants.checkRecords();
      for (int steps = random.nextInt(4) == 0 ? 45 : 1; steps > 0; steps--) {
        invariants.checkStep(player::step, ledger);
      }
    }
    player.closeWorld();
  }
}
