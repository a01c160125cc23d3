package dev.jounce.samples.view;

import dev.jounce.Snapshot;
import dev.jounce.World;
import java.util.ArrayDeque;
import java.util.Deque;

/** The latest snapshots of a world, a quarter of a second apart. */
final class History {
  private static final int INTERVAL = 15;
  private static final int MOST_SNAPSHOTS = 120;

  /** The bodies in all snapshots, which keeps them to about 200 MB. */
  private static final int BUDGET = 100_000;

  private final Deque<Snapshot> snapshots = new ArrayDeque<>();
  private int stepsSince = INTERVAL;

  void beforeStep(World world) {
    if (stepsSince++ >= INTERVAL) {
      int most = Math.clamp(BUDGET / (1 + world.rawData().bodies().size()), 1, MOST_SNAPSHOTS);
      snapshots.add(world.snapshot(snapshots.size() >= most ? snapshots.remove() : new Snapshot()));
      stepsSince = 1;
    }
  }

  /** Goes back to the latest snapshot, and forgets it. */
  void rewind(World world) {
    if (!snapshots.isEmpty()) {
      world.restore(snapshots.removeLast());
      stepsSince = INTERVAL;
    }
  }
}
