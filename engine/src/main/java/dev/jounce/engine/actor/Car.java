package dev.jounce.engine.actor;

import dev.jounce.engine.Simulation;
import dev.jounce.layout.table.Tape;
import dev.jounce.shape.Shape;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A vehicle: wheels that are cast from a dynamic body, which faces its +Z with +Y up. */
public final class Car extends Actor {
  /** In m/s. */
  private static final double HOLDING_SPEED = 0.2;

  /**
   * What does not change of a wheel; {@code WheelDef} gives the meanings.
   *
   * @param tyre what is cast, along the axle; null for a ray
   */
  public record WheelSpec(
      Vector3fc mount,
      float radius,
      @Nullable Shape tyre,
      float inertia,
      float travel,
      float hertz,
      float dampingRatio,
      float grip,
      float maxSteer,
      float driveTorque,
      float brakeTorque,
      float handbrakeTorque) {}

  /** An anti-roll bar between two wheels, in N/m of the difference in their lengths. */
  public record Bar(int first, int second, float stiffness) {}

  /** A wheel as the last step left it. */
  public static final class Wheel {
    public final WheelSpec spec;
    public final Footing ground = new Footing();

    /** From the mount down to the hub. */
    public double length;

    public double steer;
    public double spin;
    public double angle;

    /** The forces on the chassis along the normal, forwards and to the left. */
    public double load;

    public double forward;
    public double sideways;

    /**
     * How fast the tread slides over the ground, backwards and to the right; and how fast the hub
     * goes forwards.
     */
    public double slipForward;

    public double slipSideways;
    public double speed;

    /** The whole force on the chassis, in the world. */
    final Vector3d force = new Vector3d();

    /** How far a tyre at rest has given way, forwards and to the left. */
    double creepForward;

    double creepSideways;

    Wheel(WheelSpec spec) {
      this.spec = spec;
      length = spec.travel;
    }

    /** Whether the tyre is slow enough to count as at rest. */
    boolean isHolding() {
      return Math.abs(speed) < HOLDING_SPEED;
    }

    void transfer(Tape tape) {
      ground.transfer(tape);
      length = tape.pass(length);
      steer = tape.pass(steer);
      spin = tape.pass(spin);
      angle = tape.pass(angle);
      load = tape.pass(load);
      forward = tape.pass(forward);
      sideways = tape.pass(sideways);
      slipForward = tape.pass(slipForward);
      slipSideways = tape.pass(slipSideways);
      speed = tape.pass(speed);
      creepForward = tape.pass(creepForward);
      creepSideways = tape.pass(creepSideways);
    }
  }

  public final List<Wheel> wheels;
  public final List<Bar> bars;
  public final float topSpeed;
  public float throttle;
  public float steering;
  public float brake;
  public float handbrake;

  public Car(int body, List<WheelSpec> specs, List<Bar> bars, float topSpeed) {
    super(body);
    this.wheels = specs.stream().map(Wheel::new).toList();
    this.bars = List.copyOf(bars);
    this.topSpeed = topSpeed;
  }

  @Override
  public Actor blank() {
    return new Car(body, wheels.stream().map(wheel -> wheel.spec).toList(), bars, topSpeed);
  }

  /** The most seconds for which the car can count as at rest, however still its chassis is. */
  float restTime(Simulation simulation) {
    float least = throttle == 0 ? Float.POSITIVE_INFINITY : 0;
    for (int i = 0; i < wheels.size(); i++) {
      least = Math.min(least, wheels.get(i).ground.restTime(simulation));
    }
    return least;
  }

  @Override
  void lift(double distance) {
    for (int i = 0; i < wheels.size(); i++) {
      Wheel wheel = wheels.get(i);
      if (distance > wheel.spec.travel) {
        wheel.ground.clear();
        wheel.load = 0;
      }
    }
  }

  @Override
  void transfer(Tape tape) {
    throttle = tape.pass(throttle);
    steering = tape.pass(steering);
    brake = tape.pass(brake);
    handbrake = tape.pass(handbrake);
    for (int i = 0; i < wheels.size(); i++) {
      wheels.get(i).transfer(tape);
    }
  }
}
