package dev.jounce.solver.graph;

/**
 * The sorts of record that are solved together, as small numbers. A record's own data decides its
 * kind, so its result never depends on its neighbours in a bundle.
 */
public final class Kind {
  private static final int ANCHORED = 1;
  private static final int BOUNCY = 2;
  private static final int COLD = 4;
  private static final int SHAPE_SHIFT = 3;

  /** One to four contact points come first, then the joint types. */
  private static final int BALL_JOINT = 4;

  public static final int COUNT = (BALL_JOINT + 1) << SHAPE_SHIFT;

  private Kind() {}

  /** A contact; it is anchored if body A is static or kinematic. */
  public static int contact(int points, boolean anchored, boolean bouncy) {
    return (points - 1) << SHAPE_SHIFT | (anchored ? ANCHORED : 0) | (bouncy ? BOUNCY : 0);
  }

  public static int ballJoint(boolean anchored) {
    return BALL_JOINT << SHAPE_SHIFT | (anchored ? ANCHORED : 0);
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
    return kind >> SHAPE_SHIFT >= BALL_JOINT;
  }

  public static boolean isAnchored(int kind) {
    return (kind & ANCHORED) != 0;
  }

  public static boolean isBouncy(int kind) {
    return (kind & BOUNCY) != 0;
  }

  /** The points of a contact. */
  public static int points(int kind) {
    return (kind >> SHAPE_SHIFT) + 1;
  }
}
