package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ONE;
import static dev.jounce.kernels.graph.Real.ZERO;

import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.kernels.physics.ContactLanes.Disc;
import dev.jounce.kernels.physics.ContactLanes.Point;
import java.util.ArrayList;
import java.util.List;

/** One pass over a contact: its points together, then its friction. */
final class ContactSolver {
  /**
   * The share of the slip that a pass removes. Friction and the normal rows both tilt a body, and
   * with warm starts a full correction of each makes tall stacks shake without end.
   */
  private static final float SLIP_SHARE = 0.5f;

  /** How many times stiffer a lone point becomes past the depth below, in metres. */
  private static final float STIFFENING = 5;

  private static final float STIFFENING_DEPTH = 0.002f;

  private final ContactLanes lanes;
  private final Kernel kernel;
  private Pair velocity;

  private ContactSolver(ContactLanes lanes, String verb) {
    this.lanes = lanes;
    kernel = lanes.newKernel(verb);
    velocity = lanes.velocity();
  }

  static Kernel solve(ContactLanes lanes) {
    ContactSolver solver = new ContactSolver(lanes, "Solve");
    List<Real> loads = solver.solvePoints();
    if (lanes.rolling != null) {
      solver.solveDisc(lanes.rolling, loads);
    }
    solver.solveDisc(lanes.sliding, loads);
    if (loads.size() > 1) {
      solver.solveTwist(loads);
    }
    solver.kernel.store(lanes.velocity(), solver.velocity);
    return solver.kernel;
  }

  /** Sends points that hit something back at their rebound speed. */
  static Kernel bounce(ContactLanes lanes) {
    ContactSolver solver = new ContactSolver(lanes, "Bounce");
    solver.bouncePoints();
    solver.kernel.store(lanes.velocity(), solver.velocity);
    return solver.kernel;
  }

  private List<Real> solvePoints() {
    Softness soft = lanes.anchored ? Softness.ANCHORED : Softness.CONTACT;
    List<Real> urges = new ArrayList<>();
    List<Real> wishes = new ArrayList<>();
    for (Point point : lanes.points) {
      // A point that is still apart only forbids closing the gap within the substep.
      Real separation = separation(point);
      Real bias =
          separation
              .mul(Uniform.INVERSE_SUBSTEP.value())
              .max(pushOut(separation).mul(soft.biasRate()))
              .max(Uniform.LEAST_BIAS.value());
      Real earlier = point.earlier().add(point.impulse().mul(Uniform.NEW_SUBSTEP.value()));
      Real speed = point.row().project(bias.add(point.row().drift()), velocity);
      // A spring lets a share of an impact through; of a bullet's, that would be enough to cross.
      Real rigid = point.impulse().sub(point.mass().mul(speed));
      Real impulse =
          rigid.mul(soft.massScale()).max(rigid.add(point.mass().mul(Uniform.LEAST_BIAS.value())));

      urges.add(impulse.sub(point.impulse()));
      wishes.add(impulse.max(earlier.mul(Uniform.TAKE_BACK.value())).sub(point.impulse()));
      kernel.store(point.earlier(), earlier);
    }
    Real share = applyTogether(urges, wishes, soft.massScale());
    List<Real> loads = new ArrayList<>();
    for (int k = 0; k < wishes.size(); k++) {
      loads.add(lanes.points.get(k).impulse().add(wishes.get(k).mul(share)));
      kernel.store(lanes.points.get(k).impulse(), loads.getLast());
    }
    return loads;
  }

  /**
   * The overlap that a point's spring acts on. A lone point under a heavy load, as in a jammed
   * heap, stiffens with depth. Faces do not: stiffer springs there make tall stacks shake.
   */
  private Real pushOut(Real separation) {
    if (lanes.points.size() > 1) {
      return separation;
    }
    return separation.min(separation.mul(STIFFENING).add((STIFFENING - 1) * STIFFENING_DEPTH));
  }

