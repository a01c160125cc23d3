package dev.jounce.solver.cpu;

import dev.jounce.solver.Records;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.kernel.Layout;
import dev.jounce.solver.pass.SubstepSolver;
import dev.jounce.solver.work.Workers;

/** The scalar and vector back ends, which differ only in the kernels they run. */
public final class CpuSolver extends SubstepSolver {
  private final KernelSet kernels;
  private final BodyPasses bodies;
  private final ConstraintPasses constraints;

  public CpuSolver(Records records, ConstraintGraph graph, Workers workers, KernelSet kernels) {
    super(graph, Layout.BUNDLE);
    this.kernels = kernels;
    Blocks blocks = new Blocks(workers.count(), uniforms);
    bodies = new BodyPasses(records.bodies(), workers, kernels, blocks);
    constraints = new ConstraintPasses(records, schedule, workers, kernels, blocks, bodies);
  }

  @Override
  protected void load(StepSettings settings) {
    kernels.upgrade();
    constraints.schedule(settings.substeps);
    bodies.load();
  }

  @Override
  protected void prepare() {
    constraints.prepare();
  }

  @Override
  protected void solveAll() {
    constraints.solve();
  }

  @Override
  protected void solveCold() {
    constraints.solveCold();
  }

  @Override
  protected void lock() {
    bodies.lock();
  }

  @Override
  protected void advance(boolean last) {
    bodies.advance(last);
  }

  @Override
  protected void solveAndFinish() {
    constraints.close();
  }

  @Override
  protected void bounce() {
    constraints.bounce();
  }

  @Override
  protected void store() {
    bodies.store();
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
