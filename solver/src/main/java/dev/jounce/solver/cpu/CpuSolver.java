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
  public static final long[] T = new long[8];

  public CpuSolver(Records records, ConstraintGraph graph, Workers workers, KernelSet kernels) {
    this.kernels = kernels;
    this.graph = graph;
    Blocks blocks = new Blocks(workers.count(), pass.uniforms());
    bodies = new BodyPasses(records.bodies(), workers, kernels, blocks);
    constraints = new ConstraintPasses(records, graph, workers, kernels, blocks, bodies);
  }

  @Override
  public void solve(StepSettings settings) {
    long t0 = System.nanoTime();
    kernels.upgrade();
    constraints.schedule(settings.substeps);
    long t1 = System.nanoTime();
    pass.beginStep(settings);
    bodies.load();
    long t2 = System.nanoTime();
    constraints.prepare();
    long t3 = System.nanoTime();
    for (int substep = 0; substep < settings.substeps; substep++) {
      boolean last = substep == settings.substeps - 1;
      pass.soft(substep);
      constraints.solve();
      for (int i = 0; constraints.hasCold() && i < Tuning.COLD_PASSES; i++) {
        pass.repeat();
        constraints.solveCold();
      }
      bodies.advance(last);
    }
    long t4 = System.nanoTime();
    pass.rigid(settings.substeps);
    constraints.close();
    for (int i = 0; i < Tuning.BOUNCE_PASSES; i++) {
      constraints.bounce();
    }
    long t5 = System.nanoTime();
    bodies.store();
    graph.warmAll();
    T[0] += t1 - t0;
    T[1] += t2 - t1;
    T[2] += t3 - t2;
    T[3] += t4 - t3;
    T[4] += t5 - t4;
    T[5] += System.nanoTime() - t5;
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
