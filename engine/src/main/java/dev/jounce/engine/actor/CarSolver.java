package dev.jounce.engine.actor;

import dev.jounce.Material;
import dev.jounce.engine.Simulation;
import dev.jounce.engine.actor.Car.Wheel;
import dev.jounce.engine.actor.Car.WheelSpec;
import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.query.Found;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Finds the forces of a car's wheels for a step, for one worker. They are solved against the
 * chassis alone and then handed to the solver as forces, so a car needs nothing of a back end.
 */
final class CarSolver {
  private static final int PASSES = 6;

  /** A pass that changes the wheels' speeds by less in all, in m/s, is the last. */
  private static final double SETTLED = 1e-4;

  /** A moving car is settled at this share of its speed more. */
  private static final double SETTLED_SHARE = 1e-3;

  /** The least cosine between the suspension and the normal of what a wheel can roll on. */
  private static final double LEAST_COSINE = 0.25;

  /** A change in a sleeping wheel's length, as a share of its travel, that does not wake it. */
  private static final double UNFELT = 0.02;

  /** A plank's end gives way this many times as easily as its middle. */
  private static final double END_GIVE = 4;

  /** Lays a cylinder's axis along X. */
  private static final Quaternionfc ALONG_AXLE = new Quaternionf(0, 0, 1, 1).normalize();

  private final Simulation simulation;
  private final RecordTable table;
  private final Prober prober;
  private final Chassis chassis = new Chassis();
  private final List<Tyre> tyres = new ArrayList<>();
  private final Vector3d down = new Vector3d();
  private final Vector3d mount = new Vector3d();
  private final Vector3d axle = new Vector3d();
  private final Vector3d vector = new Vector3d();
  private final Vector3d groundVelocity = new Vector3d();
  private final Vector3f load = new Vector3f();
  private final Quaternionf rotation = new Quaternionf();

  CarSolver(Simulation simulation, Prober prober) {
    this.simulation = simulation;
    this.prober = prober;
    table = simulation.bodies.table();
  }

  /** Leaves each wheel's force in it, and changes nothing but the car. */
  void solve(Car car) {
    double duration = simulation.settings.duration;
    List<Wheel> wheels = car.wheels;
    while (tyres.size() < wheels.size()) {
      tyres.add(new Tyre());
    }
    begin(car);

    for (int i = 0; i < wheels.size(); i++) {
      prepare(car, wheels.get(i), tyres.get(i), duration);
    }
    for (int i = 0; i < car.bars.size(); i++) {
      Car.Bar bar = car.bars.get(i);
      double force =
          bar.stiffness() * (wheels.get(bar.second()).length - wheels.get(bar.first()).length);
      stiffen(tyres.get(bar.first()), force, bar.stiffness() * duration);
      stiffen(tyres.get(bar.second()), -force, bar.stiffness() * duration);
    }
    chassis.accelerate(table, car.body, simulation.settings);
    double settled = SETTLED + SETTLED_SHARE * chassis.speed();
    for (int pass = -1; pass < PASSES && (pass <= 0 || chassis.unrest > settled); pass++) {
      chassis.unrest = 0;
      for (int i = 0; i < wheels.size(); i++) {
        Wheel wheel = wheels.get(i);
        Tyre tyre = tyres.get(i);
        if (wheel.ground.isFound() && pass < 0) {
          chassis.setImpulse(tyre.up, wheel.load * duration);
          chassis.setImpulse(tyre.forward, wheel.forward * duration);
          chassis.setImpulse(tyre.left, wheel.sideways * duration);
        } else if (wheel.ground.isFound()) {
          tyre.solve(chassis, wheel, duration);
        }
      }
    }
    for (int i = 0; i < wheels.size(); i++) {
      tyres.get(i).finish(chassis, wheels.get(i), duration);
    }
  }

  /** Whether the wheels of a sleeping car find that the ground has risen, sunk, come or gone. */
  boolean findsOtherGround(Car car) {
    begin(car);
    boolean changed = false;
    for (int i = 0; i < car.wheels.size(); i++) {
      Wheel wheel = car.wheels.get(i);
      steer(chassis.orientation, wheel.steer, rotation).transformPositiveX(axle);
      changed |= Math.abs(Math.max(0, cast(wheel)) - wheel.length) > UNFELT * wheel.spec.travel();
    }
    return changed;
  }

  /**
   * Puts the forces on the chassis, and their opposites on dynamic ground. A sleeping car still
   * weighs on ground that is awake.
   */
  void apply(Car car) {
    boolean awake = table.isActive(car.body);
    float rested = simulation.bodies.get(car.body, RigidBodyData.restTime$offset());
    for (int i = 0; i < car.wheels.size(); i++) {
      Wheel wheel = car.wheels.get(i);
      Footing ground = wheel.ground;
      if (!ground.isFound()) {
        continue;
      }
      int body = ground.body(simulation);
      if (awake) {
        simulation.loads.forceAt(car.body, load.set(wheel.force), ground.point);
      }
      if (awake && simulation.bodies.isDynamic(body)) {
        // So the two fall asleep in the same step.
        simulation.islands.limitRest(body, rested);
      }
      if (simulation.bodies.isDynamic(body) && table.isActive(body)) {

        simulation.loads.forceAt(
            body, load.set(wheel.force).mul((float) -share(car, body)), ground.point);
      }
    }
  }

