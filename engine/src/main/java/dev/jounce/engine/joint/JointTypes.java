package dev.jounce.engine.joint;

import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.Header;
import dev.jounce.layout.JointAxis;

/** Picks the cheapest of the header's types that does all that a joint's record asks for. */
final class JointTypes {
  // Sets of axes, a bit each.
  private static final int TRAVEL = 0b000_111;
  private static final int ACROSS = 0b000_110;
  private static final int TURNS = 0b111_000;
  private static final int TWIST = 0b001_000;
  private static final int SWINGS = 0b110_000;

  private JointTypes() {}

  static int cheapest(JointRecord record, int id) {
    int type = record.type(id);
    if (type == Header.JOUNCE_CARDAN_JOINT() || type > Header.JOUNCE_SIX_AXIS_JOINT()) {
      return type;
    }
    int locked = 0;
    int limited = 0;
    int driven = 0;
    for (int axis = 0; axis < 6; axis++) {
      float lower = JointRecord.infinite(record.term(id, axis, JointAxis.lower$offset()));
      float upper = JointRecord.infinite(record.term(id, axis, JointAxis.upper$offset()));
      locked |= lower == 0 && upper == 0 ? 1 << axis : 0;
      limited |= Float.isFinite(lower) || Float.isFinite(upper) ? 1 << axis : 0;
      driven |= record.term(id, axis, JointAxis.maxForce$offset()) > 0 ? 1 << axis : 0;
    }
    if (covers(locked, TRAVEL | TURNS)) {
      return Header.JOUNCE_WELD_JOINT();
    }
    if (covers(locked, ACROSS | TURNS)) {
      return Header.JOUNCE_SLIDER_JOINT();
    }
    if (covers(locked, TRAVEL | SWINGS)) {
      return covers(driven, TWIST)
          ? Header.JOUNCE_DRIVEN_HINGE_JOINT()
          : Header.JOUNCE_HINGE_JOINT();
    }
    if (!covers(locked, TRAVEL) || (driven & TURNS) != 0 || (limited & SWINGS) != 0) {
      return Header.JOUNCE_SIX_AXIS_JOINT();
    }
    // Only the larger kernel adds up a whole step's force, which decides whether a joint breaks.
    boolean plain =
        (limited & TWIST) == 0
            && record.get(id, ConstraintData.swingLimit$offset()) > Math.PI
            && !canBreak(record, id);
    return plain ? Header.JOUNCE_BALL_JOINT() : Header.JOUNCE_CONE_JOINT();
  }

  /** Whether a drive is trying to keep the joint moving. */
  static boolean isRunning(JointRecord record, int id) {
    boolean running = false;
    for (int axis = 0; axis < 6 && record.type(id) != Header.JOUNCE_CUSTOM_JOINT(); axis++) {
      running |=
          record.term(id, axis, JointAxis.maxForce$offset()) > 0
              && record.term(id, axis, JointAxis.speed$offset()) != 0;
    }
    return running;
  }

  static boolean canBreak(JointRecord record, int id) {
    return Float.isFinite(
        Math.min(
            record.get(id, ConstraintData.breakForce$offset()),
            record.get(id, ConstraintData.breakTorque$offset())));
  }

  private static boolean covers(int set, int axes) {
    return (set & axes) == axes;
  }
}
