package dev.jounce.scene;

/**
 * A ball joint.
 *
 * @param bodyA an index into the scene's bodies
 * @param bodyB another index into the scene's bodies
 * @param anchor in world space, in metres, as the bodies start
 * @param collide whether the two bodies still collide
 */
public record SceneJoint(int bodyA, int bodyB, Vector anchor, boolean collide) {
  /** Requires two different bodies and a finite anchor. */
  public SceneJoint {
    if (bodyA == bodyB) {
      throw new IllegalArgumentException("bodies must differ, but both are " + bodyA);
    }
    Rules.finite("anchor", anchor);
  }
}
