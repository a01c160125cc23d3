package dev.jounce.bench.engines;

import static dev.jounce.bench.engines.PhysxSimulation.PHYSICS;

import dev.jounce.Axis;
import dev.jounce.JointType;
import dev.jounce.scene.SceneJoint;
import dev.jounce.scene.SceneJoint.Limit;
import java.util.function.Consumer;
import physx.PxTopLevelFunctions;
import physx.common.PxTransform;
import physx.extensions.PxD6AxisEnum;
import physx.extensions.PxD6Joint;
import physx.extensions.PxD6MotionEnum;
import physx.extensions.PxJoint;
import physx.extensions.PxJointAngularLimitPair;
import physx.extensions.PxJointLimitCone;
import physx.extensions.PxRevoluteJoint;
import physx.extensions.PxRevoluteJointFlagEnum;
import physx.physics.PxRigidActor;

/** PhysX's spherical, D6 and revolute joints for a scene's. */
final class PhysxJoints {
  private PhysxJoints() {}

  static PxJoint create(
      SceneJoint joint, PxRigidActor a, PxTransform onA, PxRigidActor b, PxTransform onB) {
    Limit twist = joint.setting(Axis.TURN_X).limit();
    float swing = joint.options().swingLimit();
    if (joint.type() == JointType.HINGE) {
      PxRevoluteJoint hinge = PxTopLevelFunctions.RevoluteJointCreate(PHYSICS, a, onA, b, onB);
      if (twist != null) {
        give(twist, hinge::setLimit);
        hinge.setRevoluteJointFlag(PxRevoluteJointFlagEnum.eLIMIT_ENABLED, true);
      }
      return hinge;
    }
    boolean swingsFreely = swing >= Math.PI;
    if (twist == null && swingsFreely) {
      return PxTopLevelFunctions.SphericalJointCreate(PHYSICS, a, onA, b, onB);
    }
    PxD6Joint limited = PxTopLevelFunctions.D6JointCreate(PHYSICS, a, onA, b, onB);
    limited.setMotion(PxD6AxisEnum.eTWIST, motion(twist == null));
    limited.setMotion(PxD6AxisEnum.eSWING1, motion(swingsFreely));
    limited.setMotion(PxD6AxisEnum.eSWING2, motion(swingsFreely));
    if (twist != null) {
      give(twist, limited::setTwistLimit);
    }
    if (!swingsFreely) {
      var cone = new PxJointLimitCone(swing, swing);
      limited.setSwingLimit(cone);
      cone.destroy();
    }
    return limited;
  }

  private static PxD6MotionEnum motion(boolean free) {
    return free ? PxD6MotionEnum.eFREE : PxD6MotionEnum.eLIMITED;
  }

  private static void give(Limit limit, Consumer<PxJointAngularLimitPair> setter) {
    var pair = new PxJointAngularLimitPair(limit.lower(), limit.upper());
    setter.accept(pair);
    pair.destroy();
  }
}
