package dev.jounce.scene;

import java.util.List;

/**
 * An immutable description of a world and how long to run it, for any engine.
 *
 * @param steps timed steps of {@link #TIME_STEP}, from 1 to {@link #MAX_STEPS}
 * @param warmupSteps untimed steps before them, from 0 to {@link #MAX_STEPS}
 * @param gravity in m/s²
 * @param sleep whether resting bodies may sleep
 * @param check how a run is scored
 */
public record Scene(
    String name,
    int steps,
    int warmupSteps,
    Vector gravity,
    boolean sleep,
    Check check,
    Capacity capacity,
    List<SceneShape> shapes,
    List<SceneBody> bodies,
    List<SceneJoint> joints) {

  /** The length of a step, in seconds. */
  public static final float TIME_STEP = 1 / 60f;

  /** The most steps of either kind: 46 hours of simulated time. */
  public static final int MAX_STEPS = 10_000_000;

  static final Vector EARTH_GRAVITY = new Vector(0, -9.81, 0);

  /** What should hold at the end of a run. */
  public enum Check {
    /** Nothing in particular. */
    NONE,
    /** Every body is where it began. */
    STANDS,
    /** No body has escaped or sunk into another. */
    CONTAINED,
    /** No joint has come apart. */
    JOINED
  }

  /** The sizes of a world's tables. */
  public record Capacity(int bodies, int contacts, int constraints) {
    /** The most that a world can have. */
    private static final int MOST_CONTACTS = 1 << 24;

    /** Requires sizes of at least 0. */
    public Capacity {
      Rules.within("bodies", bodies, 0, Integer.MAX_VALUE);
      Rules.within("contacts", contacts, 0, Integer.MAX_VALUE);
      Rules.within("constraints", constraints, 0, Integer.MAX_VALUE);
    }

    /** Returns room for the contents with 16 contacts a body, and no less than a default world. */
    public static Capacity ample(int bodies, int joints) {
      return new Capacity(
          Math.max(bodies, 32768),
          Math.clamp(16L * bodies, 65536, MOST_CONTACTS),
          Math.max(joints, 32768));
    }
  }

  /** Copies the lists, and checks every index and that only static bodies have meshes. */
  public Scene {
    Rules.within("steps", steps, 1, MAX_STEPS);
    Rules.within("warmupSteps", warmupSteps, 0, MAX_STEPS);
    Rules.finite("gravity", gravity);
    shapes = List.copyOf(shapes);
    bodies = List.copyOf(bodies);
    joints = List.copyOf(joints);
    for (int i = 0; i < bodies.size(); i++) {
      SceneBody body = bodies.get(i);
      Rules.index("bodies", i, ".shape", body.shape(), shapes.size(), "shapes");
      if (body.motion() != SceneBody.Motion.STATIC
          && shapes.get(body.shape()) instanceof SceneShape.Mesh) {
        throw new IllegalArgumentException("bodies[" + i + "]: a body with a mesh must be static");
      }
    }
    for (int i = 0; i < joints.size(); i++) {
      Rules.index("joints", i, ".bodies", joints.get(i).bodyA(), bodies.size(), "bodies");
      Rules.index("joints", i, ".bodies", joints.get(i).bodyB(), bodies.size(), "bodies");
    }
  }

  /** Returns this scene with another number of timed steps. */
  public Scene withSteps(int count) {
    return new Scene(
        name, count, warmupSteps, gravity, sleep, check, capacity, shapes, bodies, joints);
  }
}
