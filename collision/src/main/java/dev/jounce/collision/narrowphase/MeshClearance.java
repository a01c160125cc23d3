package dev.jounce.collision.narrowphase;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.shape.Shape;

/**
 * Shows cheaply that a convex shape stays out of a mesh between two poses: if it is above a plane
 * in both, so is each line from one place of a point to the other.
 */
final class MeshClearance {
  private final Contacts contacts;
  private final TreeSearch hits = new TreeSearch();
  private final Aabb bounds = new Aabb();
  private final Aabb lastBounds = new Aabb();
  private final Vec3 normal = new Vec3();
  private final Vec3 down = new Vec3();
  private final float[] scratch = new float[9];

  MeshClearance(Contacts contacts) {
    this.contacts = contacts;
  }

  boolean staysAbove(Surface mesh, Shape b, Pose first, Pose last, float depth) {
    ShapeBounds.compute(b, first, bounds);
    ShapeBounds.compute(b, last, lastBounds);
    bounds.include(lastBounds);
    mesh.find(bounds, hits);
    Polytope core = contacts.viewB.view(b);
    for (int i = 0; i < hits.count(); i++) {
      float floor = mesh.loadPlane(hits.item(i), scratch, normal) + b.roundness() - depth;
      if (lowest(core, last) < floor || lowest(core, first) < floor) {
        return false;
      }
    }
    return true;
  }

  private float lowest(Polytope core, Pose pose) {
    pose.inverseRotate(-normal.x, -normal.y, -normal.z, down);
    return normal.dot(pose.position) - down.dot(core.vertices, core.support(down, 0));
  }
}
