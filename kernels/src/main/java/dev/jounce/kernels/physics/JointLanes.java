package dev.jounce.kernels.physics;

import static dev.jounce.layout.table.Words.word;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Quat;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.layout.ConstraintData;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What every type of joint has: lanes, two bodies, and a record to read and write. */
abstract class JointLanes {
  static final Vec3 IMPULSE = vec3(ConstraintData.impulse$offset());

  static final List<Real> LIMIT_IMPULSES =
      Stage.RECORD.reals(word(ConstraintData.limitImpulse$offset()), 7);
  static final List<Real> DRIVE_IMPULSES =
      Stage.RECORD.reals(word(ConstraintData.driveImpulse$offset()), 6);
  static final Vec3 ANGLES = vec3(ConstraintData.angles$offset());

  final Area lanes = Area.lanes("lanes", 0);
  final boolean anchored;
  final BodyRows bodyA;
  final Frame frameA;
  final Frame frameB = BodyRows.B.frame();

  /** 1 if the joint's first body is B, which it is only where the second is immovable. */
  final Real reversed;

  private final String name;

  JointLanes(String name, boolean anchored) {
    this.name = name;
    this.anchored = anchored;
    bodyA = anchored ? BodyRows.PARTNER : BodyRows.A;
    frameA = bodyA.frame();
    reversed = anchored ? real(ConstraintData.reversed$offset()) : Real.ZERO;
  }

  static Real real(long offset) {
    return Stage.RECORD.real(word(offset));
  }

  static Vec3 vec3(long offset) {
    return Stage.RECORD.vec3(word(offset));
  }

  final List<Kernel> kernels() {
    List<Kernel> kernels =
        Stream.of("Prepare", "Solve", "Finish")
            .map(verb -> new Kernel(verb + (anchored ? "Anchored" : "") + name + "Joint"))
            .toList();
    prepare(kernels.get(0));
    solve(kernels.get(1));
    finish(kernels.get(2));
    return kernels;
  }

  /** Fills the lanes from the record, and applies the last step's impulses. */
  abstract void prepare(Kernel kernel);

  abstract void solve(Kernel kernel);

  /** Writes the impulses and what the joint reports. */
  abstract void finish(Kernel kernel);

  final Pair velocity() {
    return Pair.of(bodyA, BodyRows::velocity);
  }

  final Pair displacement() {
    return Pair.of(bodyA, BodyRows::displacement);
  }

  /** The velocity of an immovable body A, with its spin along the world's axes. */
  final Motion partnerVelocity() {
    return anchored ? BodyRows.PARTNER_VELOCITY : Motion.NONE;
  }

  /** 1, or -1 if the joint is reversed: turns "of the second body" into "of body B". */
  final Real sign() {
    return Real.ONE.sub(reversed.add(reversed));
  }

  /** The axes of the joint's first frame, or its second, in the world. */
  final Quat frame(boolean first) {
    Quat a = frameA.orientation().mul(Stage.RECORD.quat(word(ConstraintData.frameA$offset())));
    Quat b = frameB.orientation().mul(Stage.RECORD.quat(word(ConstraintData.frameB$offset())));
    return first ? pick(a, b) : pick(b, a);
  }

  /** The first value, or the second if the joint is reversed. */
  final Real pick(Real usual, Real otherwise) {
    return anchored ? reversed.ifBelow(Real.of(0.5f), usual, otherwise) : usual;
  }

  final Vec3 pick(Vec3 usual, Vec3 otherwise) {
    return Vec3.of(i -> pick(usual.get(i), otherwise.get(i)));
  }

  /** The row that measures two bodies' spins, each along an axis in the world. */
  final Row angularRow(Vec3 axisA, Vec3 axisB) {
    return new Row(
        Vec3.ZERO,
        frameA.response(frameA.toLocal(axisA)),
        frameB.response(frameB.toLocal(axisB)),
        axisA.dot(partnerVelocity().angular()));
  }

  /** A coordinate that was {@code start} when the step began, and that a row measures. */
  final Real advanced(Real start, Row row) {
    return row.project(start.add(row.drift().mul(Uniform.ELAPSED.value())), displacement());
  }

  /**
   * Writes what a record reports. An impulse that is not given is zero, but a joint without drives
   * leaves theirs alone.
   */
  static void report(
      Kernel kernel, Vec3 angles, Map<Real, Real> impulses, Vec3 stepImpulse, Vec3 stepTwist) {
    Real rate = Uniform.STEP.value().reciprocal();
    kernel.store(ANGLES, angles.ifSane());
    boolean driven = DRIVE_IMPULSES.stream().anyMatch(impulses::containsKey);
    Stream.concat(LIMIT_IMPULSES.stream(), driven ? DRIVE_IMPULSES.stream() : Stream.empty())
        .forEach(field -> kernel.store(field, impulses.getOrDefault(field, Real.ZERO).ifSane()));
    kernel.store(vec3(ConstraintData.force$offset()), stepImpulse.ifSane().mul(rate));
    kernel.store(vec3(ConstraintData.torque$offset()), stepTwist.ifSane().mul(rate));
  }

  private Quat pick(Quat usual, Quat otherwise) {
    return new Quat(pick(usual.v(), otherwise.v()), pick(usual.w(), otherwise.w()));
  }
}
