package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ONE;
import static dev.jounce.kernels.graph.Real.ZERO;
import static dev.jounce.kernels.physics.Stage.BODY;
import static dev.jounce.layout.table.Words.word;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Mat3;
import dev.jounce.kernels.graph.Quat;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.layout.RigidBodyData;
import java.util.List;

/** Brings bodies into the solver, integrates them, and takes them out again. */
final class BodyKernels {
  private static final BodyRows ROWS = BodyRows.B;
  private static final Real STEP = Uniform.STEP.value();
  private static final Real SUBSTEP = Uniform.SUBSTEP.value();

  private static final Vec3 CENTER = BODY.vec3(word(RigidBodyData.localCenter$offset()));
  private static final Quat ORIENTATION = BODY.quat(word(RigidBodyData.orientation$offset()));
  private static final Vec3 VELOCITY = BODY.vec3(word(RigidBodyData.linearVelocity$offset()));
  private static final Vec3 SPIN = BODY.vec3(word(RigidBodyData.angularVelocity$offset()));
  private static final Real REST_TIME = BODY.real(word(RigidBodyData.restTime$offset()));
  private static final Real JOINT_MOMENT = BODY.real(word(RigidBodyData.jointMoment$offset()));
  private static final Vec3 FORCE = BODY.vec3(word(RigidBodyData.force$offset()));
  private static final Vec3 TORQUE = BODY.vec3(word(RigidBodyData.torque$offset()));

  private static final Real GYROSCOPIC = BODY.real(word(RigidBodyData.gyroscopic$offset()));
  private static final Vec3 FREEDOM = BODY.vec3(word(RigidBodyData.freedom$offset()));

  private BodyKernels() {}

  static List<Kernel> all() {
    return List.of(
        load(), advance("Advance", true), advance("AdvanceLast", false), lock(), store());
  }

  private static Kernel load() {
    Real inverseMass = BODY.real(word(RigidBodyData.inverseMass$offset()));
    Real dynamic = ZERO.ifBelow(inverseMass, ONE, ZERO);
    // A kinematic body has no inertia to scale its spin by, and takes the identity.
    Mat3 root =
        steadied(Mat3.symmetric(BODY.reals(word(RigidBodyData.inverseInertia$offset()), 6)))
            .add(Mat3.diagonal(ONE.sub(dynamic)))
            .cholesky();
    Frame frame = new Frame(ORIENTATION, CENTER, inverseMass, root);
    Motion start = new Motion(VELOCITY.mul(FREEDOM), root.solveLower(frame.toLocal(SPIN)));

    Vec3 gravity =
        new Vec3(Uniform.GRAVITY_X.value(), Uniform.GRAVITY_Y.value(), Uniform.GRAVITY_Z.value())
            .mul(BODY.real(word(RigidBodyData.gravityScale$offset())));
    Vec3 push = FORCE.mul(inverseMass).add(gravity).mul(STEP).limitedTo(Uniform.MAX_SPEED.value());
    Vec3 twist = root.mul(frame.response(frame.toLocal(TORQUE))).mul(STEP);
    Vec3 turn =
        root.solveLower(twist.limitedTo(Uniform.MAX_SPIN.value()))
            .add(precession(root, start.angular()).mul(GYROSCOPIC));
    Real share = dynamic.mul(SUBSTEP.div(STEP));
    Motion gain = new Motion(push.mul(FREEDOM).mul(share), turn.mul(share));

    Real linearDecay = decay(BODY.real(word(RigidBodyData.linearDamping$offset())).mul(dynamic));
    Real angularDecay = decay(BODY.real(word(RigidBodyData.angularDamping$offset())).mul(dynamic));
    Motion free =
        new Motion(
            gain.linear().add(start.linear().mul(linearDecay)),
            gain.angular().add(start.angular().mul(angularDecay)));

    Kernel kernel = new Kernel("LoadBodies");
    kernel.store(ROWS.frame(), frame);
    kernel.store(ROWS.radius(), BODY.real(word(RigidBodyData.radius$offset())));
    kernel.store(ROWS.restTime(), REST_TIME);
    kernel.store(ROWS.start(), start);
    kernel.store(ROWS.gain(), gain);
    kernel.store(ROWS.damping(), new Motion(FREEDOM.mul(linearDecay), splat(angularDecay)));
    kernel.store(ROWS.free(), free);
    kernel.store(ROWS.velocity(), free);
    kernel.store(ROWS.displacement(), Motion.NONE);
    return kernel;
  }

  /**
   * The inverse inertia of a body under its joints' pull. A force F on an arm r acts as a torsion
   * spring of stiffness F r, which can swing a small body faster than substeps can follow, until
   * the joints tear open. Adding h² F r to the inertia, as an implicit step would, holds that swing
   * to about a radian a substep and leaves all slower motion as it was (Andrews, Teichmann and Kry,
   * "Geometric Stiffness for Real-time Constrained Multibody Dynamics", 2017).
   */
  private static Mat3 steadied(Mat3 inverse) {
    Real added = JOINT_MOMENT.mul(SUBSTEP).mul(Uniform.WARM_START.value());
    Mat3 growth =
        Mat3.diagonal(ONE)
            .add(new Mat3(inverse.x().mul(added), inverse.y().mul(added), inverse.z().mul(added)));
    return new Mat3(
        growth.solveSymmetric(inverse.x()),
        growth.solveSymmetric(inverse.y()),
        growth.solveSymmetric(inverse.z()));
  }

