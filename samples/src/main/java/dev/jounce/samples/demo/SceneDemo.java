package dev.jounce.samples.demo;

import dev.jounce.MotionType;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Scene;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;

/** A built-in scene or a scene file. */
public final class SceneDemo implements Demo {
  private final LoadedScene loaded;
  private final String name;

  /** Loads a scene into a world with these settings. */
  public SceneDemo(Scene scene, WorldBuilder settings) {
    loaded = new LoadedScene(scene, settings);
    name = scene.name();
  }

  @Override
  public Optional<World> physics() {
    return Optional.of(loaded.world());
  }

  @Override
  public void step(Controls controls) {
    loaded.world().step(STEP);
  }

  @Override
  public boolean canRewind() {
    return true;
  }

  @Override
  public String caption() {
    return "The scene " + name;
  }

  /** Frames the dynamic bodies or, if there are none, all of them. */
  @Override
  public Viewpoint viewpoint() {
    List<RigidBody> dynamic =
        loaded.bodies().stream().filter(body -> body.motionType() == MotionType.DYNAMIC).toList();
    List<RigidBody> framed = dynamic.isEmpty() ? loaded.bodies() : dynamic;
    var least = new Vector3d(framed.isEmpty() ? 0 : Double.MAX_VALUE);
    var most = new Vector3d(least).negate();
    for (RigidBody body : framed) {
      Vector3d position = body.position(new Vector3d());
      least.min(position);
      most.max(position);
    }
    Vector3d target = least.lerp(most, 0.5, new Vector3d());
    target.y = least.y + (most.y - least.y) / 4;
    return new Viewpoint(target, (float) (8 + least.distance(most)), 0.45f, 0.55f);
  }

  @Override
  public void close() {
    loaded.close();
  }
}
