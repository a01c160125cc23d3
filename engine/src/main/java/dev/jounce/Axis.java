package dev.jounce;

/**
 * One way in which a joint's second frame can move in its first. Travel is in metres and forces in
 * newtons; turns are in radians, counter-clockwise, and torques in N·m.
 */
public enum Axis {
  /** Travel along the first frame's X; or the length of a distance joint. */
  X,
  /** Travel along the first frame's Y. */
  Y,
  /** Travel along the first frame's Z. */
  Z,
  /** The twist about X. It counts whole turns. */
  TURN_X,
  /**
   * The part about Y of the swing that takes the first frame's X to the second's, which is under
   * half a turn.
   */
  TURN_Y,
  /**
   * That swing's part about Z; or, with whole turns, a wheel's or universal joint's turn about its
   * second axis.
   */
  TURN_Z;

  /** A wheel's travel. */
  public static final Axis SUSPENSION = X;

  /** A wheel's turn about its suspension. */
  public static final Axis STEERING = TURN_X;

  /** A wheel's turn about its axle. */
  public static final Axis AXLE = TURN_Z;

  @SuppressWarnings("EnumOrdinal") // The header's axes are in this order.
  int index() {
    return ordinal();
  }
}
