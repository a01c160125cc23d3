package dev.jounce.engine.body;

import static java.lang.Float.floatToRawIntBits;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Where each body stood when the step began, and how it is moving, packed by id for the collision
 * passes. They visit bodies in no order, and the records are six times the size.
 */
public final class Placements {
  /** The floats of {@link #motion} for each body. */
  public static final int MOTION_STRIDE = 8;

  /** How far the origin has moved since its motion was last reported. */
  public static final int MOVED = 0;

  /** The angle by which the body has turned since then. */
  public static final int TURNED = 3;

  /** How far its velocity will carry it in this step. */
  public static final int TRAVEL = 4;

  /** Set in {@link #flags} if the body's row of {@link #motion} is not all zero. */
  public static final byte STIRRED = 1;

  /** Set if the body's box in the broad phase has just changed. */
  public static final byte REBOXED = 2;

  public float[] motion = {};
  public byte[] flags = {};

  /** Each body's flags while it lies still. */
  byte[] leastFlags = {};

  double[] origins = {};
  float[] rotations = {};

  public Placements() {}

  void reserve(int id) {
    if (id >= flags.length) {
      int capacity = Math.max(16, 2 * id);
      motion = Arrays.copyOf(motion, capacity * MOTION_STRIDE);
      flags = Arrays.copyOf(flags, capacity);
      leastFlags = Arrays.copyOf(leastFlags, capacity);
      origins = Arrays.copyOf(origins, capacity * 3);
      rotations = Arrays.copyOf(rotations, capacity * 4);
    }
  }

  void stop(int id) {
    flags[id] = leastFlags[id];
    Arrays.fill(motion, id * MOTION_STRIDE, (id + 1) * MOTION_STRIDE, 0);
  }

  /** Takes a pose from the body's record that starts at {@code start}. */
  public void load(int id, RecordTable table, long start) {
    reserve(id);
    for (int axis = 0; axis < 3; axis++) {
      origins[3 * id + axis] =
          table.getDouble(start + RigidBodyData.position$offset() + (long) axis * Double.BYTES);
    }
    for (int part = 0; part < 4; part++) {
      rotations[4 * id + part] =
          table.getFloat(start + RigidBodyData.orientation$offset() + (long) part * Float.BYTES);
    }
  }

  /** Reads a body's pose for the cache's sake. The result means nothing. */
  public int touch(int id) {
    return (int) Double.doubleToRawLongBits(origins[3 * id]) + floatToRawIntBits(rotations[4 * id]);
  }

  public Vector3d origin(int id, Vector3d dest) {
    return dest.set(origins[3 * id], origins[3 * id + 1], origins[3 * id + 2]);
  }

  public Quaternionf rotation(int id, Quaternionf dest) {
    return dest.set(
        rotations[4 * id], rotations[4 * id + 1], rotations[4 * id + 2], rotations[4 * id + 3]);
  }

  /**
   * Writes a box in the world, with the given half extents, whose centre is that far from a body's
   * origin.
   */
  public void boxAround(int id, Vec3 offset, float halfX, float halfY, float halfZ, Aabb out) {
    double x = origins[3 * id] + offset.x;
    double y = origins[3 * id + 1] + offset.y;
    double z = origins[3 * id + 2] + offset.z;
    out.set(
        (float) (x - halfX),
        (float) (y - halfY),
        (float) (z - halfZ),
        (float) (x + halfX),
        (float) (y + halfY),
        (float) (z + halfZ));
    out.roundOutwards();
  }

  /** Writes the pose of body b in the frame of body a: a position, then a quaternion. */
  public void relativePose(int a, int b, Vec3 scratch, float[] pose) {
    scratch.set(
        (float) (origins[3 * b] - origins[3 * a]),
        (float) (origins[3 * b + 1] - origins[3 * a + 1]),
        (float) (origins[3 * b + 2] - origins[3 * a + 2]));
    toLocal(a, scratch);
    scratch.store(pose, 0);
    float ax = rotations[4 * a];
    float ay = rotations[4 * a + 1];
    float az = rotations[4 * a + 2];
    float aw = rotations[4 * a + 3];
    float bx = rotations[4 * b];
    float by = rotations[4 * b + 1];
    float bz = rotations[4 * b + 2];
    float bw = rotations[4 * b + 3];
    pose[3] = aw * bx - ax * bw - ay * bz + az * by;
    pose[4] = aw * by - ay * bw - az * bx + ax * bz;
    pose[5] = aw * bz - az * bw - ax * by + ay * bx;
    pose[6] = aw * bw + ax * bx + ay * by + az * bz;
  }

  /** Turns a direction from the world's frame into a body's, in place. */
  public void toLocal(int id, Vec3 v) {
    rotate(id, -rotations[4 * id + 3], v);
  }

  public void toWorld(int id, Vec3 v) {
    rotate(id, rotations[4 * id + 3], v);
  }

  /** Bounds how far the turn from one unit quaternion to another moves a point at unit distance. */
  public static float angleBetween(float[] p, int pAt, float[] q, int qAt) {
    float squares = 0;
    for (int i = 0; i < 4; i++) {
      float difference = p[pAt + i] - q[qAt + i];
      squares += difference * difference;
    }
    return 2 * Scalars.sqrt(squares);
  }

  public void transfer(Tape tape) {
    // A step reports all motion afresh before it reads any.
    motion = tape.passStart(motion, 0);
    if (tape.isLoading()) {
      Arrays.fill(motion, 0);
    }
    flags = tape.passStart(flags, flags.length);
    leastFlags = tape.passStart(leastFlags, leastFlags.length);
    origins = tape.passStart(origins, origins.length);
    rotations = tape.passStart(rotations, rotations.length);
  }

  private void rotate(int id, float w, Vec3 v) {
    float x = rotations[4 * id];
    float y = rotations[4 * id + 1];
    float z = rotations[4 * id + 2];
    float tx = 2 * (y * v.z - z * v.y);
    float ty = 2 * (z * v.x - x * v.z);
    float tz = 2 * (x * v.y - y * v.x);
    v.set(
        v.x + w * tx + (y * tz - z * ty),
        v.y + w * ty + (z * tx - x * tz),
        v.z + w * tz + (x * ty - y * tx));
  }
}
