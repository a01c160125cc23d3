package dev.jounce.engine;

import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.Records;
import java.lang.foreign.ValueLayout;

/** A 64-bit digest of every record, and of which are active. */
public final class StateHash {
  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private StateHash() {}

  public static long of(Records records) {
    return add(add(add(0, records.bodies()), records.contacts()), records.constraints());
  }

  private static long add(long start, RecordTable table) {
    long hash = mix(mix(start, table.size()), table.activeCount());
    for (long at = 0; at < table.startOfSlot(table.size()); at += Long.BYTES) {
      hash = mix(hash, table.blob().get(ValueLayout.JAVA_LONG, at));
    }
    return hash;
  }

  private static long mix(long hash, long word) {
    long product = (hash + word + 1) * GOLDEN_RATIO;
    return product ^ product >>> Integer.SIZE;
  }
}
