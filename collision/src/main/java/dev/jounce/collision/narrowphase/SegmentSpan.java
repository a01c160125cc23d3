package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.clampMagnitude;
import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.subtract;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;

/**
 * The stretch of a capsule's segment, or a straight side, that lies along the other shape.
 * Positions on it are offsets from the segment's nearest point.
 */
final class SegmentSpan {
  final Vec3 direction = new Vec3();

  private final Contacts contacts;
  private final Patch patch;
  private final Vec3 nearest = new Vec3();
  private final Vec3 point = new Vec3();
  private final Vec3 center = new Vec3();
  private float halfHeight;
  private float low;
  private float high;

  SegmentSpan(Contacts contacts, Patch patch) {
    this.contacts = contacts;
    this.patch = patch;
  }

  void begin(Pose bInA, float halfHeight, Vec3 nearest) {
    direction.set(bInA.m01, bInA.m11, bInA.m21);
    begin(bInA.position, halfHeight, nearest);
  }

  /** Begins with the segment between two points, and writes its point nearest to another. */
  void begin(Vec3 from, Vec3 to, Vec3 near, Vec3 nearest) {
    subtract(to, from, direction);
    float half = direction.normalize() / 2;
    addScaled(from, direction, half, center);
    subtract(near, center, point);
    addScaled(center, direction, clampMagnitude(point.dot(direction), half), nearest);
    begin(center, half, nearest);
  }

  private void begin(Vec3 center, float halfHeight, Vec3 nearest) {
    this.halfHeight = halfHeight;
    this.nearest.set(nearest);
    subtract(center, nearest, point);
    float middle = point.dot(direction);
    low = middle - halfHeight;
    high = middle + halfHeight;
  }

  /** Moves the segment sideways, so that its nearest point is another. */
  void moveTo(Vec3 other) {
    nearest.set(other);
  }

  /** Keeps the offsets where {@code value + rate * offset <= 0}. */
  void keepNegative(float value, float rate) {
    float root = -value / awayFromZero(rate);
    if (signBit(rate) == 0) {
      high = Math.min(high, root);
    } else {
      low = Math.max(low, root);
    }
  }

  /** Keeps the offsets where {@code |value + rate * offset| <= limit}. */
  void keepWithin(float value, float rate, float limit) {
    float inverse = 1 / awayFromZero(rate);
    float forward = Math.copySign(limit, rate);
    low = Math.max(low, (-forward - value) * inverse);
    high = Math.min(high, (forward - value) * inverse);
  }

  /**
   * Adds the nearest point and each end that is a contact well away from it. Two such ends stand in
   * for the point between them.
   */
  void addAroundNearest(float distance, float slope) {
    float apart = Math.min(3 * contacts.spacing(), halfHeight);
    int before = patch.count;
    if (low < -apart) {
      addAt(low, distance + positivePart(slope * low));
    }
    if (high > apart) {
      addAt(high, distance + positivePart(slope * high));
    }
    if (patch.count - before < 2) {
      patch.add(nearest, distance);
    }
  }

  /** Adds both ends, if any of the span is left. No distance comes out less than {@code least}. */
  void addEnds(float distance, float slope, float least) {
    if (low <= high) {
      addAt(low, Math.max(least, distance + slope * low));
      addAt(high, Math.max(least, distance + slope * high));
    }
  }

  private void addAt(float offset, float distance) {
    addScaled(nearest, direction, offset, point);
    patch.add(point, distance);
  }

  private static float awayFromZero(float value) {
    return value + Math.copySign(1e-18f, value);
  }
}
