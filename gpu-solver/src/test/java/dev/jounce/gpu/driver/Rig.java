package dev.jounce.gpu.driver;

import dev.jounce.gpu.Device;
import dev.jounce.gpu.solver.OpenClProvider;
import dev.jounce.solver.DeviceProvider;
import dev.jounce.solver.Records;
import dev.jounce.solver.SolverBackend;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.work.Workers;
import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jocl.CL;
import org.jocl.cl_kernel;

/** While it is open, worlds get a real device whose calls can be watched and made to fail. */
public final class Rig implements AutoCloseable {
  private static Rig current;

  public ConstraintGraph graph;

  /** Whether to take the first device, whatever it says it lacks. */
  public boolean takesAnyDevice;

  Session session;
  int calls;
  int failingCall = -1;
  int status = CL.CL_OUT_OF_RESOURCES;
  boolean dropsLaunches;

  private final ClassLoader loader = Thread.currentThread().getContextClassLoader();

  public Rig() {
    current = this;
    Thread.currentThread()
        .setContextClassLoader(
            new ClassLoader(loader) {
              @Override
              public Enumeration<URL> getResources(String name) throws IOException {
                return name.endsWith(DeviceProvider.class.getName())
                    ? Collections.enumeration(List.of(Rig.class.getResource("rig.services")))
                    : super.getResources(name);
              }
            });
  }

  @Override
  public void close() {
    Thread.currentThread().setContextClassLoader(loader);
  }

  public static final class Provider extends OpenClProvider {
    private final Rig rig = current;

    public Provider() {}

    @Override
    public SolverBackend open(
        Records records, ConstraintGraph graph, Workers workers, String device) {
      rig.graph = graph;
      return super.open(records, graph, workers, device);
    }

    @Override
    protected Device.Choice choose(List<Device> devices, String wanted) {
      return rig.takesAnyDevice
          ? new Device.Choice(devices.getFirst(), "it is the first")
          : super.choose(devices, wanted);
    }

    @Override
    protected Session openSession(Drivers.Found device) {
      rig.session =
          new Session(device) {
            @Override
            void check(int result, String doing) {
              super.check(rig.calls++ == rig.failingCall ? rig.status : result, doing);
            }

            @Override
            void launch(cl_kernel kernel, long[] globalSize, long[] groupSize) {
              if (!rig.dropsLaunches) {
                super.launch(kernel, globalSize, groupSize);
              }
            }
          };
      return rig.session;
    }
  }
}
