package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ONE;
import static dev.jounce.kernels.graph.Real.ZERO;
import static dev.jounce.kernels.physics.Stage.RECORD;
import static dev.jounce.layout.table.Words.word;

import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.kernels.physics.ContactLanes.Disc;
import dev.jounce.kernels.physics.ContactLanes.Grip;
import dev.jounce.kernels.physics.ContactLanes.Point;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.ContactPoint;
import java.util.ArrayList;
import java.util.List;

/** Turns a contact's record into lanes and applies its last impulses; and the way back. */
final class ContactSetup {
  private static final List<Real> NORMAL_IMPULSES =
      RECORD.reals(word(ContactData.normalImpulse$offset()), 4);
  private static final List<Real> STEP_IMPULSES =
      RECORD.reals(word(ContactData.stepImpulse$offset()), 4);
  private static final Vec3 FRICTION_IMPULSE =
      RECORD.vec3(word(ContactData.frictionImpulse$offset()));
  private static final Real TWIST_IMPULSE = RECORD.real(word(ContactData.twistImpulse$offset()));
  private static final Vec3 ROLLING_IMPULSE =
      RECORD.vec3(word(ContactData.rollingImpulse$offset()));
  private static final Vec3 SURFACE_VELOCITY =
      RECORD.vec3(word(ContactData.surfaceVelocity$offset()));
  private static final Real ROUNDNESS_A = RECORD.real(word(ContactData.roundnessA$offset()));
  private static final Real ROUNDNESS_B = RECORD.real(word(ContactData.roundnessB$offset()));
  private static final Real WARM_START = Uniform.WARM_START.value();

  /** A direction in the frames of A, the world and B. Rows are built where the anchors are. */
  private record Axis(Vec3 inA, Vec3 world, Vec3 inB) {
    Axis cross(Axis other) {
      return new Axis(inA.cross(other.inA), world.cross(other.world), inB.cross(other.inB));
    }
  }

  private final ContactLanes lanes;
  private final Kernel kernel;
  private final Frame a;
  private final Frame b = BodyRows.B.frame();
  private final Real inverseMassSum;
  private final Axis normal;
  private final List<Real> separations = new ArrayList<>();
  private Pair velocity;
  private Vec3 linearImpulse = Vec3.ZERO;

  private ContactSetup(ContactLanes lanes) {
    this.lanes = lanes;
    kernel = lanes.newKernel("Prepare");
    a = lanes.bodyA.frame();
    inverseMassSum = a.inverseMass().add(b.inverseMass());
    normal = axis(RECORD.vec3(word(ContactData.normal$offset())));
    velocity = lanes.velocity();
  }

  static Kernel prepare(ContactLanes lanes) {
    ContactSetup setup = new ContactSetup(lanes);
    setup.prepareAll();
    return setup.kernel;
  }

  static Kernel finish(ContactLanes lanes) {
    Kernel kernel = lanes.newKernel("Finish");
    for (int k = 0; k < NORMAL_IMPULSES.size(); k++) {
      Real impulse = k < lanes.points.size() ? lanes.points.get(k).impulse() : ZERO;
      Real earlier = k < lanes.points.size() ? lanes.points.get(k).earlier() : ZERO;
      kernel.store(
          NORMAL_IMPULSES.get(k), impulse.equals(ZERO) ? ZERO : impulse.ifSane().max(ZERO));
      kernel.store(STEP_IMPULSES.get(k), earlier.add(impulse).ifSane());
    }
    kernel.store(FRICTION_IMPULSE, impulseOf(lanes.sliding, lanes.sliding));
    kernel.store(TWIST_IMPULSE, lanes.twist.impulse().ifSane());
    if (lanes.rolling != null) {
      kernel.store(ROLLING_IMPULSE, impulseOf(lanes.rolling, lanes.sliding));
    }
    return kernel;
  }

  /** A disc's impulse along the world's axes; {@code sliding} holds the two tangents. */
  private static Vec3 impulseOf(Disc disc, Disc sliding) {
    Vec3 first = sliding.first().row().direction().mul(disc.first().impulse());
    return first.add(sliding.second().row().direction().mul(disc.second().impulse())).ifSane();
  }

  private void prepareAll() {
    Axis tangent = axis(normal.inA.perpendicular());
    Axis bitangent = normal.cross(tangent);
    kernel.store(lanes.normal, normal.world);
    kernel.store(lanes.sliding.first().row().direction(), tangent.world);
    kernel.store(lanes.sliding.second().row().direction(), bitangent.world);
    preparePoints();
    prepareFriction(tangent, bitangent);
    if (lanes.rolling != null) {
      prepareRolling(lanes.rolling, tangent, bitangent);
    }
    kernel.store(lanes.inverseMassA, a.inverseMass());
    kernel.store(lanes.inverseMassB, b.inverseMass());
    kernel.store(lanes.sliding.friction(), RECORD.real(word(ContactData.friction$offset())));
    kernel.store(lanes.restitution, RECORD.real(word(ContactData.restitution$offset())));
    kernel.store(lanes.velocity(), velocity.push(linearImpulse, a.inverseMass(), b.inverseMass()));
  }

