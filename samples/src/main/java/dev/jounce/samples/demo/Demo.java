package dev.jounce.samples.demo;

import dev.jounce.World;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** Something for the viewer to step and draw. */
public interface Demo extends AutoCloseable {
  /** In seconds. */
  float STEP = 1 / 60f;

  /**
   * Where the camera starts.
   *
   * @param distance from the target, in metres
   * @param yaw in radians about Y; at 0 the camera looks along -Z
   * @param pitch in radians above the level
   */
  record Viewpoint(Vector3dc target, float distance, float yaw, float pitch) {
    /** Looks down a little at a point over the origin. */
    public static Viewpoint above(double height, float distance) {
      return new Viewpoint(new Vector3d(0, height, 0), distance, 0.45f, 0.4f);
    }
  }

  /** Returns the world whose bodies are drawn and can be dragged, if there is one. */
  Optional<World> physics();

  /** Returns a line on what there is to see or do. */
  String caption();

  /** Returns where the camera starts. */
  Viewpoint viewpoint();

  /** Advances by {@link #STEP}. */
  void step(Controls controls);

  /** Draws what is not a body. */
  default void draw(Canvas canvas) {}

  /** Moves the camera's target, if the camera is to follow something. */
  default void follow(Vector3d target) {}

  /** Returns the level direction that the camera is to swing round to, if any. */
  default Optional<Vector3fc> heading() {
    return Optional.empty();
  }

  /** Returns whether a snapshot of the world holds all the demo's state. */
  default boolean canRewind() {
    return false;
  }

  @Override
  void close();
}
