package dev.jounce.engine.query;

import java.util.Arrays;

/** A query's answers, in objects that are used again by the next. */
public final class FoundList {
  private Found[] items = {new Found()};
  private int size;

  public FoundList() {}

  public int size() {
    return size;
  }

  public Found get(int index) {
    return items[index];
  }

  public void clear() {
    size = 0;
  }

  /** Appends an answer whose fields are those of an earlier one. */
  public Found add() {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
      for (int i = size; i < items.length; i++) {
        items[i] = new Found();
      }
    }
    return items[size++];
  }

  /** Puts the nearest first, by heapsort, because {@code Arrays.sort} allocates. */
  public void sort() {
    for (int parent = size / 2 - 1; parent >= 0; parent--) {
      sink(items[parent], parent, size);
    }
    for (int end = size - 1; end > 0; end--) {
      Found displaced = items[end];
      items[end] = items[0];
      sink(displaced, 0, end);
    }
  }

  private void sink(Found item, int from, int end) {
    int hole = from;
    for (int child; (child = 2 * hole + 1) < end; hole = child) {
      child += child + 1 < end && items[child].precedes(items[child + 1]) ? 1 : 0;
      if (!item.precedes(items[child])) {
        break;
      }
      items[hole] = items[child];
    }
    items[hole] = item;
  }
}
