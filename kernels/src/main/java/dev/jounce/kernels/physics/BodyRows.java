package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Area.BUNDLE;
import static dev.jounce.kernels.physics.Stage.RECORD;
import static dev.jounce.kernels.physics.Stage.partnerWord;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Mat3;
import dev.jounce.kernels.graph.Real;
import dev.jounce.layout.RigidBodyData;

/**
 * What the solver keeps of a body during a step: two rows of eight floats in each of four arrays.
 *
 * @param displacement how far the body has moved since the step began
 * @param free its velocity before any constraint acted in this substep
 * @param gain what forces add to its velocity in a substep
 * @param damping the share of its velocity that survives a substep
 * @param start its velocity when the step began
 */
record BodyRows(
    Motion velocity,
    Motion displacement,
    Motion free,
    Motion gain,
    Motion damping,
    Motion start,
    Frame frame,
    Real radius,
    Real restTime) {
  static final int STRIDE = 2 * BUNDLE;
  static final BodyRows A = indexedBy("bodyA");
  static final BodyRows B = indexedBy("bodyB");

  /** Body A of an anchored record. It is never written, and its motion is in each row's drift. */
  static final BodyRows PARTNER =
      new BodyRows(
          Motion.NONE,
          Motion.NONE,
          Motion.NONE,
          Motion.NONE,
          Motion.NONE,
          Motion.NONE,
          Frame.PARTNER,
          Real.ZERO,
          Real.ZERO);

  /** That body's velocity; here the angular part is along the world's axes. */
  static final Motion PARTNER_VELOCITY =
      Motion.at(RECORD, partnerWord(RigidBodyData.linearVelocity$offset()));

  /** Where joints add up their pull on the body, once the substeps are over. */
  Real jointMoment() {
    return free.linear().x();
  }

  private static BodyRows indexedBy(String index) {
    Area motion = Area.alignedRows("motion", index);
    Area forcing = Area.alignedRows("forcing", index);
    Area constants = Area.alignedRows("constants", index);
    Area frame = Area.alignedRows("frame", index);
    return new BodyRows(
        Motion.at(motion, 0),
        Motion.at(motion, BUNDLE),
        Motion.at(forcing, 0),
        Motion.at(forcing, BUNDLE),
        Motion.at(constants, 0),
        Motion.at(constants, BUNDLE),
        new Frame(
            frame.quat(0), frame.vec3(4), frame.real(7), Mat3.lowerTriangular(frame.reals(8, 6))),
        frame.real(14),
        frame.real(15));
  }
}
