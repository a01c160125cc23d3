package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ONE;
import static dev.jounce.kernels.graph.Real.ZERO;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Mat3;
import dev.jounce.kernels.graph.Quat;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.kernels.physics.Anchors.End;
import dev.jounce.kernels.physics.Freedom.Control;
import dev.jounce.layout.ConstraintData;
import java.util.List;

/** What a joint keeps of its anchors during a step, and how they follow from the bodies' motion. */
final class AnchorLanes {
  private static final Mat3 IDENTITY = Mat3.diagonal(ONE);

  /** How many times harder a gap is closed while it is opening. */
  private static final float OPENING_PULL = 1.4f;

  /**
   * The least product of a gap and its growth in the step, in m². Without it, joints at rest
   * chatter.
   */
  private static final float LEAST_OPENING = 2e-8f;

  /** How the gap between the anchors is measured. */
  private enum Gap {
    /** It is closed, so any axes will do. */
    CLOSED,
    /** Along the first frame's axes. */
    SLIDING,
    /** Along itself. */
    RADIAL
  }

  /** The whole impulse at the anchors, along the joint's axes. */
  final Vec3 impulse;

  private final JointLanes joint;
  private final List<Control> controls;
  private final Gap kind;

  /** As the step began, with each arm going to its own body's anchor. */
  private final Anchors start;

  private final Real reversed;

  // The impulse in the world as it was last applied, and the arms that it had.
  private final Vec3 applied;
  private final Vec3 lastArmA;
  private final Vec3 lastArmB;

  AnchorLanes(JointLanes joint, boolean radial, List<Control> controls) {
    this.joint = joint;
    this.controls = controls;
    Area lanes = joint.lanes;
    boolean anchored = joint.anchored;
    kind =
        radial
            ? Gap.RADIAL
            : controls.stream().allMatch(Control.LOCKED::equals) ? Gap.CLOSED : Gap.SLIDING;
    start =
        new Anchors(
            anchored ? new End(lanes.newVec3(), Mat3.NULL, ZERO) : newEnd(lanes),
            newEnd(lanes),
            lanes.newVec3(),
            kind == Gap.SLIDING ? lanes.newMat3() : IDENTITY,
            Vec3.of(i -> lock(i) instanceof Real.Constant fixed ? fixed : lanes.newReal()),
            anchored ? new Motion(lanes.newVec3(), lanes.newVec3()) : Motion.NONE);
    reversed = anchored && kind == Gap.SLIDING ? lanes.newReal() : ZERO;

    impulse = lanes.newVec3();
    applied = kind == Gap.CLOSED ? impulse : lanes.newVec3();
    lastArmA = anchored ? Vec3.ZERO : lanes.newVec3();
    lastArmB = lanes.newVec3();
  }

  /** Fills the lanes but for the impulse, and returns the anchors as the step begins. */
  Anchors prepare(Kernel kernel) {
    Vec3 anchorA = JointLanes.vec3(ConstraintData.anchorA$offset());
    Vec3 anchorB = JointLanes.vec3(ConstraintData.anchorB$offset());
    Vec3 gap =
        Stage.ORIGIN_OFFSET.add(joint.frameB.toWorld(anchorB)).sub(joint.frameA.toWorld(anchorA));
    Mat3 axes =
        kind == Gap.SLIDING
            ? Mat3.of(i -> joint.frame(true).matrix().column(i).mul(joint.sign()))
            : IDENTITY;
    Anchors own =
        new Anchors(
            end(joint.frameA, anchorA),
            end(joint.frameB, anchorB),
            gap,
            axes,
            Vec3.of(this::lock),
            joint.partnerVelocity());
    kernel.store(start.a(), own.a());
    kernel.store(start.b(), own.b());
    kernel.store(start.gap(), gap);
    kernel.store(start.axes(), axes);
    kernel.store(start.locks(), own.locks());
    kernel.store(start.partner(), own.partner());
    kernel.store(reversed, joint.reversed);

    return measured(own, joint.reversed);
  }

