package dev.jounce.engine;

import org.joml.Vector3dc;

/** Hears of what happens in a simulation, on the thread that steps or edits it. All are ids. */
public interface Listener {
  void contactBegan(int colliderA, int colliderB);

  void contactEnded(int colliderA, int colliderB);

  void sensorEntered(int sensor, int visitor);

  void sensorExited(int sensor, int visitor);

  /**
   * Two colliders have hit each other in this step.
   *
   * @param normal from A to B, in the world
   */
  void hit(
      int colliderA,
      int colliderB,
      int part,
      Vector3dc point,
      Vector3dc normal,
      float speed,
      float impulse);

  void slept(int body);

  void woke(int body);

  /** The object of a collider that is being removed is no longer needed. */
  void colliderRemoved(int collider);

  void jointBroke(int joint);

  /** The object of a joint that is being removed is no longer needed. */
  void jointRemoved(int joint);
}
