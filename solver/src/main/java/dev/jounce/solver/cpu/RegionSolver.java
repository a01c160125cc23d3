package dev.jounce.solver.cpu;

import dev.jounce.solver.Records;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.graph.Region;
import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.kernel.Layout;
import dev.jounce.solver.pass.SubstepSolver;
import dev.jounce.solver.work.Workers;

/** Takes one region at a time through a whole step, with rows and lanes of its own. */
final class RegionSolver extends SubstepSolver {
  final Region region = new Region();

  private final KernelSet kernels;
  private final Blocks blocks;
  private final BodyPasses bodies;
  private final ConstraintPasses constraints;

  RegionSolver(Records records, ConstraintGraph graph, Workers workers, KernelSet kernels) {
    super(graph, Layout.BUNDLE, Block.SIZE);
    this.kernels = kernels;
    blocks = new Blocks(workers.count(), uniforms);
    bodies = new BodyPasses(records.bodies(), region, workers, kernels, blocks);
    constraints = new ConstraintPasses(records, schedule, workers, kernels, blocks, bodies);
  }

  /** Batches the edges, after the region has changed. */
  void schedule() {
    constraints.schedule(region);
  }

  void solve(StepSettings settings) {
    if (kernels.lanes() > 1) {
      blocks.realign();
    }
    runPasses(settings);
  }

  int total(int kind) {
    return schedule.total(kind);
  }

  @Override
  protected void load(StepSettings settings) {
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
}
