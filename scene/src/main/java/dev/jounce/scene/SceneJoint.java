package dev.jounce.scene;

import dev.jounce.Axis;
import dev.jounce.Drive;
import dev.jounce.JointType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A joint. Meanings and ranges are those of {@link dev.jounce.JointDef}.
 *
 * @param first an index into the scene's bodies, or {@link #WORLD}
 * @param second another index into the scene's bodies
 * @param firstFrame in the first body's frame
 * @param secondFrame in the second body's frame
 * @param axes those that differ from what the type starts with
 */
public record SceneJoint(
    JointType type,
    int first,
    int second,
    Pose firstFrame,
    Pose secondFrame,
    Map<Axis, Setting> axes,
    Options options) {
  /** The first body of a joint to the world. */
  public static final int WORLD = -1;

  /** The range of an axis. Either end may be infinite. */
  public record Limit(float lower, float upper) {}

  /**
   * What is set on one axis.
   *
   * @param limit null to keep the type's, which a drive frees
   * @param startNear null for the usual choice among whole turns
   */
  public record Setting(@Nullable Limit limit, Drive drive, @Nullable Float startNear) {
    public static final Setting NONE = new Setting(null, Drive.NONE, null);

    /** Returns a limit alone. */
    public static Setting limited(float lower, float upper) {
      return new Setting(new Limit(lower, upper), Drive.NONE, null);
    }
  }

  /** What is set on the joint as a whole. The limit and the thresholds may be infinite. */
  public record Options(
      float swingLimit,
      float ratio,
      float breakForce,
      float breakTorque,
      boolean collide,
      boolean enabled) {
    public static final Options DEFAULT = of(Float.POSITIVE_INFINITY, false);

    /** Returns the options of an enabled joint that never breaks. */
    public static Options of(float swingLimit, boolean collide) {
      float never = Float.POSITIVE_INFINITY;
      return new Options(swingLimit, 1, never, never, collide, true);
    }
  }

  /** Copies the map. */
  public SceneJoint {
    axes = Map.copyOf(axes);
  }

  /** Returns what is set on an axis. */
  public Setting setting(Axis axis) {
    return axes.getOrDefault(axis, Setting.NONE);
  }
}
