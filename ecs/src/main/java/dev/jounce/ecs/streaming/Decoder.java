package dev.jounce.ecs.streaming;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reads what an {@link Encoder} wrote. No length is believed unless the file has room for it. */
public final class Decoder {
  private final ByteBuffer bytes;

  Decoder(ByteBuffer bytes) {
    this.bytes = bytes;
  }

  /** Returns the unread bytes. Reading past their end refuses the file. */
  public ByteBuffer bytes() {
    return bytes;
  }

  /** Reads the number of items that follow, each of which takes at least this many bytes. */
  public int count(int bytesEach) {
    int count = bytes.getInt();
    if (count < 0 || (long) count * Math.max(1, bytesEach) > bytes.remaining()) {
      throw new IllegalArgumentException(
          "a count of " + count + " does not fit in the " + bytes.remaining() + " bytes left");
    }
    return count;
  }

  /** Reads a count and then that many items, each of at least four bytes. */
  public <T> List<T> list(Supplier<T> item) {
    var items = new ArrayList<T>();
    for (int left = count(Integer.BYTES); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }

  /** Reads a position in a list, and returns the item there. */
  public <T> T pick(List<T> items) {
    int index = bytes.getInt();
    if (index < 0 || index >= items.size()) {
      throw new IllegalArgumentException("it names item " + index + " of " + items.size());
    }
    return items.get(index);
  }

  /** Reads a length and then the elements. */
  public int[] ints() {
    int[] values = new int[count(Integer.BYTES)];
    Arrays.setAll(values, i -> bytes.getInt());
    return values;
  }

  /** Reads a length and then the elements. */
  public float[] floats() {
    float[] values = new float[count(Float.BYTES)];
    for (int i = 0; i < values.length; i++) {
      values[i] = bytes.getFloat();
    }
    return values;
  }

  /** Reads a length in bytes and then UTF-8. */
  public String string() {
    byte[] encoded = new byte[count(1)];
    bytes.get(encoded);
    return new String(encoded, StandardCharsets.UTF_8);
  }
}
