package dev.jounce.scene;

import dev.jounce.Axis;
import dev.jounce.JointDef;
import dev.jounce.JointType;
import dev.jounce.scene.SceneJoint.Options;
import dev.jounce.scene.SceneJoint.Setting;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Sphere;
import java.util.Map;
import org.joml.Vector3f;

/**
 * Adds ragdolls of eleven bodies, six ball joints and four hinges to a scene. Each is 1.8 m tall,
 * has its hips at its origin and its arms out along X, and faces Z.
 */
final class Figure {
  private static final Rotation UPRIGHT = Rotation.IDENTITY;
  private static final Rotation LEVEL = new Rotation(0, 0, 1, 1).normalised();
  private static final Vector3f UP = new Vector3f(0, 1, 0);

  private final SceneBuilder scene;
  private final int pelvis;
  private final int chest;
  private final int head;
  private final int upperArm;
  private final int forearm;
  private final int thigh;
  private final int shin;
  private Pose pose = Pose.IDENTITY;

  Figure(SceneBuilder scene) {
    this.scene = scene;
    pelvis = scene.shape(new Capsule(0.11f, 0.07f));
    chest = scene.box(0.17, 0.21, 0.1);
    head = scene.shape(new Sphere(0.11f));
    upperArm = scene.shape(new Capsule(0.05f, 0.1f));
    forearm = scene.shape(new Capsule(0.045f, 0.13f));
    thigh = scene.shape(new Capsule(0.075f, 0.14f));
    shin = scene.shape(new Capsule(0.06f, 0.17f));
  }

  void add(Pose where) {
    pose = where;
    int hips = part(pelvis, 0, 0, LEVEL);
    int torso = part(chest, 0, 0.33, UPRIGHT);
    ball(hips, torso, frame(0, 0.12, UP), 0.5f, 0.5f);
    ball(torso, part(head, 0, 0.69, UPRIGHT), frame(0, 0.56, UP), 0.7f, 1);
    for (int side = -1; side <= 1; side += 2) {
      int arm = part(upperArm, side * 0.34, 0.48, LEVEL);
      ball(torso, arm, frame(side * 0.19, 0.48, new Vector3f(side, 0, 0)), 1.5f, 0.8f);
      int hand = part(forearm, side * 0.665, 0.48, LEVEL);
      hinge(arm, hand, frame(side * 0.49, 0.48, new Vector3f(0, -side, 0)));
      int leg = part(thigh, side * 0.1, -0.31, UPRIGHT);
      ball(hips, leg, frame(side * 0.1, -0.09, new Vector3f(0, -1, 0)), 1.1f, 0.5f);
      int foot = part(shin, side * 0.1, -0.755, UPRIGHT);
      hinge(leg, foot, frame(side * 0.1, -0.525, new Vector3f(1, 0, 0)));
    }
  }

  private int part(int shape, double x, double y, Rotation turn) {
    return scene.dropped(shape, pose.toWorld(new Pose(new Vector(x, y, 0), turn)));
  }

  private Pose frame(double x, double y, Vector3f axis) {
    return pose.toWorld(new Pose(new Vector(x, y, 0), Rotation.of(JointDef.axesAlong(axis))));
  }

  private void ball(int parent, int child, Pose frame, float swing, float twist) {
    var axes = Map.of(Axis.TURN_X, Setting.limited(-twist, twist));
    scene.joint(JointType.BALL, parent, child, frame, axes, Options.of(swing, false));
  }

  /** An elbow or a knee. */
  private void hinge(int parent, int child, Pose frame) {
    var axes = Map.of(Axis.TURN_X, Setting.limited(0, 2.4f));
    scene.joint(JointType.HINGE, parent, child, frame, axes, Options.DEFAULT);
  }
}
