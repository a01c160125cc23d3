package dev.jounce.kernels.physics;

import static dev.jounce.kernels.physics.Stage.RECORD;
import static dev.jounce.layout.table.Words.word;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Mat3;
import dev.jounce.kernels.graph.Quat;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.layout.ConstraintData;
import java.util.List;

/**
 * Holds a point of each body together. Unlike a contact's, its arms turn with the bodies in every
 * pass: under tension they are what straightens a chain, and fixed arms would make it flutter.
 */
final class BallJoint {
  private static final Vec3 ANCHOR_A = RECORD.vec3(word(ConstraintData.anchorA$offset()));
  private static final Vec3 ANCHOR_B = RECORD.vec3(word(ConstraintData.anchorB$offset()));
  private static final Vec3 LAST_IMPULSE = RECORD.vec3(word(ConstraintData.impulse$offset()));

  /**
   * One body's end of the joint, along the world's axes.
   *
   * @param arm from the centre of mass to the anchor, when the step began
   * @param lastArm the arm at which the accumulated impulse was applied
   * @param toSpin turns inertial coordinates into angular velocity
   */
  private record End(Vec3 arm, Vec3 lastArm, Mat3 toSpin, Real inverseMass) {
    /** How the anchor's velocity follows from inertial coordinates, for the given arm. */
    Mat3 jacobian(Vec3 arm) {
      return new Mat3(toSpin.x().cross(arm), toSpin.y().cross(arm), toSpin.z().cross(arm));
    }

    Vec3 response(Vec3 angularImpulse) {
      return toSpin.transposed().mul(angularImpulse);
    }
  }

  private final Area lanes = Area.lanes("lanes", 0);
  private final boolean anchored;
  private final BodyRows bodyA;
  private final End a;
  private final End b;
  private final Motion partnerVelocity;
  private final Vec3 gap = lanes.newVec3();
  private final Vec3 impulse = lanes.newVec3();

  /** Lays out a joint; it is anchored if body A is not dynamic. */
  BallJoint(boolean anchored) {
    this.anchored = anchored;
    bodyA = anchored ? BodyRows.PARTNER : BodyRows.A;
    a = anchored ? new End(lanes.newVec3(), Vec3.ZERO, Mat3.NULL, Real.ZERO) : newEnd();
    b = newEnd();
    partnerVelocity = anchored ? new Motion(lanes.newVec3(), lanes.newVec3()) : Motion.NONE;
  }

  List<Kernel> kernels() {
    return List.of(prepare(), solve(), finish());
  }

  private End newEnd() {
    return new End(lanes.newVec3(), lanes.newVec3(), lanes.newMat3(), lanes.newReal());
  }

  private Kernel newKernel(String verb) {
    return new Kernel(verb + (anchored ? "Anchored" : "") + "BallJoint");
  }

  private Kernel prepare() {
    Kernel kernel = newKernel("Prepare");
    Frame frameA = bodyA.frame();
    Frame frameB = BodyRows.B.frame();
    End endA = prepareEnd(kernel, a, frameA, ANCHOR_A);
    End endB = prepareEnd(kernel, b, frameB, ANCHOR_B);
    kernel.store(
        gap, Stage.ORIGIN_OFFSET.add(frameB.toWorld(ANCHOR_B)).sub(frameA.toWorld(ANCHOR_A)));
    kernel.store(partnerVelocity, BodyRows.PARTNER_VELOCITY);

    Vec3 warm = LAST_IMPULSE.mul(Uniform.WARM_START.value());
    kernel.store(impulse, warm);
    Pair velocity = Pair.of(bodyA, BodyRows::velocity);
    kernel.store(
        velocity,
        velocity
            .turn(endA.response(warm.cross(endA.arm)), endB.response(endB.arm.cross(warm)))
            .push(warm, endA.inverseMass, endB.inverseMass));
    return kernel;
  }

  private static End prepareEnd(Kernel kernel, End lanes, Frame frame, Vec3 anchor) {
    Vec3 arm = frame.toWorld(anchor.sub(frame.center()));
    End end =
        new End(arm, arm, frame.orientation().matrix().mul(frame.root()), frame.inverseMass());
    kernel.store(lanes.arm, end.arm);
    kernel.store(lanes.lastArm, end.lastArm);
    kernel.store(lanes.toSpin, end.toSpin);
    kernel.store(lanes.inverseMass, end.inverseMass);
    return end;
  }

  private Kernel finish() {
    Kernel kernel = newKernel("Finish");
    kernel.store(LAST_IMPULSE, impulse);
    Real momentA = bodyA.jointMoment();
    Real momentB = BodyRows.B.jointMoment();
    kernel.store(momentA, momentA.add(impulse.length().mul(a.arm.length())));
    kernel.store(momentB, momentB.add(impulse.length().mul(b.arm.length())));
    return kernel;
  }

  private Kernel solve() {
    Pair velocity = Pair.of(bodyA, BodyRows::velocity);
    Pair moved = Pair.of(bodyA, BodyRows::displacement);
    Real elapsed = Uniform.ELAPSED.value();
    Vec3 angleA = a.toSpin.addMul(partnerVelocity.angular().mul(elapsed), moved.a().angular());
    Vec3 shiftA = Quat.exp(angleA).shift(a.arm);
    Vec3 shiftB = Quat.exp(b.toSpin.mul(moved.b().angular())).shift(b.arm);
    Vec3 armA = a.arm.add(shiftA);
    Vec3 armB = b.arm.add(shiftB);
    Vec3 error =
        gap.add(moved.relative())
            .add(shiftB.sub(shiftA))
            .sub(partnerVelocity.linear().mul(elapsed));

    // The bodies hold the accumulated impulse as applied at the last arms; move it to the new ones.
    Pair warm =
        velocity.turn(
            a.response(impulse.cross(armA.sub(a.lastArm))),
            b.response(armB.sub(b.lastArm).cross(impulse)));

    Mat3 jacobianA = a.jacobian(armA);
    Mat3 jacobianB = b.jacobian(armB);
    Vec3 anchorVelocityA = partnerVelocity.linear().add(partnerVelocity.angular().cross(armA));
    Vec3 speed =
        jacobianB
            .addMul(warm.relative(), warm.b().angular())
            .sub(jacobianA.addMul(anchorVelocityA, warm.a().angular()));
    Vec3 stop =
        Mat3.diagonal(a.inverseMass.add(b.inverseMass))
            .addOuterSquare(jacobianA)
            .addOuterSquare(jacobianB)
            .solveSymmetric(speed.add(error.mul(Softness.JOINT.biasRate())));
    Vec3 next = impulse.sub(stop).mul(Softness.JOINT.massScale());
    Vec3 change = next.sub(impulse);

    Kernel kernel = newKernel("Solve");
    kernel.store(impulse, next);
    kernel.store(a.lastArm, armA);
    kernel.store(b.lastArm, armB);
    kernel.store(
        velocity,
        warm.turn(jacobianA.transposed().mul(change.neg()), jacobianB.transposed().mul(change))
            .push(change, a.inverseMass, b.inverseMass));
    return kernel;
  }
}
