package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ONE;
import static dev.jounce.kernels.graph.Real.ZERO;

import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.kernels.physics.ContactLanes.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * One Gauss-Seidel pass over a contact. The points see each other's impulses through their
 * couplings, so the bodies are read once and changed once for all of them.
 */
final class ContactSolver {
  private static final int BOUNCE_ITERATIONS = 2;

  private final ContactLanes lanes;
  private final Kernel kernel;
  private final List<Real> changes = new ArrayList<>();

  private ContactSolver(ContactLanes lanes, String verb) {
    this.lanes = lanes;
    this.kernel = lanes.newKernel(verb);
    lanes.points.forEach(_ -> changes.add(ZERO));
  }

  /** Solves the normal rows, then friction under the load they carry. */
  static Kernel solve(ContactLanes lanes) {
    ContactSolver solver = new ContactSolver(lanes, "Solve");
    List<Real> loads = new ArrayList<>();
    for (int k = 0; k < lanes.points.size(); k++) {
      loads.add(solver.solvePoint(k));
    }
    solver.kernel.store(lanes.velocity(), solver.solveFriction(solver.changedVelocity(), loads));
    return solver.kernel;
  }

  /** Sends points that hit something back at their rebound speed. */
  static Kernel bounce(ContactLanes lanes) {
    ContactSolver solver = new ContactSolver(lanes, "Bounce");
    int count = lanes.points.size();
    for (int iteration = 0; iteration < (count == 1 ? 1 : BOUNCE_ITERATIONS); iteration++) {
      for (int k = 0; k < count; k++) {
        solver.bouncePoint(k);
      }
    }
    for (int k = 0; k < count; k++) {
      // An impact is no guide to the next step's impulse, so it moves out of the warm start.
      Point point = lanes.points.get(k);
      Real kept = point.impulse().mul(ONE.sub(solver.bounces(point)));
      Real total = point.earlier().add(point.impulse()).add(solver.changes.get(k));
      solver.kernel.store(point.earlier(), total.sub(kept));
      solver.kernel.store(point.impulse(), kept);
    }
    solver.kernel.store(lanes.velocity(), solver.changedVelocity());
    return solver.kernel;
  }

  private Real solvePoint(int k) {
    Point point = lanes.points.get(k);
    Softness soft = lanes.anchored ? Softness.ANCHORED : Softness.CONTACT;
    Real separation = separation(point);
    // A point that is still apart is rigid, and only forbids closing the gap within the substep.
    Real bias =
        ZERO.ifBelow(
            separation,
            separation.mul(Uniform.INVERSE_SUBSTEP.value()),
            separation.mul(soft.biasRate()).max(Uniform.LEAST_BIAS.value()));
    Real scale = ZERO.ifBelow(separation, ONE, soft.massScale());
    Real earlier = point.earlier().add(point.impulse().mul(Uniform.NEW_SUBSTEP.value()));
    Real impulse =
        point
            .impulse()
            .sub(point.mass().mul(speed(k, bias)))
            .mul(scale)
            .max(earlier.mul(Uniform.TAKE_BACK.value()));
    kernel.store(point.earlier(), earlier);
    kernel.store(point.impulse(), impulse);
    changes.set(k, impulse.sub(point.impulse()));
    return impulse;
  }

  private Pair solveFriction(Pair velocity, List<Real> loads) {
    Real grip = Real.sum(loads).max(ZERO).mul(lanes.friction);
    Row tangent = lanes.tangent.row();
    Row bitangent = lanes.bitangent.row();
    Vec3 old = new Vec3(lanes.tangent.impulse(), lanes.bitangent.impulse(), ZERO);
    Vec3 slip = new Vec3(tangent.speed(velocity), bitangent.speed(velocity), ZERO);
    Vec3 impulse = old.add(slip.mul(lanes.slideMass.neg())).limitedTo(grip);
    kernel.store(old, impulse);
    Vec3 change = impulse.sub(old);
    Vec3 linear = tangent.direction().mul(change.x()).add(bitangent.direction().mul(change.y()));
    Pair slid =
        bitangent
            .turn(tangent.turn(velocity, change.x()), change.y())
            .push(linear, lanes.inverseMassA, lanes.inverseMassB);
    return loads.size() == 1 ? slid : solveTwist(slid, loads);
  }

  private Pair solveTwist(Pair velocity, List<Real> loads) {
    Real moment = ZERO;
    for (int k = 0; k < loads.size(); k++) {
      moment = moment.add(loads.get(k).mul(lanes.points.get(k).lever()));
    }
    Real grip = moment.max(ZERO).mul(lanes.friction);
    Row row = lanes.twist.row();
    Real old = lanes.twist.impulse();
    Real impulse = old.sub(lanes.twistMass.mul(row.speed(velocity))).min(grip).max(grip.neg());
    kernel.store(old, impulse);
    return row.turn(velocity, impulse.sub(old));
  }

  private void bouncePoint(int k) {
    Point point = lanes.points.get(k);
    Real wanted = changes.get(k).sub(point.mass().mul(speed(k, rebound(point).neg())));
    changes.set(k, wanted.max(point.earlier().add(point.impulse()).neg()).mul(bounces(point)));
  }

  /** 1 if the point came in fast and did touch, else 0. */
  private Real bounces(Point point) {
    Real touched = ZERO.ifBelow(point.earlier().add(point.impulse()), ONE, ZERO);
    return approach(point).ifBelow(Uniform.BOUNCE_SPEED.value().neg(), touched, ZERO);
  }

  private Real approach(Point point) {
    return point.row().speed(Pair.of(lanes.bodyA, BodyRows::start));
  }

  /**
   * The speed at which a point leaves. It ends the step at another height than it began, so v² =
   * v₀² + 2 a Δs accounts for the work that forces did; and the integrator's velocities lag its
   * positions by half a substep. Without either, an elastic ball would lose height at each bounce.
   */
  private Real rebound(Point point) {
    Real gain = point.row().project(ZERO, Pair.of(lanes.bodyA, BodyRows::gain));
    Real lag = gain.mul(0.5f);
    Real rise = separation(point).sub(point.separation());
    Real work = gain.mul(Uniform.INVERSE_SUBSTEP.value()).mul(rise).mul(2);
    Real arrival = approach(point).add(lag).squared().add(work).max(ZERO).sqrt();
    return arrival.mul(lanes.restitution).sub(lag).max(ZERO);
  }

  private Real separation(Point point) {
    Real drifted = point.separation().add(point.row().drift().mul(Uniform.ELAPSED.value()));
    return point.row().project(drifted, Pair.of(lanes.bodyA, BodyRows::displacement));
  }

  /** A point's speed after the impulses of this pass so far, added to {@code start}. */
  private Real speed(int k, Real start) {
    Point point = lanes.points.get(k);
    Real speed = point.row().speed(lanes.velocity()).add(start);
    for (int j = 0; j < changes.size(); j++) {
      speed =
          speed.add(changes.get(j).mul(j == k ? point.mass().reciprocal() : lanes.coupling(k, j)));
    }
    return speed;
  }

  private Pair changedVelocity() {
    Pair velocity = lanes.velocity();
    for (int k = 0; k < changes.size(); k++) {
      velocity = lanes.points.get(k).row().turn(velocity, changes.get(k));
    }
    return velocity.push(
        lanes.normal.mul(Real.sum(changes)), lanes.inverseMassA, lanes.inverseMassB);
  }
}
