package dev.jounce.samples.demo;

import dev.jounce.World;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.samples.city.Building;
import dev.jounce.samples.city.Car;
import dev.jounce.samples.city.City;
import dev.jounce.shape.Box;
import dev.jounce.shape.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the traffic city from its entities. */
public final class CityDemo implements Demo {
  private static final Shape CUBE = new Box(1, 1, 1);
  private static final int[] PAINTS = {0xe8503a, 0xf6c244, 0x2fb5d6, 0xf4f1ea};
  private static final int[] WALLS = {0xb9c2cc, 0xd6c9b4, 0x8fa3b8, 0xb8927e};
  private static final int GLASS = 0x62819e;
  private static final float STOREY = 8;

  /** In m/s. */
  private static final float SPEED = 60;

  private final City city;
  private final boolean piloted;
  private final Vector3d camera = new Vector3d();
  private final Vector3f heading = new Vector3f(0, 0, 1);
  private boolean steered;

  /** Takes over a city, which was made in this mode. */
  public CityDemo(City city, City.Mode mode) {
    this.city = city;
    piloted = mode == City.Mode.PLAYER;
    city.camera(camera);
    city.awaitStreaming();
  }

  @Override
  public void step(Controls controls) {
    steered |= piloted && (controls.forward() != 0 || controls.right() != 0 || controls.action());
    if (steered) {
      heading.rotateY(-1.5f * STEP * controls.right());
      city.fly(
          new Vector3f(heading)
              .mul(SPEED * controls.forward())
              .add(0, controls.action() ? 20 : -3, 0));
    }
    city.update(STEP);
    var before = new Vector3d(camera);
    Vector3d travel = city.camera(camera).sub(before, before).setComponent(1, 0);
    if (!steered && travel.length() > 0) {
      heading.set(travel.normalize());
    }
  }

  @Override
  public void draw(Canvas canvas) {
    EcsWorld world = city.world();
    for (long car : world.query(Car.class, Transform.class).toEntities()) {
      Transform at = world.get(car, Transform.class);
      box(canvas, at, 0, new Vector3f(1, 0.4f, 2.2f), PAINTS[world.get(car, Car.class).model()]);
      box(canvas, at, 0.4f, new Vector3f(0.8f, 0.3f, 1), GLASS);
    }
    for (long building : world.query(Building.class, Transform.class).toEntities()) {
      draw(canvas, world.get(building, Building.class), world.get(building, Transform.class));
    }
  }

  private static void draw(Canvas canvas, Building part, Transform at) {
    var size = new Vector3f(part.halfX(), part.halfY(), part.halfZ());
    boolean ground = part.part() == Building.Part.GROUND;
    box(
        canvas,
        at,
        0,
        size,
        ground
            ? 0x59616b
            : WALLS[Math.floorMod((long) (at.x() * 7 + at.z() * 3) / 37, WALLS.length)]);
    if (part.part() == Building.Part.TOWER) {
      var windows = new Vector3f(size.x + 0.2f, STOREY / 5, size.z + 0.2f);
      for (float height = STOREY - size.y; height < size.y - STOREY / 2; height += STOREY) {
        box(canvas, at, height, windows, GLASS);
      }
    }
  }

  private static void box(Canvas canvas, Transform at, float raised, Vector3fc size, int color) {
    var turn = new Quaternionf(at.qx(), at.qy(), at.qz(), at.qw());
    canvas.solid(
        CUBE,
        turn.transform(new Vector3d(0, raised, 0)).add(at.x(), at.y(), at.z()),
        turn,
        size,
        color);
  }

  @Override
  public void follow(Vector3d target) {
    target.set(camera);
  }

  @Override
  public Optional<Vector3fc> heading() {
    return Optional.of(heading);
  }

  @Override
  public Optional<World> physics() {
    return Optional.empty();
  }

  @Override
  public String caption() {
    return "%,d cars".formatted(city.traffic().counts().cars())
        + (piloted ? ". Arrows fly and Space climbs" : "");
  }

  @Override
  public Viewpoint viewpoint() {
    return new Viewpoint(camera, piloted ? 18 : 45, (float) Math.PI, 0.12f);
  }

  @Override
  public void close() {
    try {
      city.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
