package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ONE;
import static dev.jounce.kernels.graph.Real.ZERO;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.JointAxis;
import java.util.Map;

/** What a joint does about one of its coordinates: locks it, limits it, or also drives it. */
final class Freedom {
  enum Control {
    FREE,
    /** Held at zero. */
    LOCKED,
    /** Held between two limits, which may be equal. */
    LIMITED,
    /** Limited, and driven by a motor or a spring. */
    DRIVEN
  }

  /** The index of the swing limit, after the six axes. */
  static final int SWING = 6;

  /**
   * At the anchors' full rate, the errors of a chain of rows would be undamped, and limbs would
   * tremble.
   */
  private static final Real BIAS_RATE = Softness.JOINT.biasRate().mul(0.6f);

  final int index;
  final Control control;
  final Tally limit;
  final Tally drive;

  private final Real lower;
  private final Real upper;
  private final Real target;
  private final Real speed;
  private final Real maxImpulse;
  private final Softness spring;

  Freedom(Area lanes, int index, Control control) {
    this.index = index;
    this.control = control;
    boolean driven = control == Control.DRIVEN;
    limit = Tally.allocate(lanes);
    drive = driven ? Tally.allocate(lanes) : Tally.NONE;
    lower = control == Control.LOCKED || index == SWING ? ZERO : lanes.newReal();
    upper = control == Control.LOCKED ? ZERO : lanes.newReal();
    target = driven ? lanes.newReal() : ZERO;
    speed = driven ? lanes.newReal() : ZERO;
    maxImpulse = driven ? lanes.newReal() : ZERO;
    spring = driven ? new Softness(lanes.newReal(), lanes.newReal()) : new Softness(ZERO, ZERO);
  }

  /** From the record: 1 if the coordinate cannot move, else 0. */
  static Real isLocked(int index, Control control) {
    if (control != Control.DRIVEN) {
      return control == Control.LOCKED ? ONE : ZERO;
    }
    return term(index, JointAxis.lower$offset())
        .ifBelow(term(index, JointAxis.upper$offset()), ZERO, ONE);
  }

  static Real term(int index, long field) {
    return JointLanes.real(ConstraintData.terms$offset() + index * JointAxis.sizeof() + field);
  }

  Real lower() {
    return lower;
  }

  /** Fills the lanes, and returns the impulse to start from. A mass of zero turns it all off. */
  Real prepare(Kernel kernel, Real mass) {
    Real on = ZERO.ifBelow(mass, ONE, ZERO);
    Real warm = limit.prepare(kernel, JointLanes.LIMIT_IMPULSES.get(index).mul(on));
    if (index == SWING) {
      kernel.store(upper, JointLanes.real(ConstraintData.swingLimit$offset()));
      return warm;
    }
    kernel.store(lower, term(index, JointAxis.lower$offset()));
    kernel.store(upper, term(index, JointAxis.upper$offset()));
    if (control != Control.DRIVEN) {
      return warm;
    }
    kernel.store(target, term(index, JointAxis.target$offset()));
    kernel.store(speed, term(index, JointAxis.speed$offset()));
    kernel.store(maxImpulse, term(index, JointAxis.maxForce$offset()).mul(Uniform.SUBSTEP.value()));
    prepareSpring(kernel, mass);
    return warm.add(drive.prepare(kernel, JointLanes.DRIVE_IMPULSES.get(index).mul(on)));
  }

  /**
   * As a {@link Softness}, with k and c for each unit of mass: the rate is k / (c + h k). That h k
   * is the damping of an implicit step, which a slow spring does not need; there it fades out, so
   * that the spring keeps the damping that was asked for whatever the substep.
   */
  private void prepareSpring(Kernel kernel, Real mass) {
    Real h = Uniform.SUBSTEP.value();
    Real given = term(index, JointAxis.stiffness$offset());
    Real damping = term(index, JointAxis.damping$offset());
    Real byFrequency = term(index, JointAxis.byFrequency$offset());
    Real omega = given.mul((float) Math.TAU);
    Real perMass = mass.max(Real.of(1e-18f)).reciprocal();
    Real k = ZERO.ifBelow(byFrequency, omega.squared(), given.mul(perMass));
    Real c = ZERO.ifBelow(byFrequency, omega.mul(damping).mul(2), damping.mul(perMass));
    Real drag = c.max(h.mul(k).mul(h.mul(k.sqrt()).min(ONE))).max(Real.of(1e-12f));
    Real isSpring = given.add(damping);
    kernel.store(spring.biasRate(), ZERO.ifBelow(isSpring, k.div(drag), ZERO));
    kernel.store(
        spring.massScale(), ZERO.ifBelow(isSpring, h.mul(drag).div(h.mul(drag).add(1)), ONE));
  }

  /** One pass of the drive; returns the change in impulse. */
  Real solveDrive(Kernel kernel, Real position, Real rate, Real mass) {
    Real miss = rate.sub(speed).add(position.sub(target).mul(spring.biasRate()));
    Real next =
        drive
            .impulse()
            .sub(mass.mul(miss))
            .mul(spring.massScale())
            .clamp(maxImpulse.neg(), maxImpulse);
    // A spring has had its say for this substep, and the closing pass must not ask it again.
    Real closing = Uniform.TAKE_BACK.value();
    Real ifSpring = closing.ifBelow(ZERO, drive.impulse(), next);
    return drive.update(kernel, ZERO.ifBelow(spring.biasRate(), ifSpring, next));
  }

  /** One pass of the lock or the limits; returns the change in impulse. */
  Real solveLimit(Kernel kernel, Real position, Real rate, Real mass) {
    Real free = limit.impulse().sub(mass.mul(rate));
    Real scale = Softness.JOINT.massScale();
    if (control == Control.LOCKED) {
      return limit.update(kernel, free.sub(mass.mul(position.mul(BIAS_RATE))).mul(scale));
    }
    // As with contacts, the closing pass may take back what undid an overshoot in earlier substeps.
    Real undo = limit.before().mul(Uniform.TAKE_BACK.value());
    Real down = free.add(mass.mul(allowance(upper.sub(position)))).mul(scale).min(undo.max(ZERO));
    if (index == SWING) {
      return limit.update(kernel, down);
    }
    Real up = free.sub(mass.mul(allowance(position.sub(lower)))).mul(scale).max(undo.min(ZERO));
    Real held = free.sub(mass.mul(position.sub(lower).mul(BIAS_RATE))).mul(scale);
    return limit.update(kernel, lower.ifBelow(upper, up.add(down), held));
  }

  /** The speed at which a limit may be approached, given the room before it. */
  private static Real allowance(Real room) {
    return room.mul(Uniform.INVERSE_SUBSTEP.value()).max(room.mul(BIAS_RATE));
  }

  Real total() {
    return limit.total().add(drive.total());
  }

  /** Enters the impulses under their fields in the record. */
  void report(Map<Real, Real> impulses) {
    impulses.put(JointLanes.LIMIT_IMPULSES.get(index), limit.impulse());
    if (control == Control.DRIVEN) {
      impulses.put(JointLanes.DRIVE_IMPULSES.get(index), drive.impulse());
    }
  }
}
