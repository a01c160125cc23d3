package dev.jounce.kernels.emit;

import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Real.Field;
import dev.jounce.kernels.graph.Real.Operation;
import java.util.List;

/** One statement of a generated method. */
sealed interface Step {
  /** The value that is loaded, computed or stored. */
  Real value();

  /** The values that must be at hand. */
  List<Real> inputs();

  /** Brings {@code value} to hand from the place where it is kept. */
  record Load(Real value, Field from) implements Step {
    @Override
    public List<Real> inputs() {
      return List.of();
    }
  }

  /** Computes a value from its operands. */
  record Compute(Operation value) implements Step {
    @Override
    public List<Real> inputs() {
      return value.operands();
    }
  }

  /** Writes a value to memory. */
  record Store(Real value, Field to) implements Step {
    @Override
    public List<Real> inputs() {
      return List.of(value);
    }
  }
}
