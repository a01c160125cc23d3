package dev.jounce.ecs;

/** Decides how often a group runs, and what the time is meanwhile. */
public interface RateManager {
  /**
   * Says whether the group should run its systems, again if it just has. The group asks until the
   * answer is no, so that answer is the place to undo what a yes has pushed or set.
   */
  boolean shouldUpdate(SystemGroup group);

  /** Returns the seconds between runs. */
  float timestep();

  /** Sets the seconds between runs. */
  void setTimestep(float timestep);
}
