package dev.jounce.engine.body;

import dev.jounce.layout.table.RecordTable;
import org.joml.Matrix3dc;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Moves JOML values to and from a place in a table's blob. */
public final class Vectors {
  private Vectors() {}

  public static Vector3f read(RecordTable table, long at, Vector3f dest) {
    return dest.set(table.getFloat(at), table.getFloat(at + 4), table.getFloat(at + 8));
  }

  public static Vector3d read(RecordTable table, long at, Vector3d dest) {
    return dest.set(table.getDouble(at), table.getDouble(at + 8), table.getDouble(at + 16));
  }

  public static Quaternionf read(RecordTable table, long at, Quaternionf dest) {
    return dest.set(
        table.getFloat(at),
        table.getFloat(at + 4),
        table.getFloat(at + 8),
        table.getFloat(at + 12));
  }

  /** Writes three floats. */
  public static void write(RecordTable table, long at, double x, double y, double z) {
    table.setFloat(at, (float) x);
    table.setFloat(at + 4, (float) y);
    table.setFloat(at + 8, (float) z);
  }

  public static void write(RecordTable table, long at, Vector3f v) {
    table.setFloat(at + 8, v.z);
    table.setFloat(at + 4, v.y);
    table.setFloat(at, v.x);
  }

  public static void write(RecordTable table, long at, Quaternionfc rotation) {
    table.setFloat(at + 12, rotation.w());
    table.setFloat(at + 8, rotation.z());
    table.setFloat(at + 4, rotation.y());
    table.setFloat(at, rotation.x());
  }

  public static void writeDoubles(RecordTable table, long at, double x, double y, double z) {
    table.setDouble(at, x);
    table.setDouble(at + 8, y);
    table.setDouble(at + 16, z);
  }

  /** Reads three floats into a vector of doubles. */
  public static Vector3d readFloats(RecordTable table, long at, Vector3d dest) {
    return addFloats(table, at, dest.zero());
  }

  public static Vector3d addFloats(RecordTable table, long at, Vector3d sum) {
    return sum.add(table.getFloat(at), table.getFloat(at + 4), table.getFloat(at + 8));
  }

  /** Writes xx, yy, zz, xy, xz, yz. */
  public static void writeSymmetric(RecordTable table, long at, Matrix3dc m) {
    write(table, at, m.m00(), m.m11(), m.m22());
    write(table, at + 12, m.m01(), m.m02(), m.m12());
  }

  /** Reads xx, yy, zz, xy, xz, yz. */
  public static Matrix3f readSymmetric(RecordTable table, long at, Matrix3f dest) {
    float xy = table.getFloat(at + 12);
    float xz = table.getFloat(at + 16);
    float yz = table.getFloat(at + 20);
    return dest.set(
        table.getFloat(at), xy, xz, xy, table.getFloat(at + 4), yz, xz, yz, table.getFloat(at + 8));
  }
}
