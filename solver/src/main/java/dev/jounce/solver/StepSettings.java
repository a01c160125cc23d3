package dev.jounce.solver;

import dev.jounce.layout.table.Tape;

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

  public void transfer(Tape tape) {
    lastSubstep = tape.pass(lastSubstep);
    gravityX = tape.pass(gravityX);
    gravityY = tape.pass(gravityY);
    gravityZ = tape.pass(gravityZ);
    maxSpeed = tape.pass(maxSpeed);
    maxSpin = tape.pass(maxSpin);
  }
}
