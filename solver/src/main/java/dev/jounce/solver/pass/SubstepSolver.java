package dev.jounce.solver.pass;

import dev.jounce.solver.StepSettings;
import dev.jounce.solver.Tuning;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.kernel.Uniforms;

/** The order of a step's passes. Each back end says only how a pass is run. */
public abstract class SubstepSolver {
  protected final Schedule schedule;

  /** They change between passes. */
  protected final Uniforms uniforms = new Uniforms();

  private final PassSettings pass = new PassSettings(uniforms);

  /**
   * Starts with nothing scheduled.
   *
   * @param bundle how many items' lanes are interleaved
   * @param serialItems how many items of a block the back end can solve one after another
   */
  protected SubstepSolver(ConstraintGraph graph, int bundle, int serialItems) {
    schedule = new Schedule(graph, bundle, serialItems);
  }

  protected final void runPasses(StepSettings settings) {
    pass.beginStep(settings);
    load(settings);
    prepare();
    lockIfNeeded(settings);
    for (int substep = 0; substep < settings.substeps; substep++) {
      pass.soft(substep);
      solveAll();
      for (int i = 0; schedule.hasCold() && i < Tuning.COLD_PASSES; i++) {
        pass.repeat();
        solveCold();
      }
      lockIfNeeded(settings);
      advance(substep == settings.substeps - 1);
    }
    pass.rigid(settings.substeps);
    solveAndFinish();
    for (int i = 0; schedule.hasBounces() && i < Tuning.BOUNCE_PASSES; i++) {
      bounce();
    }
    lockIfNeeded(settings);
    store();
  }

  /** Fills the bodies' rows up to the first substep's forces. */
  protected abstract void load(StepSettings settings);

  /** Builds lanes from the contacts and joints, and applies the last step's impulses. */
  protected abstract void prepare();

  protected abstract void solveAll();

  /** Solves the contacts that have had no warm start. */
  protected abstract void solveCold();

  /** Stops motion along locked axes. */
  protected abstract void lock();

  /** Moves the bodies through a substep, and unless it is the last, starts the next. */
  protected abstract void advance(boolean last);

  /** Solves once more and gives out the impulses. */
  protected abstract void solveAndFinish();

  /** Applies restitution and gives out the impulses of the contacts that have any. */
  protected abstract void bounce();

  /** Gives out the bodies. All records are current afterwards. */
  protected abstract void store();

  private void lockIfNeeded(StepSettings settings) {
    if (settings.anyTravelLocked) {
      lock();
    }
  }
}
