package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.shape.Shape;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A recipe for a joint between two bodies, of which at least one is dynamic. */
public final class JointDef {
  final RigidBody first;
  final RigidBody second;

  private final Vector3d anchor;
  private boolean collide;

  private JointDef(RigidBody first, RigidBody second, Vector3d anchor) {
    this.first = Require.present("first", first);
    this.second = Require.present("second", second);
    this.anchor = anchor;
    if (first.equals(second)) {
      throw new IllegalArgumentException("first and second must be different bodies");
    }
    if (first.motionType() != MotionType.DYNAMIC && second.motionType() != MotionType.DYNAMIC) {
      throw new IllegalArgumentException("first or second must be a dynamic body");
    }
  }

  /**
   * Starts a ball joint, which holds two bodies together at a point and lets them turn freely.
   *
   * <p>The point is in the world, in metres, at the time the joint is created. It must lie within
   * 1e6 m of both bodies along each axis.
   */
  public static JointDef ball(RigidBody first, RigidBody second, double x, double y, double z) {
    Require.vector("anchor", x, y, z, Require.MAX_COORDINATE);
    return new JointDef(first, second, new Vector3d(x, y, z));
  }

  /** Starts a ball joint as {@link #ball(RigidBody, RigidBody, double, double, double)} does. */
  public static JointDef ball(RigidBody first, RigidBody second, Vector3dc anchor) {
    return ball(first, second, anchor.x(), anchor.y(), anchor.z());
  }

  /** Sets whether the two bodies still collide with each other. By default they do not. */
  public JointDef collide(boolean collide) {
    this.collide = collide;
    return this;
  }

  /** Checks what depends on where the bodies are now. */
  void check() {
    checkReach(first);
    checkReach(second);
  }

  int addTo(Simulation simulation) {
    boolean keepOrder = second.motionType() == MotionType.DYNAMIC;
    return simulation.joints.addBall(
        (keepOrder ? first : second).id(), (keepOrder ? second : first).id(), anchor, collide);
  }

  private void checkReach(RigidBody body) {
    Vector3d arm = body.position(new Vector3d()).sub(anchor);
    Require.vector("the anchor's offset from each body", arm.x, arm.y, arm.z, Shape.MAX_SIZE);
  }
}
