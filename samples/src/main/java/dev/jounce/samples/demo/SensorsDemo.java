package dev.jounce.samples.demo;

import dev.jounce.BodyDef;
import dev.jounce.ColliderDef;
import dev.jounce.Query;
import dev.jounce.shape.Box;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A sensor that throws back what enters it, and a fan of rays. */
final class SensorsDemo extends Stage {
  private static final int RAYS = 90;
  private static final Shape PAD = new Cylinder(1.2f, 0.02f);
  private static final Vector3dc EYE = new Vector3d(3.5, 0.4, 0);

  private final Query query = world.newQuery();

  SensorsDemo() {
    super(9);
    world.createBody(
        BodyDef.fixed(ColliderDef.of(new Cylinder(1.2f, 0.3f)).sensor(true)).at(-4, 0.3, 0));
    for (int i = 0; i < 5; i++) {
      world.createBody(
          BodyDef.dynamic(new Sphere(0.25f))
              .at(-4 + 0.8 * Math.sin(1.26 * i), 1.5 + 0.7 * i, 0.8 * Math.cos(1.26 * i)));
    }
    for (int i = 0; i < 7; i++) {
      Shape shape = i % 2 == 0 ? new Box(0.4f, 0.4f, 0.4f) : new Cylinder(0.4f, 0.4f);
      double radius = 2 + 0.25 * i;
      world.createBody(
          BodyDef.dynamic(shape)
              .at(EYE.x() + radius * Math.sin(0.9 * i), 0.4, radius * Math.cos(0.9 * i)));
    }
  }

  @Override
  public void step(Controls controls) {
    super.step(controls);
    world
        .events()
        .sensorsEntered()
        .forEach((sensor, visitor) -> visitor.body().setLinearVelocity(0, 8, 0));
  }

  @Override
  public void draw(Canvas canvas) {
    canvas.solid(PAD, new Vector3d(-4, 0, 0), new Quaternionf(), UNSCALED, 0xf2d24b);
    for (int i = 0; i < RAYS; i++) {
      Vector3d travel = new Vector3d(0, 0, 5).rotateY(Math.TAU * i / RAYS);
      boolean hit = query.ray(EYE, travel).nearest();
      canvas.line(
          EYE, hit ? query.hit().point(travel) : travel.add(EYE), hit ? 0xff4030 : 0x20a070);
    }
  }

  @Override
  public String caption() {
    return "The pad's sensor throws up what enters it. Drag things into the rays";
  }

  @Override
  public Viewpoint viewpoint() {
    return new Viewpoint(new Vector3d(0.5, 0.5, 0), 13, 0.2f, 0.6f);
  }
}
