package dev.jounce;

import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.RigidBodyData;
import java.lang.foreign.ValueLayout;
import java.nio.FloatBuffer;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A run of {@code RigidBodyData} records. */
public final class BodySpan extends RecordSpan {
  /** The floats of one pose: x, y, z, then a quaternion's x, y, z, w. */
  public static final int POSE_FLOATS = 7;

  BodySpan(World world, Part part) {
    super(world, world.read().records.bodies(), part);
  }

  /** Returns the body that a record belongs to. */
  public RigidBody body(int index) {
    return world.bodies.get(id(index));
  }

  /** Returns the game's number for a body. */
  public long userId(int index) {
    return table.blob().get(ValueLayout.JAVA_LONG, at(index, RigidBodyData.userId$offset()));
  }

  /** Returns what moves a body. */
  public MotionType motionType(int index) {
    return MotionType.of(table.getInt(at(index, RigidBodyData.motion$offset())));
  }

  /** Gets the position of a body's origin, in metres. */
  public Vector3d position(int index, Vector3d dest) {
    return Vectors.read(table, at(index, RigidBodyData.position$offset()), Require.dest(dest));
  }

  /** Gets a body's orientation. */
  public Quaternionf orientation(int index, Quaternionf dest) {
    return Vectors.read(table, at(index, RigidBodyData.orientation$offset()), Require.dest(dest));
  }

  /** Gets the velocity of a body's centre of mass, in m/s. */
  public Vector3f linearVelocity(int index, Vector3f dest) {
    Require.dest(dest);
    return Vectors.read(table, at(index, RigidBodyData.linearVelocity$offset()), dest);
  }

  /** Gets a body's spin, in rad/s. */
  public Vector3f angularVelocity(int index, Vector3f dest) {
    Require.dest(dest);
    return Vectors.read(table, at(index, RigidBodyData.angularVelocity$offset()), dest);
  }

  /** Returns one over a body's mass, in 1/kg; zero unless it is dynamic. */
  public float inverseMass(int index) {
    return table.getFloat(at(index, RigidBodyData.inverseMass$offset()));
  }

  /**
   * Appends every body's pose to a buffer, {@link #POSE_FLOATS} floats each. Positions are taken
   * from {@code origin}, such as the camera's, so that they keep their precision in a large world.
   *
   * @throws IllegalArgumentException if the buffer has too little room; nothing is written
   */
  public void copyPoses(Vector3dc origin, FloatBuffer dest) {
    int count = size();
    if (Require.dest(dest).remaining() < count * POSE_FLOATS) {
      throw new IllegalArgumentException(
          "dest has room for "
              + dest.remaining()
              + " floats, but the poses take "
              + count * POSE_FLOATS);
    }
    int out = dest.position();
    double x = Require.present("origin", origin).x();
    double y = origin.y();
    double z = origin.z();
    long start = count == 0 ? 0 : at(0, 0);
    for (int i = 0; i < count; i++, out += POSE_FLOATS, start += RigidBodyData.sizeof()) {
      long position = start + RigidBodyData.position$offset();
      long orientation = start + RigidBodyData.orientation$offset();
      dest.put(out, (float) (table.getDouble(position) - x))
          .put(out + 1, (float) (table.getDouble(position + Double.BYTES) - y))
          .put(out + 2, (float) (table.getDouble(position + 2 * Double.BYTES) - z))
          .put(out + 3, table.getFloat(orientation))
          .put(out + 4, table.getFloat(orientation + Float.BYTES))
          .put(out + 5, table.getFloat(orientation + 2 * Float.BYTES))
          .put(out + 6, table.getFloat(orientation + 3 * Float.BYTES));
    }
    dest.position(out);
  }
}
