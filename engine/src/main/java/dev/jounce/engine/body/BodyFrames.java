package dev.jounce.engine.body;

import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Changes vectors, in place, between the world and the frame of the body whose record starts at
 * {@code body}. Uses no scratch, so any number of threads may read a world at once.
 */
public final class BodyFrames {
  private BodyFrames() {}

  public static Vector3d directionToWorld(RecordTable table, long body, Vector3d v) {
    return rotate(table, body, 1, v);
  }

  public static Vector3f directionToWorld(RecordTable table, long body, Vector3f v) {
    double x = v.x;
    double y = v.y;
    double z = v.z;
    return v.set(
        rotated(table, body, 1, 0, x, y, z),
        rotated(table, body, 1, 1, y, z, x),
        rotated(table, body, 1, 2, z, x, y));
  }

  public static Vector3d directionToLocal(RecordTable table, long body, Vector3d v) {
    return rotate(table, body, -1, v);
  }

  public static Vector3d pointToWorld(RecordTable table, long body, Vector3d v) {
    return translate(table, body, 1, directionToWorld(table, body, v));
  }

  public static Vector3d pointToLocal(RecordTable table, long body, Vector3d v) {
    return directionToLocal(table, body, translate(table, body, -1, v));
  }

  /** Replaces a point in the world by the velocity that the body has there. */
  public static Vector3d velocityAt(RecordTable table, long body, Vector3d v) {
    long center = body + RigidBodyData.localCenter$offset();
    pointToLocal(table, body, v)
        .sub(table.getFloat(center), table.getFloat(center + 4), table.getFloat(center + 8));
    long spin = body + RigidBodyData.angularVelocity$offset();
    directionToWorld(table, body, v)
        .cross(-table.getFloat(spin), -table.getFloat(spin + 4), -table.getFloat(spin + 8));
    return Vectors.addFloats(table, body + RigidBodyData.linearVelocity$offset(), v);
  }

  private static Vector3d translate(RecordTable table, long body, int sign, Vector3d v) {
    long at = body + RigidBodyData.position$offset();
    return v.add(
        sign * table.getDouble(at),
        sign * table.getDouble(at + 8),
        sign * table.getDouble(at + 16));
  }

  private static Vector3d rotate(RecordTable table, long body, int sign, Vector3d v) {
    return v.set(
        rotated(table, body, sign, 0, v.x, v.y, v.z),
        rotated(table, body, sign, 1, v.y, v.z, v.x),
        rotated(table, body, sign, 2, v.z, v.x, v.y));
  }

  /** One component of a rotated vector, whose own components are given starting with that axis. */
  private static double rotated(
      RecordTable table, long body, int sign, int axis, double a, double b, double c) {
    long at = body + RigidBodyData.orientation$offset();
    double i = table.getFloat(at + 4L * axis);
    double j = table.getFloat(at + 4L * ((axis + 1) % 3));
    double k = table.getFloat(at + 4L * ((axis + 2) % 3));
    double w = sign * table.getFloat(at + 12);
    double twice = 2 / (i * i + j * j + k * k + w * w);
    return a + twice * ((i * j - k * w) * b + (i * k + j * w) * c - (j * j + k * k) * a);
  }
}
