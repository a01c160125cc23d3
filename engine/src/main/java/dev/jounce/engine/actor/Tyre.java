package dev.jounce.engine.actor;

import dev.jounce.engine.actor.Car.Wheel;
import dev.jounce.engine.actor.Chassis.Row;
import dev.jounce.solver.Tuning;

/**
 * One wheel's rows for a step, solved implicitly.
 *
 * <p>The tread's force opposes its slip, in whichever direction that is, and grows in proportion
 * until it is all that the load allows. Slip is measured against the wheel's speed, so at rest the
 * tyre holds outright, and there it also remembers how far it has given way.
 */
final class Tyre {
  /** The slip, as a share of the speed, at which the grip is used up. */
  private static final double FULL_SLIP = 0.1;

  /** The share of its creep, and of a bottomed spring's overlap, that a tyre undoes in a step. */
  private static final double RECOVERY = 0.2;

  final Row up = new Row();
  final Row forward = new Row();
  final Row left = new Row();

  /**
   * The spring's and the bars' force as the step begins, and how it falls as the spring lengthens.
   */
  double force;

  double damping;
  double friction;

  /**
   * The wheel's angular momentum after the engine's push, and the most that the brakes take of it.
   */
  double momentum;

  double braking;

  /**
   * The overlap with the ground beyond the end of the travel; negative while there is travel left.
   */
  double overlap;

  private boolean sliding;

  void solve(Chassis chassis, Wheel wheel, double duration) {
    double speed = chassis.slip(up) - up.impulse * up.inverseMass;
    double sprung =
        (force - damping * speed) * duration / (1 + damping * duration * up.inverseMass);
    double leaving =
        overlap > 0
            ? Math.min(RECOVERY * overlap / duration, Tuning.MAX_PUSH_SPEED)
            : overlap / duration;
    chassis.setImpulse(up, Math.max(0, Math.max(sprung, (leaving - speed) / up.inverseMass)));

    double limit = friction * up.impulse;
    double give = FULL_SLIP * Math.abs(wheel.speed) / Math.max(limit, 1e-30);
    double along =
        chassis.slip(forward)
            - forward.impulse * forward.inverseMass
            + RECOVERY * wheel.creepForward / duration;
    double across =
        chassis.slip(left)
            - left.impulse * left.inverseMass
            + RECOVERY * wheel.creepSideways / duration;
    double radius = wheel.spec.radius();
    // First as if the brakes held the wheel; if they cannot, they give what they have.
    double acrossMass = left.inverseMass + give;
    double spread = spread(along, forward.inverseMass + give, across, acrossMass, limit);
    double push = -along / (forward.inverseMass + give + spread);
    double remaining = momentum - push * radius;
    if (Math.abs(remaining) > braking) {
      double perMomentum = radius / wheel.spec.inertia();
      double slip = along - (momentum - Math.copySign(braking, remaining)) * perMomentum;
      double alongMass = forward.inverseMass + give + radius * perMomentum;
      spread = spread(slip, alongMass, across, acrossMass, limit);
      push = -slip / (alongMass + spread);
    }
    sliding = spread > 0;
    chassis.setImpulse(forward, push);
    chassis.setImpulse(left, -across / (acrossMass + spread));
  }

  /** Notes what the passes have come to. */
  void finish(Chassis chassis, Wheel wheel, double duration) {
    boolean grounded = wheel.ground.isFound();
    double unbraked = momentum - (grounded ? forward.impulse * wheel.spec.radius() : 0);
    wheel.spin = (unbraked - Math.clamp(unbraked, -braking, braking)) / wheel.spec.inertia();
    wheel.angle = Math.IEEEremainder(wheel.angle + wheel.spin * duration, Math.TAU);
    wheel.load = grounded ? up.impulse / duration : 0;
    wheel.forward = grounded ? forward.impulse / duration : 0;
    wheel.sideways = grounded ? left.impulse / duration : 0;
    wheel.slipForward = grounded ? wheel.spin * wheel.spec.radius() - chassis.speed(forward) : 0;
    wheel.slipSideways = grounded ? -chassis.speed(left) : 0;
    wheel
        .force
        .zero()
        .fma(wheel.load, up.direction)
        .fma(wheel.forward, forward.direction)
        .fma(wheel.sideways, left.direction);
    if (!grounded || sliding || !wheel.isHolding()) {
      wheel.creepSideways = 0;
      wheel.creepForward = 0;
    } else if (wheel.spin != 0) {
      wheel.creepForward = 0;
    }
  }

  /**
   * The s ≥ 0 for which the impulse (x / (a + s), y / (b + s)) is within the limit. It then opposes
   * the slip that is left. Newton's method on one over the length is nearly exact at once.
   */
  private static double spread(double x, double a, double y, double b, double limit) {
    if (limit <= 0) {
      return Double.POSITIVE_INFINITY;
    }
    double s = 0;
    for (int i = 0; i < 4; i++) {
      double p = x / (a + s);
      double q = y / (b + s);
      double squared = p * p + q * q;
      if (squared <= 1.0001 * limit * limit) {
        break;
      }
      s += (Math.sqrt(squared) / limit - 1) * squared / (p * p / (a + s) + q * q / (b + s));
    }
    return s;
  }
}
