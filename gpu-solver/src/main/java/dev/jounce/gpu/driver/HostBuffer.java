package dev.jounce.gpu.driver;

import dev.jounce.solver.BackendFailure;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Native memory that only grows. */
public final class HostBuffer {
  private static final int ALIGNMENT = 64;

  private Arena arena = Arena.ofShared();
  private MemorySegment segment = arena.allocate(0, ALIGNMENT);

  public HostBuffer(Session session) {
    session.onClose(() -> arena.close());
  }

  /** Makes room, and says whether that replaced the contents with zeros. */
  @SuppressWarnings("MustBeClosedChecker") // The arena lives on in a field.
  public boolean reserve(long bytes) {
    if (bytes <= segment.byteSize()) {
      return false;
    }
    arena.close();
    arena = Arena.ofShared();
    try {
      segment = arena.allocate(withHeadroom(bytes), ALIGNMENT);
    } catch (OutOfMemoryError e) {
      throw new BackendFailure(
          "the host has no memory for OpenCL's transfers: use a smaller world or a CPU back end",
          e);
    }
    return true;
  }

  public MemorySegment segment() {
    return segment;
  }

  static long withHeadroom(long bytes) {
    return bytes + bytes / 4;
  }
}
