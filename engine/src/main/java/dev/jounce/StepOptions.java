package dev.jounce;

/**
 * How a world steps. Meanings and ranges are those of {@link WorldBuilder}'s setters, which check
 * them.
 */
public record StepOptions(
    int substeps, float fixedStep, int maxSteps, float maxSpeed, float maxSpin) {
  /** What a world has unless told otherwise. */
  public static final StepOptions DEFAULT = new StepOptions(4, 1 / 60f, 5, 1000, 100);
}
