package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.scale;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;

/**
 * Collides a triangle mesh with a convex shape, working about the shape's origin.
 *
 * <p>The shape's vertices over a triangle touch it along the triangle's normal. Any other normal
 * comes from an edge or a corner, and counts only if that feature is a crest or a peak of the whole
 * mesh along it. So flat and concave inner edges never push sideways.
 */
final class MeshPair {
  // A hint has one of these in its lowest byte, and the normal of a touch in the next three.
  private static final long TOUCHING = 1;
  private static final long FAR = 2;

  /** How many times farther it is worth looking from a shape that had no triangle in range. */
  private static final float FAR_LOOK = 3;

  /** The cosine of 0.1°, below which a normal is the face's own. */
  private static final float ON_FACE = 0.9999985f;

  /** The cosine of 2°, within which a body may be about to lie on the face. */
  private static final float NEAR_FACE = 0.9994f;

  /** The sine of the angle within which a body may be about to lie along an edge. */
  private static final float NEAR_EDGE = 0.2f;

  /** An overlap below this share of a shallow one is what a body at rest has anyway. */
  private static final float NOISE = 0.02f;

  /**
   * A body that dips less than this share of a shallow overlap below a triangle at a seam is taken
   * to rest on the next shape, so the seam does not push it sideways.
   */
  private static final float SEAM_DEPTH = 0.2f;

  private final Contacts contacts;
  private final Patch patch;
  private final SeparationSearch search;
  private final FaceClipper clipper;
  private final NormalClusters clusters;
  private final MeshTriangle triangle = new MeshTriangle();
  private final NearbyTriangles nearby;
  private final Pose rotation = new Pose();

  private final Vec3 point = new Vec3();
  private final Vec3 lowest = new Vec3();
  private final Vec3 nearest = new Vec3();
  private final Vec3 onTriangle = new Vec3();
  private final Vec3 normal = new Vec3();
  private final Vec3 scratch = new Vec3();

  private final LowVertices low;

  /** The deepest overlap of the core with a triangle that gave no contact for it. */
  private float unanswered;

  private int unansweredTriangle;
  private final Vec3 unansweredPoint = new Vec3();
  private final Vec3 unansweredNormal = new Vec3();

  /** Masks of the triangle's edges that any, and that all, of the low vertices are outside. */
  private int passedByAny;

  private int passedByAll;

  MeshPair(Contacts contacts, Patch patch, SeparationSearch search, FaceClipper clipper) {
    this.contacts = contacts;
    this.patch = patch;
    this.search = search;
    this.clipper = clipper;
    low = new LowVertices(contacts);
    nearby = new NearbyTriangles(contacts);
    clusters = new NormalClusters(contacts, patch);
  }

  void collide(Surface mesh, Shape b, Pose bInA, float lookAhead, long hint) {
    // A pair that touched last time will hardly need a gap now.
    float range = (hint & TOUCHING) != 0 ? contacts.margin : Math.max(lookAhead, contacts.margin);
    range *= hint == FAR ? FAR_LOOK : 1;
    nearby.side.set((byte) (hint >> 8), (byte) (hint >> 16), (byte) (hint >> 24));
    scale(nearby.side, 1f / Byte.MAX_VALUE, nearby.side);
    nearby.find(mesh, b, bInA, range);
    int distance = rank(nearby.distanceToRest);
    if (nearby.count > 0) {
      Polytope core = contacts.viewB.view(b);
      rotation.setRotation(bInA);
      clusters.clear();
      unanswered = 0;
      for (int i = 0; i < nearby.count; i++) {
        triangle.loadPlane(mesh, nearby.get(i), bInA.position);
        distance = Math.min(distance, rank(collideTriangle(mesh, b, core, bInA.position)));
      }
      // Deep in a crease, each triangle may leave the body to its neighbours.
      if (unanswered < -NOISE * contacts.shallow() && patch.leastDistance(0) > unanswered / 2) {
        patch.add(unansweredPoint, unanswered);
        clusters.assign(unansweredNormal, mesh, unansweredTriangle);
      }
      clusters.emit(mesh, b, rotation, bInA.position);
    }
    scratch.set(0, 0, 0);
    contacts.apart(scratch, ofRank(distance));
    contacts.hint =
        contacts.count > 0 ? touching(contacts.get(0).normal) : nearby.anyInRange() ? 0 : FAR;
  }

