package dev.jounce.bench.engines;

import dev.jounce.scene.Pose;
import dev.jounce.scene.Rotation;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneBody;
import dev.jounce.scene.Vector;
import org.joml.Quaterniond;

/** Where a body of constant velocity is, for engines that move kinematic bodies by target. */
final class KinematicPath {
  private KinematicPath() {}

  static Pose after(int steps, SceneBody body) {
    double seconds = steps * (double) Scene.TIME_STEP;
    Rotation start = body.pose().rotation();
    var q = new Quaterniond(start.x(), start.y(), start.z(), start.w());
    Vector spin = body.angularVelocity();
    if (spin.length() > 0) {
      q.premul(
          new Quaterniond().rotationAxis(spin.length() * seconds, spin.x(), spin.y(), spin.z()));
    }
    return new Pose(
        body.pose().position().plus(body.linearVelocity().times(seconds)),
        new Rotation(q.x, q.y, q.z, q.w));
  }
}
