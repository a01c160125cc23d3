package dev.jounce;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Random calls on a small, crowded world, whose invariants are checked after every step. */
class RandomUseTest {
  @Property(tries = 32, seed = "1", shrinking = ShrinkingMode.OFF)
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
