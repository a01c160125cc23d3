package dev.jounce.samples.demo;

import dev.jounce.BodyDef;
import dev.jounce.ColliderDef;
import dev.jounce.JointDef;
import dev.jounce.RigidBody;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Cylinder;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Hinges, a motor, a slider, a spring and ball joints. */
final class JointsDemo extends Stage {
  private static final Vector3fc UP = new Vector3f(0, 1, 0);
  private static final Vector3fc DEPTH = new Vector3f(0, 0, 1);

  JointsDemo() {
    super(10);
    addBridge();
    addChain();

    RigidBody paddle = world.createBody(BodyDef.dynamic(new Box(1.5f, 0.25f, 0.1f)).at(-5, 0.3, 4));
    world.createJoint(JointDef.hinge(null, paddle, new Vector3d(-5, 0.3, 4), UP).motor(1.5f, 2e4f));

    RigidBody piston = world.createBody(BodyDef.dynamic(new Cylinder(0.6f, 0.2f)).at(0, 0.3, 4));
    world.createJoint(
        JointDef.slider(null, piston, new Vector3d(0, 0.3, 4), UP)
            .limit(0, 2)
            .spring(0.7f, 0.02f)
            .target(1.3f));
  }

  private void addBridge() {
    var post = BodyDef.fixed(new Box(0.5f, 1.5f, 1.2f));
    RigidBody last = world.createBody(post.at(-6.5, 1.5, -2));
    RigidBody end = world.createBody(post.at(6.5, 1.5, -2));
    var plank = BodyDef.dynamic(new Box(0.35f, 0.06f, 1));
    for (int i = 0; i <= 16; i++) {
      double x = -6 + 0.75 * i;
      RigidBody next = i == 16 ? end : world.createBody(plank.at(x + 0.375, sag(x + 0.375), -2));
      world.createJoint(JointDef.hinge(last, next, new Vector3d(x, sag(x), -2), DEPTH));
      last = next;
    }
    var crate = BodyDef.dynamic(new Box(0.35f, 0.35f, 0.35f)).density(300);
    for (int i = 0; i < 4; i++) {
      world.createBody(crate.at(i - 2.5, 3.5 + 0.5 * i, -2));
    }
  }

  private static double sag(double x) {
    return 2 + x * x / 40;
  }

  private void addChain() {
    RigidBody last = world.createBody(BodyDef.fixed(new Cylinder(0.12f, 2.25f)).at(5, 2.25, 2));
    last.addCollider(ColliderDef.of(new Box(0.08f, 0.08f, 1.1f)).at(0, 2.25f, 1));
    var link = BodyDef.dynamic(new Capsule(0.1f, 0.12f)).rotation(0, 0, 1, 1);
    for (int i = 0; i < 8; i++) {
      RigidBody next = world.createBody(link.at(5.2 + 0.4 * i, 4.4, 4));
      world.createJoint(JointDef.ball(last, next, new Vector3d(5 + 0.4 * i, 4.4, 4)));
      last = next;
    }
  }

  @Override
  public String caption() {
    return "A bridge of hinges, a motor, a sprung slider and a chain of ball joints";
  }

  @Override
  public Viewpoint viewpoint() {
    return Viewpoint.above(1.5, 16);
  }
}
