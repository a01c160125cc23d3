package dev.jounce.collision.narrowphase;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.shape.Shape;

/**
 * Shows that a convex shape stays out of a mesh between two poses, without visiting those between:
 * if it is beyond a plane in both, so is the line between any point's two places.
 */
final class MeshClearance {
  private final Contacts contacts;
  private final SeparationSearch search;
  private final MeshTriangle triangle = new MeshTriangle();
  private final TreeSearch hits = new TreeSearch();
  private final Aabb bounds = new Aabb();
  private final Aabb lastBounds = new Aabb();

  // The poses, about the first one's origin.
  private final Pose from = new Pose();
  private final Pose to = new Pose();

  private final Vec3 scratch = new Vec3();

  MeshClearance(Contacts contacts, SeparationSearch search) {
    this.contacts = contacts;
    this.search = search;
  }

  boolean staysOut(Surface mesh, Shape b, Pose first, Pose last, float depth) {
    ShapeBounds.compute(b, first, bounds);
    ShapeBounds.compute(b, last, lastBounds);
    bounds.include(lastBounds);
    mesh.find(bounds, hits);
    from.setRotation(first);
    to.setRotation(last);
    Vec3.subtract(last.position, first.position, to.position);
    Polytope core = contacts.viewB.view(b);
    float least = b.roundness() - depth;
    for (int i = 0; i < hits.count(); i++) {
      triangle.loadPlane(mesh, hits.item(i), first.position);
      if (staysBeyond(core, triangle.normal, triangle.offset + least) || staysBehind(core)) {
        continue;
      }
      triangle.prepareEdges(mesh, first.position);
      contacts.begin(b.roundness(), b.innerRadius(), b.reach());
      if (!bestAxisParts(core, from, least) && !bestAxisParts(core, to, least)) {
        return false;
      }
    }
    return true;
  }

  /** Tries the axis along which the core is farthest from the triangle in one of the poses. */
  private boolean bestAxisParts(Polytope core, Pose pose, float least) {
    search.start(
        triangle.core, core, pose, triangle.normal, triangle.reach + pose.position.length());
    return staysBeyond(core, search.axis, triangle.extent(search.axis) + least);
  }

  private boolean staysBeyond(Polytope core, Vec3 axis, float floor) {
    return lowest(core, to, axis) >= floor && lowest(core, from, axis) >= floor;
  }

  /** A triangle has no contact with a shape whose centre is behind it. */
  private boolean staysBehind(Polytope core) {
    return isBehind(core, from) && isBehind(core, to);
  }

  private boolean isBehind(Polytope core, Pose pose) {
    pose.transform(core.center, scratch);
    return triangle.normal.dot(scratch) < triangle.offset;
  }

  private float lowest(Polytope core, Pose pose, Vec3 up) {
    pose.inverseRotate(-up.x, -up.y, -up.z, scratch);
    return up.dot(pose.position) - scratch.dot(core.vertices, core.support(scratch, 0));
  }
}
