package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Vec3.scale;
import static dev.jounce.collision.math.Vec3.subtract;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;

/**
 * Collides two convex shapes of which at least one is curved. A is not a sphere or a capsule.
 *
 * <p>A search over a curved surface only approaches the normal, and the least error would set a
 * cylinder rolling. So a face's own normal takes over wherever it separates the shapes as well.
 */
final class CurvedPair {
  private static final int AXIS_BITS = 21;
  private static final float AXIS_UNIT = 1 << (AXIS_BITS - 2);

  /** The cosine of 2°, within which a face's normal is worth trying. */
  private static final float NEAR_FACE = 0.9994f;

  private final Contacts contacts;
  private final Patch patch;
  private final SeparationSearch search;
  private final FaceClipper clipper;
  private final Vec3 normal = new Vec3();
  private final Vec3 candidate = new Vec3();
  private final Vec3 nearest = new Vec3();
  private final Vec3 point = new Vec3();
  private float distance;

  CurvedPair(Contacts contacts, Patch patch, SeparationSearch search, FaceClipper clipper) {
    this.contacts = contacts;
    this.patch = patch;
    this.search = search;
    this.clipper = clipper;
  }

  void collide(Shape a, Shape b, Pose bInA, long hint) {
    Polytope coreA = contacts.viewA.view(a);
    Polytope coreB = contacts.viewB.view(b);
    if (hint == 0) {
      search.resume(coreA, coreB, bInA, 0);
    } else {
      normal.set(unpack(hint, 0), unpack(hint, 1), unpack(hint, 2));
      search.start(coreA, coreB, bInA, normal, a.reach());
    }
    normal.set(search.axis);
    distance = search.distance();
    contacts.hint = pack(normal.x, 0) | pack(normal.y, 1) | pack(normal.z, 2);
    if (distance < contacts.limit) {
      search.nearestOnB(coreB, bInA, nearest);
      preferFaces(coreA, coreB, bInA);
    }
    if (distance >= contacts.limit) {
      contacts.apart(normal, distance);
      return;
    }
    patch.clear();
    loadFaceA(coreA);
    clipper.clip(normal, b, coreB, bInA, nearest, distance, true);
    patch.emit(normal, b, bInA);
  }

  private void preferFaces(Polytope a, Polytope b, Pose bInA) {
    if (b.innerRadius() > 0) {
      clipper.loadFaceB(b, normal, bInA);
      scale(clipper.faceB.normal, -1, candidate);
      tryCandidate(a, b, bInA);
    }
    loadFaceA(a);
    candidate.set(clipper.faceA.normal);
    tryCandidate(a, b, bInA);
  }

  private void loadFaceA(Polytope a) {
    subtract(nearest, a.center, point);
    clipper.faceA.setFacing(a, normal, point);
    clipper.faceA.widenLine();
  }

  private void tryCandidate(Polytope a, Polytope b, Pose bInA) {
    if (candidate.dot(normal) > NEAR_FACE) {
      float separation = SeparationSearch.along(candidate, a, b, bInA, point);
      if (separation >= search.distance() - search.tolerance()) {
        normal.set(candidate);
        distance = separation;
      }
    }
  }

  private static long pack(float component, int axis) {
    return (long) ((component + 2) * AXIS_UNIT) << (axis * AXIS_BITS);
  }

  private static float unpack(long hint, int axis) {
    return ((hint >>> (axis * AXIS_BITS)) & ((1 << AXIS_BITS) - 1)) / AXIS_UNIT - 2;
  }
}
