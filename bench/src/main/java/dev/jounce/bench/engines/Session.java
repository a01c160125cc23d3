package dev.jounce.bench.engines;

/** A scene that is loaded into some engine until it is closed. */
public interface Session extends AutoCloseable {
  @Override
  void close();
}
