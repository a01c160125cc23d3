package dev.jounce;

import dev.jounce.engine.actor.Car;
import dev.jounce.shape.Shape;
import java.util.ArrayList;
import java.util.List;

/** A recipe for a vehicle's wheels, which are numbered in the order in which they are added. */
public final class VehicleDef {
  /** The most wheels of a vehicle. */
  public static final int MAX_WHEELS = 256;

  private final List<Car.WheelSpec> wheels = new ArrayList<>();
  private final List<Car.Bar> bars = new ArrayList<>();
  private float topSpeed = 70;

  /** Starts a vehicle without wheels. */
  public VehicleDef() {}

  /**
   * Returns a car of about 1,200 kg whose front wheels steer and whose rear ones drive and have the
   * handbrake. They are front left, front right, rear left and rear right.
   *
   * @param track between left and right, in metres from 0 to 1e6
   * @param wheelbase between front and rear, likewise
   * @param mountY the height of the {@linkplain WheelDef#at mounts} in the chassis's frame
   */
  public static VehicleDef car(float track, float wheelbase, float mountY) {
    Require.within("track", track, 0, Shape.MAX_SIZE);
    Require.within("wheelbase", wheelbase, 0, Shape.MAX_SIZE);
    Require.within("mountY", mountY, -Shape.MAX_SIZE, Shape.MAX_SIZE);
    VehicleDef car = new VehicleDef();
    for (int i = 0; i < 4; i++) {
      WheelDef wheel =
          WheelDef.at(
              i % 2 == 0 ? track / 2 : -track / 2, mountY, i < 2 ? wheelbase / 2 : -wheelbase / 2);
      car.add(i < 2 ? wheel.steer(0.6f) : wheel.drive(700).brake(700).handbrake(3000).grip(1.1f));
    }
    return car.antiRollBar(0, 1, 15_000).antiRollBar(2, 3, 8000);
  }

  /** Adds a wheel, as its definition is now. */
  public VehicleDef add(WheelDef wheel) {
    Require.within("the number of wheels", wheels.size() + 1, 1, MAX_WHEELS);
    wheels.add(Require.present("wheel", wheel).spec());
    return this;
  }

  /**
   * Joins two wheels by a bar, whose stiffness is from 0 to 1e12 N for each metre of difference in
   * their travel.
   */
  public VehicleDef antiRollBar(int first, int second, float stiffness) {
    Require.within("first", first, 0, wheels.size() - 1);
    Require.within("second", second, 0, wheels.size() - 1);
    if (first == second) {
      throw new IllegalArgumentException("first and second must be different wheels");
    }
    bars.add(new Car.Bar(first, second, Require.within("stiffness", stiffness, 0, 1e12f)));
    return this;
  }

  /**
   * Sets the speed of a tread beyond which the engine gives no torque, from 0 to 1e6 m/s. The
   * default is 70.
   */
  public VehicleDef topSpeed(float speed) {
    topSpeed = Require.within("speed", speed, 0, (float) Require.MAX_RATE);
    return this;
  }

  Car build(int body) {
    Require.within("the number of wheels", wheels.size(), 1, MAX_WHEELS);
    return new Car(body, wheels, bars, topSpeed);
  }
}
