package dev.jounce.ecs.job;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.lane.Lanes;
import java.util.Objects;

/**
 * Maps a {@code long} key to any number of {@code long} values, such as entities or indices into an
 * array. It grows as needed, and keeps its room when cleared.
 *
 * <p>Any number of jobs may add at once, and afterwards any number may read. Entries are ordered by
 * key, and those of one key as a single thread would have added them.
 *
 * <pre>{@code
 * for (int entry = cells.first(cell); entry >= 0; entry = cells.next(entry)) {
 *   long neighbour = cells.value(entry);
 * }
 * }</pre>
 */
public final class MultiMap {
  /** Work on one key. */
  @FunctionalInterface
  public interface KeyJob {
    /** Gets the key and its entries, from {@code first} up to but without {@code end}. */
    void run(long key, int first, int end);
  }

  private final Jobs jobs;
  private final Entries merged = new Entries();
  private final Entries scratch = new Entries();
  private final Lanes<Entries> lanes = new Lanes<>(Entries::new);
  private volatile boolean sorted = true;
  private int[] starts = {0};
  private int keyCount;

  /** Makes an empty map for these jobs to fill. */
  public MultiMap(Jobs jobs) {
    this.jobs = requireNonNull(jobs, "jobs");
  }

  /** Adds an entry. */
  public void add(long key, long value) {
    lanes.own().add(key, jobs.position(), value);
    if (sorted) {
      sorted = false;
    }
  }

  /** Removes every entry. */
  public synchronized void clear() {
    merged.size = 0;
    keyCount = 0;
    lanes.drain(lane -> lane.size = 0);
  }

  /** Returns the number of entries, which are numbered from 0. */
  public int size() {
    sort();
    return merged.size;
  }

  /** Returns the number of different keys. */
  int keyCount() {
    sort();
    return keyCount;
  }

  /** Returns a key's first entry, or -1. */
  public int first(long key) {
    int low = 0;
    for (int high = keyCount(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (merged.key(starts[middle]) < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < keyCount && merged.key(starts[low]) == key ? starts[low] : -1;
  }

  /** Returns the next entry with the same key, or -1. */
  public int next(int entry) {
    long key = merged.key(Objects.checkIndex(entry, size()));
    return entry + 1 < merged.size && merged.key(entry + 1) == key ? entry + 1 : -1;
  }

  /** Returns an entry's value. */
  public long value(int entry) {
    return merged.value(Objects.checkIndex(entry, size()));
  }

  void visit(int keyIndex, KeyJob job) {
    job.run(merged.key(starts[keyIndex]), starts[keyIndex], starts[keyIndex + 1]);
  }

  private void sort() {
    if (!sorted) {
      mergeLanes();
    }
  }

  private synchronized void mergeLanes() {
    if (sorted) {
      return;
    }
    lanes.drain(merged::takeAll);
    merged.sort(scratch);
    if (starts.length <= merged.size) {
      starts = new int[2 * merged.size];
    }
    keyCount = 0;
    for (int entry = 0; entry < merged.size; entry++) {
      if (entry == 0 || merged.key(entry) != merged.key(entry - 1)) {
        starts[keyCount++] = entry;
      }
    }
    starts[keyCount] = merged.size;
    sorted = true;
  }
}
