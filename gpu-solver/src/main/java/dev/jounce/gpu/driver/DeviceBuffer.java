package dev.jounce.gpu.driver;

import java.lang.foreign.MemorySegment;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/**
 * Device memory that only grows.
 *
 * <p>Transfers block. For each that does not, JOCL allocates an event and has a thread wait on it,
 * and after a failure the driver could still be using a segment that the world goes on to free.
 */
public final class DeviceBuffer {
  private final Session session;
  private final Address source = new Address();
  private final Address secondSource = new Address();
  private final Address target = new Address();
  private @Nullable cl_mem memory;
  private @Nullable Pointer argument;
  private long size;

  /** JOCL's pointer to a segment, kept for as long as the segment is the same. */
  private static final class Address {
    private MemorySegment segment = MemorySegment.NULL;
    private Pointer pointer = new Pointer();

    Pointer of(MemorySegment next) {
      if (!next.equals(segment) || !segment.scope().isAlive()) {
        segment = next;
        // A byte buffer holds at most 2 GiB, but JOCL takes only its address.
        pointer = Pointer.to(next.asSlice(0, 1).asByteBuffer());
      }
      return pointer;
    }
  }

  public DeviceBuffer(Session session) {
    this.session = session;
    session.onClose(this::release);
  }

  /** Makes room, and says whether that lost the contents. */
  public boolean reserve(long bytes) {
    if (bytes <= size) {
      return false;
    }
    release();
    String doing = "allocate %,d bytes".formatted(bytes);
    session.check(bytes > session.largestBuffer ? CL.CL_INVALID_BUFFER_SIZE : CL.CL_SUCCESS, doing);
    long wanted = Math.min(session.largestBuffer, HostBuffer.withHeadroom(bytes));
    int[] status = {0};
    cl_mem made = CL.clCreateBuffer(session.context, CL.CL_MEM_READ_WRITE, wanted, null, status);
    memory = status[0] == CL.CL_SUCCESS ? made : null;
    session.check(status[0], doing);
    argument = Pointer.to(made);
    size = wanted;
    return true;
  }

  /** Sends the first bytes of a segment to the start of this buffer. */
  public void write(MemorySegment from, long bytes) {
    write(source, from, 0, bytes);
  }

  /** Sends the first bytes of a second segment to a later place. */
  public void append(MemorySegment from, long offset, long bytes) {
    write(secondSource, from, offset, bytes);
  }

  /** Waits for all that is queued, and fetches the first bytes of this buffer. */
  public void read(MemorySegment to, long bytes) {
    requireRoom(to, bytes);
    session.check(
        CL.clEnqueueReadBuffer(session.queue, memory, true, 0, bytes, target.of(to), 0, null, null),
        "run the step and read its results");
    session.traffic.bytesReceived += bytes;
  }

  /** The buffer as a kernel's argument; null, which OpenCL allows, until it has any room. */
  @Nullable Pointer argument() {
    return argument;
  }

  private void write(Address address, MemorySegment from, long offset, long bytes) {
    if (bytes > 0) {
      requireRoom(from, bytes);
      session.check(
          CL.clEnqueueWriteBuffer(
              session.queue, memory, true, offset, bytes, address.of(from), 0, null, null),
          "send data");
      session.traffic.bytesSent += bytes;
    }
  }

  /** The driver checks its own side of a transfer, but not the host's. */
  private static void requireRoom(MemorySegment segment, long bytes) {
    if (bytes > segment.byteSize() || !segment.scope().isAlive()) {
      throw new IllegalArgumentException("the segment does not hold " + bytes + " bytes");
    }
  }

  private void release() {
    cl_mem old = memory;
    memory = null;
    argument = null;
    size = 0;
    if (old != null) {
      Drivers.statusOf(() -> CL.clReleaseMemObject(old));
    }
  }
}
