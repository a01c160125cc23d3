package dev.jounce.solver.pass;

import static dev.jounce.solver.Tuning.CONTACT_DAMPING;
import static dev.jounce.solver.Tuning.CONTACT_HERTZ;
import static dev.jounce.solver.kernel.Uniform.ANCHORED_BIAS_RATE;
import static dev.jounce.solver.kernel.Uniform.ANCHORED_MASS_SCALE;
import static dev.jounce.solver.kernel.Uniform.CONTACT_BIAS_RATE;
import static dev.jounce.solver.kernel.Uniform.CONTACT_MASS_SCALE;
import static dev.jounce.solver.kernel.Uniform.JOINT_BIAS_RATE;
import static dev.jounce.solver.kernel.Uniform.JOINT_MASS_SCALE;

import dev.jounce.solver.StepSettings;
import dev.jounce.solver.Tuning;
import dev.jounce.solver.kernel.Uniform;
import dev.jounce.solver.kernel.Uniforms;

/** Sets the uniforms for each pass of a step. */
final class PassSettings {
  /** After a much shorter step, scaling impulses up in full would also scale up their noise. */
  private static final float MAX_WARM_START = 2;

  private final Uniforms uniforms;
  private float substep;

  PassSettings(Uniforms uniforms) {
    this.uniforms = uniforms;
  }

  void beginStep(StepSettings settings) {
    substep = settings.substep();
    uniforms.set(Uniform.STEP, settings.duration);
    uniforms.set(Uniform.SUBSTEP, substep);
    uniforms.set(Uniform.INVERSE_SUBSTEP, 1 / substep);
    uniforms.set(Uniform.GRAVITY_X, settings.gravityX);
    uniforms.set(Uniform.GRAVITY_Y, settings.gravityY);
    uniforms.set(Uniform.GRAVITY_Z, settings.gravityZ);
    uniforms.set(Uniform.WARM_START, Math.min(MAX_WARM_START, substep / settings.lastSubstep));
    uniforms.set(Uniform.LEAST_BIAS, -Tuning.MAX_PUSH_SPEED);
    uniforms.set(Uniform.INVERSE_TOUCH_DISTANCE, 2 / Tuning.CONTACT_MARGIN);
    uniforms.set(Uniform.BOUNCE_SPEED, Tuning.BOUNCE_SPEED);
    uniforms.set(Uniform.MAX_SPEED, settings.maxSpeed);
    uniforms.set(Uniform.MAX_SPIN, settings.maxSpin);
    uniforms.set(Uniform.REST_SPEED, Tuning.REST_SPEED);
    uniforms.set(Uniform.TAKE_BACK, 0);
    soften(CONTACT_BIAS_RATE, CONTACT_MASS_SCALE, CONTACT_HERTZ, CONTACT_DAMPING);
    soften(ANCHORED_BIAS_RATE, ANCHORED_MASS_SCALE, 2 * CONTACT_HERTZ, CONTACT_DAMPING / 2);
    soften(JOINT_BIAS_RATE, JOINT_MASS_SCALE, Tuning.JOINT_HERTZ, Tuning.JOINT_DAMPING);
  }

  /** The pass of a substep, in which constraints act as stiff springs that undo their error. */
  void soft(int substepsDone) {
    uniforms.set(Uniform.ELAPSED, substepsDone * substep);
    uniforms.set(Uniform.NEW_SUBSTEP, substepsDone > 0 ? 1 : 0);
  }

  /** A further pass in the same substep. */
  void repeat() {
    uniforms.set(Uniform.NEW_SUBSTEP, 0);
  }

  /** The closing pass, which takes out the velocity that undoing errors has left in the bodies. */
  void rigid(int substepsDone) {
    uniforms.set(Uniform.ELAPSED, substepsDone * substep);
    uniforms.set(Uniform.NEW_SUBSTEP, 0);
    uniforms.set(Uniform.TAKE_BACK, -1);
    stiffen(CONTACT_BIAS_RATE, CONTACT_MASS_SCALE);
    stiffen(ANCHORED_BIAS_RATE, ANCHORED_MASS_SCALE);
    stiffen(JOINT_BIAS_RATE, JOINT_MASS_SCALE);
  }

  /** The implicit Euler step of a spring and damper (Catto, "Soft Constraints", 2011). */
  private void soften(Uniform biasRate, Uniform massScale, float hertz, float damping) {
    float omega = (float) Math.TAU * hertz * Math.min(1, Tuning.LONGEST_STIFF_SUBSTEP / substep);
    float drag = 2 * damping + substep * omega;
    float stiffness = substep * omega * drag;
    uniforms.set(biasRate, omega / drag);
    uniforms.set(massScale, stiffness / (1 + stiffness));
  }

  private void stiffen(Uniform biasRate, Uniform massScale) {
    uniforms.set(biasRate, 0);
    uniforms.set(massScale, 1);
  }
}
