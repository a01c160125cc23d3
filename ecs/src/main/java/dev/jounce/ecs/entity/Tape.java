package dev.jounce.ecs.entity;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One thread's commands: bytes, and the objects that they name by position. */
final class Tape {
  /** What a command does. Each is followed by an entity and the position of an object. */
  enum Op {
    /** Ends the commands of one sort key. */
    STOP,
    CREATE,
    /** Followed by the placeholder for the copy. */
    INSTANTIATE,
    DESTROY,
    /** Followed by a packed record, unless the object is the component itself. */
    ADD,
    SET,
    ADD_BLANK,
    REMOVE,
    /** Followed by eight bytes of value. */
    SET_FIELD,
    CLEAR_BUFFER,
    /** Followed by a packed record. */
    APPEND
  }

  static final int HEADER = 1 + Long.BYTES + Integer.BYTES;

  private static final Op[] OPS = Op.values();

  ByteBuffer bytes = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);
  int size;

  /** Its place among its buffer's tapes. */
  int number;

  private final List<Object> objects = new ArrayList<>();

  /** Starts a command, and returns where its payload goes. This may replace {@link #bytes}. */
  @SuppressWarnings("EnumOrdinal") // A tape never leaves the JVM.
  int append(Op op, long entity, Object subject, int payload) {
    int at = size;
    int end = Math.addExact(at, HEADER + payload);
    if (end > bytes.capacity()) {
      byte[] more = Arrays.copyOf(bytes.array(), Math.multiplyExact(2, end));
      bytes = ByteBuffer.wrap(more).order(ByteOrder.LITTLE_ENDIAN);
    }
    size = end;
    bytes.put(at, (byte) op.ordinal());
    bytes.putLong(at + 1, entity).putInt(at + 1 + Long.BYTES, objects.size());
    objects.add(subject);
    return at + HEADER;
  }

  Op op(int at) {
    return at < size ? OPS[bytes.get(at)] : Op.STOP;
  }

  long entity(int at) {
    return bytes.getLong(at + 1);
  }

  Object subject(int at) {
    return objects.get(bytes.getInt(at + 1 + Long.BYTES));
  }

  void clear() {
    size = 0;
    objects.clear();
  }
}
