package dev.jounce.ecs.streaming;

import java.util.List;

/** Stores the object components of one class in subscene files. */
public interface ObjectCodec<T> {
  /** Returns the components' class. */
  Class<T> type();

  /** Returns a number that changes whenever the bytes do. A file with another one is refused. */
  int version();

  /** Writes all of a subscene's distinct objects at once, so that they can share parts. */
  void write(List<T> objects, Encoder out);

  /** Reads them back, off the main thread. Any exception refuses the file. */
  List<T> read(Decoder in);
}
