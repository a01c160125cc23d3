package dev.jounce.ecs.streaming;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/** The bytes of a subscene file as it is written. Numbers are little-endian. */
public final class Encoder {
  private ByteBuffer bytes = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);

  Encoder() {}

  /** Returns a buffer with room for this many more bytes, to put them in before any other call. */
  public ByteBuffer reserve(long count) {
    if (count > bytes.remaining()) {
      long needed = bytes.position() + count;
      if (needed > SubsceneFormat.MAX_BYTES) {
        throw new IllegalArgumentException("a subscene holds at most 1 GiB: split it");
      }
      bytes =
          ByteBuffer.allocate((int) Math.min(2 * needed, SubsceneFormat.MAX_BYTES))
              .order(ByteOrder.LITTLE_ENDIAN)
              .put(bytes.flip());
    }
    return bytes;
  }

  /** Writes four bytes. */
  public void putInt(int value) {
    reserve(Integer.BYTES).putInt(value);
  }

  /** Writes a length and then the elements. */
  public void putInts(int... values) {
    putInt(values.length);
    IntStream.of(values).forEach(this::putInt);
  }

  /** Writes a length and then the elements. */
  public void putFloats(float... values) {
    putInt(values.length);
    for (float value : values) {
      reserve(Float.BYTES).putFloat(value);
    }
  }

  /** Writes a length in bytes and then UTF-8. */
  public void putString(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    putInt(encoded.length);
    reserve(encoded.length).put(encoded);
  }
}
