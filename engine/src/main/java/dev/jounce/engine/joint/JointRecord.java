package dev.jounce.engine.joint;

import dev.jounce.Drive;
import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.Header;
import dev.jounce.layout.JointAxis;
import dev.jounce.layout.table.RecordTable;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Reads and writes joints' records in terms of their first and second bodies. Moves no record. */
public final class JointRecord {
  /** What a record holds for an infinite limit or force, with which kernels can still calculate. */
  private static final float UNBOUNDED = 1e18f;

  private static final int TWIST = 3;

  private final RecordTable table;

  JointRecord(RecordTable table) {
    this.table = table;
  }

  public static float finite(float value) {
    return Math.clamp(value, -UNBOUNDED, UNBOUNDED);
  }

  public static float infinite(float value) {
    return Math.abs(value) < UNBOUNDED ? value : value * Float.POSITIVE_INFINITY;
  }

  public float get(int id, long field) {
    return table.getFloat(table.start(id) + field);
  }

  public void set(int id, long field, float value) {
    table.setFloat(table.start(id) + field, value);
  }

  int getInt(int id, long field) {
    return table.getInt(table.start(id) + field);
  }

  void setInt(int id, long field, int value) {
    table.setInt(table.start(id) + field, value);
  }

  public boolean has(int id, int flag) {
    return (getInt(id, ConstraintData.flags$offset()) & flag) != 0;
  }

  public void setFlag(int id, int flag, boolean on) {
    int others = getInt(id, ConstraintData.flags$offset()) & ~flag;
    setInt(id, ConstraintData.flags$offset(), on ? others | flag : others);
  }

  int type(int id) {
    return getInt(id, ConstraintData.type$offset());
  }

  public boolean isReversed(int id) {
    return get(id, ConstraintData.reversed$offset()) != 0;
  }

  /** The first body, which may be the world, or the second. */
  int body(int id, boolean first) {
    return getInt(
        id, isA(id, first) ? ConstraintData.bodyA$offset() : ConstraintData.bodyB$offset());
  }

  /** A frame's origin in its body's frame. */
  public Vector3d anchor(int id, boolean first, Vector3d dest) {
    Vectors.readFloats(table, anchorAt(id, first), dest);
    return first
        ? Vectors.addFloats(table, table.start(id) + ConstraintData.worldOrigin$offset(), dest)
        : dest;
  }

  public Quaternionf axes(int id, boolean first, Quaternionf dest) {
    return Vectors.read(table, axesAt(id, first), dest);
  }

  public void setFrame(int id, boolean first, Vector3dc anchor, Quaternionfc axes) {
    double x = anchor.x();
    double y = anchor.y();
    double z = anchor.z();
    if (body(id, first) == Header.JOUNCE_WORLD()) {
      // Two floats together are exact enough for any place in the world.
      Vectors.write(table, table.start(id) + ConstraintData.worldOrigin$offset(), x, y, z);
      Vectors.write(table, anchorAt(id, first), x - (float) x, y - (float) y, z - (float) z);
    } else {
      Vectors.write(table, anchorAt(id, first), x, y, z);
    }
    Vectors.write(table, axesAt(id, first), axes);
  }

  public float term(int id, int axis, long field) {
    return get(id, ConstraintData.terms$offset() + axis * JointAxis.sizeof() + field);
  }

  public void setTerm(int id, int axis, long field, float value) {
    set(id, ConstraintData.terms$offset() + axis * JointAxis.sizeof() + field, finite(value));
  }

  public void setLimit(int id, int axis, float lower, float upper) {
    setTerm(id, axis, JointAxis.lower$offset(), lower);
    setTerm(id, axis, JointAxis.upper$offset(), upper);
  }

  public void setSwingLimit(int id, float angle) {
    set(id, ConstraintData.swingLimit$offset(), angle < (float) Math.PI ? angle : UNBOUNDED);
  }

  public void setDrive(int id, int axis, Drive drive) {
    setTerm(id, axis, JointAxis.target$offset(), drive.target());
    setTerm(id, axis, JointAxis.speed$offset(), drive.speed());
    setTerm(id, axis, JointAxis.stiffness$offset(), drive.stiffness());
    setTerm(id, axis, JointAxis.damping$offset(), drive.damping());
    setTerm(id, axis, JointAxis.byFrequency$offset(), drive.byFrequency() ? 1 : 0);
    setTerm(id, axis, JointAxis.maxForce$offset(), drive.maxForce());
  }

  /** What an angular axis was after the last step, with whole turns. */
  float angle(int id, int axis) {
    return get(id, ConstraintData.angles$offset() + (long) (axis - TWIST) * Float.BYTES);
  }

  /** Sets that; an axis of travel has none. */
  public void setAngle(int id, int axis, float angle) {
    if (axis >= TWIST) {
      set(id, ConstraintData.angles$offset() + (long) (axis - TWIST) * Float.BYTES, angle);
    }
  }

  public void setRows(int id, float[] words) {
    table.write(table.start(id) + ConstraintData.terms$offset(), words, 0, words.length);
  }

  /** The force on the second body. A ball joint's record holds only its last substep's impulse. */
  public Vector3f force(int id, float substep, Vector3f dest) {
    boolean ball = type(id) == Header.JOUNCE_BALL_JOINT();
    Vectors.read(
        table,
        table.start(id) + (ball ? ConstraintData.impulse$offset() : ConstraintData.force$offset()),
        dest);
    return dest.mul((isReversed(id) ? -1 : 1) / (ball ? substep : 1));
  }

  public Vector3f torque(int id, Vector3f dest) {
    return Vectors.read(table, table.start(id) + ConstraintData.torque$offset(), dest)
        .mul(isReversed(id) ? -1 : 1);
  }

  /** Exchanges bodies A and B, in a joint that holds no impulse. */
  void reverse(int id) {
    swap(id, ConstraintData.bodyA$offset(), ConstraintData.bodyB$offset(), 1);
    swap(id, ConstraintData.anchorA$offset(), ConstraintData.anchorB$offset(), 3);
    swap(id, ConstraintData.frameA$offset(), ConstraintData.frameB$offset(), 4);
    set(id, ConstraintData.reversed$offset(), isReversed(id) ? 0 : 1);
  }

  /** Clears what the rows hold and what the joint reports, and if asked what its anchors hold. */
  void relax(int id, boolean anchorsToo) {
    long start = table.start(id);
    for (long at = ConstraintData.force$offset();
        at < ConstraintData.reversed$offset();
        at += Float.BYTES) {
      table.setFloat(start + at, 0);
    }
    if (anchorsToo) {
      Vectors.write(table, start + ConstraintData.impulse$offset(), 0, 0, 0);
    }
  }

  private void swap(int id, long first, long second, int words) {
    for (long at = 0; at < (long) words * Integer.BYTES; at += Integer.BYTES) {
      int word = getInt(id, first + at);
      setInt(id, first + at, getInt(id, second + at));
      setInt(id, second + at, word);
    }
  }

  private boolean isA(int id, boolean first) {
    return first != isReversed(id);
  }

  private long anchorAt(int id, boolean first) {
    return table.start(id)
        + (isA(id, first) ? ConstraintData.anchorA$offset() : ConstraintData.anchorB$offset());
  }

  private long axesAt(int id, boolean first) {
    return table.start(id)
        + (isA(id, first) ? ConstraintData.frameA$offset() : ConstraintData.frameB$offset());
  }
}
