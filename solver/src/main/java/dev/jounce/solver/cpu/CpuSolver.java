package dev.jounce.solver.cpu;

import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.Records;
import dev.jounce.solver.SolverBackend;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.graph.Partition;
import dev.jounce.solver.kernel.KernelId;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.kernel.Layout;
import dev.jounce.solver.pass.Routines;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;

/**
 * The scalar and vector back ends, which differ only in the kernels they run. Each worker solves
 * private regions on its own; then all of them solve the shared one, colour by colour.
 */
public final class CpuSolver implements SolverBackend {
  private final RecordTable bodies;
  private final ConstraintGraph graph;
  private final Workers workers;
  private final KernelSet kernels;
  private final Partition partition;
  private final RegionSolver shared;
  private final PerWorker<RegionSolver> own;
  private final Task solvePrivate = this::solvePrivate;
  private StepSettings settings = new StepSettings();

  public CpuSolver(Records records, ConstraintGraph graph, Workers workers, KernelSet kernels) {
    this.bodies = records.bodies();
    this.graph = graph;
    this.workers = workers;
    this.kernels = kernels;
    partition = new Partition(bodies, graph, workers.count());
    shared = new RegionSolver(records, graph, workers, kernels);
    own =
        new PerWorker<>(
            workers.count(), _ -> new RegionSolver(records, graph, new Workers(1, null), kernels));
  }

  @Override
  public void solve(StepSettings step) {
    settings = step;
    kernels.upgrade();
    if (partition.update()) {
      partition.select(Partition.SHARED, shared.region);
      shared.schedule();
      needConstraintKernels();
    }
    needBodyKernels();
    workers.run(solvePrivate, Partition.SHARED + 1, partition.count());
    shared.solve(step);
  }

  @Override
  public int lanes() {
    return kernels.lanes();
  }

  @Override
  public String reason() {
    return kernels.reason();
  }

  private void solvePrivate(int region, int worker) {
    RegionSolver solver = own.of(worker);
    partition.select(region, solver.region);
    solver.schedule();
    solver.solve(settings);
  }

  private void needBodyKernels() {
    long count = bodies.activeCount();
    kernels.need(KernelId.LOAD_BODIES, count);
    kernels.need(KernelId.STORE_BODIES, count);
    kernels.need(KernelId.ADVANCE, count * Layout.BUNDLE);
    kernels.need(KernelId.ADVANCE_LAST, count * Layout.BUNDLE);
    if (settings.anyTravelLocked) {
      kernels.need(KernelId.LOCK, count * Layout.BUNDLE);
    }
  }

  private void needConstraintKernels() {
    for (int kind = 0; kind < Kind.COUNT; kind++) {
      long total = (long) shared.total(kind) + partition.privateTotal(kind);
      if (graph.hasSeen(kind)) {
        Routines routines = Routines.of(kind);
        kernels.need(routines.solve(), (settings.substeps + 1) * total);
        kernels.need(routines.prepare(), total);
        kernels.need(routines.finish(), total);
        if (routines.bounce() != null) {
          kernels.need(routines.bounce(), total);
        }
      }
    }
  }
}
