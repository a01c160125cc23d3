package dev.jounce.engine.contact;

/** The way to users' code, from any worker. What that code throws is kept for the step's end. */
public interface Callbacks {
  /** Asks the world's pair filter, if it has one, about the encounter's colliders. */
  boolean meets(Encounter encounter);

  /**
   * Likewise for any two colliders. Of the exceptions of a step, that of the lowest rank is thrown.
   */
  boolean meets(int colliderA, int colliderB, int worker, long rank);

  /** Has a collider's generator make the touches, in the bodies' frames; false if none did. */
  boolean generate(Encounter encounter);

  /** Lets the colliders' callbacks change or drop the touches, which are in the bodies' frames. */
  void edit(Encounter encounter);

  /**
   * Asks a custom joint for this step's rows, on the stepping thread, and returns them as its
   * record has them.
   */
  float[] rows(int joint, boolean reversed);

  /** Keeps the exception of a user's code, such as a shape's support function. */
  void fail(long rank, Throwable thrown);
}
