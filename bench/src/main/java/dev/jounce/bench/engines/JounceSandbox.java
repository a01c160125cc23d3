package dev.jounce.bench.engines;

import dev.jounce.Backend;
import dev.jounce.BodyDef;
import dev.jounce.Query;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Scene;
import dev.jounce.shape.Shape;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

final class JounceSandbox implements Sandbox {
  private final World world;
  private final List<Shape> shapes;
  private final List<RigidBody> bodies;
  private final Query query;
  private final Vector3d start = new Vector3d();
  private final Vector3d travel = new Vector3d();
  private final Quaternionf upright = new Quaternionf();

  JounceSandbox(Scene scene) {
    // Steps are not timed here, and scalar kernels leave the compiler to the code that is.
    LoadedScene loaded = new LoadedScene(scene, World.builder().threads(1).backend(Backend.SCALAR));
    world = loaded.world();
    bodies = new ArrayList<>(loaded.bodies());
    shapes = scene.shapes();
    query = world.newQuery();
  }

  @Override
  public double rays(float[] paths) {
    double sum = 0;
    for (int at = 0; at < paths.length; at += PATH) {
      load(paths, at);
      sum += query.ray(start, travel).nearest() ? query.hit().distance() : paths[at + 6];
    }
    return sum;
  }

  @Override
  public double casts(int shape, float[] paths) {
    Shape probe = shapes.get(shape);
    double sum = 0;
    for (int at = 0; at < paths.length; at += PATH) {
      load(paths, at);
      boolean hit = query.cast(probe, start, upright, travel).nearest();
      sum += hit ? query.hit().distance() : paths[at + 6];
    }
    return sum;
  }

  @Override
  public double overlaps(int shape, float[] paths) {
    Shape probe = shapes.get(shape);
    int sum = 0;
    for (int at = 0; at < paths.length; at += PATH) {
      load(paths, at);
      sum += query.overlap(probe, start, upright).all();
    }
    return sum;
  }

  private void load(float[] paths, int at) {
    start.set(paths[at], paths[at + 1], paths[at + 2]);
    travel.set(paths[at + 3], paths[at + 4], paths[at + 5]).mul(paths[at + 6]);
  }

  @Override
  public void readPoses(FloatBuffer poses) {
    world.rawData().bodies().copyPoses(start.zero(), poses);
  }

  @Override
  public void move(float[] positions) {
    for (int i = 0; i < bodies.size(); i++) {
      bodies.get(i).setPosition(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]);
    }
  }

  @Override
  public void removeAll() {
    for (RigidBody body : bodies) {
      world.remove(body);
    }
    bodies.clear();
  }

  @Override
  public void create(float[] positions) {
    BodyDef definition = BodyDef.dynamic(shapes.getFirst());
    for (int i = 0; i < positions.length; i += 3) {
      bodies.add(world.createBody(definition.at(positions[i], positions[i + 1], positions[i + 2])));
    }
  }

  @Override
  public void build(ShapeSource shape) {
    Shape built = shape.build();
    if (built.isConvex()) {
      // The peers work out a hull's mass as they build it.
      built.massProperties();
    }
  }

  @Override
  public void step() {
    world.step(Scene.TIME_STEP);
  }

  @Override
  public void close() {
    world.close();
  }
}
