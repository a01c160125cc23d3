package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.signBit;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.shape.Shape;

/** Picks the triangles of a mesh that a body might touch, and bounds its distance to the rest. */
final class NearbyTriangles {
  /** The cosine of 45°. */
  private static final float SAME_SIDE = 0.707f;

  /**
   * The normal along which the body last touched the mesh, or zero. A thin body's centre can sink
   * behind triangles that face this way, and they must still lift it.
   */
  final Vec3 side = new Vec3();

  int count;

  /** The core is at least this far from every triangle that was not picked and that it faces. */
  float distanceToRest;

  private final Contacts contacts;
  private final TreeSearch hits = new TreeSearch();
  private final Aabb bounds = new Aabb();
  private final Vec3 center = new Vec3();

  /** From the body's origin to one end of a capsule's segment; otherwise zero. */
  private final Vec3 arm = new Vec3();

  private final Vec3 normal = new Vec3();
  private final float[] corners = new float[9];
  private int[] picked = new int[64];

  NearbyTriangles(Contacts contacts) {
    this.contacts = contacts;
  }

  int get(int index) {
    return picked[index];
  }

  boolean anyInRange() {
    return hits.count() > 0;
  }

  /** Searches as far as {@code range} from the body's surface. */
  void find(Surface mesh, Shape b, Pose bInA, float range) {
    ShapeBounds.compute(b, bInA, bounds);
    bounds.expand(range);
    mesh.find(bounds, hits);
    if (hits.count() > picked.length) {
      picked = new int[2 * hits.count()];
    }
    bInA.transform(Polytope.of(b).center, center);
    // A polyhedron is stood in for by the ball round it.
    float ball = b.roundness() > 0 ? 0 : b.reach();
    float halfHeight = b.reach() - ball;
    arm.set(bInA.m01 * halfHeight, bInA.m11 * halfHeight, bInA.m21 * halfHeight);
    float needed = (contacts.limit + ball) * (contacts.limit + ball);
    int nearestDropped = Float.floatToRawIntBits(Float.MAX_VALUE);
    int found = 0;
    for (int i = 0; i < hits.count(); i++) {
      int triangle = hits.item(i);
      float squared = squaredDistanceBound(mesh, triangle, bInA.position);
      int near = signBit(squared - needed);
      picked[found] = triangle;
      found += near;
      nearestDropped = Math.min(nearestDropped, Float.floatToRawIntBits(squared) | (-near >>> 1));
    }
    count = found;
    distanceToRest =
        Math.min(range + b.roundness(), Scalars.sqrt(Float.intBitsToFloat(nearestDropped)) - ball);
  }

  /** Combines the segment's height over the plane with how far it is outside an edge. */
  private float squaredDistanceBound(Surface mesh, int triangle, Vec3 origin) {
    float offset = mesh.loadPlane(triangle, corners, normal);
    float nx = normal.x;
    float ny = normal.y;
    float nz = normal.z;
    float behind = offset - (nx * center.x + ny * center.y + nz * center.z);
    if (behind > 0 && (behind > contacts.margin || normal.dot(side) < SAME_SIDE)) {
      contacts.gapToBacks = Scalars.min(contacts.gapToBacks, behind);
      return Float.MAX_VALUE;
    }
    float[] v = mesh.corners(triangle, corners);
    int at = mesh.cornersAt(triangle);
    float ax = v[at] - origin.x;
    float ay = v[at + 1] - origin.y;
    float az = v[at + 2] - origin.z;
    float bx = v[at + 3] - origin.x;
    float by = v[at + 4] - origin.y;
    float bz = v[at + 5] - origin.z;
    float cx = v[at + 6] - origin.x;
    float cy = v[at + 7] - origin.y;
    float cz = v[at + 8] - origin.z;
    int first = squaredOutside(nx, ny, nz, ax, ay, az, bx - ax, by - ay, bz - az);
    int second = squaredOutside(nx, ny, nz, bx, by, bz, cx - bx, cy - by, cz - bz);
    int third = squaredOutside(nx, ny, nz, cx, cy, cz, ax - cx, ay - cy, az - cz);
    float originHeight = nx * origin.x + ny * origin.y + nz * origin.z - offset;
    float height = positivePart(originHeight - abs(nx * arm.x + ny * arm.y + nz * arm.z));
    return height * height + Float.intBitsToFloat(Math.max(first, Math.max(second, third)));
  }

  /** Returns the bits of the squared distance outside the edge e that leaves the point p. */
  private int squaredOutside(
      float nx, float ny, float nz, float px, float py, float pz, float ex, float ey, float ez) {
    float x = ny * ez - nz * ey;
    float y = nz * ex - nx * ez;
    float z = nx * ey - ny * ex;
    float outside = positivePart(x * px + y * py + z * pz - abs(x * arm.x + y * arm.y + z * arm.z));
    return Float.floatToRawIntBits(outside * outside / (x * x + y * y + z * z + 1e-30f));
  }
}
