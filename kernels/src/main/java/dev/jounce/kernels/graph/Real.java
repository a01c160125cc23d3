package dev.jounce.kernels.graph;

import java.util.List;

/**
 * A 32-bit float in a formula. Arithmetic on it builds an expression instead of computing.
 *
 * <p>Products are fused and zeros and ones folded away here, before any emitter sees them, so every
 * back end rounds alike, and a formula given a constant zero (an immovable body, a triangular
 * matrix) sheds the work that goes with it.
 */
public sealed interface Real permits Real.Constant, Real.Field, Real.Operation {
  Real ZERO = of(0);
  Real ONE = of(1);

  /** A literal. */
  record Constant(float value) implements Real {}

  /** What a word of memory holds when the kernel starts; also the place to store to. */
  record Field(Area area, int word) implements Real {}

  /** A computed value. It is compared by identity, as its operands are shared many times over. */
  final class Operation implements Real {
    private final Op op;
    private final List<Real> operands;

    Operation(Op op, List<Real> operands) {
      this.op = op;
      this.operands = operands;
    }

    public Op op() {
      return op;
    }

    public List<Real> operands() {
      return operands;
    }
  }

  /** The operations, each of which IEEE 754 defines to the last bit. */
  enum Op {
    ADD,
    SUB,
    MUL,
    DIV,
    FMA,
    NEG,
    SQRT,
    /** {@code a < b ? c : d}. */
    SELECT
  }

  static Real of(float value) {
    return new Constant(value);
  }

  static Real sum(List<Real> terms) {
    return terms.stream().reduce(ZERO, Real::add);
  }

  default Real add(Real b) {
    if (equals(ZERO)) {
      return b;
    }
    if (b.equals(ZERO)) {
      return this;
    }
    if (b instanceof Operation product && product.op == Op.MUL) {
      return apply(Op.FMA, product.operands.get(0), product.operands.get(1), this);
    }
    if (this instanceof Operation product && product.op == Op.MUL) {
      return apply(Op.FMA, product.operands.get(0), product.operands.get(1), b);
    }
    return apply(Op.ADD, this, b);
  }

  default Real add(float b) {
    return add(of(b));
  }

  default Real sub(Real b) {
    if (this instanceof Constant(float x) && b instanceof Constant(float y)) {
      return of(x - y);
    }
    if (b.equals(ZERO)) {
      return this;
    }
    return equals(ZERO) ? b.neg() : apply(Op.SUB, this, b);
  }

  default Real mul(Real b) {
    if (equals(ZERO) || b.equals(ONE)) {
      return this;
    }
    return b.equals(ZERO) || equals(ONE) ? b : apply(Op.MUL, this, b);
  }

  default Real mul(float b) {
    return mul(of(b));
  }

  default Real div(Real b) {
    return apply(Op.DIV, this, b);
  }

  default Real reciprocal() {
    return ONE.div(this);
  }

  default Real neg() {
    return this instanceof Constant(float value) ? of(0 - value) : apply(Op.NEG, this);
  }

  default Real squared() {
    return mul(this);
  }

  default Real sqrt() {
    return apply(Op.SQRT, this);
  }

  /** {@code this < limit ? then : otherwise}. */
  default Real ifBelow(Real limit, Real then, Real otherwise) {
    return apply(Op.SELECT, this, limit, then, otherwise);
  }

  default Real abs() {
    return max(neg());
  }

  /** This value, or zero if it is beyond 1e18 or not a number. */
  default Real ifSane() {
    return equals(ZERO) ? ZERO : squared().ifBelow(of(1e36f), this, ZERO);
  }

  default Real clamp(Real least, Real greatest) {
    return min(greatest).max(least);
  }

  /**
   * The nearest whole number, for magnitudes under 2²². Adding so much rounds the fraction away.
   */
  default Real round() {
    return add(0x1.8p23f).sub(of(0x1.8p23f));
  }

  /** Compare-and-select, since languages disagree about the minimum of 0 and -0. */
  default Real min(Real b) {
    return ifBelow(b, this, b);
  }

  default Real max(Real b) {
    return b.ifBelow(this, this, b);
  }

  private static Real apply(Op op, Real... operands) {
    return new Operation(op, List.of(operands));
  }
}
