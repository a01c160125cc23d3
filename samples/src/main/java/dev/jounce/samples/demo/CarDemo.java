package dev.jounce.samples.demo;

import dev.jounce.BodyDef;
import dev.jounce.ColliderDef;
import dev.jounce.RigidBody;
import dev.jounce.Vehicle;
import dev.jounce.VehicleDef;
import dev.jounce.shape.Box;
import dev.jounce.shape.Cone;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.Shape;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A car, a jump and a wall to knock over. */
final class CarDemo extends Stage {
  private static final Shape TYRE = new Cylinder(0.33f, 0.13f);

  private final Vehicle car;

  CarDemo() {
    super(150);
    RigidBody chassis =
        world.createBody(
            BodyDef.dynamic(new Box(0.75f, 0.25f, 2))
                .add(ColliderDef.of(new Box(0.65f, 0.2f, 0.9f)).at(0, 0.45f, -0.3f))
                .mass(1200)
                .centerOfMass(0, -0.1f, 0)
                .at(0, 0.6, 0));
    car = new Vehicle(chassis, VehicleDef.car(1.7f, 2.6f, 0));

    world.createBody(
        BodyDef.fixed(new Box(2.5f, 0.2f, 4))
            .at(0, 0.55, 20)
            .rotation(new Quaternionf().rotateX(-0.2f)));
    var crate = BodyDef.dynamic(new Box(0.5f, 0.4f, 0.4f)).mass(10);
    for (int i = 0; i < 50; i++) {
      int level = i / 10;
      world.createBody(crate.at(1.05 * (i % 10) - 5 + 0.3 * (level % 2), 0.4 + 0.8 * level, 34));
    }
    var marker = BodyDef.dynamic(new Cone(0.25f, 0.35f)).mass(3);
    for (int i = 0; i < 20; i++) {
      world.createBody(marker.at(i % 2 == 0 ? 3 : -3, 0.35, i - i % 2 - 2));
    }
  }

  @Override
  public void step(Controls controls) {
    car.setThrottle(controls.forward());
    car.setSteering(-controls.right());
    car.setBrake(controls.action() ? 1 : 0);
    super.step(controls);
  }

  @Override
  public void draw(Canvas canvas) {
    for (int wheel = 0; wheel < car.wheelCount(); wheel++) {
      Quaternionf alongAxle =
          car.wheelRotation(wheel, new Quaternionf()).rotateZ((float) Math.PI / 2);
      canvas.solid(TYRE, car.wheelPosition(wheel, new Vector3d()), alongAxle, UNSCALED, 0x303338);
    }
  }

  @Override
  public void follow(Vector3d target) {
    car.chassis().position(target).add(0, 0.8, 0);
  }

  @Override
  public Optional<Vector3fc> heading() {
    return Optional.of(
        car.chassis().orientation(new Quaternionf()).transformPositiveZ(new Vector3f()));
  }

  @Override
  public String caption() {
    return "Arrows drive and Space brakes";
  }

  @Override
  public Viewpoint viewpoint() {
    return new Viewpoint(new Vector3d(), 9, 2.75f, 0.25f);
  }
}
