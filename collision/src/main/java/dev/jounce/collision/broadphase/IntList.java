package dev.jounce.collision.broadphase;

import dev.jounce.layout.table.Tape;
import java.util.Arrays;

/** A list of ints that grows and never shrinks. */
public final class IntList {
  private int[] values = new int[0];
  private int size;

  /** Creates an empty list. */
  public IntList() {}

  /** A capacity with enough to spare that a slowly growing count seldom allocates. */
  static int roomFor(int count) {
    return count + count / 4 + 64;
  }

  /** Returns the number of values. */
  public int size() {
    return size;
  }

  /** Returns a value. */
  public int get(int index) {
    return values[index];
  }

  /** Replaces a value. */
  public void set(int index, int value) {
    values[index] = value;
  }

  /** Appends a value. */
  public void add(int value) {
    reserve(size + 1);
    values[size++] = value;
  }

  void addRange(IntList source, int from, int to) {
    reserve(size + to - from);
    System.arraycopy(source.values, from, values, size, to - from);
    size += to - from;
  }

  /** Sets the size. Values beyond the old size are unspecified. */
  public void resize(int newSize) {
    reserve(newSize);
    size = newSize;
  }

  /** Empties the list. */
  public void clear() {
    size = 0;
  }

  void reserve(int count) {
    if (count > values.length) {
      values = Arrays.copyOf(values, roomFor(count));
    }
  }

  /** Shell's method, because {@code Arrays.sort} allocates. */
  public void sort() {
    int gap = size;
    while (gap > 1) {
      gap = gap < 12 ? 1 : (int) (gap * 0.4) | 1;
      for (int i = gap; i < size; i++) {
        int value = values[i];
        int hole = i;
        for (; hole >= gap && values[hole - gap] > value; hole -= gap) {
          values[hole] = values[hole - gap];
        }
        values[hole] = value;
      }
    }
  }

  /** Saves or loads the state. */
  public void transfer(Tape tape) {
    size = tape.pass(size);
    values = tape.passStart(values, size);
  }
}
