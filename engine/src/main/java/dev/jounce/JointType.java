package dev.jounce;

import dev.jounce.layout.Header;

/**
 * The kinds of joint. Each starts with some {@linkplain Axis axes} locked and the others free, and
 * lets some be limited and driven. Its main axis is the one meant where a call names none.
 */
public enum JointType {
  /** Holds the anchors together. Its turns can be limited and driven; the main one is the twist. */
  BALL("LLLaaa", Axis.TURN_X),
  /** Turns about X. */
  HINGE("LLLaLL", Axis.TURN_X),
  /** Travels along X. */
  SLIDER("aLLLLL", Axis.X),
  /** Allows no motion, unless its axes are freed and given springs. */
  WELD("llllll", Axis.X),
  /**
   * Turns about the first frame's X, its main axis, and the second's Z, which stay at right angles.
   */
  UNIVERSAL("LLLaLa", Axis.TURN_X),
  /**
   * A universal joint that also travels along X. Suspension and steering start locked; the axle is
   * main.
   */
  WHEEL("lLLlLa", Axis.TURN_Z),
  /** Has the second body turn about its X by a ratio of what the first turns about its own. */
  GEAR("------", Axis.TURN_X),
  /** Starts with every axis locked, and lets each be set. */
  SIX_AXIS("llllll", Axis.X),
  /** Limits and drives the distance between the anchors, which is its X. */
  DISTANCE("a-----", Axis.X),
  /** Keeps the second anchor on the first frame's X axis. */
  POINT_ON_LINE("aLL---", Axis.X),
  /**
   * Keeps the second anchor in the plane across the first frame's X, or at a limited height above
   * it.
   */
  POINT_ON_PLANE("l-----", Axis.X),
  /** Keeps the frames parallel, wherever they go. */
  FIXED_ANGLE("---LLL", Axis.TURN_X),
  /** Keeps the frames' X axes parallel. */
  HINGE_ANGLE("---aLL", Axis.TURN_X),
  /** Limits or drives the twist alone, as a twist limit and an angular motor do. */
  TWIST("---a--", Axis.TURN_X),
  /** Limits the swing alone. */
  CONE_LIMIT("------", Axis.TURN_X),
  /** Limits or drives the travel along X alone. */
  LINEAR_MOTOR("a-----", Axis.X),
  /** Has the rows that a {@link RowSource} gives it in each step. */
  CUSTOM("------", Axis.X);

  /** For each axis: L is locked, l starts locked, a starts free, - is free. */
  private final String axes;

  private final Axis mainAxis;

  JointType(String axes, Axis mainAxis) {
    this.axes = axes;
    this.mainAxis = mainAxis;
  }

  /** Returns the axis that is meant where a call names none. */
  public Axis mainAxis() {
    return mainAxis;
  }

  /** Returns whether an axis can be limited and driven. */
  public boolean isAdjustable(Axis axis) {
    return Character.isLowerCase(axes.charAt(Require.present("axis", axis).index()));
  }

  /** Returns whether an axis starts locked. */
  public boolean startsLocked(Axis axis) {
    return Character.toUpperCase(axes.charAt(Require.present("axis", axis).index())) == 'L';
  }

  /** Returns whether the swing can be limited as a whole. */
  public boolean hasSwingLimit() {
    return this == BALL || this == SIX_AXIS || this == CONE_LIMIT;
  }

  int adjustable(Axis axis) {
    if (!isAdjustable(axis)) {
      throw new IllegalArgumentException("axis " + axis + " of a " + this + " joint cannot be set");
    }
    return axis.index();
  }

  float swingLimit(float angle) {
    if (!hasSwingLimit()) {
      throw new IllegalArgumentException("a " + this + " joint has no swing limit");
    }
    return Require.within("the swing limit", angle, 0, Float.POSITIVE_INFINITY);
  }

  /** Checks the limits of an axis. */
  void checkLimit(Axis axis, float lower, float upper) {
    adjustable(axis);
    Require.setting("lower", lower == Float.NEGATIVE_INFINITY ? 0 : lower);
    Require.setting("upper", upper == Float.POSITIVE_INFINITY ? 0 : upper);
    if (lower > upper || (this == DISTANCE && upper < 0)) {
      throw new IllegalArgumentException(
          "upper must be at least lower, and a distance at least 0, but they are "
              + upper
              + " and "
              + lower);
    }
  }

  /** The most general of the header's types that the joint may need. */
  int family() {
    return switch (this) {
      case UNIVERSAL, WHEEL -> Header.JOUNCE_CARDAN_JOINT();
      case DISTANCE -> Header.JOUNCE_DISTANCE_JOINT();
      case GEAR -> Header.JOUNCE_GEAR_JOINT();
      case CUSTOM -> Header.JOUNCE_CUSTOM_JOINT();
      default -> Header.JOUNCE_SIX_AXIS_JOINT();
    };
  }
}
