package dev.jounce;

import dev.jounce.shape.Capsule;
import dev.jounce.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A recipe for a ragdoll: a tree of bones, each a dynamic body joined to its parent. Bodies,
 * anchors and axes are given in the ragdoll's own frame and its rest pose, in metres and radians.
 * Bones, of which there may be 1,000, are numbered in the order in which they are added, from the
 * root's 0.
 */
public final class RagdollDef {
  /**
   * @param frame the joint's anchor and axes in the ragdoll's frame
   * @param swing zero for a hinge
   */
  record Bone(
      String name,
      int parent,
      BodyDef body,
      JointFrame frame,
      boolean hinge,
      float swing,
      float lower,
      float upper) {}

  private static final Vector3fc SIDEWAYS = new Vector3f(1, 0, 0);
  private static final Vector3fc UP = new Vector3f(0, 1, 0);
  private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

  /** Without this, and some damping, round limbs would roll to and fro for a long time. */
  private static final Material FLESH = Material.DEFAULT.withRollingResistance(0.1f);

  final List<Bone> bones = new ArrayList<>();
  float friction;

  private RagdollDef() {}

  /** Starts a ragdoll from its root bone. Each body's definition is copied as it is now. */
  public static RagdollDef of(String name, BodyDef root) {
    return new RagdollDef()
        .add(
            new Bone(
                name,
                -1,
                Require.present("root", root),
                new JointFrame(new Vector3d(), new Quaternionf(), false),
                false,
                0,
                0,
                0));
  }

  /**
   * Returns a person of eleven capsules who stands on the origin and faces +Z, with hanging arms.
   * The bones are pelvis, chest, head, and for left and right: UpperArm, LowerArm, UpperLeg,
   * LowerLeg, as in "leftUpperArm".
   *
   * @param height from 0.01 to 1,000 m
   * @param mass from 1e-6 to 1e12 kg
   */
  public static RagdollDef humanoid(float height, float mass) {
    float u = Require.within("height", height, 0.01f, 1000) / 100;
    float m = Require.within("mass", mass, 1e-6f, 1e12f) / 100;
    RagdollDef person =
        of("pelvis", limb(u, 0, 56, 7, 3, 22 * m).rotation(0, 0, 1, 1))
            .ball(
                "chest",
                "pelvis",
                limb(u, 0, 73, 8, 2.5f, 28 * m),
                point(u, 0, 62.5),
                UP,
                0.5f,
                -0.5f,
                0.5f)
            .ball(
                "head",
                "chest",
                limb(u, 0, 92.5, 6, 1.5f, 8 * m),
                point(u, 0, 84.5),
                UP,
                0.7f,
                -1,
                1);
    for (int x : new int[] {1, -1}) {
      String side = x > 0 ? "left" : "right";
      person
          .ball(
              side + "UpperArm",
              "chest",
              limb(u, 13.5 * x, 72, 3, 6, 3 * m),
              point(u, 13.5 * x, 80),
              new Vector3f(x, -1, 0),
              1.5f,
              -0.8f,
              0.8f)
          .hinge(
              side + "LowerArm",
              side + "UpperArm",
              limb(u, 13.5 * x, 53, 2.75f, 7.25f, 2 * m),
              point(u, 13.5 * x, 63),
              SIDEWAYS,
              -2.4f,
              0)
          .ball(
              side + "UpperLeg",
              "pelvis",
              limb(u, 5.5 * x, 39, 4.5f, 7.5f, 10 * m),
              point(u, 5.5 * x, 51),
              DOWN,
              1.1f,
              -0.4f,
              0.4f)
          .hinge(
              side + "LowerLeg",
              side + "UpperLeg",
              limb(u, 5.5 * x, 13.5, 3.75f, 9.75f, 6 * m),
              point(u, 5.5 * x, 27),
              SIDEWAYS,
              0,
              2.4f);
    }
    return person;
  }

  /**
   * Adds a bone on a ball joint.
   *
   * @param axis the middle of the cone within which the bone swings, and what it twists about
   * @param swing the cone's half angle
   */
  public RagdollDef ball(
      String name,
      String parent,
      BodyDef body,
      Vector3dc anchor,
      Vector3fc axis,
      float swing,
      float lowerTwist,
      float upperTwist) {
    JointType.BALL.checkLimit(Axis.TURN_X, lowerTwist, upperTwist);
    return add(
        new Bone(
            name,
            indexOf(Require.present("parent", parent)),
            body,
            frame(anchor, axis),
            false,
            JointType.BALL.swingLimit(swing),
            lowerTwist,
            upperTwist));
  }

  /** Adds a bone on a hinge. */
  public RagdollDef hinge(
      String name,
      String parent,
      BodyDef body,
      Vector3dc anchor,
      Vector3fc axis,
      float lower,
      float upper) {
    JointType.HINGE.checkLimit(Axis.TURN_X, lower, upper);
    return add(
        new Bone(
            name,
            indexOf(Require.present("parent", parent)),
            body,
            frame(anchor, axis),
            true,
            0,
            lower,
            upper));
  }

  /**
   * Sets the torque with which each joint resists turning while it is limp, in N·m from 0, the
   * default.
   */
  public RagdollDef jointFriction(float torque) {
    friction = Require.threshold("torque", torque);
    return this;
  }

  /** Returns the number of the bone with a name. */
  public int indexOf(String name) {
    return indexOf(bones, name);
  }

  static int indexOf(List<Bone> bones, String name) {
    Require.present("name", name);
    for (int i = 0; i < bones.size(); i++) {
      if (bones.get(i).name.equals(name)) {
        return i;
      }
    }
    throw new IllegalArgumentException(
        "there is no bone named "
            + name
            + "; the bones are "
            + bones.stream().map(Bone::name).toList());
  }

  private RagdollDef add(Bone bone) {
    Require.present("name", bone.name);
    Require.within("the number of bones", bones.size() + 1, 1, 1000);
    if (bones.stream().anyMatch(other -> other.name.equals(bone.name))) {
      throw new IllegalArgumentException("there is a bone named " + bone.name + " already");
    }
    BodyDef copy = Require.present("body", bone.body).placedIn(new Vector3d(), new Quaternionf());
    if (bone.parent >= 0) {
      copy.toLocal(bone.frame).requireNear();
      bones.get(bone.parent).body.toLocal(bone.frame).requireNear();
    }
    bones.add(
        new Bone(
            bone.name,
            bone.parent,
            copy,
            bone.frame,
            bone.hinge,
            bone.swing,
            bone.lower,
            bone.upper));
    return this;
  }

  private static JointFrame frame(Vector3dc anchor, Vector3fc axis) {
    Require.vector("anchor", anchor, Shape.MAX_SIZE);
    return JointFrame.of("anchor", anchor, JointFrame.along("axis", axis));
  }

  /** Sizes are in units of {@code u}. */
  private static BodyDef limb(
      float u, double x, double y, float radius, float halfHeight, float mass) {
    return BodyDef.dynamic(
            ColliderDef.of(new Capsule(radius * u, halfHeight * u)).mass(mass).material(FLESH))
        .angularDamping(1)
        .at(point(u, x, y));
  }

  private static Vector3d point(float u, double x, double y) {
    return new Vector3d(x * u, y * u, 0);
  }
}
