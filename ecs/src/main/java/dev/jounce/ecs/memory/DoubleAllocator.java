package dev.jounce.ecs.memory;

/** Two allocators that take turns, so that memory lasts until the second swap after it is taken. */
public final class DoubleAllocator implements AutoCloseable {
  private RewindableAllocator current = new RewindableAllocator();
  private RewindableAllocator resting = new RewindableAllocator();

  /** Makes a pair, which reserves nothing until it is used. */
  public DoubleAllocator() {}

  /** Returns the half whose turn it is. */
  public RewindableAllocator current() {
    return current;
  }

  /** Rewinds the other half and gives it the turn. */
  public void swap() {
    RewindableAllocator incoming = resting;
    incoming.rewind();
    resting = current;
    current = incoming;
  }

  @Override
  public void close() {
    current.close();
    resting.close();
  }
}
