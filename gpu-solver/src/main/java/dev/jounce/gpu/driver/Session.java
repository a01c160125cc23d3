package dev.jounce.gpu.driver;

import dev.jounce.solver.Traffic;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jocl.CL;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;

/** One world's context and in-order queue on a device. Closing it frees all that was made in it. */
public class Session implements AutoCloseable {
  final cl_device_id device;
  final cl_context context;
  final cl_command_queue queue;
  final long largestBuffer;
  final Traffic traffic = new Traffic();

  private final int[] status = {0};
  private final Deque<Runnable> releases = new ArrayDeque<>();
  private boolean closed;

  @SuppressWarnings("deprecation") // The newer way to make a queue needs OpenCL 2.
  public Session(Drivers.Found found) {
    device = found.id();
    largestBuffer = Drivers.number(device, CL.CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    cl_context_properties properties = new cl_context_properties();
    properties.addProperty(CL.CL_CONTEXT_PLATFORM, found.platform());
    context = CL.clCreateContext(properties, 1, new cl_device_id[] {device}, null, null, status);
    Status.check(status[0], "open the device");
    try {
      queue = CL.clCreateCommandQueue(context, device, 0, status);
      Status.check(status[0], "open the device");
    } catch (RuntimeException e) {
      Drivers.statusOf(() -> CL.clReleaseContext(context));
      throw e;
    }
  }

  public Traffic traffic() {
    return traffic;
  }

  /** Every call made in the session reports here. */
  void check(int result, String doing) {
    Status.check(result, doing);
  }

  void launch(cl_kernel kernel, long[] globalSize, long[] groupSize) {
    check(
        CL.clEnqueueNDRangeKernel(queue, kernel, 1, null, globalSize, groupSize, 0, null, null),
        "launch a kernel");
    traffic.launches++;
  }

  void onClose(Runnable release) {
    releases.push(release);
  }

  /** A lost device may refuse any of these calls, and the rest must still be made. */
  @Override
  public void close() {
    if (closed) {
      return;
    }
    closed = true;
    Drivers.statusOf(() -> CL.clFinish(queue));
    releases.forEach(Runnable::run);
    Drivers.statusOf(() -> CL.clReleaseCommandQueue(queue));
    Drivers.statusOf(() -> CL.clReleaseContext(context));
  }
}
