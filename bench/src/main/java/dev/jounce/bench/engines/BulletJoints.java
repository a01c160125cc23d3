package dev.jounce.bench.engines;

import static dev.jounce.bench.engines.BulletSimulation.quaternion;
import static dev.jounce.bench.engines.BulletSimulation.vector;

import com.jme3.bullet.joints.ConeJoint;
import com.jme3.bullet.joints.Constraint;
import com.jme3.bullet.joints.HingeJoint;
import com.jme3.bullet.joints.Point2PointJoint;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Matrix3f;
import com.jme3.math.Vector3f;
import dev.jounce.Axis;
import dev.jounce.JointType;
import dev.jounce.scene.Pose;
import dev.jounce.scene.Rotation;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneJoint;
import dev.jounce.scene.SceneJoint.Limit;
import dev.jounce.scene.Vector;

/** Bullet's point, cone-twist and hinge joints for a scene's. */
final class BulletJoints {
  /** What a cone joint takes for no limit. */
  private static final float FREE = 1e30f;

  private BulletJoints() {}

  static Constraint create(Scene scene, SceneJoint joint, PhysicsRigidBody a, PhysicsRigidBody b) {
    Pose onA = joint.firstFrame();
    Pose onB = joint.secondFrame();
    Vector3f pivotA = vector(onA.position());
    Vector3f pivotB = vector(onB.position());
    Limit twist = joint.setting(Axis.TURN_X).limit();
    float swing = joint.options().swingLimit() < Math.PI ? joint.options().swingLimit() : FREE;
    if (joint.type() == JointType.HINGE) {
      var hinge = new HingeJoint(a, b, pivotA, pivotB, x(onA), x(onB));
      if (twist != null) {
        // Bullet chooses a hinge's zero itself, and counts clockwise.
        float zero = hinge.getHingeAngle() + startingAngle(scene, joint);
        hinge.setLimit(zero - twist.upper(), zero - twist.lower());
      }
      return hinge;
    }
    if (twist == null && swing == FREE) {
      return new Point2PointJoint(a, b, pivotA, pivotB);
    }
    var cone = new ConeJoint(a, b, pivotA, pivotB, axes(onA), axes(onB));
    cone.setLimit(swing, swing, twist == null ? FREE : twist.upper());
    return cone;
  }

  private static float startingAngle(Scene scene, SceneJoint joint) {
    Pose a = scene.bodies().get(joint.first()).pose().toWorld(joint.firstFrame());
    Pose b = scene.bodies().get(joint.second()).pose().toWorld(joint.secondFrame());
    Rotation turn = a.toLocal(b).rotation();
    return (float) (2 * Math.atan(turn.x() / turn.w()));
  }

  private static Vector3f x(Pose frame) {
    return vector(frame.rotation().apply(new Vector(1, 0, 0)));
  }

  private static Matrix3f axes(Pose frame) {
    return quaternion(frame.rotation()).toRotationMatrix();
  }
}
