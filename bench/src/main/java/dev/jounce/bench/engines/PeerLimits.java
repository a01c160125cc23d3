package dev.jounce.bench.engines;

import dev.jounce.Axis;
import dev.jounce.Drive;
import dev.jounce.JointType;
import dev.jounce.Material;
import dev.jounce.MotionType;
import dev.jounce.StepOptions;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneBody;
import dev.jounce.scene.SceneCollider;
import dev.jounce.scene.SceneJoint;
import dev.jounce.scene.SceneJoint.Limit;
import dev.jounce.scene.SceneJoint.Options;
import dev.jounce.shape.Shape;

/** The part of the scene format that the peers' adapters share. They refuse the rest by name. */
final class PeerLimits {
  private final Engine engine;

  private PeerLimits(Engine engine) {
    this.engine = engine;
  }

  static void check(Engine engine, Scene scene) {
    var limits = new PeerLimits(engine);
    limits.allow(scene.stepOptions().equals(StepOptions.DEFAULT), "substeps or other step options");
    limits.allow(scene.ignoredPairs().isEmpty(), "ignoredPairs");
    for (int i = 0; i < scene.bodies().size(); i++) {
      limits.check(scene, scene.bodies().get(i), " (bodies[" + i + "])");
    }
    for (int i = 0; i < scene.joints().size(); i++) {
      limits.check(scene.joints().get(i), " (joints[" + i + "])");
    }
  }

  static IllegalArgumentException refusal(Engine engine, Shape shape) {
    return refusal(engine, "the shape " + shape);
  }

  private static IllegalArgumentException refusal(Engine engine, String what) {
    return new IllegalArgumentException("the " + engine + " adapter cannot represent " + what);
  }

  private void check(Scene scene, SceneBody body, String place) {
    allow(body.colliders().size() == 1, "a body without exactly one collider", place);
    allow(
        body.traits().equals(SceneBody.Traits.DEFAULT),
        "damping, gravityScale, locks, continuous, asleep or a mass override",
        place);
    SceneCollider collider = body.collider();
    boolean solid = scene.shapes().get(collider.shape()).isConvex();
    allow(solid || body.motion() == MotionType.STATIC, "a kinematic mesh", place);
    Material plain =
        Material.DEFAULT
            .withFriction(collider.material().friction())
            .withRestitution(collider.material().restitution());
    allow(
        collider.equals(SceneCollider.of(collider.shape(), plain, collider.density())),
        "more of a collider than its shape, density, friction and restitution",
        place);
  }

  private void check(SceneJoint joint, String place) {
    boolean ball = joint.type() == JointType.BALL;
    allow(ball || joint.type() == JointType.HINGE, "a " + joint.type() + " joint", place);
    allow(joint.first() != SceneJoint.WORLD, "a joint to the world", place);
    Options options = joint.options();
    allow(
        options.equals(Options.of(options.swingLimit(), options.collide())),
        "a breakable or disabled joint",
        place);
    for (Axis axis : Axis.values()) {
      allow(joint.setting(axis).drive().equals(Drive.NONE), "a motor or a spring", place);
      Limit limit = joint.setting(axis).limit();
      if (limit != null) {
        allow(axis == Axis.TURN_X, "a limit on an axis other than the main one", place);
        // Jolt's hinge needs zero inside its range, and Bullet's twist has one span for both ways.
        boolean fits =
            limit.lower() > -Math.PI
                && limit.upper() < Math.PI
                && limit.lower() < limit.upper()
                && (engine != Engine.JOLT || ball || limit.lower() * limit.upper() <= 0)
                && (engine != Engine.BULLET || !ball || limit.lower() == -limit.upper());
        allow(fits, "this range of angles", place);
      }
    }
  }

  private void allow(boolean holds, String what) {
    allow(holds, what, "");
  }

  private void allow(boolean holds, String what, String place) {
    if (!holds) {
      throw refusal(engine, what + place);
    }
  }
}
