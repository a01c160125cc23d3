package dev.jounce.gpu.driver;

import dev.jounce.solver.BackendFailure;
import java.util.ArrayList;
import java.util.List;
import org.jocl.CL;
import org.jocl.cl_kernel;
import org.jocl.cl_program;

/** Compiled OpenCL C, and the kernels taken from it. */
public final class Program implements AutoCloseable {
  private static final String OPTIONS = "-cl-std=CL1.2 -cl-fp32-correctly-rounded-divide-sqrt";

  private final Session session;
  private final cl_program program;
  private final List<cl_kernel> kernels = new ArrayList<>();
  private final int[] status = {0};
  private boolean closed;

  /** Compiles a source. A failure's cause holds the compiler's log. */
  public Program(Session session, String source) {
    this.session = session;
    program = CL.clCreateProgramWithSource(session.context, 1, new String[] {source}, null, status);
    Status.check(status[0], "take the kernels' source");
    session.onClose(this::close);
    int built = Drivers.statusOf(() -> CL.clBuildProgram(program, 0, null, OPTIONS, null, null));
    if (built == CL.CL_BUILD_PROGRAM_FAILURE) {
      throw Status.failure(built, "build the kernels", new BackendFailure(log()));
    }
    session.check(built, "build the kernels");
  }

  public DeviceKernel kernel(String name) {
    cl_kernel kernel = CL.clCreateKernel(program, name, status);
    if (status[0] == CL.CL_SUCCESS) {
      kernels.add(kernel);
    }
    session.check(status[0], "find the kernel " + name);
    return new DeviceKernel(session, kernel);
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      kernels.forEach(kernel -> Drivers.statusOf(() -> CL.clReleaseKernel(kernel)));
      Drivers.statusOf(() -> CL.clReleaseProgram(program));
    }
  }

  private String log() {
    return Drivers.text(
        (size, value, got) ->
            CL.clGetProgramBuildInfo(
                program, session.device, CL.CL_PROGRAM_BUILD_LOG, size, value, got));
  }
}