  /**
   * What Euler's equations do to a free body's spin in one step, by fourth-order Runge-Kutta. They
   * only turn u, so restoring its length keeps the energy exactly, at any speed.
   */
  private static Vec3 precession(Mat3 root, Vec3 u) {
    Real length = u.length();
    Vec3 k1 = gyroscopic(root, u, length);
    Vec3 k2 = gyroscopic(root, u.add(k1.mul(0.5f)), length);
    Vec3 k3 = gyroscopic(root, u.add(k2.mul(0.5f)), length);
    Vec3 k4 = gyroscopic(root, u.add(k3), length);
    Vec3 next = u.add(k1.add(k4).add(k2.add(k3).mul(2)).mul(1f / 6));
    Real nextLength = next.length();
    return next.mul(ZERO.ifBelow(nextLength, length.div(nextLength), ZERO)).sub(u);
  }

  /** A step's worth of the torque {@code Iω × ω}; bounded, so that no spin makes it overflow. */
  private static Vec3 gyroscopic(Mat3 root, Vec3 u, Real length) {
    Vec3 torque = root.solveTransposedLower(u).cross(root.mul(u).mul(STEP));
    return root.transposed().mul(torque).limitedTo(length.mul(4));
  }

  /** About exp(-rate h), and between 0 and 1 for any rate. */
  private static Real decay(Real rate) {
    Real x = rate.mul(SUBSTEP);
    return x.mul(0.5f).add(1).mul(x).add(1).reciprocal();
  }

  private static Vec3 splat(Real value) {
    return new Vec3(value, value, value);
  }

  /**
   * Ends a substep and starts the next. Every component of a motion is treated alike, so here a row
   * is a bundle and its components are the items.
   *
   * <p>The warm start costs no pass over the constraints: what they did to a body in the last
   * substep is its velocity less its free velocity, and that is simply added again.
   */
  private static Kernel advance(String name, boolean startNext) {
    Area motion = Area.lanes("motion", 2);
    Area forcing = Area.lanes("forcing", 2);
    Real velocity = motion.real(0);
    Real displacement = motion.real(1);
    Kernel kernel = new Kernel(name);
    kernel.store(displacement, displacement.add(velocity.mul(SUBSTEP)));
    Real free = forcing.real(0);
    if (startNext) {
      Real nextFree = forcing.real(1).add(velocity.mul(Area.lanes("constants", 2).real(0)));
      kernel.store(velocity, nextFree.add(velocity.sub(free)));
      kernel.store(free, nextFree);
    } else {
      kernel.store(free, ZERO); // From here on it holds the joint moment.
    }
    return kernel;
  }

  /**
   * Takes away what constraints have added along locked axes, where no velocity survives damping.
   * Their accumulated impulses stay, so the lock bears those, and passes converge on its reaction.
   */
  private static Kernel lock() {
    Real velocity = Area.lanes("motion", 2).real(0);
    Kernel kernel = new Kernel("Lock");
    kernel.store(velocity, ZERO.ifBelow(Area.lanes("constants", 2).real(0), velocity, ZERO));
    return kernel;
  }

  /**
   * Joints that contradict each other can drive the numbers of a step beyond any bound. So all that
   * outlasts a step is dropped if it is not sane, here and in every constraint, and travel is
   * capped.
   */
  private static Kernel store() {
    Frame frame = ROWS.frame();
    Vec3 angle = frame.root().mul(ROWS.displacement().angular()).ifSane().limitedTo(Real.of(1e3f));
    Quat turn = Quat.exp(angle);
    Quat orientation = frame.orientation().mul(turn).normalized();
    Real farthest =
        ZERO.ifBelow(
            frame.inverseMass(),
            Uniform.MAX_SPEED.value().mul(STEP).mul(4),
            Real.of(Float.MAX_VALUE));
    Vec3 travel = ROWS.displacement().linear().ifSane().limitedTo(farthest);
    Vec3 velocity = ROWS.velocity().linear().ifSane().limitedTo(Uniform.MAX_SPEED.value());
    Vec3 spin =
        frame.root().mul(ROWS.velocity().angular()).ifSane().limitedTo(Uniform.MAX_SPIN.value());

    // A body that is being pushed out of another moves without having any velocity.
    Real speed = velocity.length().add(spin.length().mul(ROWS.radius()));
    Real sweep = travel.length().add(angle.length().mul(ROWS.radius()));
    Real restTime =
        speed
            .max(sweep.div(STEP))
            .ifBelow(Uniform.REST_SPEED.value(), ROWS.restTime().add(STEP), ZERO);

    Kernel kernel = new Kernel("StoreBodies");
    kernel.store(ORIENTATION, orientation);
    // The origin's travel, which the solver adds in doubles, leaves in the centre's place.
    kernel.store(CENTER, travel.sub(frame.orientation().rotate(turn.shift(frame.center()))));
    kernel.store(VELOCITY, velocity);
    kernel.store(SPIN, orientation.rotate(spin));
    kernel.store(REST_TIME, restTime);
    kernel.store(JOINT_MOMENT, ROWS.jointMoment().ifSane());
    kernel.store(BODY.real(word(RigidBodyData.sweep$offset())), sweep);
    kernel.store(FORCE, Vec3.ZERO);
    kernel.store(TORQUE, Vec3.ZERO);
    return kernel;
  }
}