  /** The share of a wheel's force that its ground gets. A very light body would be flung by all. */
  private double share(Car car, int ground) {
    return Math.min(1, 10 * car.wheels.size() * inverseMass(car.body) / inverseMass(ground));
  }

  private double inverseMass(int body) {
    return simulation.bodies.get(body, RigidBodyData.inverseMass$offset());
  }

  private void begin(Car car) {
    prober.actFor(car.body);
    chassis.load(table, car.body);
    chassis.axes.getColumn(1, down).negate();
  }

  private static void stiffen(Tyre tyre, double force, double damping) {
    tyre.force += force;
    tyre.damping += damping;
  }

  private void prepare(Car car, Wheel wheel, Tyre tyre, double duration) {
    WheelSpec spec = wheel.spec;
    wheel.steer = car.steering * spec.maxSteer();
    steer(chassis.orientation, wheel.steer, rotation).transformPositiveX(axle);
    double torque = car.throttle * spec.driveTorque() * duration;
    double room =
        Math.max(0, car.topSpeed / spec.radius() - Math.signum(torque) * wheel.spin)
            * spec.inertia();
    // Up to the top speed, the engine also makes up for what the road takes.
    tyre.momentum =
        wheel.spin * spec.inertia()
            + Math.copySign(
                Math.min(
                    Math.abs(torque),
                    room == 0 ? 0 : room + Math.abs(wheel.forward) * spec.radius() * duration),
                torque);
    tyre.braking =
        (car.brake * spec.brakeTorque() + car.handbrake * spec.handbrakeTorque()) * duration;
    double length = cast(wheel);
    wheel.length = Math.max(0, length);
    if (!wheel.ground.isFound()) {
      return;
    }

    Footing ground = wheel.ground;
    double cosine = -ground.normal.dot(down);
    double mass = 1 / (chassis.inverseMass * car.wheels.size());
    double omega = Math.TAU * spec.hertz();
    tyre.force = mass * omega * omega * (spec.travel() - wheel.length);
    tyre.damping = mass * omega * (2 * spec.dampingRatio() + omega * duration) / cosine;
    tyre.overlap = -length * cosine;
    tyre.friction =
        spec.grip()
            * Math.sqrt(ground.material(simulation).friction() / Material.DEFAULT.friction());

    int body = ground.body(simulation);
    groundVelocity.zero();
    if (table.isActive(body)) {
      BodyFrames.velocityAt(table, table.start(body), groundVelocity.set(ground.point));
    }
    ground.addSurfaceVelocity(simulation, vector, groundVelocity);
    tyre.up.direction.set(ground.normal);
    axle.cross(ground.normal, tyre.forward.direction).normalize();
    ground.normal.cross(tyre.forward.direction, tyre.left.direction);
    double give = END_GIVE * share(car, body) * inverseMass(body);
    chassis.prepare(tyre.up, ground.point, groundVelocity, give, wheel.load * duration);
    chassis.prepare(tyre.forward, ground.point, groundVelocity, give, wheel.forward * duration);
    chassis.prepare(tyre.left, ground.point, groundVelocity, give, wheel.sideways * duration);
    wheel.speed = chassis.speed(tyre.forward);
    wheel.creepForward +=
        (wheel.spin == 0 && tyre.braking > 0 && wheel.isHolding() ? wheel.speed : 0) * duration;
    wheel.creepSideways += (wheel.isHolding() ? chassis.speed(tyre.left) : 0) * duration;
  }

  /**
   * A rotation, turned about its own Y by at most 1.5 radians. {@code StrictMath.sin} would
   * allocate.
   */
  private static Quaternionf steer(Quaternionfc chassis, double angle, Quaternionf dest) {
    double square = angle * angle / 4;
    double tangent =
        angle / 2 * (105 - 10 * square) / (105 - square * (45 - square)); // Padé, good to 1e-6.
    return chassis.mul(0, (float) tangent, 0, 1, dest).normalize();
  }

  /**
   * Finds the ground, and returns the suspension's length there: negative past the end of its
   * travel.
   */
  private double cast(Wheel wheel) {
    WheelSpec spec = wheel.spec;
    double radius = spec.radius();
    Found found = prober.found;
    mount.set(spec.mount()).mul(chassis.axes).add(chassis.origin);
    // A tyre starts a radius higher, where a ray's end would be at the mount, so both see overlap.
    boolean met =
        spec.tyre() != null
            && prober.cast(
                spec.tyre(),
                rotation.mul(ALONG_AXLE),
                mount.fma(-radius, down, vector),
                down,
                spec.travel() + radius)
            && canRollOn(found);
    if (met
        || (prober.cast(null, rotation, mount, down, spec.travel() + radius) && canRollOn(found))) {
      wheel.ground.take(found, simulation);
      if (met) {
        // Which end of the tread touches first is a matter of rounding.
        Vector3d point = wheel.ground.point;
        point.fma(mount.sub(point, vector).dot(axle), axle);
      }
      return found.distance - radius;
    }
    wheel.ground.clear();
    return spec.travel();
  }

  private boolean canRollOn(Found found) {
    return found.distance > 0
        && -down.dot(found.normal.x, found.normal.y, found.normal.z) > LEAST_COSINE;
  }
}
