package dev.jounce.samples.demo;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What the player is pressing.
 *
 * @param forward from -1 to 1
 * @param right from -1 to 1
 * @param action whether the space bar is down
 * @param facing the level unit direction in which the camera looks
 */
public record Controls(float forward, float right, boolean action, Vector3fc facing) {
  /** Nothing pressed. */
  public static final Controls IDLE = new Controls(0, 0, false, new Vector3f(0, 0, -1));

  /** Returns the level direction that the keys mean, as the camera sees it, at most 1 long. */
  public Vector3f direction() {
    var sum = new Vector3f(-facing.z(), 0, facing.x()).mul(right).fma(forward, facing);
    return sum.div(Math.max(1, sum.length()));
  }
}
