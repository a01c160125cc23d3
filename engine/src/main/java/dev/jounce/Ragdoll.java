package dev.jounce;

import dev.jounce.RagdollDef.Bone;
import dev.jounce.engine.joint.JointGauge;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The bodies and joints that a {@link RagdollDef} has made. They can also be used one by one. */
public final class Ragdoll {
  private static final List<Axis> TURNS = List.of(Axis.TURN_X, Axis.TURN_Y, Axis.TURN_Z);

  private final World world;
  private final List<Bone> bones;
  private final List<RigidBody> bodies;
  private final List<Constraint> joints;
  private final Drive limp;
  private final Quaterniond turn = new Quaterniond();
  private final Vector3d swing = new Vector3d();

  /**
   * Adds a ragdoll to a world in its rest pose, whole or not at all.
   *
   * @param position where its frame's origin goes
   * @throws CapacityException if its bodies or joints do not fit
   */
  public Ragdoll(World world, RagdollDef definition, Vector3dc position, Quaternionfc rotation) {
    this.world = Require.present("world", world);
    bones = List.copyOf(Require.present("definition", definition).bones);
    limp = Drive.motor(0, definition.friction);
    JointFrame place = JointFrame.of("position", position, "rotation", rotation);
    List<BodyDef> placed =
        bones.stream().map(bone -> bone.body().placedIn(position, place.axes())).toList();
    world.requireJointRoom(bones.size() - 1);
    bodies = List.copyOf(world.createBodies(placed));
    joints =
        IntStream.range(1, bones.size()).mapToObj(bone -> world.createJoint(joint(bone))).toList();
  }

  /** Returns each bone's body. */
  public List<RigidBody> bodies() {
    return bodies;
  }

  /** Returns the body of the bone with a name. */
  public RigidBody body(String name) {
    return bodies.get(RagdollDef.indexOf(bones, name));
  }

  /** Returns the joint to its parent of each bone but the root, so bone i's is at i - 1. */
  public List<Constraint> joints() {
    return joints;
  }

  /**
   * Gives every joint a spring, as muscles, that pulls towards its target: at first the rest pose.
   */
  public void drive(Drive spring) {
    Require.present("spring", spring);
    forEachAxis((joint, axis) -> joint.setDrive(axis, spring.towards(joint.drive(axis).target())));
  }

  /** Takes the springs away again. */
  public void relax() {
    drive(limp);
  }

  /**
   * Sets the target of one bone's spring. A hinge takes only the part about its axis.
   *
   * @param bone any but the root
   * @param rotation how the bone is to be turned against its parent, along the ragdoll's axes; the
   *     identity is the rest pose
   */
  public void setTarget(int bone, Quaternionfc rotation) {
    Constraint joint = joints.get(Require.within("bone", bone, 1, joints.size()) - 1);
    Quaternionfc unit = unit(rotation);

    Quaternionfc axes = bones.get(bone).frame().axes();
    turn.set(axes)
        .conjugate()
        .mul(unit.x(), unit.y(), unit.z(), unit.w())
        .mul(axes.x(), axes.y(), axes.z(), axes.w());
    double middle = (bones.get(bone).lower() + bones.get(bone).upper()) / 2;
    joint.setTarget(
        Axis.TURN_X,
        (float) JointGauge.twist(turn, Double.isFinite(middle) ? middle : joint.position()));
    if (joint.type() == JointType.BALL) {
      JointGauge.swing(turn, swing);
      joint.setTarget(Axis.TURN_Y, (float) swing.y);
      joint.setTarget(Axis.TURN_Z, (float) swing.z);
    }
  }

  /**
   * Sets every bone's target from a rotation for each bone. The root's is not used, nor that of a
   * bone whose joint has been removed.
   */
  public void setPose(List<? extends Quaternionfc> rotations) {
    Require.within(
        "the number of rotations",
        Require.present("rotations", rotations).size(),
        bones.size(),
        bones.size());
    for (int bone = 1; bone < bones.size(); bone++) {
      unit(rotations.get(bone));
    }
    for (int bone = 1; bone < bones.size(); bone++) {
      if (joints.get(bone - 1).isValid()) {
        setTarget(bone, rotations.get(bone));
      }
    }
  }

  /** Removes the bodies that are still in the world, and so their joints. */
  public void remove() {
    bodies.stream().filter(RigidBody::isValid).forEach(world::remove);
  }

  private Quaternionfc unit(Quaternionfc q) {
    world.write();
    return Require.rotation("rotation", q, world.scratchRotation);
  }

  private JointDef joint(int index) {
    Bone bone = bones.get(index);
    JointFrame onParent = bones.get(bone.parent()).body().toLocal(bone.frame());
    JointFrame onBone = bone.body().toLocal(bone.frame());
    JointDef joint =
        JointDef.of(
                bone.hinge() ? JointType.HINGE : JointType.BALL,
                bodies.get(bone.parent()),
                bodies.get(index))
            .localFrames(onParent.anchor(), onParent.axes(), onBone.anchor(), onBone.axes())
            .limit(bone.lower(), bone.upper());
    TURNS.stream().filter(joint.type::isAdjustable).forEach(axis -> joint.drive(axis, limp));
    // A drive frees an axis that was locked.
    joint.limit(bone.lower(), bone.upper());
    return bone.hinge() ? joint : joint.swingLimit(bone.swing());
  }

  private void forEachAxis(BiConsumer<Constraint, Axis> action) {
    for (Constraint joint : joints) {
      for (Axis axis : TURNS) {
        if (joint.isValid() && joint.type().isAdjustable(axis)) {
          action.accept(joint, axis);
        }
      }
    }
  }
}