  private void preparePoints() {
    Real offset = normal.world.dot(Stage.ORIGIN_OFFSET).sub(ROUNDNESS_A.add(ROUNDNESS_B));

    Real load = ZERO;
    for (int k = 0; k < lanes.points.size(); k++) {
      Point point = lanes.points.get(k);
      Row row = row(normal, anchorA(k), anchorB(k));
      separations.add(normal.inB.addDot(offset.sub(normal.inA.dot(anchorA(k))), anchorB(k)));
      kernel.store(point.row(), row);
      kernel.store(point.separation(), separations.getLast());
      kernel.store(point.mass(), row.coupling(row, inverseMassSum).reciprocal());
      kernel.store(point.inverseMass(), row.coupling(row, inverseMassSum));

      Real impulse = NORMAL_IMPULSES.get(k).mul(WARM_START);
      kernel.store(point.impulse(), impulse);
      kernel.store(point.earlier(), ZERO);
      velocity = row.turn(velocity, impulse);
      load = load.add(impulse);
    }
    linearImpulse = normal.world.mul(load);
  }

  private void prepareFriction(Axis tangent, Axis bitangent) {
    Vec3 centerA = anchorA(0);
    Vec3 centerB = anchorB(0);
    if (lanes.points.size() > 1) {
      // Points that are not touching yet hardly count towards the centre.
      List<Real> weights = separations.stream().map(ContactSetup::closeness).toList();
      Real share = Real.sum(weights).reciprocal();
      centerA = Vec3.ZERO;
      centerB = Vec3.ZERO;
      for (int k = 0; k < weights.size(); k++) {
        centerA = centerA.add(anchorA(k).mul(weights.get(k).mul(share)));
        centerB = centerB.add(anchorB(k).mul(weights.get(k).mul(share)));
      }
      prepareTwist(centerB);
    }
    Vec3 onA = centerA.add(normal.inA.mul(ROUNDNESS_A));
    Vec3 onB = centerB.add(normal.inB.mul(ROUNDNESS_B.neg()));
    Vec3 belt = lanes.rolling == null ? Vec3.ZERO : SURFACE_VELOCITY;
    Row first = row(tangent, onA, onB).drifting(tangent.inA.dot(belt));
    Row second = row(bitangent, onA, onB).drifting(bitangent.inA.dot(belt));
    prepareGrip(lanes.sliding.first(), first, FRICTION_IMPULSE.dot(tangent.world));
    prepareGrip(lanes.sliding.second(), second, FRICTION_IMPULSE.dot(bitangent.world));
    kernel.store(lanes.sliding.mass(), sharedMass(first, second, inverseMassSum));
  }

  private void prepareRolling(Disc rolling, Axis tangent, Axis bitangent) {
    Row first = row(Vec3.ZERO, tangent.inA.neg(), tangent.inB);
    Row second = row(Vec3.ZERO, bitangent.inA.neg(), bitangent.inB);
    prepareGrip(rolling.first(), first, ROLLING_IMPULSE.dot(tangent.world));
    prepareGrip(rolling.second(), second, ROLLING_IMPULSE.dot(bitangent.world));
    kernel.store(rolling.mass(), sharedMass(first, second, ZERO));
    kernel.store(rolling.friction(), RECORD.real(word(ContactData.rollingArm$offset())));
  }

  private static Real sharedMass(Row first, Row second, Real linear) {
    // One mass for both rows, from the larger eigenvalue of their 2×2 block. The block's inverse
    // would converge sooner, but would turn sliding friction away from the direction of sliding.
    Real k11 = first.coupling(first, linear);
    Real k22 = second.coupling(second, linear);
    Real overMean = Real.of(2).div(k11.add(k22));
    Real skew = k11.sub(k22).mul(0.5f).mul(overMean);
    Real shear = first.coupling(second, ZERO).mul(overMean);
    return overMean.div(skew.squared().add(shear.squared()).sqrt().add(1));
  }

  private static Real closeness(Real separation) {
    Real fading = ONE.sub(separation.mul(Uniform.INVERSE_TOUCH_DISTANCE.value()));
    return fading.min(ONE).max(Real.of(1e-3f));
  }

  private void prepareTwist(Vec3 centerB) {
    for (int k = 0; k < lanes.points.size(); k++) {
      kernel.store(lanes.points.get(k).lever(), anchorB(k).sub(centerB).length());
    }
    Row row = row(Vec3.ZERO, normal.inA.neg(), normal.inB);
    prepareGrip(lanes.twist, row, TWIST_IMPULSE);
    kernel.store(lanes.twistMass, row.coupling(row, ZERO).reciprocal());
  }

  private void prepareGrip(Grip grip, Row row, Real lastImpulse) {
    Real impulse = lastImpulse.mul(WARM_START);
    kernel.store(grip.row(), row);
    kernel.store(grip.impulse(), impulse);
    velocity = row.turn(velocity, impulse);
    linearImpulse = linearImpulse.add(row.direction().mul(impulse));
  }

  private Axis axis(Vec3 inA) {
    Vec3 world = a.toWorld(inA);
    return new Axis(inA, world, b.toLocal(world));
  }

  private Row row(Axis axis, Vec3 onA, Vec3 onB) {
    return row(
        axis.world, axis.inA.cross(onA.sub(a.center())), onB.sub(b.center()).cross(axis.inB));
  }

  private Row row(Vec3 direction, Vec3 torqueA, Vec3 torqueB) {
    Motion partner = lanes.anchored ? BodyRows.PARTNER_VELOCITY : Motion.NONE;
    Real drift = torqueA.dot(a.toLocal(partner.angular())).sub(direction.dot(partner.linear()));
    return new Row(direction, a.response(torqueA), b.response(torqueB), drift);
  }

  private static Vec3 anchorA(int point) {
    return anchor(point, ContactPoint.anchorA$offset());
  }

  private static Vec3 anchorB(int point) {
    return anchor(point, ContactPoint.anchorB$offset());
  }

  private static Vec3 anchor(int point, long field) {
    return RECORD.vec3(word(ContactData.points$offset() + point * ContactPoint.sizeof() + field));
  }
}
