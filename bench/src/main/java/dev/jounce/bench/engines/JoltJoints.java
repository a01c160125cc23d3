package dev.jounce.bench.engines;

import static dev.jounce.bench.engines.JoltSimulation.point;
import static dev.jounce.bench.engines.JoltSimulation.vector;

import com.github.stephengold.joltjni.HingeConstraintSettings;
import com.github.stephengold.joltjni.PointConstraintSettings;
import com.github.stephengold.joltjni.SwingTwistConstraintSettings;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.Vec3;
import dev.jounce.Axis;
import dev.jounce.JointType;
import dev.jounce.scene.Pose;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneJoint;
import dev.jounce.scene.SceneJoint.Limit;
import dev.jounce.scene.Vector;
import java.util.Objects;

/** Jolt's point, swing-twist and hinge constraints for a scene's joints. */
final class JoltJoints {
  private static final Limit FREE = new Limit((float) -Math.PI, (float) Math.PI);

  private JoltJoints() {}

  static TwoBodyConstraintSettings settings(Scene scene, SceneJoint joint) {
    Pose a = scene.bodies().get(joint.first()).pose().toWorld(joint.firstFrame());
    Pose b = scene.bodies().get(joint.second()).pose().toWorld(joint.secondFrame());
    Limit twist = Objects.requireNonNullElse(joint.setting(Axis.TURN_X).limit(), FREE);
    float swing = Math.min(joint.options().swingLimit(), FREE.upper());
    if (joint.type() == JointType.HINGE) {
      var hinge = new HingeConstraintSettings();
      hinge.setPoint1(point(a.position()));
      hinge.setPoint2(point(b.position()));
      hinge.setHingeAxis1(x(a));
      hinge.setHingeAxis2(x(b));
      hinge.setNormalAxis1(y(a));
      hinge.setNormalAxis2(y(b));
      hinge.setLimitsMin(twist.lower());
      hinge.setLimitsMax(twist.upper());
      return hinge;
    }
    if (twist.equals(FREE) && swing == FREE.upper()) {
      var ball = new PointConstraintSettings();
      ball.setPoint1(point(a.position()));
      ball.setPoint2(point(b.position()));
      return ball;
    }
    var limited = new SwingTwistConstraintSettings();
    limited.setPosition1(point(a.position()));
    limited.setPosition2(point(b.position()));
    limited.setTwistAxis1(x(a));
    limited.setTwistAxis2(x(b));
    limited.setPlaneAxis1(y(a));
    limited.setPlaneAxis2(y(b));
    limited.setNormalHalfConeAngle(swing);
    limited.setPlaneHalfConeAngle(swing);
    limited.setTwistMinAngle(twist.lower());
    limited.setTwistMaxAngle(twist.upper());
    return limited;
  }

  private static Vec3 x(Pose frame) {
    return vector(frame.rotation().apply(new Vector(1, 0, 0)));
  }

  private static Vec3 y(Pose frame) {
    return vector(frame.rotation().apply(new Vector(0, 1, 0)));
  }
}
