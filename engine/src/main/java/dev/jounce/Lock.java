package dev.jounce;

import dev.jounce.layout.Header;

/** A motion that a dynamic body can be denied. The axes are the world's. */
public enum Lock {
  /** The centre of mass keeps its X. */
  TRAVEL_X(Header.JOUNCE_LOCK_TRAVEL()),
  /** The centre of mass keeps its Y. */
  TRAVEL_Y(Header.JOUNCE_LOCK_TRAVEL() << 1),
  /** The centre of mass keeps its Z. */
  TRAVEL_Z(Header.JOUNCE_LOCK_TRAVEL() << 2),
  /** The body has no spin about X. */
  TURN_X(Header.JOUNCE_LOCK_TURN()),
  /** The body has no spin about Y. */
  TURN_Y(Header.JOUNCE_LOCK_TURN() << 1),
  /** The body has no spin about Z. */
  TURN_Z(Header.JOUNCE_LOCK_TURN() << 2);

  final int bit;

  Lock(int bit) {
    this.bit = bit;
  }

  static int bits(Lock... locks) {
    int bits = 0;
    for (Lock lock : Require.present("locks", locks)) {
      bits |= Require.present("each lock", lock).bit;
    }
    return bits;
  }
}
