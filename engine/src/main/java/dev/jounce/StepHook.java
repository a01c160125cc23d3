package dev.jounce;

/** A game's code that runs just before or just after each step, on the stepping thread. */
@FunctionalInterface
public interface StepHook {
  /**
   * Runs the hook, which may read and edit the world but not step it. What it throws comes out of
   * the call that was stepping.
   *
   * @param duration the step's length in seconds
   */
  void run(float duration);
}
