package dev.jounce.engine.query;

import dev.jounce.engine.collider.Fixture;
import dev.jounce.collision.math.Pose;
import dev.jounce.shape.Shape;
import org.joml.Vector3dc;
import dev.jounce.engine.list.Slots;
import dev.jounce.engine.list.Room;
import org.joml.Quaternionfc;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
/**
 * What a query needs of each collider, by id. A large world misses the cache once for each array,
 * so there are few.
 */
final class Stances {
  // The bits of a position, of a quaternion, and of a category, which is apart for sensors.
  private static final int POSITION = 0;
  private static final int ROTATION = 3;
  private static final int CATEGORY = 5;
  private static final int SENSOR_CATEGORY = 6;
  private static final int ROW = 7;

  private final Slots<Shape> shapes = new Slots<>();
  private long[] rows = {};

  void set(int id, Fixture fixture, Vector3dc position, Quaternionfc rotation) {
    int at = ROW * id;
    if (at + ROW > rows.length) {
      rows = Room.ensure(rows, at + ROW);
    }
    if (!shapes.holds(id, fixture.shape)) {
      shapes.set(id, fixture.shape);
    }
    // A generator's shape is only the region where it works.
    long category = fixture.spec.generator() == null ? fixture.spec.filter().category() : 0;
    long[] row = rows;
    row[at + SENSOR_CATEGORY] = category;
    row[at + CATEGORY] = fixture.spec.sensor() ? 0 : category;
    row[at + POSITION] = Double.doubleToRawLongBits(position.x());
    row[at + POSITION + 1] = Double.doubleToRawLongBits(position.y());
    row[at + POSITION + 2] = Double.doubleToRawLongBits(position.z());
    row[at + ROTATION] = pack(rotation.x(), rotation.y());
    row[at + ROTATION + 1] = pack(rotation.z(), rotation.w());
  }

  /** Lets go of a collider's shape. */
  void forget(int id) {
    shapes.set(id, null);
  }

  Shape shape(int id) {
    return shapes.get(id);
  }

  /** Returns a collider's category, or 0 for a sensor unless those count. */
  long category(int id, boolean sensors) {
    return rows[ROW * id + (sensors ? SENSOR_CATEGORY : CATEGORY)];
  }

  double position(int id, int axis) {
    return Double.longBitsToDouble(rows[ROW * id + POSITION + axis]);
  }

  /** Writes a collider's rotation, without a position. */
  void rotation(int id, Pose out) {
    long xy = rows[ROW * id + ROTATION];
    long zw = rows[ROW * id + ROTATION + 1];
    out.set(0, 0, 0, low(xy), low(xy >> 32), low(zw), low(zw >> 32));
  }

  private static long pack(float low, float high) {
    return Integer.toUnsignedLong(floatToRawIntBits(low)) | ((long) floatToRawIntBits(high) << 32);
  }

  private static float low(long pair) {
    return intBitsToFloat((int) pair);
  }
}
