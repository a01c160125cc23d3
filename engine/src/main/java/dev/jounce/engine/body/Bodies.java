package dev.jounce.engine.body;

import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.shape.MassProperties;
import dev.jounce.shape.Shape;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The bodies' records and shapes, by id. */
public final class Bodies {
  private final RecordTable table;
  private @Nullable Shape[] shapes = new Shape[0];
  private byte[] motions = new byte[0];

  public Bodies(RecordTable table) {
    this.table = table;
  }

  public RecordTable table() {
    return table;
  }

  /** Adds a body without mass; {@code motion} is one of the header's constants. */
  public int add(Shape shape, int motion, boolean active) {
    int id = table.add(active);
    if (id == shapes.length) {
      shapes = Arrays.copyOf(shapes, Math.max(16, 2 * id));
      motions = Arrays.copyOf(motions, shapes.length);
    }
    shapes[id] = shape;
    motions[id] = (byte) motion;
    table.setInt(table.start(id) + RigidBodyData.motion$offset(), motion);
    set(id, RigidBodyData.radius$offset(), shape.reach() + shape.roundness());
    return id;
  }

  /** Gives a dynamic body its mass, spread evenly through its shape. */
  public void setMass(int id, double mass) {
    MassProperties unit = shape(id).massProperties();
    Matrix3d inverse =
        new Matrix3d(
                unit.xx(), unit.xy(), unit.xz(), unit.xy(), unit.yy(), unit.yz(), unit.xz(),
                unit.yz(), unit.zz())
            .invert()
            .scale(unit.volume() / mass);
    Vector3d center = new Vector3d(unit.centerX(), unit.centerY(), unit.centerZ());
    long start = table.start(id);
    long inertia = start + RigidBodyData.inverseInertia$offset();
    Vectors.write(table, start + RigidBodyData.localCenter$offset(), center.x, center.y, center.z);
    Vectors.write(table, inertia, inverse.m00, inverse.m11, inverse.m22);
    Vectors.write(table, inertia + 3 * Float.BYTES, inverse.m01, inverse.m02, inverse.m12);
    set(id, RigidBodyData.inverseMass$offset(), (float) (1 / mass));
    Shape shape = shape(id);
    set(
        id,
        RigidBodyData.radius$offset(),
        shape.reach() + shape.roundness() + (float) center.length());
  }

  public void remove(int id) {
    table.remove(id);
    shapes[id] = null;
  }

  public Shape shape(int id) {
    return Objects.requireNonNull(shapes[id]);
  }

  public boolean isDynamic(int id) {
    return motions[id] == Header.JOUNCE_DYNAMIC();
  }

  public boolean isStatic(int id) {
    return motions[id] == Header.JOUNCE_STATIC();
  }

  /** Whether the body has any velocity at all. */
  public boolean isMoving(int id) {
    for (long i = 0; i < 3 * Float.BYTES; i += Float.BYTES) {
      if (get(id, RigidBodyData.linearVelocity$offset() + i) != 0
          || get(id, RigidBodyData.angularVelocity$offset() + i) != 0) {
        return true;
      }
    }
    return false;
  }

  /** The float at a byte offset in a body's record. */
  public float get(int id, long field) {
    return table.getFloat(table.start(id) + field);
  }

  public void set(int id, long field, float value) {
    table.setFloat(table.start(id) + field, value);
  }
}
