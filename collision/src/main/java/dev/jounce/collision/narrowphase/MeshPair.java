package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.scale;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Points;
import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.geometry.TriangleTree;
import dev.jounce.collision.math.Aabb;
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
  private static final long TOUCHING = 1;

  /** The cosine of 0.1°, below which a normal is the face's own. */
  private static final float ON_FACE = 0.9999985f;

  /** The cosine of 2°, within which a body may be about to lie on the face. */
  private static final float NEAR_FACE = 0.9994f;

  /** The sine of the angle within which a body may be about to lie along an edge. */
  private static final float NEAR_EDGE = 0.2f;

  private final Contacts contacts;
  private final Patch patch;
  private final SeparationSearch search;
  private final FaceClipper clipper;
  private final NormalClusters clusters;
  private final MeshTriangle triangle = new MeshTriangle();
  private final TriangleTree.Hits hits = new TriangleTree.Hits();
  private final Aabb bounds = new Aabb();
  private final Pose rotation = new Pose();
  private final Vec3 center = new Vec3();
  private final Vec3 point = new Vec3();
  private final Vec3 lowest = new Vec3();
  private final Vec3 nearest = new Vec3();
  private final Vec3 normal = new Vec3();
  private final Vec3 scratch = new Vec3();

  /** The shape's vertices, rotated into the mesh's frame. */
  private final float[] vertices = new float[3 * Polytope.MAX_VERTICES];

  /** The vertices that are within the limit of the triangle's plane. */
  private final int[] low = new int[Polytope.MAX_VERTICES + 1];

  private int lowCount;

  MeshPair(Contacts contacts, Patch patch, SeparationSearch search, FaceClipper clipper) {
    this.contacts = contacts;
    this.patch = patch;
    this.search = search;
    this.clipper = clipper;
    clusters = new NormalClusters(contacts, patch);
  }

  void collide(Surface mesh, Shape b, Pose bInA, float lookAhead, long hint) {
    // A pair that touched last time will hardly need a gap now.
    float range = hint == TOUCHING ? contacts.margin : Math.max(lookAhead, contacts.margin);
    ShapeBounds.compute(b, bInA, bounds);
    bounds.expand(range);
    mesh.tree.query(bounds, hits);
    float distance = range + contacts.roundness;
    if (hits.count() > 0) {
      Polytope core = Polytope.of(b);
      rotation.setRotation(bInA);
      rotation.rotate(core.center, center);
      for (int i = 0; i < core.vertexCount; i++) {
        point.load(core.vertices, i);
        rotation.rotate(point, point);
        point.store(vertices, i);
      }
      clusters.clear();
      for (int i = 0; i < hits.count(); i++) {
        triangle.loadPlane(mesh, hits.triangle(i), bInA.position);
        if (triangle.normal.dot(center) >= triangle.offset) {
          distance = Math.min(distance, collideTriangle(mesh, b, core, bInA.position));
        }
      }
      clusters.emit(b, rotation, bInA.position);
    }
    scratch.set(0, 0, 0);
    contacts.apart(scratch, distance);
    contacts.hint = contacts.count > 0 ? TOUCHING : 0;
  }

  /** Returns a lower bound on the distance from the triangle to the core. */
  private float collideTriangle(Surface mesh, Shape b, Polytope core, Vec3 origin) {
    float height = findLowVertices(core.vertexCount);
    if (lowCount == 0) {
      return height;
    }
    triangle.prepareEdges(mesh, origin);
    // Beside a sharp edge, a vertex just below the plane may belong to a touch from the side.
    float floor = -contacts.shallow() * (triangle.hasAny(Surface.SHARP_CORNER) ? 0.02f : 1);
    boolean lowestTouches = addLowVertices(floor);
    if (height >= floor && !triangle.hasAny(Surface.CONVEX_EDGE)) {
      return height;
    }
    if (lowestTouches) {
      clip(triangle.normal, b, lowest, height, false);
      return height;
    }
    guessNormal(height, b);
    search.start(triangle.core, core, rotation, normal, triangle.reach);
    float distance = search.distance();
    if (distance < contacts.limit) {
      search.nearestOnB(core, rotation, nearest);
      addNearest(mesh, b, distance, height < floor && distance < 0);
    }
    return Math.max(distance, height);
  }

  /** Lists the low vertices, finds the lowest, and returns the least height of any. */
  private float findLowVertices(int count) {
    Vec3 up = triangle.normal;
    float ceiling = triangle.offset + contacts.limit;
    int least = Integer.MAX_VALUE;
    int found = 0;
    for (int i = 0; i < count; i++) {
      float above = up.dot(vertices, i) - ceiling;
      least = Math.min(least, rank(above));
      low[found] = i;
      found += signBit(above);
    }
    lowCount = found;
    return ofRank(least) + contacts.limit;
  }

  /** Adds the low vertices that are over the triangle, and says whether the lowest is one. */
  private boolean addLowVertices(float floor) {
    float least = Float.POSITIVE_INFINITY;
    boolean lowestTouches = false;
    for (int i = 0; i < lowCount; i++) {
      point.load(vertices, low[i]);
      float height = triangle.normal.dot(point) - triangle.offset;
      boolean touches = height >= floor && triangle.covers(point, height, contacts.margin);
      if (touches) {
        patch.add(point, height);
      }
      if (height < least) {
        least = height;
        lowest.set(point);
        lowestTouches = touches;
      }
    }
    clusters.assign(triangle.normal);
    return lowestTouches;
  }

  /** Tilts the face's normal towards the lowest vertex, enough to clear it if it is well aside. */
  private void guessNormal(float height, Shape b) {
    float aside = positivePart(triangle.farthestOutside(lowest, scratch)) + 1e-6f;
    if (b.roundness() > 0) {
      scale(triangle.normal, positivePart(height), normal);
      addScaled(normal, scratch, aside, normal);
    } else {
      scale(triangle.normal, aside, normal);
      addScaled(normal, scratch, 2 * (contacts.limit - height) + 0.1f * aside, normal);
    }
  }

  /** Turns the search's result into contacts along a normal that the whole mesh allows. */
  private void addNearest(Surface mesh, Shape b, float distance, boolean sunk) {
    float alignment = search.axis.dot(triangle.normal);
    if (alignment > ON_FACE) {
      clip(triangle.normal, b, nearest, distance, true);
      return;
    }
    int feature = search.featureOfA();
    boolean sharp = false;
    for (int k = 0; k < 3; k++) {
      boolean isEdge = feature == ((1 << k) | (1 << ((k + 1) % 3)));
      boolean isCorner = feature == 1 << k;
      if ((isEdge && triangle.isCrest(mesh, k, search.axis))
          || (isCorner && triangle.isPeak(mesh, k, search.axis))) {
        clip(search.axis, b, nearest, distance, true);
        return;
      }
      if (isCorner
          && (lieAlong(mesh, k, b, distance) || lieAlong(mesh, (k + 2) % 3, b, distance))) {
        return;
      }
      sharp |= isEdge && triangle.has(Surface.SHARP_EDGE, k);
      sharp |= isCorner && triangle.has(Surface.SHARP_CORNER, k);
    }
    boolean mustRise = sunk && !sharp;
    if (alignment > NEAR_FACE || mustRise) {
      float least = triangle.normal.dot(lowest) - triangle.offset;
      if (!clip(triangle.normal, b, nearest, least, false) && mustRise) {
        patch.add(nearest, distance);
        clusters.assign(triangle.normal);
      }
    }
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
    return triangle.isCrest(mesh, k, normal) && clip(normal, b, nearest, distance, false);
  }

  /**
   * Adds the overlap of the triangle and the shape, seen along {@code axis}, and says whether that
   * gave a point. If {@code witnessed}, the point {@code onB} is a contact at {@code distance}.
   */
  private boolean clip(Vec3 axis, Shape b, Vec3 onB, float distance, boolean witnessed) {
    clipper.faceA.setTriangle(triangle.vertices, triangle.normal);
    if (b.roundness() > 0) {
      clipper.clipSegment(axis, b.reach(), rotation, onB, distance, witnessed);
    } else {
      Polytope core = Polytope.of(b);
      scale(axis, -1, scratch);
      clipper.loadFaceB(
          core, Points.farthest(vertices, 0, core.vertexCount, scratch), axis, rotation);
      int first = patch.count;
      clipper.clipFaces(axis);
      if (witnessed) {
        patch.ensureDepth(first, onB, distance);
      }
    }
    return clusters.assign(axis);
  }
}
