package dev.jounce.solver.cpu;

import dev.jounce.solver.Records;
import dev.jounce.solver.SolverBackend;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.Tuning;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.work.Workers;

/** The scalar and vector back ends, which differ only in the kernels they run. */
public final class CpuSolver implements SolverBackend {

  private final KernelSet kernels;
  private final ConstraintGraph graph;
  private final PassSettings pass = new PassSettings();
  private final BodyPasses bodies;
  private final ConstraintPasses constraints;

  public CpuSolver(Records records, ConstraintGraph graph, Workers workers, KernelSet kernels) {
    this.kernels = kernels;
    this.graph = graph;
    Blocks blocks = new Blocks(workers.count(), pass.uniforms());
    bodies = new BodyPasses(records.bodies(), workers, kernels, blocks);
    constraints = new ConstraintPasses(records, graph, workers, kernels, blocks, bodies);
  }

  @Override
  public void solve(StepSettings settings) {
    kernels.upgrade();
    constraints.schedule(settings.substeps);
    pass.beginStep(settings);
    bodies.load();
    constraints.prepare();
    bodies.lock(settings);
    for (int substep = 0; substep < settings.substeps; substep++) {
      boolean last = substep == settings.substeps - 1;
      pass.soft(substep);
      constraints.solve();
      for (int i = 0; constraints.hasCold() && i < Tuning.COLD_PASSES; i++) {
        pass.repeat();
        constraints.solveCold();
      }
      bodies.lock(settings);
      bodies.advance(last);
    }
    pass.rigid(settings.substeps);
    constraints.close();
    for (int i = 0; i < Tuning.BOUNCE_PASSES; i++) {
      constraints.bounce();
    }
    bodies.lock(settings);
    bodies.store();
    graph.warmAll();
  }

  @Override
  public int lanes() {
    return kernels.lanes();
  }

  @Override
  public String reason() {
    return kernels.reason();
  }
}
