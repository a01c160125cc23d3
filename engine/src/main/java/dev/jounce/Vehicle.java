package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.actor.Actors;
import dev.jounce.engine.actor.Car;
import dev.jounce.engine.actor.Footing;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Wheels on a dynamic body, which faces its +Z with +Y up. They find the ground by casts, with the
 * filter of the body's oldest collider. Inputs last until they are changed, and a change wakes the
 * vehicle. Getters take a wheel's number and give what the last step found.
 *
 * <p>Once the vehicle or its chassis is removed, every call but {@link #chassis} throws {@link
 * IllegalStateException}.
 */
public final class Vehicle {
  /** Slip is measured against at least this speed, in m/s. */
  private static final double LEAST_SPEED = 0.5;

  private final RigidBody chassis;
  private final Car car;

  /**
   * Puts wheels on a body.
   *
   * @throws IllegalArgumentException if it is a vehicle or a character already
   */
  public Vehicle(RigidBody chassis, VehicleDef definition) {
    this.chassis = Require.present("chassis", chassis);
    car = Require.present("definition", definition).build(chassis.id());
    Actors actors = chassis.world.write().actors;
    if (actors.find(chassis.id) != null) {
      throw new IllegalArgumentException("chassis is a vehicle or a character already");
    }
    actors.add(car);
    chassis.wake();
  }

  private Vehicle(RigidBody chassis, Car car) {
    this.chassis = chassis;
    this.car = car;
  }

  /** Returns a new way to the vehicle whose chassis this is, or null if it is no vehicle's. */
  public static @Nullable Vehicle of(RigidBody chassis) {
    Require.present("chassis", chassis);
    return chassis.world.read().actors.find(chassis.id()) instanceof Car car
        ? new Vehicle(chassis, car)
        : null;
  }

  /** Returns the body. */
  public RigidBody chassis() {
    return chassis;
  }

  /** Takes the wheels off the chassis, which stays. */
  public void remove() {
    read();
    chassis.wake();
    chassis.world.write().actors.remove(chassis.id);
  }

  /** Sets the throttle, from -1 for reverse to 1. */
  public void setThrottle(float throttle) {
    car.throttle = input(car.throttle, Require.within("throttle", throttle, -1, 1));
  }

  /** Sets the steering, from -1 for right to 1 for left. */
  public void setSteering(float steering) {
    car.steering = input(car.steering, Require.within("steering", steering, -1, 1));
  }

  /** Sets the brake, from 0 to 1. */
  public void setBrake(float brake) {
    car.brake = input(car.brake, Require.within("brake", brake, 0, 1));
  }

  /** Sets the handbrake, from 0 to 1. */
  public void setHandbrake(float handbrake) {
    car.handbrake = input(car.handbrake, Require.within("handbrake", handbrake, 0, 1));
  }

  /** Returns the number of wheels. */
  public int wheelCount() {
    read();
    return car.wheels.size();
  }

  /** Gets where a wheel's hub is in the chassis's frame, in metres. */
  public Vector3d wheelLocalPosition(int wheel, Vector3d dest) {
    return Require.dest(dest).set(wheel(wheel).spec.mount()).sub(0, wheel(wheel).length, 0);
  }

  /** Gets how a wheel, whose axle is its X, is turned in the chassis's frame. */
  public Quaternionf wheelLocalRotation(int wheel, Quaternionf dest) {
    Require.dest(dest);
    return dest.rotationY((float) wheel(wheel).steer).rotateX((float) wheel(wheel).angle);
  }

  /** Gets where a wheel's hub is in the world, in metres. */
  public Vector3d wheelPosition(int wheel, Vector3d dest) {
    return chassis.toWorld(wheelLocalPosition(wheel, dest), dest);
  }

  /** Gets how a wheel is turned in the world. */
  public Quaternionf wheelRotation(int wheel, Quaternionf dest) {
    return chassis
        .orientation(dest)
        .rotateY((float) wheel(wheel).steer)
        .rotateX((float) wheel(wheel).angle);
  }

  /** Returns how fast a wheel turns forwards, in rad/s. */
  public float wheelSpin(int wheel) {
    return (float) wheel(wheel).spin;
  }

  /** Returns the force with which a wheel presses on the ground, in newtons. */
  public float wheelLoad(int wheel) {
    return (float) wheel(wheel).load;
  }

  /**
   * Returns by what share the tread outruns the ground: -1 when locked, and above 0.1 when
   * spinning.
   */
  public float slipRatio(int wheel) {
    return (float) (wheel(wheel).slipForward / Math.max(LEAST_SPEED, Math.abs(wheel(wheel).speed)));
  }

  /**
   * Returns by what angle a wheel points to the left of where it is going, in radians. Its grip is
   * used up at 0.1.
   */
  public float slipAngle(int wheel) {
    return (float)
        StrictMath.atan2(
            wheel(wheel).slipSideways, Math.max(LEAST_SPEED, Math.abs(wheel(wheel).speed)));
  }

  /** Returns the collider that a wheel is on, or null. */
  public @Nullable Collider ground(int wheel) {
    Footing ground = wheel(wheel).ground;
    return ground.exists(read().colliders) ? chassis.world.colliders.get(ground.collider) : null;
  }

  /** Returns the material under a wheel, or null. */
  public @Nullable Material groundMaterial(int wheel) {
    return ground(wheel) == null ? null : wheel(wheel).ground.material(read());
  }

  private Car.Wheel wheel(int index) {
    read();
    return car.wheels.get(Require.within("wheel", index, 0, car.wheels.size() - 1));
  }

  private float input(float old, float value) {
    read();
    chassis.world.write();
    if (value != old) {
      chassis.wake();
    }
    return value;
  }

  private Simulation read() {
    Simulation simulation = chassis.world.read();
    if (!car.equals(simulation.actors.find(chassis.id()))) {
      throw new IllegalStateException("the vehicle has been removed");
    }
    return simulation;
  }
}
