package dev.jounce.layout.table;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a simulation's state. Each part has one method that passes its fields through the tape,
 * as in {@code size = tape.pass(size)}, and that serves both for saving and for loading. A tape
 * that has been used before allocates only if the state has grown.
 */
public final class Tape {
  /** The arrays and bit sets that were saved, in order. */
  private final List<Object> copies = new ArrayList<>();

  private final Copier copier;
  private long[] numbers = new long[64];
  private int nextCopy;
  private int nextNumber;
  private boolean loading;
  private @Nullable UnaryOperator<Object> translator;

  public Tape(Copier copier) {
    this.copier = copier;
  }

  public void startSaving() {
    start(false, null);
  }

  /** Starts loading; each object that is loaded passes through the translator, if there is one. */
  public void startLoading(@Nullable UnaryOperator<Object> translator) {
    start(true, translator);
  }

  public boolean isLoading() {
    return loading;
  }

  public long pass(long value) {
    if (nextNumber == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * nextNumber);
    }
    if (!loading) {
      numbers[nextNumber] = value;
    }
    return numbers[nextNumber++];
  }

  public int pass(int value) {
    return (int) pass((long) value);
  }

  public boolean pass(boolean value) {
    return pass(value ? 1 : 0) != 0;
  }

  public float pass(float value) {
    return Float.intBitsToFloat(pass(Float.floatToRawIntBits(value)));
  }

  public double pass(double value) {
    return Double.longBitsToDouble(pass(Double.doubleToRawLongBits(value)));
  }

  /**
   * Passes the start of an array of any type, and returns it or, if it was shorter than the one
   * that was saved, a new one. What follows the start is then unspecified.
   */
  @SuppressWarnings("unchecked") // The new array is of the same class.
  public <A> A passStart(A array, int count) {
    int length = pass(Array.getLength(array));
    int used = pass(count);
    Object copy = copyFor(array.getClass(), used);
    if (!loading) {
      copier.copy(array, copy, used);
      if (copy instanceof Object[] objects) {
        Arrays.fill(objects, used, objects.length, null);
      }
      return array;
    }
    A target =
        Array.getLength(array) >= length
            ? array
            : (A) Array.newInstance(array.getClass().componentType(), length);
    copier.copy(copy, target, used);
    if (translator != null && target instanceof Object[] objects) {
      for (int i = 0; i < used; i++) {
        if (objects[i] != null) {
          objects[i] = translator.apply(objects[i]);
        }
      }
    }
    return target;
  }

  /**
   * Does the same for an array of alternate runs of two kinds of element, of which it passes at
   * least the first {@code even} and {@code odd}.
   */
  public int[] passRuns(int[] array, int run, int even, int odd) {
    int[] target = passStart(array, 0);
    int length = pass(array.length);
    int evenRuns = pass(Math.ceilDiv(even, run));
    int runs = evenRuns + pass(Math.ceilDiv(odd, run));
    int[] copy = (int[]) copyFor(int[].class, runs * run);
    for (int i = 0; i < runs; i++) {
      int at = Math.min(length, run * (i < evenRuns ? 2 * i : 2 * (i - evenRuns) + 1));
      int count = Math.min(run, length - at);
      if (loading) {
        System.arraycopy(copy, i * run, target, at, count);
      } else {
        System.arraycopy(array, at, copy, i * run, count);
      }
    }
    return target;
  }

  /**
   * Passes a whole array. If it is longer than the one that was saved, the rest becomes zero or
   * null.
   */
  public <A> A passAll(A array) {
    int saved = pass(Array.getLength(array));
    A target = passStart(array, saved);
    switch (target) {
      case int[] ints -> Arrays.fill(ints, saved, ints.length, 0);
      case long[] longs -> Arrays.fill(longs, saved, longs.length, 0);
      case byte[] bytes -> Arrays.fill(bytes, saved, bytes.length, (byte) 0);
      case Object[] objects -> Arrays.fill(objects, saved, objects.length, null);
      default -> throw new IllegalArgumentException("no zero is known for " + target.getClass());
    }
    return target;
  }

  public void pass(BitSet bits) {
    if (nextCopy == copies.size() || !(copies.get(nextCopy) instanceof BitSet)) {
      replace(new BitSet());
    }
    BitSet copy = (BitSet) copies.get(nextCopy++);
    (loading ? bits : copy).clear();
    (loading ? bits : copy).or(loading ? copy : bits);
  }

  /**
   * Passes the start of a segment, a multiple of eight bytes. It must be long enough to load into.
   */
  void pass(MemorySegment segment, long bytes) {
    int count = Math.toIntExact(bytes / Long.BYTES);
    Object copy = copyFor(long[].class, count);
    copier.copy(loading ? copy : segment, loading ? segment : copy, count);
  }

  private void start(boolean load, @Nullable UnaryOperator<Object> objects) {
    loading = load;
    translator = objects;
    nextCopy = 0;
    nextNumber = 0;
  }

  private Object copyFor(Class<?> type, int length) {
    if (nextCopy == copies.size()
        || copies.get(nextCopy).getClass() != type
        || Array.getLength(copies.get(nextCopy)) < length) {
      replace(Array.newInstance(type.componentType(), length + length / 8));
    }
    return copies.get(nextCopy++);
  }

  private void replace(Object copy) {
    if (nextCopy == copies.size()) {
      copies.add(copy);
    } else {
      copies.set(nextCopy, copy);
    }
  }
}
