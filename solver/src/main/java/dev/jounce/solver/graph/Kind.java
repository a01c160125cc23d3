package dev.jounce.solver.graph;

import dev.jounce.layout.Header;

/**
 * The sorts of record that are solved together, as small numbers. A record's own data decides its
 * kind, so its result never depends on its neighbours in a bundle.
 */
public final class Kind {
  private static final int ANCHORED = 1;
  private static final int BOUNCY = 2;
  private static final int COLD = 4;
  private static final int SHAPE_SHIFT = 3;

  // The shapes are plain contacts of one to four points, rich ones of one and of four, then joints.
  private static final int RICH_POINT = 4;
  private static final int RICH_FACE = 5;
  private static final int FIRST_JOINT = 6;

  public static final int COUNT = (FIRST_JOINT + Header.JOUNCE_JOINT_TYPES()) << SHAPE_SHIFT;

  private Kind() {}

  /**
   * A contact. It is anchored if body A is static or kinematic, and rich if it resists rolling or
   * its surfaces move. A rich one of two or three points is solved as four, so its record is
   * padded.
   */
  public static int contact(int points, boolean anchored, boolean bouncy, boolean rich) {
    int shape = !rich ? points - 1 : points == 1 ? RICH_POINT : RICH_FACE;
    return shape << SHAPE_SHIFT | (anchored ? ANCHORED : 0) | (bouncy ? BOUNCY : 0);
  }

  /** A joint of one of the header's types. */
  public static int joint(int type, boolean anchored) {
    return (FIRST_JOINT + type) << SHAPE_SHIFT | (anchored ? ANCHORED : 0);
  }

  /**
   * The same kind, for a contact that was created touching and so has no impulses to start from.
   */
  public static int cold(int kind) {
    return kind | COLD;
  }

  public static int warm(int kind) {
    return kind & ~COLD;
  }

  public static boolean isCold(int kind) {
    return (kind & COLD) != 0;
  }

  public static boolean isJoint(int kind) {
    return kind >> SHAPE_SHIFT >= FIRST_JOINT;
  }

  public static int jointType(int kind) {
    return (kind >> SHAPE_SHIFT) - FIRST_JOINT;
  }

  public static boolean isAnchored(int kind) {
    return (kind & ANCHORED) != 0;
  }

  public static boolean isBouncy(int kind) {
    return (kind & BOUNCY) != 0;
  }

  /** Whether a contact is rich. */
  public static boolean isRich(int kind) {
    return kind >> SHAPE_SHIFT >= RICH_POINT;
  }

  /** The points with which a contact is solved. */
  public static int points(int kind) {
    int shape = kind >> SHAPE_SHIFT;
    return shape == RICH_POINT ? 1 : shape == RICH_FACE ? 4 : shape + 1;
  }
}
