package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real;

/**
 * An impulse that builds up over the passes of a substep, and starts the next.
 *
 * @param earlier the sum over the substeps before this one
 */
record Tally(Real impulse, Real earlier) {
  static final Tally NONE = new Tally(Real.ZERO, Real.ZERO);

  static Tally allocate(Area lanes) {
    return new Tally(lanes.newReal(), lanes.newReal());
  }

  /** Starts from what the record holds of the last step, and returns that impulse. */
  Real prepare(Kernel kernel, Real last) {
    Real warm = equals(NONE) ? Real.ZERO : last.mul(Uniform.WARM_START.value());
    kernel.store(impulse, warm);
    kernel.store(earlier, Real.ZERO);
    return warm;
  }

  /** What {@link #earlier} comes to in this pass. */
  Real before() {
    return earlier.add(impulse.mul(Uniform.NEW_SUBSTEP.value()));
  }

  /** Takes a pass's result, and returns by how much that changes the impulse. */
  Real update(Kernel kernel, Real next) {
    kernel.store(earlier, before());
    kernel.store(impulse, next);
    return next.sub(impulse);
  }

  Real total() {
    return earlier.add(impulse);
  }
}
