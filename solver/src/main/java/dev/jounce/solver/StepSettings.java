package dev.jounce.solver;

/** What a back end needs for one step besides the records. The engine keeps one and updates it. */
public final class StepSettings {
  /** The length of this step in seconds; positive. */
  public float duration;

  /** The length of the last step's substeps, whose impulses the records hold. */
  public float lastSubstep;

  public int substeps;
  public float gravityX;
  public float gravityY;
  public float gravityZ;

  /** In m/s. */
  public float maxSpeed;

  /** In rad/s. */
  public float maxSpin;

  /** Whether any body's travel is locked along an axis. */
  public boolean anyTravelLocked;

  public StepSettings() {}

  public float substep() {
    return duration / substeps;
  }
}
