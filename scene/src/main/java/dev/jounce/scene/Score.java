package dev.jounce.scene;

import dev.jounce.Axis;
import dev.jounce.MotionType;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How accurate a run was, judged from the bodies' poses alone and so alike for every engine.
 *
 * @param lost how many dynamic bodies are below y = 0 or not finite
 * @param millimetres the error by the measure, or 0 if the measure is {@link Measure#NONE}
 */
public record Score(int lost, Measure measure, double millimetres) {
  /** What the error is. */
  public enum Measure {
    /** Nothing could be measured. */
    NONE,
    /** The farthest that a dynamic body has moved. */
    DRIFT,
    /** The 99th percentile of the depths by which spheres overlap. */
    OVERLAP,
    /** The widest gap in an enabled joint, along the axes that its type locks. */
    GAP
  }

  /** Scores the poses of a scene's bodies, given in the scene's order. */
  public static Score of(Scene scene, List<Pose> poses) {
    List<SceneBody> bodies = scene.bodies();
    if (poses.size() != bodies.size()) {
      throw new IllegalArgumentException(
          "poses must have one entry for each of %s bodies, but has %s"
              .formatted(bodies.size(), poses.size()));
    }
    int lost = 0;
    double drift = 0;
    for (int i = 0; i < bodies.size(); i++) {
      if (bodies.get(i).motion() == MotionType.DYNAMIC) {
        Vector position = poses.get(i).position();
        lost += !poses.get(i).isFinite() || position.y() < 0 ? 1 : 0;
        drift = Math.max(drift, position.minus(bodies.get(i).pose().position()).length());
      }
    }
    return switch (scene.check()) {
      case NONE -> new Score(lost, Measure.NONE, 0);
      case STANDS -> new Score(lost, Measure.DRIFT, 1000 * drift);
      case JOINED -> new Score(lost, Measure.GAP, 1000 * widestGap(scene, poses));
      case CONTAINED -> {
        List<Double> depths = sphereOverlaps(scene, poses);
        yield depths.isEmpty()
            ? new Score(lost, Measure.NONE, 0)
            : new Score(
                lost, Measure.OVERLAP, 1000 * depths.get((int) (depths.size() * 99L / 100)));
      }
    };
  }

  /** Returns whether no body was lost and the error is at most {@code limit} millimetres. */
  public boolean meets(double limit) {
    return lost == 0 && millimetres <= limit;
  }

  private static double widestGap(Scene scene, List<Pose> poses) {
    double widest = 0;
    for (SceneJoint joint : scene.joints()) {
      if (joint.options().enabled()) {
        Pose first = joint.first() == SceneJoint.WORLD ? Pose.IDENTITY : poses.get(joint.first());
        Vector anchor = poses.get(joint.second()).toWorld(joint.secondFrame().position());
        Vector apart = first.toWorld(joint.firstFrame()).toLocal(anchor);
        var gap =
            new Vector(
                isLocked(joint, Axis.X) ? apart.x() : 0,
                isLocked(joint, Axis.Y) ? apart.y() : 0,
                isLocked(joint, Axis.Z) ? apart.z() : 0);
        widest = Math.max(widest, gap.length());
      }
    }
    return widest;
  }

  private static boolean isLocked(SceneJoint joint, Axis axis) {
    return joint.type().startsLocked(axis) && !joint.axes().containsKey(axis);
  }

  /** Depths between spheres, ascending: a measure of penetration that needs no engine's opinion. */
  private static List<Double> sphereOverlaps(Scene scene, List<Pose> poses) {
    record Ball(Vector centre, double radius) {}
    var balls = new ArrayList<Ball>();
    double reach = 0;
    for (int i = 0; i < poses.size(); i++) {
      List<SceneCollider> colliders = scene.bodies().get(i).colliders();
      if (colliders.size() == 1
          && !colliders.getFirst().sensor()
          && scene.shapes().get(colliders.getFirst().shape()) instanceof Sphere sphere) {
        Vector centre = poses.get(i).toWorld(colliders.getFirst().offset().position());
        balls.add(new Ball(centre, sphere.radius()));
        reach = Math.max(reach, 2 * sphere.radius());
      }
    }
    balls.sort(Comparator.comparingDouble(ball -> ball.centre().x()));
    var depths = new ArrayList<Double>();
    for (int i = 0; i < balls.size(); i++) {
      Ball a = balls.get(i);
      for (int j = i + 1; j < balls.size(); j++) {
        Vector apart = balls.get(j).centre().minus(a.centre());
        if (!(apart.x() <= reach)) {
          break;
        }
        double depth = a.radius() + balls.get(j).radius() - apart.length();
        if (depth > 0) {
          depths.add(depth);
        }
      }
    }
    depths.sort(null);
    return depths;
  }
}