  /**
   * Applies a share of the change in impulse p that each point would make alone, and returns the
   * share. Taking points one after another would favour the first, and set a box that lands flat
   * spinning. With K the points' mass matrix and D its diagonal, the best share is pᵀDq / pᵀKp,
   * where q is what p would be without its limit; and pᵀKp is just the energy of the velocity
   * change that has to be worked out anyway.
   */
  private Real applyTogether(List<Real> urges, List<Real> wishes, Real massScale) {
    Pair turn = new Pair(Motion.NONE, Motion.NONE);
    Real alone = ZERO;
    Real gain = ZERO;
    for (int k = 0; k < wishes.size(); k++) {
      turn = lanes.points.get(k).row().turn(turn, wishes.get(k));
      Real speed = wishes.get(k).mul(lanes.points.get(k).inverseMass());
      alone = alone.add(speed.mul(wishes.get(k)));
      gain = gain.add(speed.mul(urges.get(k)));
    }
    Vec3 turnA = turn.a().angular();
    Vec3 turnB = turn.b().angular();
    Real push = Real.sum(wishes);
    Real linear = push.squared().mul(lanes.inverseMassA.add(lanes.inverseMassB));
    Real excess = turnB.addDot(turnA.addDot(linear, turnA), turnB).sub(alone);
    Real cost = alone.add(excess.mul(massScale));
    Real share = wishes.size() == 1 ? ONE : gain.ifBelow(cost, gain.div(cost), ONE);
    velocity = velocity.turn(turnA.mul(share), turnB.mul(share));
    push(lanes.normal.mul(push.mul(share)));
    return share;
  }

  private void solveDisc(Disc disc, List<Real> loads) {
    Real grip = Real.sum(loads).max(ZERO).mul(disc.friction());
    Row tangent = disc.first().row();
    Row bitangent = disc.second().row();
    Vec3 old = new Vec3(disc.first().impulse(), disc.second().impulse(), ZERO);
    Vec3 slip = new Vec3(tangent.speed(velocity), bitangent.speed(velocity), ZERO);
    Vec3 impulse = old.add(slip.mul(disc.mass().mul(-SLIP_SHARE))).limitedTo(grip);
    kernel.store(old, impulse);
    Vec3 change = impulse.sub(old);
    velocity = bitangent.turn(tangent.turn(velocity, change.x()), change.y());
    push(tangent.direction().mul(change.x()).add(bitangent.direction().mul(change.y())));
  }

  private void solveTwist(List<Real> loads) {
    Real moment = ZERO;
    for (int k = 0; k < loads.size(); k++) {
      moment = moment.add(loads.get(k).mul(lanes.points.get(k).lever()));
    }
    Real grip = moment.max(ZERO).mul(lanes.sliding.friction());
    Row row = lanes.twist.row();
    Real old = lanes.twist.impulse();
    Real impulse = old.sub(lanes.twistMass.mul(row.speed(velocity))).min(grip).max(grip.neg());
    kernel.store(old, impulse);
    velocity = row.turn(velocity, impulse.sub(old));
  }

  private void bouncePoints() {
    List<Real> urges = new ArrayList<>();
    List<Real> wishes = new ArrayList<>();
    for (Point point : lanes.points) {
      Real wish = point.mass().mul(rebound(point).sub(point.row().speed(velocity)));
      urges.add(wish);
      wishes.add(wish.max(total(point).neg()).mul(bounces(point)));
    }
    Real share = applyTogether(urges, wishes, ONE);
    for (int k = 0; k < wishes.size(); k++) {
      // An impact is no guide to the next step's impulse, so it moves out of the warm start.
      Point point = lanes.points.get(k);
      Real kept = point.impulse().mul(ONE.sub(bounces(point)));
      kernel.store(point.earlier(), total(point).add(wishes.get(k).mul(share)).sub(kept));
      kernel.store(point.impulse(), kept);
    }
  }

  /** 1 if the point came in fast and did touch, else 0. */
  private Real bounces(Point point) {
    Real touched = ZERO.ifBelow(total(point), ONE, ZERO);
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

  private static Real total(Point point) {
    return point.earlier().add(point.impulse());
  }

  private void push(Vec3 impulse) {
    velocity = velocity.push(impulse, lanes.inverseMassA, lanes.inverseMassB);
  }
}
