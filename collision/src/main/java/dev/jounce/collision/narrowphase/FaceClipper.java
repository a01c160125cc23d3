package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.cross;
import static dev.jounce.collision.math.Vec3.scale;
import static dev.jounce.collision.math.Vec3.subtract;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;

/** Finds where a face of A and a face or the segment of B overlap, seen along the normal. */
final class FaceClipper {
  /** Distances to a face that is steeper than this cosine are too sensitive to use. */
  private static final float MIN_ALIGNMENT = 0.15f;

  final Polygon faceA = new Polygon();
  final Polygon faceB = new Polygon();

  private final Contacts contacts;
  private final Patch patch;
  private final SegmentSpan span;
  private final Vec3 from = new Vec3();
  private final Vec3 to = new Vec3();
  private final Vec3 outward = new Vec3();
  private final Vec3 view = new Vec3();
  private final Vec3 point = new Vec3();
  private final Vec3 exact = new Vec3();

  FaceClipper(Contacts contacts, Patch patch) {
    this.contacts = contacts;
    this.patch = patch;
    span = new SegmentSpan(contacts, patch);
  }

  /** Loads B's face that looks towards A from its support vertex. */
  void loadFaceB(Polytope b, int support, Vec3 normal, Pose bInA) {
    bInA.inverseRotate(-normal.x, -normal.y, -normal.z, view);
    faceB.setFace(b, b.supportFace(support, view));
    faceB.transform(bInA);
  }

  /** Loads B's face that looks towards A. */
  void loadFaceB(Polytope b, Vec3 normal, Pose bInA) {
    bInA.inverseRotate(-normal.x, -normal.y, -normal.z, view);
    Vec3 origin = bInA.position;
    bInA.inverseRotate(-origin.x, -origin.y, -origin.z, point);
    faceB.setFacing(b, view, point);
    faceB.transform(bInA);
  }

  /**
   * Adds the overlap of A's face, which is used up, with any convex shape.
   *
   * @param nearest B's point nearest to A, at {@code distance}
   * @param witnessed whether that point is itself a contact along {@code normal}
   */
  void clip(
      Vec3 normal,
      Shape b,
      Polytope core,
      Pose bInA,
      Vec3 nearest,
      float distance,
      boolean witnessed) {
    if (b.roundness() > 0) {
      clipSegment(normal, b.reach(), bInA, nearest, distance, witnessed);
      return;
    }
    loadFaceB(core, normal, bInA);
    int first = patch.count;
    if (faceB.count == 2) {
      faceB.corner(0, from);
      faceB.corner(1, to);
      span.begin(from, to, nearest, exact);
      if (witnessed) {
        preferExact(nearest);
        span.moveTo(exact);
      }
      clipSpan(normal, exact, distance, witnessed);
    } else if (faceB.count == 1 && witnessed) {
      faceB.corner(0, exact);
      preferExact(nearest);
      patch.add(exact, distance);
    } else {
      clipFaces(normal);
      if (witnessed) {
        patch.limitDepth(first, distance);
        patch.ensureDepth(first, nearest, distance);
      }
    }
  }

  /**
   * The point of a curve that faces the normal exactly puts no torque on a body that rolls. But on
   * a wide curve it may be far from a small body, and then the search's own point is the truer one.
   */
  private void preferExact(Vec3 nearest) {
    subtract(exact, nearest, point);
    if (point.length() > contacts.spacing() / 2) {
      exact.set(nearest);
    }
  }

  /** Adds the corners of the two faces' overlap to the patch. Both faces are used up. */
  void clipFaces(Vec3 normal) {
    float alignmentA = faceA.normal.dot(normal);
    float alignmentB = -faceB.normal.dot(normal);
    boolean ontoA = alignmentA >= alignmentB - 1e-4f;
    Polygon reference = ontoA ? faceA : faceB;
    Polygon incident = ontoA ? faceB : faceA;
    float alignment = ontoA ? alignmentA : alignmentB;
    if (alignment < MIN_ALIGNMENT || reference.count < 3) {
      return;
    }
    scale(normal, ontoA ? 1 : -1, view);
    reference.corner(reference.count - 1, to);
    for (int i = 0; i < reference.count && incident.count > 0; i++) {
      nextSide(reference, i, view);
      incident.cut(outward, outward.dot(from));
    }
    float stretch = 1 / alignment;
    float shift = ontoA ? 0 : 1;
    for (int i = 0; i < incident.count; i++) {
      incident.corner(i, point);
      subtract(point, to, from);
      float distance = reference.normal.dot(from) * stretch;
      addScaled(point, normal, shift * distance, point);
      patch.add(point, distance);
    }
  }

  /**
   * Adds the ends of the part of B's segment that lies over A's face.
   *
   * @param nearest the segment's point nearest to A, at {@code distance}
   * @param witnessed whether that point is itself a contact along {@code normal}
   */
  void clipSegment(
      Vec3 normal, float halfHeight, Pose bInA, Vec3 nearest, float distance, boolean witnessed) {
    if (halfHeight > 0) {
      span.begin(bInA, halfHeight, nearest);
      clipSpan(normal, nearest, distance, witnessed);
    } else if (witnessed) {
      patch.add(nearest, distance);
    }
  }

  private void clipSpan(Vec3 normal, Vec3 nearest, float distance, boolean witnessed) {
    float alignment = faceA.normal.dot(normal);
    if (alignment < MIN_ALIGNMENT || faceA.count < 3) {
      if (witnessed) {
        patch.add(nearest, distance);
      }
      return;
    }
    // Over an edge, the segment is seen exactly on the face's outline.
    float slack = alignment < 0.9999f || faceA.line ? contacts.spacing() / 2 : 0;
    addScaled(span.direction, normal, -normal.dot(span.direction), view);
    float first = Float.POSITIVE_INFINITY;
    float last = Float.NEGATIVE_INFINITY;
    faceA.corner(faceA.count - 1, to);
    for (int i = 0; i < faceA.count; i++) {
      nextSide(faceA, i, normal);
      subtract(nearest, from, point);
      span.keepNegative(outward.dot(point) - slack * outward.length(), outward.dot(span.direction));
      first = Math.min(first, -point.dot(view));
      last = Math.max(last, -point.dot(view));
    }
    // The slack would draw a sharp corner out into a long spike.
    span.keepNegative(first, -view.lengthSquared());
    span.keepNegative(-last, view.lengthSquared());
    float slope = faceA.normal.dot(span.direction) / alignment;
    if (witnessed) {
      span.addAroundNearest(distance, slope);
    } else {
      span.addEnds(faceA.normal.dot(point) / alignment, slope, distance);
    }
  }

  private void nextSide(Polygon face, int corner, Vec3 along) {
    from.set(to);
    face.corner(corner, to);
    subtract(to, from, outward);
    cross(outward, along, outward);
  }
}
