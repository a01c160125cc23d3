package dev.jounce.ecs.storage;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;

/** Never used as it is: {@link Accessor#of} loads a hidden copy for each record class. */
final class AccessorTemplate extends Accessor {
  private static final MethodHandle READER = handle(0);
  private static final MethodHandle WRITER = handle(1);

  @Override
  Object read(ByteBuffer memory, int start, int capacity, int row) throws Throwable {
    return (Object) READER.invokeExact(memory, start, capacity, row);
  }

  @Override
  void write(ByteBuffer memory, int start, int capacity, int row, Object value) throws Throwable {
    WRITER.invokeExact(memory, start, capacity, row, value);
  }

  private static MethodHandle handle(int index) {
    try {
      return MethodHandles.classDataAt(MethodHandles.lookup(), "_", MethodHandle.class, index);
    } catch (IllegalAccessException e) {
      throw new LinkageError("the template has no access to its own data", e);
    }
  }
}
