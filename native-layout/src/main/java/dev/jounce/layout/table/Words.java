package dev.jounce.layout.table;

/** Records are copied as four-byte words, whatever their fields' types. */
public final class Words {
  private Words() {}

  /** The number of the word at a byte offset. */
  public static int word(long byteOffset) {
    return (int) byteOffset / Float.BYTES;
  }
}
