package dev.jounce.engine;

import dev.jounce.solver.BackendFailure;
import dev.jounce.solver.DeviceProvider;
import dev.jounce.solver.Records;
import dev.jounce.solver.SolverBackend;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.Traffic;
import dev.jounce.solver.cpu.CpuSolver;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.work.Workers;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** A world's back end, and changes to another. It holds no path to the world. */
public final class Solvers implements AutoCloseable {
  private final Records records;
  private final ConstraintGraph graph;
  private final Workers workers;
  private final Traffic noTraffic = new Traffic();
  private SolverBackend current;
  private @Nullable IllegalStateException failure;

  Solvers(Records records, ConstraintGraph graph, Workers workers) {
    this.records = records;
    this.graph = graph;
    this.workers = workers;
    current = new CpuSolver(records, graph, workers, KernelSet.scalar());
  }

  public void useCpu(KernelSet kernels) {
    use(new CpuSolver(records, graph, workers, kernels));
  }

  /** If this throws, the back end stays as it was. */
  public void useDevice(String device) {
    DeviceProvider provider =
        ServiceLoader.load(DeviceProvider.class)
            .findFirst()
            .orElseThrow(
                () ->
                    new BackendFailure(
                        "the OpenCL back end is missing: add dev.jounce:jounce-gpu-solver"));
    use(provider.open(records, graph, workers, device));
  }

  /** If a device fails, the CPU does the step instead, and takes over. */
  public void solve(StepSettings settings) {
    try {
      current.solve(settings);
    } catch (BackendFailure e) {
      failure =
          new IllegalStateException(
              e.getMessage() + ". The step was completed on the CPU, which now runs this world", e);
      useCpu(KernelSet.fastest());
      current.solve(settings);
    }
    graph.warmAll();
  }

  /** Why a device was given up since the last call, if one was. */
  public Optional<IllegalStateException> takeFailure() {
    Optional<IllegalStateException> taken = Optional.ofNullable(failure);
    failure = null;
    return taken;
  }

  public SolverBackend current() {
    return current;
  }

  public boolean isOnDevice() {
    return current.traffic() != null;
  }

  public Traffic traffic() {
    Traffic traffic = current.traffic();
    return traffic == null ? noTraffic : traffic;
  }

  @Override
  public void close() {
    current.close();
  }

  private void use(SolverBackend next) {
    SolverBackend last = current;
    current = next;
    last.close();
  }
}
