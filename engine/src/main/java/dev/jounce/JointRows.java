package dev.jounce;

import static dev.jounce.layout.table.Words.word;

import dev.jounce.engine.joint.JointRecord;
import dev.jounce.layout.JointRow;
import java.util.Arrays;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Takes the rows of a custom joint, up to {@link #MAX_ROWS}; use several joints for more. Valid
 * only during the call to its {@link RowSource}.
 *
 * <p>A row defines a rate, the sum of its four vectors' products with the bodies' velocities and
 * spins. The solver holds that at the row's speed, and drives its error to zero. Vectors are along
 * the world's axes, and all numbers but forces are within ±1e6.
 */
public final class JointRows {
  /** The most rows of one joint. */
  public static final int MAX_ROWS = 3;

  private static final int ROW_WORDS = word(JointRow.sizeof());

  private final float[] words = new float[MAX_ROWS * ROW_WORDS];
  private @Nullable Constraint joint;
  private boolean reversed;
  private int count;

  JointRows() {}

  /** Returns the joint that is being asked about. */
  public Constraint joint() {
    if (joint == null) {
      throw new IllegalStateException("rows can be used only during their callback");
    }
    return joint;
  }

  /**
   * Starts a row whose vectors and speed are zero and whose force has no bounds.
   *
   * @param error the present value of the function whose rate the row is
   */
  public JointRows add(float error) {
    joint();
    Require.setting("error", error);
    Require.within("the number of rows", count + 1, 1, MAX_ROWS);
    count++;
    words[at(JointRow.error$offset())] = error;
    return force(Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);
  }

  /** Sets the row's vectors for the first body's velocity, at its centre of mass, and its spin. */
  public JointRows first(Vector3fc linear, Vector3fc angular) {
    return put(!reversed, linear, angular);
  }

  /** Sets the row's vectors for the second body. */
  public JointRows second(Vector3fc linear, Vector3fc angular) {
    return put(reversed, linear, angular);
  }

  /** Sets the rate that the row is held at. */
  public JointRows speed(float speed) {
    words[at(JointRow.speed$offset())] = Require.setting("speed", speed);
    return this;
  }

  /**
   * Bounds the force along the row; either bound may be infinite. With a least force of 0, the row
   * only keeps its error from falling below zero, as a contact does.
   */
  public JointRows force(float least, float greatest) {
    Require.within("least", least, Float.NEGATIVE_INFINITY, (float) Require.MAX_LOAD);
    Require.within(
        "greatest", greatest, Math.max(least, (float) -Require.MAX_LOAD), Float.POSITIVE_INFINITY);
    words[at(JointRow.leastForce$offset())] = JointRecord.finite(least);
    words[at(JointRow.greatestForce$offset())] = JointRecord.finite(greatest);
    return this;
  }

  void open(Constraint next, boolean isReversed) {
    joint = next;
    reversed = isReversed;
    clear();
  }

  void clear() {
    count = 0;
    Arrays.fill(words, 0);
  }

  /** Ends the call, and returns the rows as a record has them. */
  float[] close() {
    joint = null;
    return words;
  }

  private JointRows put(boolean ofA, Vector3fc linear, Vector3fc angular) {
    Require.vector("linear", linear, Require.MAX_RATE);
    Require.vector("angular", angular, Require.MAX_RATE);
    for (int axis = 0; axis < 3; axis++) {
      words[at(ofA ? JointRow.linearA$offset() : JointRow.linearB$offset()) + axis] =
          linear.get(axis);
      words[at(ofA ? JointRow.angularA$offset() : JointRow.angularB$offset()) + axis] =
          angular.get(axis);
    }
    return this;
  }

  private int at(long field) {
    joint();
    if (count == 0) {
      throw new IllegalStateException("a row must be added before it is set");
    }
    return (count - 1) * ROW_WORDS + word(field);
  }
}