  private static long touching(Vec3 normal) {
    return TOUCHING | toByte(normal.x) << 8 | toByte(normal.y) << 16 | toByte(normal.z) << 24;
  }

  private static long toByte(float component) {
    return (int) (component * Byte.MAX_VALUE) & 0xFF;
  }

  /** Returns a lower bound on the distance from the triangle to the core. */
  private float collideTriangle(Surface mesh, Shape b, Polytope core, Vec3 origin) {
    float height = low.find(core, rotation, triangle.normal, -triangle.offset);
    if (low.count == 0) {
      return height;
    }
    triangle.prepareEdges(mesh, origin);
    boolean sharp = triangle.hasAny(Surface.SHARP_CORNER);
    float floor = -contacts.shallow();
    boolean lowestTouches = addLowVertices(core, floor, sharp);
    clusters.assign(triangle.normal, mesh, triangle.index);
    // A gentle ridge matters only if low vertices lie beyond it.
    int ridges = triangle.convexEdges() & (sharp ? -1 : passedByAny);
    if (height >= floor && ridges == 0) {
      return height;
    }
    if (lowestTouches) {
      if (b.reach() > 0) {
        clip(mesh, triangle.normal, b, lowest, height, false);
      }
      return height;
    }
    float distance = tryTiltedNormal(height, b);
    if (distance < contacts.limit
        && (height < floor || sharp || !leavesToNeighbors(mesh, ridges, core))) {
      distance = searchAndAdd(mesh, b, height, sharp);
    }
    return Math.max(distance, height);
  }

  /** Returns the separation of the core from the triangle. */
  private float searchAndAdd(Surface mesh, Shape b, float height, boolean sharp) {
    Polytope core = contacts.viewB.view(b);
    search.start(triangle.core, core, rotation, normal, triangle.reach);
    if (search.distance() >= contacts.limit) {
      return search.distance();
    }
    findNearest(core);
    float depth = -search.distance();
    if (sharp && depth > NOISE * contacts.shallow() && triangle.isNearRim(onTriangle, 2 * depth)) {
      // At a rim, up and sideways are both local optima.
      search.tryAllAxes(triangle.core, core, rotation);
      findNearest(core);
    }
    float distance = search.distance();
    if (distance < contacts.limit
        && !addNearest(mesh, b, distance, height)
        && distance < unanswered) {
      unanswered = distance;
      unansweredTriangle = triangle.index;
      unansweredPoint.set(nearest);
      unansweredNormal.set(triangle.normal);
    }
    return distance;
  }

  private void findNearest(Polytope core) {
    search.nearestOnB(core, rotation, nearest);
    addScaled(nearest, search.axis, -search.distance(), onTriangle);
  }

  /** Whether the shape is lowest past each ridge also when seen from the triangle beyond it. */
  private boolean leavesToNeighbors(Surface mesh, int ridges, Polytope core) {
    if ((ridges & ~passedByAll) != 0) {
      return false;
    }
    for (int rest = ridges; rest != 0; rest &= rest - 1) {
      int k = Integer.numberOfTrailingZeros(rest);
      triangle.loadNeighborNormal(mesh, k, scratch);
      findLowest(core, scratch, point);
      if (!triangle.isOverNeighbor(k, scratch, point)) {
        return false;
      }
    }
    return true;
  }

  /** Adds the low vertices that are over the triangle, and says whether the lowest is one. */
  private boolean addLowVertices(Polytope core, float floor, boolean sharp) {
    float least = Float.POSITIVE_INFINITY;
    boolean lowestTouches = false;
    passedByAny = 0;
    passedByAll = -1;
    for (int i = 0; i < low.count; i++) {
      low.load(core, i, point);
      rotation.rotate(point, point);
      float height = triangle.normal.dot(point) - triangle.offset;
      int passed = triangle.edgesPassed(point, 0);
      passedByAny |= passed;
      passedByAll &= passed;
      // Close to a rim, a vertex below the plane may belong to a touch from the side.
      boolean touches =
          height >= floor
              && (passed == 0 || triangle.almostCovers(point, height, contacts.margin))
              && !(sharp && height < 0 && triangle.isNearRim(point, -height));
      if (touches) {
        patch.add(point, height);
      }
      if (height < least) {
        least = height;
        lowest.set(point);
        lowestTouches = touches;
      }
    }
    return lowestTouches;
  }