  /** The anchors once the bodies have moved as far as they have. */
  Anchors now() {
    Pair moved = joint.displacement();
    Real elapsed = Uniform.ELAPSED.value();
    End a = start.a();
    End b = start.b();
    Quat turnA =
        Quat.exp(a.toSpin().addMul(start.partner().angular().mul(elapsed), moved.a().angular()));
    Quat turnB = Quat.exp(b.toSpin().mul(moved.b().angular()));
    Vec3 shiftA = turnA.shift(a.arm());
    Vec3 shiftB = turnB.shift(b.arm());
    Vec3 gap =
        start
            .gap()
            .add(moved.relative())
            .add(shiftB.sub(shiftA))
            .sub(start.partner().linear().mul(elapsed));
    Real stays = ONE.sub(reversed);
    Quat ofFirst =
        new Quat(
            turnA.v().mul(stays).add(turnB.v().mul(reversed)),
            turnA.w().mul(stays).add(turnB.w().mul(reversed)));
    Mat3 axes = kind == Gap.SLIDING ? ofFirst.matrix().mul(start.axes()) : IDENTITY;
    return measured(
        new Anchors(
            a.withArm(a.arm().add(shiftA)),
            b.withArm(b.arm().add(shiftB)),
            gap,
            axes,
            start.locks(),
            start.partner()),
        reversed);
  }

  /**
   * The bodies hold the impulse as it was last applied; this moves it to where the anchors are now.
   */
  Pair reapply(Anchors now, Pair velocity) {
    Vec3 world = now.axes().mul(impulse);
    Vec3 change = kind == Gap.CLOSED ? Vec3.ZERO : world.sub(applied);
    Vec3 torqueA = world.cross(now.a().arm().sub(lastArmA)).add(change.cross(lastArmA));
    Vec3 torqueB = now.b().arm().sub(lastArmB).cross(world).add(lastArmB.cross(change));
    return velocity
        .turn(now.a().response(torqueA), now.b().response(torqueB))
        .push(change, now.a().inverseMass(), now.b().inverseMass());
  }

  /** Notes the whole impulse that the bodies now hold. */
  void store(Kernel kernel, Anchors now, Vec3 total) {
    kernel.store(impulse, total);
    if (kind != Gap.CLOSED) {
      kernel.store(applied, now.axes().mul(total));
    }
    kernel.store(lastArmA, now.a().arm());
    kernel.store(lastArmB, now.b().arm());
  }

  /**
   * The rate at which the gap is closed. One pass a substep leaves a heavy load on light links
   * undamped, to bounce for minutes. Pulling harder while the gap is opening gives the stretch a
   * hysteresis, which takes that energy out and touches no motion that the joint allows.
   */
  Real biasRate(Anchors now) {
    Real rate = Softness.JOINT.biasRate();
    return kind == Gap.CLOSED
        ? Real.of(LEAST_OPENING)
            .ifBelow(now.gap().dot(now.gap().sub(start.gap())), rate.mul(OPENING_PULL), rate)
        : rate;
  }

  /** The whole impulse along the world's axes. */
  Vec3 applied() {
    return applied;
  }

  boolean isRadial() {
    return kind == Gap.RADIAL;
  }

  void finish(Kernel kernel) {
    kernel.store(JointLanes.IMPULSE, applied.ifSane());

    Real momentA = joint.bodyA.jointMoment();
    Real momentB = BodyRows.B.jointMoment();
    kernel.store(momentA, momentA.add(applied.length().mul(start.a().arm().length())));
    kernel.store(momentB, momentB.add(applied.length().mul(start.b().arm().length())));
  }

  private Real lock(int axis) {
    return kind == Gap.RADIAL ? ZERO : Freedom.isLocked(axis, controls.get(axis));
  }

  private Anchors measured(Anchors own, Real swapped) {
    Vec3 gap = own.gap();
    return switch (kind) {
      case CLOSED -> own;
      // The force acts at the second body's anchor, wherever that has slid to.
      case SLIDING ->
          new Anchors(
              own.a().withArm(own.a().arm().add(gap.mul(ONE.sub(swapped)))),
              own.b().withArm(own.b().arm().sub(gap.mul(swapped))),
              gap,
              own.axes(),
              own.locks(),
              own.partner());
      case RADIAL ->
          new Anchors(
              own.a(),
              own.b(),
              gap,
              new Mat3(gap.directionOr(IDENTITY.x()), Vec3.ZERO, Vec3.ZERO),
              own.locks(),
              own.partner());
    };
  }

  private static End newEnd(Area lanes) {
    return new End(lanes.newVec3(), lanes.newMat3(), lanes.newReal());
  }

  private static End end(Frame frame, Vec3 anchor) {
    return new End(
        frame.toWorld(anchor.sub(frame.center())),
        frame.orientation().matrix().mul(frame.root()),
        frame.inverseMass());
  }
}
