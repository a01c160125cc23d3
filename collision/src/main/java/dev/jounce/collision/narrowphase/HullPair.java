package dev.jounce.collision.narrowphase;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;

/** Collides a polyhedron with any convex shape: a search for the normal, then a clip of faces. */
final class HullPair {
  private final Contacts contacts;
  private final Patch patch;
  private final SeparationSearch search;
  private final FaceClipper clipper;
  private final Vec3 nearest = new Vec3();

  HullPair(Contacts contacts, Patch patch, SeparationSearch search, FaceClipper clipper) {
    this.contacts = contacts;
    this.patch = patch;
    this.search = search;
    this.clipper = clipper;
  }

  void collide(Shape a, Shape b, Pose bInA, long hint) {
    search.resume(Polytope.of(a), Polytope.of(b), bInA, hint);
    contacts.hint = search.hint();
    answer(a, b, bInA);
  }

  /** Starts from a unit axis that is likely to be near the normal. */
  void collideFrom(Vec3 axis, Shape a, Shape b, Pose bInA) {
    search.start(Polytope.of(a), Polytope.of(b), bInA, axis, a.reach());
    answer(a, b, bInA);
  }

  private void answer(Shape a, Shape b, Pose bInA) {
    Vec3 normal = search.axis;
    float distance = search.distance();
    if (distance >= contacts.limit) {
      contacts.apart(normal, distance);
      return;
    }
    Polytope coreA = Polytope.of(a);
    search.nearestOnB(Polytope.of(b), bInA, nearest);
    patch.clear();
    if (b.reach() == 0) {
      patch.add(nearest, distance);
    } else {
      clipper.faceA.setFace(coreA, coreA.supportFace(search.supportA(), normal));
      if (b.roundness() > 0) {
        clipper.clipSegment(normal, b.reach(), bInA, nearest, distance, true);
      } else {
        clipper.loadFaceB(Polytope.of(b), search.supportB(), normal, bInA);
        clipper.clipFaces(normal);
        patch.ensureDepth(0, nearest, distance);
      }
    }
    patch.emit(normal, b, bInA);
  }
}
