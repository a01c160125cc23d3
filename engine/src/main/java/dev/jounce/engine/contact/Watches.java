package dev.jounce.engine.contact;

import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.engine.body.Placements.MOVED;
import static dev.jounce.engine.body.Placements.TRAVEL;
import static dev.jounce.engine.body.Placements.TURNED;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.Tuning;
import java.util.Arrays;

/**
 * For each pair, a cheap test that spares it the narrow phase. Its <em>slack</em> is how far the
 * bodies may yet close in: the gap that was measured, or, if they touch, what is left of the
 * distance over which a manifold stays good. Every step takes the bodies' motion off the slack.
 *
 * <p>Steps and snapshots read all of them, so the rest of a watch is kept in halves of ints, and
 * rounded to the safe side.
 */
final class Watches {
  private static final int SLACK = 0;

  /** X and Y of the world direction in which closing counts; zero if any direction does. */
  private static final int AXIS = 1;

  /** Its Z, then the travel in a step above which the pair is swept. */
  private static final int FAST = 2;

  /** What turning body B by one radian costs, then the same for A. */
  private static final int LEVERS = 3;

  private static final int STRIDE = 4;
  private static final int HIGH = 0xFFFF0000;
  private static final float AXIS_UNIT = Short.MAX_VALUE;

  /** The share of all motion that covers the rounding of an axis. */
  private static final float ASKEW = 2 / AXIS_UNIT;

  private int[] rows = {};

  void grow(int capacity) {
    rows = Arrays.copyOf(rows, capacity * STRIDE);
  }

  /** Sets all but the slack. */
  void aim(int pair, Vec3 axis, float leverA, float leverB, float fast) {
    int at = pair * STRIDE;
    rows[at + LEVERS] = roundedUp(leverA) | (roundedUp(leverB) >>> Short.SIZE);
    rows[at + FAST] = (floatToRawIntBits(fast) & HIGH) | fixed(axis.z);
    rows[at + AXIS] = (fixed(axis.y) << Short.SIZE) | fixed(axis.x);
  }

  void setSlack(int pair, float slack) {
    rows[pair * STRIDE + SLACK] = floatToRawIntBits(slack);
  }

  void copy(int from, int to) {
    System.arraycopy(rows, from * STRIDE, rows, to * STRIDE, STRIDE);
  }

  /**
   * Takes the last step's motion of the rows at {@code a} and {@code b} off a pair's slack. Returns
   * 1 if none is left, or if this step would use it up and the pair is near enough for a manifold
   * or fast enough for a sweep; else 0. It has no branch, as none would be predictable.
   */
  int runDown(int pair, float[] motion, int a, int b) {
    int at = pair * STRIDE;
    int levers = rows[at + LEVERS];
    int fast = rows[at + FAST];
    int axis = rows[at + AXIS];
    float x = (short) axis * (1 / AXIS_UNIT);
    float y = (axis >> Short.SIZE) * (1 / AXIS_UNIT);
    float z = (short) fast * (1 / AXIS_UNIT);
    // Near 1 for a zero axis, and near 0 for one of unit length.
    float anyWay = Math.abs(1 - (x * x + y * y + z * z)) + ASKEW;
    float slack =
        intBitsToFloat(rows[at + SLACK])
            - closing(x, y, z, anyWay, motion, a + MOVED, b + MOVED)
            - intBitsToFloat(levers & HIGH) * motion[a + TURNED]
            - intBitsToFloat(levers << Short.SIZE) * motion[b + TURNED];
    rows[at + SLACK] = floatToRawIntBits(slack);
    float ahead = closing(x, y, z, anyWay, motion, a + TRAVEL, b + TRAVEL);
    int matters =
        signBit(slack - (Tuning.CONTACT_MARGIN - Tuning.BEGIN_DISTANCE))
            | signBit(intBitsToFloat(fast & HIGH) - ahead);
    return signBit(slack) | (signBit(slack - ahead) & matters);
  }

  void transfer(Tape tape, int pairs) {
    rows = tape.passStart(rows, pairs * STRIDE);
  }

  private static float closing(
      float axisX, float axisY, float axisZ, float anyWay, float[] motion, int a, int b) {
    float x = motion[a] - motion[b];
    float y = motion[a + 1] - motion[b + 1];
    float z = motion[a + 2] - motion[b + 2];
    return axisX * x + axisY * y + axisZ * z + anyWay * Scalars.sqrt(x * x + y * y + z * z);
  }

  private static int roundedUp(float length) {
    return (floatToRawIntBits(length) + ~HIGH) & HIGH;
  }

  private static int fixed(float component) {
    return (int) (component * AXIS_UNIT) & ~HIGH;
  }
}
