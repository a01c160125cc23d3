package dev.jounce.gpu.solver;

import dev.jounce.gpu.Device;
import dev.jounce.gpu.driver.Drivers;
import dev.jounce.gpu.driver.Session;
import dev.jounce.gpu.driver.Status;
import dev.jounce.solver.DeviceProvider;
import dev.jounce.solver.Records;
import dev.jounce.solver.SolverBackend;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.work.Workers;
import java.util.List;
import org.jocl.CLException;

/** Chooses a device and starts the back end on it. */
public class OpenClProvider implements DeviceProvider {
  public OpenClProvider() {}

  @Override
  public SolverBackend open(
      Records records, ConstraintGraph graph, Workers workers, String device) {
    List<Drivers.Found> found = Drivers.scan();
    Device.Choice choice = choose(found.stream().map(Drivers.Found::device).toList(), device);
    String reason = choice.device() + " runs it: " + choice.reason();
    try {
      Session session = openSession(found.get(choice.device().number()));
      try {
        return new OpenClSolver(session, reason, records, graph, workers);
      } catch (RuntimeException e) {
        session.close();
        throw e;
      }
    } catch (CLException e) {
      throw Status.failure(e);
    }
  }

  // Tests stand in other devices and faulty sessions through these two.

  protected Device.Choice choose(List<Device> devices, String wanted) {
    return Device.choose(devices, wanted);
  }

  protected Session openSession(Drivers.Found device) {
    return new Session(device);
  }
}
