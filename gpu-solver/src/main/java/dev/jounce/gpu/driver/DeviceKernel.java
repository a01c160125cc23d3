package dev.jounce.gpu.driver;

import java.util.Arrays;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_kernel;
import org.jspecify.annotations.Nullable;

/** A kernel, whose arguments are given in order before each launch. Neither allocates. */
public final class DeviceKernel {
  /** Enough to hide latency, and few enough that a GPU can give each item all its registers. */
  private static final int GROUP_SIZE = 256;

  private static final int MAX_ARGUMENTS = 32;

  private final Session session;
  private final cl_kernel kernel;
  private final long[] globalSize = {0};
  private final long[] groupSize;
  private final int[] integer = {0};
  private final Pointer toInteger = Pointer.to(integer);
  private final @Nullable Pointer[] bound = new Pointer[MAX_ARGUMENTS];
  private int next;

  DeviceKernel(Session session, cl_kernel kernel) {
    this.session = session;
    this.kernel = kernel;
    long ofKernel =
        Drivers.number(
            (size, value, got) ->
                CL.clGetKernelWorkGroupInfo(
                    kernel, session.device, CL.CL_KERNEL_WORK_GROUP_SIZE, size, value, got));
    long ofDevice = Drivers.number(session.device, CL.CL_DEVICE_MAX_WORK_ITEM_SIZES);
    groupSize = new long[] {Long.highestOneBit(Math.min(GROUP_SIZE, Math.min(ofKernel, ofDevice)))};
    Arrays.fill(bound, toInteger); // Which is no buffer, not even an empty one.
  }

  public int groupSize() {
    return (int) groupSize[0];
  }

  public DeviceKernel with(int value) {
    integer[0] = value;
    return with(toInteger, Sizeof.cl_int);
  }

  /** Passes a structure by value. */
  public DeviceKernel with(@Nullable Pointer value, long bytes) {
    session.check(CL.clSetKernelArg(kernel, next++, bytes, value), "set a kernel's argument");
    return this;
  }

  @SuppressWarnings("ReferenceEquality") // A buffer has a new pointer only when it has grown.
  public DeviceKernel with(DeviceBuffer buffer) {
    if (bound[next] == buffer.argument()) {
      next++;
      return this;
    }
    bound[next] = buffer.argument();
    return with(buffer.argument(), Sizeof.cl_mem);
  }

  /** Queues at least this many items, in whole work-groups. It does not wait. */
  public void launch(long items) {
    next = 0;
    globalSize[0] = Math.ceilDiv(items, groupSize[0]) * groupSize[0];
    session.launch(kernel, globalSize, groupSize);
  }
}
