package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ZERO;

import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.JointRow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A user's own constraint: three Jacobian rows, fixed over the step and solved in turn. */
final class CustomJoint extends JointLanes {
  private static final int ROWS = 3;

  /**
   * A row in the lanes. Its linear parts need not be opposite, so it is two rows, one for each
   * body.
   *
   * @param torque on B, in the world, for a unit impulse
   */
  private record Member(
      Row ofA,
      Row ofB,
      Real error,
      Real mass,
      Real least,
      Real greatest,
      Vec3 torque,
      Tally tally) {}

  private final List<Member> members = Stream.generate(this::allocate).limit(ROWS).toList();
  private final Real inverseMassA = anchored ? ZERO : lanes.newReal();
  private final Real inverseMassB = lanes.newReal();

  CustomJoint(boolean anchored) {
    super("Custom", anchored);
  }

  private Member allocate() {
    Row ofA =
        anchored
            ? new Row(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, ZERO)
            : new Row(lanes.newVec3(), lanes.newVec3(), Vec3.ZERO, ZERO);
    Row ofB = new Row(lanes.newVec3(), Vec3.ZERO, lanes.newVec3(), lanes.newReal());
    return new Member(
        ofA,
        ofB,
        lanes.newReal(),
        lanes.newReal(),
        lanes.newReal(),
        lanes.newReal(),
        lanes.newVec3(),
        Tally.allocate(lanes));
  }

  @Override
  void prepare(Kernel kernel) {
    Pair velocity = velocity();
    for (int i = 0; i < ROWS; i++) {
      long at = ConstraintData.terms$offset() + i * JointRow.sizeof();
      Vec3 linearA = vec3(at + JointRow.linearA$offset());
      Vec3 linearB = vec3(at + JointRow.linearB$offset());
      Vec3 torque = vec3(at + JointRow.angularB$offset());
      Row angular = angularRow(vec3(at + JointRow.angularA$offset()), torque);
      Real drift =
          linearA
              .addDot(angular.drift(), partnerVelocity().linear())
              .sub(real(at + JointRow.speed$offset()));
      Row ofA = new Row(linearA, angular.angularA(), Vec3.ZERO, ZERO);
      Row ofB = new Row(linearB, Vec3.ZERO, angular.angularB(), drift);
      Real linear =
          linearA
              .lengthSquared()
              .mul(frameA.inverseMass())
              .add(linearB.lengthSquared().mul(frameB.inverseMass()));
      Real inverse = angular.coupling(angular, linear);
      Real least = Real.of(Float.MIN_NORMAL);

      Member member = members.get(i);
      store(kernel, member.ofA, ofA);
      store(kernel, member.ofB, ofB);
      kernel.store(member.error, real(at + JointRow.error$offset()));
      kernel.store(member.mass, least.ifBelow(inverse, inverse.max(least).reciprocal(), ZERO));
      kernel.store(
          member.least, real(at + JointRow.leastForce$offset()).mul(Uniform.SUBSTEP.value()));
      kernel.store(
          member.greatest, real(at + JointRow.greatestForce$offset()).mul(Uniform.SUBSTEP.value()));
      kernel.store(member.torque, torque);
      Real warm = member.tally.prepare(kernel, LIMIT_IMPULSES.get(i));
      velocity = apply(velocity, ofA, ofB, warm, frameA.inverseMass(), frameB.inverseMass());
    }
    kernel.store(inverseMassA, frameA.inverseMass());
    kernel.store(inverseMassB, frameB.inverseMass());
    kernel.store(velocity(), velocity);
  }

  @Override
  void solve(Kernel kernel) {
    Pair velocity = velocity();
    for (Member member : members) {
      Real drift = member.ofB.drift();
      Real error =
          project(member, member.error.add(drift.mul(Uniform.ELAPSED.value())), displacement());
      // A row that cannot pull its error back only forbids passing zero within the substep.
      Real soft = Softness.JOINT.biasRate();
      Real ifAbove = member.least.ifBelow(ZERO, soft, Uniform.INVERSE_SUBSTEP.value());
      Real ifBelow = ZERO.ifBelow(member.greatest, soft, Uniform.INVERSE_SUBSTEP.value());
      Real speed =
          project(member, drift.add(error.mul(error.ifBelow(ZERO, ifBelow, ifAbove))), velocity);
      Real next =
          member.tally.impulse().sub(member.mass.mul(speed)).mul(Softness.JOINT.massScale());
      Real change = member.tally.update(kernel, next.clamp(member.least, member.greatest));
      velocity = apply(velocity, member.ofA, member.ofB, change, inverseMassA, inverseMassB);
    }
    kernel.store(velocity(), velocity);
  }

  @Override
  void finish(Kernel kernel) {
    Map<Real, Real> impulses = new HashMap<>();
    Vec3 push = Vec3.ZERO;
    Vec3 twist = Vec3.ZERO;
    for (int i = 0; i < ROWS; i++) {
      Member member = members.get(i);
      impulses.put(LIMIT_IMPULSES.get(i), member.tally.impulse());
      push = push.add(member.ofB.direction().mul(member.tally.total()));
      twist = twist.add(member.torque.mul(member.tally.total()));
    }
    kernel.store(IMPULSE, Vec3.ZERO);

    report(kernel, Vec3.ZERO, impulses, push, twist);
  }

  private static void store(Kernel kernel, Row lanes, Row row) {
    kernel.store(lanes.direction(), row.direction());
    kernel.store(lanes, row);
  }

  private static Real project(Member member, Real start, Pair motion) {
    Real ofA =
        member
            .ofA
            .angularA()
            .addDot(
                member.ofA.direction().addDot(start, motion.a().linear()), motion.a().angular());
    return member
        .ofB
        .angularB()
        .addDot(member.ofB.direction().addDot(ofA, motion.b().linear()), motion.b().angular());
  }

  private static Pair apply(
      Pair velocity, Row ofA, Row ofB, Real impulse, Real inverseMassA, Real inverseMassB) {
    return ofB.turn(ofA.turn(velocity, impulse), impulse)
        .push(ofA.direction().mul(impulse), inverseMassA.neg(), ZERO)
        .push(ofB.direction().mul(impulse), ZERO, inverseMassB);
  }
}
