package dev.jounce.engine.list;

import dev.jounce.layout.table.Tape;

/** Gives out small numbers, and reuses those that come back, latest first. */
public final class Ids {
  private static final int IN_USE = -2;
  private static final int NONE = -1;

  private int[] nextFree = {};
  private int firstFree = NONE;
  private int limit;
  private int count;

  public Ids() {}

  public int take() {
    int id = firstFree == NONE ? limit++ : firstFree;
    if (limit > nextFree.length) {
      nextFree = Room.ensure(nextFree, limit);
    }
    firstFree = id == firstFree ? nextFree[id] : NONE;
    nextFree[id] = IN_USE;
    count++;
    return id;
  }

  public void release(int id) {
    nextFree[id] = firstFree;
    firstFree = id;
    if (--count == 0) {
      firstFree = NONE;
      limit = 0;
    }
  }

  /** Whether an id below the limit is in use. */
  public boolean contains(int id) {
    return nextFree[id] == IN_USE;
  }

  /** All ids in use are below this. */
  public int limit() {
    return limit;
  }

  public int count() {
    return count;
  }

  public void transfer(Tape tape) {
    limit = tape.pass(limit);
    count = tape.pass(count);
    firstFree = tape.pass(firstFree);
    nextFree = tape.passStart(nextFree, limit);
  }
}
