package dev.jounce;

import dev.jounce.engine.actor.Car;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.Shape;
import org.joml.Vector3f;

/**
 * A recipe for a vehicle's wheel. The chassis faces its +Z, with +Y up and so +X to its left. Each
 * setter checks its value, changes this definition and returns it. Lengths are in metres, and
 * torques in N·m from 0 to 1e12.
 */
public final class WheelDef {
  private static final float MOST_TORQUE = 1e12f;

  private final Vector3f mount = new Vector3f();
  private float radius = 0.33f;
  private float width;
  private float inertia = 1.2f;
  private float travel = 0.3f;
  private float hertz = 1.5f;
  private float dampingRatio = 0.5f;
  private float grip = 1;
  private float maxSteer;
  private float driveTorque;
  private float brakeTorque = 2000;
  private float handbrakeTorque;

  private WheelDef() {}

  /**
   * Starts a wheel from where its hub is when the suspension is fully compressed, in the chassis's
   * frame and within ±1e6.
   */
  public static WheelDef at(float x, float y, float z) {
    Require.vector("mount", x, y, z, Shape.MAX_SIZE);
    WheelDef wheel = new WheelDef();
    wheel.mount.set(x, y, z);
    return wheel;
  }

  /** Sets the radius, from 0.001 to 1,000; by default 0.33. */
  public WheelDef radius(float radius) {
    this.radius = Require.within("radius", radius, 1e-3f, 1000);
    return this;
  }

  /**
   * Has a cylinder of this width, from 0.001 to 1,000, cast for the ground, which rolls up kerbs.
   * By default a ray is, which is quicker.
   */
  public WheelDef width(float width) {
    this.width = Require.within("width", width, 1e-3f, 1000);
    return this;
  }

  /**
   * Sets the inertia about the axle, with the drive train's share, from 1e-9 to 1e12 kg·m². The
   * default is 1.2.
   */
  public WheelDef inertia(float inertia) {
    this.inertia = Require.within("inertia", inertia, 1e-9f, 1e12f);
    return this;
  }

  /**
   * Sets the suspension.
   *
   * @param travel how far the hub can drop, from 0 to 1,000; by default 0.3. The spring is slack
   *     there
   * @param hertz at which the wheel's even share of the chassis bounces, from 0.01 to 100; by
   *     default 1.5
   * @param dampingRatio from 0 to 100; by default 0.5
   */
  public WheelDef suspension(float travel, float hertz, float dampingRatio) {
    Require.within("travel", travel, 0, 1000);
    Require.within("hertz", hertz, 0.01f, 100);
    this.dampingRatio = Require.within("dampingRatio", dampingRatio, 0, 100);
    this.travel = travel;
    this.hertz = hertz;
    return this;
  }

  /**
   * Sets the tyre's friction coefficient on the default material, from 0 to 1,000; by default 1. On
   * others it goes with the square root of their friction, as any contact's does.
   */
  public WheelDef grip(float grip) {
    this.grip = Require.within("grip", grip, 0, 1000);
    return this;
  }

  /**
   * Sets the angle at full steering, within ±1.5 radians; negative for a rear wheel. By default it
   * does not steer.
   */
  public WheelDef steer(float maxAngle) {
    maxSteer = Require.within("maxAngle", maxAngle, -1.5f, 1.5f);
    return this;
  }

  /** Sets the torque at full throttle. By default it is not driven. */
  public WheelDef drive(float torque) {
    driveTorque = Require.within("torque", torque, 0, MOST_TORQUE);
    return this;
  }

  /** Sets the torque at full brake. The default is 2,000. */
  public WheelDef brake(float torque) {
    brakeTorque = Require.within("torque", torque, 0, MOST_TORQUE);
    return this;
  }

  /** Sets the torque at full handbrake. By default there is none. */
  public WheelDef handbrake(float torque) {
    handbrakeTorque = Require.within("torque", torque, 0, MOST_TORQUE);
    return this;
  }

  Car.WheelSpec spec() {
    Shape tyre = width > 0 ? new Cylinder(radius, width / 2) : null;
    return new Car.WheelSpec(
        new Vector3f(mount),
        radius,
        tyre,
        inertia,
        travel,
        hertz,
        dampingRatio,
        grip,
        maxSteer,
        driveTorque,
        brakeTorque,
        handbrakeTorque);
  }
}