  /**
   * Tilts the face's normal towards the lowest vertex, enough to clear it if it is well aside, and
   * returns the separation along that.
   */
  private float tryTiltedNormal(float height, Shape b) {
    float aside = triangle.farthestOutside(lowest, scratch);
    if (aside < 1e-9f) {
      normal.set(triangle.normal);
      return height;
    }
    boolean round = b.roundness() > 0;
    scale(triangle.normal, round ? positivePart(height) : aside, normal);
    addScaled(
        normal, scratch, round ? aside : 2 * (contacts.limit - height) + 0.1f * aside, normal);
    normal.normalize();
    findLowest(contacts.viewB.view(b), normal, point);
    return normal.dot(point) - triangle.extent(normal);
  }

  /** Writes the core's vertex that is lowest along {@code up}. */
  private void findLowest(Polytope core, Vec3 up, Vec3 out) {
    rotation.inverseRotate(-up.x, -up.y, -up.z, out);
    out.load(core.vertices, core.support(out, 0));
    rotation.rotate(out, out);
  }

  /**
   * Turns the search's result into contacts along a normal that the whole mesh allows, and says
   * whether there were any.
   */
  private boolean addNearest(Surface mesh, Shape b, float distance, float height) {
    float alignment = search.axis.dot(triangle.normal);
    if (alignment > ON_FACE) {
      return clip(mesh, triangle.normal, b, nearest, distance, true);
    }
    if (height > distance) {
      return clip(mesh, triangle.normal, b, nearest, height, false);
    }
    int feature = search.featureOfA();
    if (height - b.roundness() > -SEAM_DEPTH * contacts.shallow()
        && triangle.isOnSeam(mesh, feature)) {
      return clip(mesh, triangle.normal, b, nearest, distance, true);
    }
    for (int k = 0; k < 3; k++) {
      boolean isEdge = feature == ((1 << k) | (1 << ((k + 1) % 3)));
      boolean isCorner = feature == 1 << k;
      if ((isEdge && triangle.isCrest(mesh, k, search.axis))
          || (isCorner && triangle.isPeak(mesh, k, search.axis))) {
        return clip(mesh, search.axis, b, nearest, distance, true);
      }
      if (isCorner
          && (lieAlong(mesh, k, b, distance) || lieAlong(mesh, (k + 2) % 3, b, distance))) {
        return true;
      }
    }
    // A sunken body leaves through the face, unless the way over a rim is shorter.
    boolean mustRise =
        distance < 0 && height < -contacts.shallow() && !triangle.isNearRim(onTriangle, -height);
    return (alignment > NEAR_FACE || mustRise)
        && clip(mesh, triangle.normal, b, nearest, height, false);
  }

  /** Adds the contacts of a body that lies almost along edge k, and says whether there are any. */
  private boolean lieAlong(Surface mesh, int k, Shape b, float distance) {
    triangle.loadEdge(k, scratch);
    float slope = scratch.dot(search.axis);
    if (abs(slope) > NEAR_EDGE) {
      return false;
    }
    addScaled(search.axis, scratch, -slope, normal);
    normal.normalize();
    return triangle.isCrest(mesh, k, normal) && clip(mesh, normal, b, nearest, distance, false);
  }

  /**
   * Adds the overlap of the triangle and the shape, seen along {@code axis}, and says whether that
   * gave a point. If {@code witnessed}, the point {@code onB} is a contact at {@code distance}.
   */
  private boolean clip(
      Surface mesh, Vec3 axis, Shape b, Vec3 onB, float distance, boolean witnessed) {
    clipper.faceA.setTriangle(triangle.vertices, triangle.normal);
    clipper.clip(axis, b, contacts.viewB.view(b), rotation, onB, distance, witnessed);
    return clusters.assign(axis, mesh, triangle.index);
  }
}
