package dev.jounce.engine.contact;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * How bodies have moved in the step just solved: the centre of mass along a line, and the
 * orientation by normalised interpolation. For one worker.
 */
final class Path {
  /** Interpolated quaternions turn this much faster, at most, than on average. */
  private static final float UNEVEN = 1.3f;

  /** The travel of B's centre of mass in A's frame. */
  final Vec3 travel = new Vec3();

  /** The unit axis of B's turning in A's frame, or zero. */
  final Vec3 axis = new Vec3();

  /** B's centre of mass in its own frame. */
  final Vec3 centre = new Vec3();

  /**
   * A bound on the speed, for each step, at which B's turning against A moves a point at unit
   * distance.
   */
  float turn;

  private final RecordTable table;
  private final Placements placements;

  /** Holds the two bodies' poses at the end of the step. */
  private final Placements ends = new Placements();

  private final float[] first = new float[7];
  private final float[] last = new float[7];
  private final float[] between = new float[7];
  private final Vec3 start = new Vec3();
  private final Vec3 arm = new Vec3();
  private final Pose pose = new Pose();
  private final Quaternionf rotation = new Quaternionf();
  private final Vector3d position = new Vector3d();

  Path(RecordTable table, Placements placements) {
    this.table = table;
    this.placements = placements;
  }

  /** A box that holds a body all the way. */
  void bounds(int body, Aabb out) {
    long at = table.start(body);
    readCentre(body);
    // The radius is about the centre of mass, which is never farther than this from the origin.
    float reach = table.getFloat(at + RigidBodyData.radius$offset()) + 2 * centre.length();
    displacement(body, arm);
    Vec3.scale(arm, 0.5f, arm);
    placements.boxAround(
        body, arm, Math.abs(arm.x) + reach, Math.abs(arm.y) + reach, Math.abs(arm.z) + reach, out);
  }

  /** How far a body's origin has moved. */
  void displacement(int body, Vec3 out) {
    placements.origin(body, position);
    long at = table.start(body) + RigidBodyData.position$offset();
    out.set(
        (float) (table.getDouble(at) - position.x),
        (float) (table.getDouble(at + Double.BYTES) - position.y),
        (float) (table.getDouble(at + 2 * Double.BYTES) - position.z));
  }

  /**
   * A bound on how far any point within reach of a body's origin has strayed from the travel
   * foreseen.
   */
  float deviation(int body, float reach) {
    displacement(body, arm);
    float[] motion = placements.motion;
    int at = body * Placements.MOTION_STRIDE + Placements.TRAVEL;
    arm.set(arm.x - motion[at], arm.y - motion[at + 1], arm.z - motion[at + 2]);
    store(placements.rotation(body, rotation), first);
    store(
        Vectors.read(table, table.start(body) + RigidBodyData.orientation$offset(), rotation),
        last);
    readCentre(body);
    return arm.length()
        + UNEVEN * Placements.angleBetween(first, 3, last, 3) * (reach + 2 * centre.length());
  }

  /** Takes up the motion of body B in body A's frame. */
  void relate(int a, int b) {
    ends.load(0, table, table.start(a));
    ends.load(1, table, table.start(b));
    placements.relativePose(a, b, arm, first);
    ends.relativePose(0, 1, arm, last);
    connect(b);
  }

  /** B's pose at a time from 0 to 1: a position, then a quaternion that is not of unit length. */
  float[] poseAt(float time) {
    for (int i = 3; i < 7; i++) {
      between[i] = first[i] + (last[i] - first[i]) * time;
    }
    pose.set(0, 0, 0, between[3], between[4], between[5], between[6]);
    pose.rotate(centre, arm);
    Vec3.subtract(start, arm, arm);
    Vec3.addScaled(arm, travel, time, arm);
    arm.store(between, 0);
    return between;
  }

  /** Puts a body where it was at a time from 0 to 1, and then shifts it. */
  void rewind(int body, float time, Vec3 shift) {
    long at = table.start(body);
    Arrays.fill(first, 0);
    store(placements.rotation(body, rotation), first);
    displacement(body, arm);
    arm.store(last, 0);
    store(Vectors.read(table, at + RigidBodyData.orientation$offset(), rotation), last);
    connect(body);
    float[] p = poseAt(time);
    placements.origin(body, position).add(p[0] + shift.x, p[1] + shift.y, p[2] + shift.z);
    Vectors.writeDoubles(
        table, at + RigidBodyData.position$offset(), position.x, position.y, position.z);
    Vectors.write(
        table,
        at + RigidBodyData.orientation$offset(),
        rotation.set(p[3], p[4], p[5], p[6]).normalize());
  }

  /** Takes away a body's spin, and its velocity against a unit normal. */
  void brake(int body, Vec3 normal) {
    long at = table.start(body) + RigidBodyData.linearVelocity$offset();
    double closing =
        Math.max(0, -Vectors.readFloats(table, at, position).dot(normal.x, normal.y, normal.z));
    position.add(closing * normal.x, closing * normal.y, closing * normal.z);
    Vectors.write(table, at, position.x, position.y, position.z);
    Vectors.write(table, table.start(body) + RigidBodyData.angularVelocity$offset(), 0, 0, 0);
  }

  private void connect(int body) {
    readCentre(body);
    float agreement = 0;
    for (int i = 3; i < 7; i++) {
      agreement += first[i] * last[i];
    }
    for (int i = 3; agreement < 0 && i < 7; i++) {
      last[i] = -last[i];
    }
    turn = UNEVEN * Placements.angleBetween(first, 3, last, 3);
    rotation.set(last[3], last[4], last[5], last[6]).mul(-first[3], -first[4], -first[5], first[6]);
    axis.set(rotation.x, rotation.y, rotation.z);
    Vec3.scale(axis, 1 / (axis.length() + 1e-20f), axis);
    centreAt(first, start);
    centreAt(last, travel);
    Vec3.subtract(travel, start, travel);
  }

  private void centreAt(float[] p, Vec3 out) {
    pose.set(p[0], p[1], p[2], p[3], p[4], p[5], p[6]);
    pose.transform(centre, out);
  }

  private void readCentre(int body) {
    long at = table.start(body) + RigidBodyData.localCenter$offset();
    centre.set(
        table.getFloat(at), table.getFloat(at + Float.BYTES), table.getFloat(at + 2 * Float.BYTES));
  }

  private static void store(Quaternionf q, float[] pose) {
    pose[3] = q.x;
    pose[4] = q.y;
    pose[5] = q.z;
    pose[6] = q.w;
  }
}
