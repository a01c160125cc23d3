package dev.jounce.samples.gpu;

import static org.jocl.CL.clEnqueueNDRangeKernel;
import static org.jocl.CL.clFlush;
import static org.jocl.CL.clSetKernelArg;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;

/** Kernel launches that reach the device only when they are submitted. */
public final class OpenClCommands {
  private record Argument(long bytes, Pointer value) {}

  private record Launch(cl_kernel kernel, int items, List<Argument> arguments) {}

  private final List<Launch> launches = new ArrayList<>();
  private boolean released;

  OpenClCommands() {}

  /** Records a launch over at least one work item. Arguments are buffers, floats or ints. */
  public void dispatch(cl_kernel kernel, int items, Object... arguments) {
    if (released) {
      throw new IllegalStateException("the command buffer has been released");
    }
    if (items < 1) {
      throw new IllegalArgumentException("items must be at least 1, but is " + items);
    }
    launches.add(new Launch(kernel, items, Stream.of(arguments).map(this::argument).toList()));
  }

  void enqueue(cl_command_queue queue) {
    for (Launch launch : launches) {
      for (int i = 0; i < launch.arguments.size(); i++) {
        Argument argument = launch.arguments.get(i);
        clSetKernelArg(launch.kernel, i, argument.bytes, argument.value);
      }
      long[] items = {launch.items};
      clEnqueueNDRangeKernel(queue, launch.kernel, 1, null, items, null, 0, null, null);
    }
    clFlush(queue);
  }

  void release() {
    launches.clear();
    released = true;
  }

  private Argument argument(Object value) {
    return switch (value) {
      case cl_mem buffer -> new Argument(Sizeof.cl_mem, Pointer.to(buffer));
      case Float number -> new Argument(Float.BYTES, Pointer.to(new float[] {number}));
      case Integer number -> new Argument(Integer.BYTES, Pointer.to(new int[] {number}));
      default ->
          throw new IllegalArgumentException(
              "an argument must be a buffer, a float or an int, but is " + value.getClass());
    };
  }
}
