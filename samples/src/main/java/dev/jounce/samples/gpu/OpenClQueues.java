package dev.jounce.samples.gpu;

import static org.jocl.CL.CL_DEVICE_TYPE_ALL;
import static org.jocl.CL.CL_MEM_COPY_HOST_PTR;
import static org.jocl.CL.CL_MEM_READ_WRITE;
import static org.jocl.CL.clBuildProgram;
import static org.jocl.CL.clCreateBuffer;
import static org.jocl.CL.clCreateCommandQueue;
import static org.jocl.CL.clCreateContext;
import static org.jocl.CL.clCreateKernel;
import static org.jocl.CL.clCreateProgramWithSource;
import static org.jocl.CL.clEnqueueReadBuffer;
import static org.jocl.CL.clFinish;
import static org.jocl.CL.clGetDeviceIDs;
import static org.jocl.CL.clGetPlatformIDs;
import static org.jocl.CL.clReleaseCommandQueue;
import static org.jocl.CL.clReleaseContext;
import static org.jocl.CL.clReleaseKernel;
import static org.jocl.CL.clReleaseMemObject;
import static org.jocl.CL.clReleaseProgram;
import static org.jocl.CL.setExceptionsEnabled;

import dev.jounce.ecs.phase.GpuQueues;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;

/**
 * The entity world's GPU queues on the first OpenCL device: two in-order queues that run beside
 * each other. It owns the kernels and buffers that it makes. The JVM needs {@code
 * --enable-native-access}.
 */
public final class OpenClQueues implements GpuQueues<OpenClCommands>, AutoCloseable {
  private final Deque<Runnable> releases = new ArrayDeque<>();
  private final cl_device_id device;
  private final cl_context context;
  private final cl_command_queue main;
  private final cl_command_queue async;
  private boolean closed;

  /**
   * Opens the device.
   *
   * @throws IllegalStateException if there is no OpenCL library or no device
   */
  public OpenClQueues() {
    device = firstDevice();
    context = clCreateContext(null, 1, new cl_device_id[] {device}, null, null, null);
    releases.push(() -> clReleaseContext(context));
    main = createQueue();
    async = createQueue();
  }

  /** Compiles a kernel. A failure's message holds the compiler's log. */
  public cl_kernel kernel(String source, String name) {
    requireOpen();
    cl_program program = clCreateProgramWithSource(context, 1, new String[] {source}, null, null);
    releases.push(() -> clReleaseProgram(program));
    clBuildProgram(program, 0, null, null, null, null);
    cl_kernel kernel = clCreateKernel(program, name, null);
    releases.push(() -> clReleaseKernel(kernel));
    return kernel;
  }

  /** Copies values to a new buffer on the device. */
  public cl_mem upload(float... values) {
    requireOpen();
    long flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
    cl_mem buffer = clCreateBuffer(context, flags, bytes(values), Pointer.to(values), null);
    releases.push(() -> clReleaseMemObject(buffer));
    return buffer;
  }

  /** Waits for both queues, and then fills {@code dest} from the start of a buffer. */
  public float[] download(cl_mem buffer, float[] dest) {
    finish();
    clEnqueueReadBuffer(main, buffer, true, 0, bytes(dest), Pointer.to(dest), 0, null, null);
    return dest;
  }

  /** Waits for both queues. */
  public void finish() {
    requireOpen();
    clFinish(main);
    clFinish(async);
  }

  @Override
  public OpenClCommands createCommandBuffer(boolean forAsync) {
    return new OpenClCommands();
  }

  @Override
  public void submit(OpenClCommands commands) {
    requireOpen();
    commands.enqueue(main);
  }

  @Override
  public void submitAsync(OpenClCommands commands) {
    requireOpen();
    commands.enqueue(async);
  }

  @Override
  public void release(OpenClCommands commands) {
    commands.release();
  }

  @Override
  public void close() {
    if (!closed) {
      finish();
      closed = true;
      releases.forEach(Runnable::run);
    }
  }

  @SuppressWarnings("deprecation") // Its successor needs OpenCL 2, which macOS lacks.
  private cl_command_queue createQueue() {
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, null);
    releases.push(() -> clReleaseCommandQueue(queue));
    return queue;
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the queues are closed");
    }
  }

  private static long bytes(float[] values) {
    return (long) values.length * Float.BYTES;
  }

  private static cl_device_id firstDevice() {
    try {
      setExceptionsEnabled(true);
      var platforms = new cl_platform_id[1];
      clGetPlatformIDs(1, platforms, null);
      var devices = new cl_device_id[1];
      clGetDeviceIDs(platforms[0], CL_DEVICE_TYPE_ALL, 1, devices, null);
      return devices[0];
    } catch (CLException | LinkageError e) {
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new IllegalStateException("there is no OpenCL device: " + reason, e);
    }
  }
}
