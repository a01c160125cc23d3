package dev.jounce.scene;

import dev.jounce.StepOptions;
import dev.jounce.World;
import dev.jounce.shape.Shape;
import java.util.List;

/**
 * An immutable description of a world and how long to run it, for any engine. Ranges that are not
 * given here are checked when a {@link LoadedScene} is made, and when a file is read.
 *
 * @param steps timed steps of {@link #TIME_STEP}, from 1 to {@link #MAX_STEPS}
 * @param warmupSteps untimed steps before them, from 0 to {@link #MAX_STEPS}
 * @param gravity in m/s²
 * @param sleep whether resting bodies may sleep
 * @param check how a run is scored
 * @param ignoredPairs bodies that pass through each other
 */
public record Scene(
    String name,
    int steps,
    int warmupSteps,
    Vector gravity,
    boolean sleep,
    StepOptions stepOptions,
    Check check,
    Capacity capacity,
    List<Shape> shapes,
    List<SceneBody> bodies,
    List<SceneJoint> joints,
    List<Pair> ignoredPairs) {

  /** The length of a step, in seconds. */
  public static final float TIME_STEP = 1 / 60f;

  /** The most steps of either kind: 46 hours of simulated time. */
  public static final int MAX_STEPS = 10_000_000;

  static final int DEFAULT_STEPS = 600;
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

  /** Two indices into the bodies. */
  public record Pair(int first, int second) {}

  /** The sizes of a world's tables. */
  public record Capacity(int bodies, int contacts, int constraints) {
    /** The most that a world can have of each. */
    private static final int MOST = 1 << 24;

    /** Requires sizes from 0 to 2²⁴. */
    public Capacity {
      Rules.within("bodies", bodies, 0, MOST);
      Rules.within("contacts", contacts, 0, MOST);
      Rules.within("constraints", constraints, 0, MOST);
    }

    /** Returns room for the contents with 16 contacts a body, and no less than a default world. */
    public static Capacity ample(int bodies, int joints) {
      return new Capacity(
          Math.max(bodies, 32768), Math.clamp(16L * bodies, 65536, MOST), Math.max(joints, 32768));
    }
  }

  /** Copies the lists, and checks the steps and every index. */
  public Scene {
    Rules.within("steps", steps, 1, MAX_STEPS);
    Rules.within("warmupSteps", warmupSteps, 0, MAX_STEPS);
    shapes = List.copyOf(shapes);
    bodies = List.copyOf(bodies);
    joints = List.copyOf(joints);
    ignoredPairs = List.copyOf(ignoredPairs);
    for (int i = 0; i < bodies.size(); i++) {
      for (SceneCollider collider : bodies.get(i).colliders()) {
        Rules.index("bodies", i, ".shape", collider.shape(), shapes.size(), "shapes");
      }
    }
    for (int i = 0; i < joints.size(); i++) {
      if (joints.get(i).first() != SceneJoint.WORLD) {
        Rules.index("joints", i, ".bodies", joints.get(i).first(), bodies.size(), "bodies");
      }
      Rules.index("joints", i, ".bodies", joints.get(i).second(), bodies.size(), "bodies");
    }
    for (int i = 0; i < ignoredPairs.size(); i++) {
      Rules.index("ignoredPairs", i, "", ignoredPairs.get(i).first(), bodies.size(), "bodies");
      Rules.index("ignoredPairs", i, "", ignoredPairs.get(i).second(), bodies.size(), "bodies");
    }
  }

  /**
   * Describes a world as it is now, with its bodies and joints in the order of their ids. Contacts
   * are not part of it, nor are the game's {@code userData} objects; user ids are.
   *
   * @throws IllegalArgumentException naming what a scene cannot hold: a support shape, or any of
   *     the world's {@linkplain dev.jounce.Inventory#extras() extras}
   */
  public static Scene of(World world, String name) {
    return new Capture(world).scene(name);
  }

  /** Returns this scene with another number of timed steps. */
  public Scene withSteps(int count) {
    return new Scene(
        name,
        count,
        warmupSteps,
        gravity,
        sleep,
        stepOptions,
        check,
        capacity,
        shapes,
        bodies,
        joints,
        ignoredPairs);
  }
}
