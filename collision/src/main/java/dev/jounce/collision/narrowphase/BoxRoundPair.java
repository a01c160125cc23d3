package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.clampMagnitude;
import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.scale;
import static java.lang.Math.abs;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;
import dev.jounce.shape.Shape;

/** Collides a box with a sphere or a capsule, in closed form while the core is outside the box. */
final class BoxRoundPair {
  private final Contacts contacts;
  private final Patch patch;
  private final HullPair hullPair;
  private final SegmentSpan span;
  private final Vec3 half = new Vec3();
  private final Vec3 center = new Vec3();
  private final Vec3 direction = new Vec3();
  private final Vec3 onB = new Vec3();
  private final Vec3 normal = new Vec3();

  BoxRoundPair(Contacts contacts, Patch patch, HullPair hullPair) {
    this.contacts = contacts;
    this.patch = patch;
    this.hullPair = hullPair;
    span = new SegmentSpan(contacts, patch);
  }

  void collide(Box box, Shape b, Pose bInA) {
    float halfHeight = b.reach();
    half.set(box.halfX(), box.halfY(), box.halfZ());
    center.set(bInA.position);
    direction.set(bInA.m01, bInA.m11, bInA.m21);
    addScaled(center, direction, halfHeight == 0 ? 0 : nearestAlongSegment(halfHeight), onB);
    normal.set(beyond(onB.x, half.x), beyond(onB.y, half.y), beyond(onB.z, half.z));
    float distance = normal.length();
    // Any nearer, and rounding would turn the normal.
    if (distance < 0.02f * b.roundness() + 1e-3f * halfHeight) {
      hullPair.collide(box, b, bInA, 0);
      return;
    }
    scale(normal, 1 / distance, normal);
    if (distance >= contacts.limit) {
      contacts.apart(normal, distance);
    } else if (halfHeight == 0) {
      contacts.add(contacts.open(normal), onB, distance, b, bInA);
    } else {
      clipToFace(halfHeight, bInA, distance);
      patch.emit(normal, b, bInA);
    }
  }

  /**
   * The squared distance to the box is convex along the segment, and its derivative is linear
   * between the places where the segment crosses a face's plane. This brackets the root between two
   * such places and interpolates.
   */
  private float nearestAlongSegment(float halfHeight) {
    float low = -halfHeight;
    float high = halfHeight;
    float atLow = derivative(low);
    float atHigh = derivative(high);
    if (atLow * atHigh >= 0) {
      return atLow < 0 ? high : low;
    }
    // Crossings beyond the segment fall on its ends, and change nothing.
    int lowRank = rank(low);
    int highRank = rank(high);
    for (int axis = 0; axis < 3; axis++) {
      float c = axis == 0 ? center.x : axis == 1 ? center.y : center.z;
      float d = axis == 0 ? direction.x : axis == 1 ? direction.y : direction.z;
      float h = axis == 0 ? half.x : axis == 1 ? half.y : half.z;
      float inverse = 1 / (d + Math.copySign(1e-18f, d));
      for (int side = -1; side <= 1; side += 2) {
        float crossing = clampMagnitude((side * h - c) * inverse, halfHeight);
        int falling = -signBit(derivative(crossing));
        int place = rank(crossing);
        lowRank = Math.max(lowRank, (place & falling) | (lowRank & ~falling));
        highRank = Math.min(highRank, (place & ~falling) | (highRank & falling));
      }
    }
    low = ofRank(lowRank);
    high = ofRank(highRank);
    atLow = abs(derivative(low));
    atHigh = abs(derivative(high));
    return low + (high - low) * atLow / (atLow + atHigh + 1e-30f);
  }

  private float derivative(float t) {
    return direction.x * beyond(center.x + t * direction.x, half.x)
        + direction.y * beyond(center.y + t * direction.y, half.y)
        + direction.z * beyond(center.z + t * direction.z, half.z);
  }

  private static float beyond(float coordinate, float half) {
    return coordinate - clampMagnitude(coordinate, half);
  }

  private void clipToFace(float halfHeight, Pose bInA, float distance) {
    float x = abs(normal.x);
    float y = abs(normal.y);
    float z = abs(normal.z);
    float slope =
        x > y && x > z
            ? direction.x / normal.x
            : y > z ? direction.y / normal.y : direction.z / normal.z;
    float slack = x + y + z > 1.0001f ? contacts.spacing() / 2 : 1e-4f * contacts.size;
    patch.clear();
    span.begin(bInA, halfHeight, onB);
    span.keepWithin(clampMagnitude(onB.x, half.x), direction.x - normal.x * slope, half.x + slack);
    span.keepWithin(clampMagnitude(onB.y, half.y), direction.y - normal.y * slope, half.y + slack);
    span.keepWithin(clampMagnitude(onB.z, half.z), direction.z - normal.z * slope, half.z + slack);
    span.addAroundNearest(distance, slope);
  }
}
