package dev.jounce.ecs.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.util.List;

/** Reads and writes the records of one class. */
abstract class Accessor {
  abstract Object read(ByteBuffer memory, int start, int capacity, int row) throws Throwable;

  abstract void write(ByteBuffer memory, int start, int capacity, int row, Object value)
      throws Throwable;

  /**
   * Loads {@link AccessorTemplate} afresh for a codec. In a static field its handles are constants,
   * which the JIT inlines; from any other field each call would go through two indirect jumps.
   */
  static Accessor of(RecordCodec codec) {
    try (InputStream template = Accessor.class.getResourceAsStream("AccessorTemplate.class")) {
      Class<?> copy =
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(
                  requireNonNull(template).readAllBytes(),
                  List.of(codec.reader, codec.writer),
                  true)
              .lookupClass();
      return (Accessor) copy.getDeclaredConstructor().newInstance();
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("AccessorTemplate cannot be loaded", e);
    }
  }
}
