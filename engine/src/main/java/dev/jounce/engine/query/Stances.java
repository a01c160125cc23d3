package dev.jounce.engine.query;

import dev.jounce.collision.math.Pose;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.collider.Form;
import dev.jounce.engine.list.Room;
import dev.jounce.engine.list.Slots;
import dev.jounce.shape.Shape;
import org.joml.Vector3d;

/**
 * What a query needs of each collider, by id. A large world misses the cache once for each array,
 * so there are few.
 */
final class Stances {
  // A row has the bits of a position, a category and a rotation matrix, and traits.
  private static final int POSITION = 0;
  private static final int CATEGORY = 6;
  private static final int ROTATION = 8;
  private static final int TRAITS = 17;
  private static final int ROW = 18;

  private static final int SENSOR = 1;
  private static final int OFFSET = 2;

  private final Slots<Shape> shapes = new Slots<>();
  private int[] rows = {};

  void set(int id, Fixture fixture, Vector3d position, Pose rotation) {
    int at = ROW * id;
    if (at + ROW > rows.length) {
      rows = Room.ensure(rows, at + ROW);
    }
    if (!shapes.holds(id, fixture.shape)) {
      shapes.set(id, fixture.shape);
    }
    rows[at + TRAITS] =
        (fixture.has(Form.SENSOR) ? SENSOR : 0) | (fixture.offset != null ? OFFSET : 0);
    setPosition(at, position.x, position.y, position.z);
    // A generator's shape is only the region where it works.
    setLong(at + CATEGORY, fixture.spec.generator() == null ? fixture.spec.filter().category() : 0);
    rotation.storeRotation(rows, at + ROTATION);
  }

  /** Puts a collider at its body's position, and returns false if it is not known to be there. */
  boolean shift(int id, double x, double y, double z) {
    boolean centred = contains(id) && (rows[ROW * id + TRAITS] & OFFSET) == 0;
    if (centred) {
      setPosition(ROW * id, x, y, z);
    }
    return centred;
  }

  boolean contains(int id) {
    return shapes.find(id) != null;
  }

  /** Lets go of a collider's shape. */
  void forget(int id) {
    shapes.set(id, null);
  }

  Shape shape(int id) {
    return shapes.get(id);
  }

  boolean isSensor(int id) {
    return (rows[ROW * id + TRAITS] & SENSOR) != 0;
  }

  long category(int id) {
    return getLong(ROW * id + CATEGORY);
  }

  double position(int id, int axis) {
    return Double.longBitsToDouble(getLong(ROW * id + POSITION + 2 * axis));
  }

  void rotation(int id, Pose out) {
    out.loadRotation(rows, ROW * id + ROTATION);
  }

  private void setPosition(int at, double x, double y, double z) {
    setLong(at + POSITION + 4, Double.doubleToRawLongBits(z));
    setLong(at + POSITION + 2, Double.doubleToRawLongBits(y));
    setLong(at + POSITION, Double.doubleToRawLongBits(x));
  }

  private void setLong(int at, long value) {
    rows[at] = (int) value;
    rows[at + 1] = (int) (value >> 32);
  }

  private long getLong(int at) {
    return ((long) rows[at + 1] << 32) | Integer.toUnsignedLong(rows[at]);
  }
}
