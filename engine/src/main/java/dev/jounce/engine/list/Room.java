package dev.jounce.engine.list;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Grows arrays, with enough to spare that growing costs a constant for each element. */
public final class Room {
  private Room() {}

  public static int[] ensure(int[] array, int length) {
    return length <= array.length ? array : Arrays.copyOf(array, spare(length));
  }

  public static long[] ensure(long[] array, int length) {
    return length <= array.length ? array : Arrays.copyOf(array, spare(length));
  }

  public static byte[] ensure(byte[] array, int length) {
    return length <= array.length ? array : Arrays.copyOf(array, spare(length));
  }

  public static float[] ensure(float[] array, int length) {
    return length <= array.length ? array : Arrays.copyOf(array, spare(length));
  }

  public static double[] ensure(double[] array, int length) {
    return length <= array.length ? array : Arrays.copyOf(array, spare(length));
  }

  public static <T extends @Nullable Object> T[] ensure(T[] array, int length) {
    return length <= array.length ? array : Arrays.copyOf(array, spare(length));
  }

  private static int spare(int length) {
    return length + length / 4 + 32;
  }
}
