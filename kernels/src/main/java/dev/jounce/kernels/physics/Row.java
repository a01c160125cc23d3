package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Compound;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import java.util.List;
import java.util.stream.Stream;

/**
 * One row of a Jacobian, held fixed over the step.
 *
 * @param direction along which it pushes B, or zero; rows may share it, so it is stored apart
 * @param angularA how A's inertial coordinates change under a unit impulse
 * @param drift the speed that a kinematic A gives the row
 */
record Row(Vec3 direction, Vec3 angularA, Vec3 angularB, Real drift) implements Compound {
  static Row allocate(Area lanes, Vec3 direction, boolean anchored) {
    return anchored
        ? new Row(direction, Vec3.ZERO, lanes.newVec3(), lanes.newReal())
        : new Row(direction, lanes.newVec3(), lanes.newVec3(), Real.ZERO);
  }

  /** This row with more drift. */
  Row drifting(Real speed) {
    return new Row(direction, angularA, angularB, drift.add(speed));
  }

  /** How much of a motion of the two bodies lies along this row, added to {@code start}. */
  Real project(Real start, Pair motion) {
    Real linear = start.add(direction.dot(motion.relative()));
    return angularB.addDot(angularA.addDot(linear, motion.a().angular()), motion.b().angular());
  }

  Real speed(Pair velocity) {
    return project(drift, velocity);
  }

  /** The speed of this row after a unit impulse along another, given that of their linear parts. */
  Real coupling(Row other, Real linear) {
    return angularB.addDot(angularA.addDot(linear, other.angularA), other.angularB);
  }

  /** The angular part of an impulse along this row. */
  Pair turn(Pair velocity, Real impulse) {
    return velocity.turn(angularA.mul(impulse), angularB.mul(impulse));
  }

  @Override
  public List<Real> parts() {
    return Stream.concat(Compound.join(angularA, angularB).stream(), Stream.of(drift)).toList();
  }
}
