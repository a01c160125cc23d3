package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.layout.ConstraintData;
import java.util.HashMap;
import java.util.Map;

/**
 * Has the second body turn about its frame's X by a ratio of what the first turns about its own.
 * The record's first angle is how far the second has turned, and its second how far the teeth have
 * slipped.
 */
final class Gear extends JointLanes {
  private final Freedom teeth = new Freedom(lanes, 3, Freedom.Control.LOCKED);
  private final Row row = Row.allocate(lanes, Vec3.ZERO, anchored);
  private final Row ofSecond = Row.allocate(lanes, Vec3.ZERO, anchored);
  private final Real mass = lanes.newReal();
  private final Real turned = lanes.newReal();
  private final Real slip = lanes.newReal();
  private final Vec3 axisB = lanes.newVec3();

  Gear(boolean anchored) {
    super("Gear", anchored);
  }

  @Override
  void prepare(Kernel kernel) {
    Vec3 first = frame(true).matrix().x().mul(real(ConstraintData.ratio$offset()).neg());
    Vec3 second = frame(false).matrix().x();
    Row both = angularRow(pick(first, second), pick(second, first));
    Real effective = both.coupling(both, Real.ZERO).max(Real.of(Float.MIN_NORMAL)).reciprocal();
    kernel.store(row, both);
    kernel.store(ofSecond, angularRow(pick(Vec3.ZERO, second), pick(second, Vec3.ZERO)));
    kernel.store(mass, effective);
    kernel.store(turned, ANGLES.x());
    kernel.store(slip, ANGLES.y());
    kernel.store(axisB, pick(second, second.neg()));
    kernel.store(velocity(), both.turn(velocity(), teeth.prepare(kernel, effective)));
  }

  @Override
  void solve(Kernel kernel) {
    Real change = teeth.solveLimit(kernel, advanced(slip, row), row.speed(velocity()), mass);
    kernel.store(velocity(), row.turn(velocity(), change));
  }

  @Override
  void finish(Kernel kernel) {
    Map<Real, Real> impulses = new HashMap<>();
    teeth.report(impulses);
    kernel.store(IMPULSE, Vec3.ZERO);

    report(
        kernel,
        new Vec3(advanced(turned, ofSecond), advanced(slip, row), Real.ZERO),
        impulses,
        Vec3.ZERO,
        axisB.mul(teeth.total()));
  }
}
