package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.clampMagnitude;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.scale;
import static java.lang.Math.abs;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;

/** Collides spheres and capsules with each other. A sphere is a segment without length. */
final class RoundPair {
  private final Contacts contacts;
  private final Patch patch;
  private final SegmentSpan span;
  private final Vec3 direction = new Vec3();
  private final Vec3 onB = new Vec3();
  private final Vec3 normal = new Vec3();

  RoundPair(Contacts contacts, Patch patch) {
    this.contacts = contacts;
    this.patch = patch;
    span = new SegmentSpan(contacts, patch);
  }

  void collide(Shape a, Shape b, Pose bInA) {
    float halfA = a.reach();
    float halfB = b.reach();
    Vec3 center = bInA.position;
    direction.set(bInA.m01, bInA.m11, bInA.m21);
    float sineSquared = direction.x * direction.x + direction.z * direction.z;
    float alongB = 0;
    if (halfB > 0) {
      // From the nearest points of the two lines, clamping to each segment in turn is exact.
      float free = -(center.x * direction.x + center.z * direction.z) / (sineSquared + 1e-20f);
      float y = clampMagnitude(center.y + direction.y * clampMagnitude(free, halfB), halfA);
      alongB = clampMagnitude(y * direction.y - center.dot(direction), halfB);
    }
    addScaled(center, direction, alongB, onB);
    float alongA = clampMagnitude(onB.y, halfA);
    normal.set(onB.x, onB.y - alongA, onB.z);
    float distance = normal.length();
    if (distance > 1e-5f * (contacts.size + halfA + halfB)) {
      scale(normal, 1 / distance, normal);
    } else {
      distance = chooseNormalAcrossBoth(sineSquared);
    }
    if (distance >= contacts.limit) {
      contacts.apart(normal, distance);
    } else if (halfA * halfB > 0 && sineSquared < 0.25f && abs(normal.y) < 0.5f) {
      collideSideBySide(halfA, halfB, bInA, distance);
      patch.emit(normal, b, bInA);
    } else {
      Manifold manifold = contacts.open(normal);
      manifold.count = 1;
      manifold.anchorA[0].set(0, alongA, 0);
      manifold.anchorB[0].set(0, alongB, 0);
      manifold.separation[0] = distance - contacts.roundness;
    }
  }

  /** For segments that meet. Returns the distance along the new normal. */
  private float chooseNormalAcrossBoth(float sineSquared) {
    if (sineSquared > 1e-10f) {
      normal.set(direction.z, 0, -direction.x);
      normal.normalize();
    } else {
      normal.set(1, 0, 0);
    }
    return normal.dot(onB);
  }

  /** Treats A's segment as a narrow strip that faces B. */
  private void collideSideBySide(float halfA, float halfB, Pose bInA, float distance) {
    float level = normal.x * normal.x + normal.z * normal.z;
    float slope = (normal.x * direction.x + normal.z * direction.z) / level;
    patch.clear();
    span.begin(bInA, halfB, onB);
    span.keepWithin(onB.y - normal.y * distance, direction.y - normal.y * slope, halfA);
    span.keepWithin(0, normal.z * direction.x - normal.x * direction.z, contacts.spacing() / 2);
    span.addAroundNearest(distance, slope);
  }
}
