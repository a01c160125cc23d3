package dev.jounce;

import dev.jounce.layout.Header;

/** What moves a body. */
public enum MotionType {
  /** Nothing. */
  STATIC(Header.JOUNCE_STATIC()),
  /** The velocity it is given. It pushes dynamic bodies and is never pushed. */
  KINEMATIC(Header.JOUNCE_KINEMATIC()),
  /** Forces, contacts and joints. */
  DYNAMIC(Header.JOUNCE_DYNAMIC());

  final int code;

  MotionType(int code) {
    this.code = code;
  }

  static MotionType of(int code) {
    return code == DYNAMIC.code ? DYNAMIC : code == KINEMATIC.code ? KINEMATIC : STATIC;
  }
}
