package dev.jounce;

/** The parts of a step, in order. */
public enum Phase {
  /** Following the awake bodies with their bounding boxes. */
  BOUNDS,
  /** Finding pairs whose boxes have begun to overlap. */
  BROAD_PHASE,
  /** Recycling and renewing manifolds. */
  NARROW_PHASE,
  /** Beginning and ending contacts, waking islands, and publishing events. */
  COMMIT,
  /** Putting islands to sleep. */
  SLEEP,
  /** Solving contacts and joints, and moving the bodies. */
  SOLVER,

  /** Pulling back fast bodies that have run into something. */
  CONTINUOUS
}
