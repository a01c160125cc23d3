package dev.jounce.engine.list;

import dev.jounce.layout.table.Tape;

/** Numbered lists of numbered items, doubly linked. An item is in one list at most. */
public final class Chains {
  public static final int NONE = -1;

  private static final int LIST = 0;
  private static final int NEXT = 1;

  /** A first item's is the last item. */
  private static final int PREVIOUS = 2;

  private static final int ITEM_INTS = 3;

  private static final int FIRST = 0;
  private static final int SIZE = 1;
  private static final int HEAD_INTS = 2;

  private int[] items = {};
  private int[] heads = {};

  /** The ints of {@link #items} that have been used. */
  private int extent;

  public Chains() {}

  /** Puts an item at the end of a list. */
  public void add(int list, int item) {
    insert(list, item, false);
  }

  /** Puts an item at the start of a list, which touches one item fewer. */
  public void addFirst(int list, int item) {
    insert(list, item, true);
  }

  private void insert(int list, int item, boolean atStart) {
    // Storing a reference, even the same one, makes the collector fence all stores before it.
    if ((item + 1) * ITEM_INTS > items.length || (list + 1) * HEAD_INTS > heads.length) {
      items = Room.ensure(items, (item + 1) * ITEM_INTS);
      heads = Room.ensure(heads, (list + 1) * HEAD_INTS);
    }
    int at = item * ITEM_INTS;
    extent = Math.max(extent, at + ITEM_INTS);
    items[at + LIST] = list;
    items[at + NEXT] = NONE;
    if (heads[list * HEAD_INTS + SIZE]++ == 0) {
      heads[list * HEAD_INTS + FIRST] = item;
      items[at + PREVIOUS] = item;
    } else {
      int first = heads[list * HEAD_INTS + FIRST] * ITEM_INTS;
      int last = items[first + PREVIOUS];
      if (atStart) {
        items[at + NEXT] = heads[list * HEAD_INTS + FIRST];
        heads[list * HEAD_INTS + FIRST] = item;
      } else {
        items[last * ITEM_INTS + NEXT] = item;
      }
      items[at + PREVIOUS] = last;
      items[first + PREVIOUS] = item;
    }
  }

  public void remove(int item) {
    int head = listOf(item) * HEAD_INTS;
    int first = heads[head + FIRST];
    int next = next(item);
    int previous = items[item * ITEM_INTS + PREVIOUS];
    items[(next == NONE ? first : next) * ITEM_INTS + PREVIOUS] = previous;
    if (item == first) {
      heads[head + FIRST] = next;
    } else {
      items[previous * ITEM_INTS + NEXT] = next;
    }
    heads[head + SIZE]--;
  }

  public int size(int list) {
    return list * HEAD_INTS + SIZE < heads.length ? heads[list * HEAD_INTS + SIZE] : 0;
  }

  public int first(int list) {
    return size(list) == 0 ? NONE : heads[list * HEAD_INTS + FIRST];
  }

  public int next(int item) {
    return items[item * ITEM_INTS + NEXT];
  }

  public int listOf(int item) {
    return items[item * ITEM_INTS + LIST];
  }

  /**
   * Passes items that are numbered in alternate runs, of which only some of each kind are in use.
   */
  void transfer(Tape tape, int run, int even, int odd) {
    items = tape.passRuns(items, run * ITEM_INTS, even * ITEM_INTS, odd * ITEM_INTS);
    heads = tape.passAll(heads);
  }

  public void transfer(Tape tape) {
    extent = tape.pass(extent);
    items = tape.passStart(items, extent);
    heads = tape.passAll(heads);
  }
}
