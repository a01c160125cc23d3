package dev.jounce.collision.narrowphase;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.SampledCore;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;

/** Finds the shortest way out for two convex cores that touch or overlap, for one thread. */
public final class Penetration {
  private final Contacts contacts = new Contacts();
  private final SeparationSearch search = new SeparationSearch(contacts);

  private final float[] edges = new float[3 * 8];
  private final Vec3 edge = new Vec3();
  private final Vec3 candidate = new Vec3();
  private final Vec3 local = new Vec3();
  private float best;

  /** Creates the scratch memory. */
  public Penetration() {}

  /**
   * Returns the separation of the cores, which is negative where they overlap.
   *
   * @param size the least thickness of either shape, which scales the tolerances
   * @param axis a guess at the way out, in A's frame and from A to B; takes the unit answer
   * @param onB takes B's deepest point, in A's frame
   */
  public float find(Polytope a, Polytope b, Pose bInA, float size, Vec3 axis, Vec3 onB) {
    contacts.begin(0, size, Float.MAX_VALUE);
    best = SeparationSearch.along(axis, a, b, bInA, local);
    tryEdges(a, b, bInA, axis);
    tryCapsAndSides(a, b, bInA, axis);
    search.start(a, b, bInA, axis, a.reach());
    if (search.distance() < -search.tolerance()) {
      search.tryAllAxes(a, b, bInA);
    }
    axis.set(search.axis);
    search.nearestOnB(b, bInA, onB);
    return search.distance();
  }

  /** A scan of faces learns nothing from a core without any, so this tries what its edges span. */
  private void tryEdges(Polytope a, Polytope b, Pose bInA, Vec3 axis) {
    int count = addEdges(b, 0);
    for (int i = 0; i < count; i++) {
      edge.load(edges, i);
      bInA.rotate(edge, edge);
      edge.store(edges, i);
    }
    count = addEdges(a, count);
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < count; j++) {
        edge.load(edges, i);
        candidate.load(edges, j);
        Vec3.cross(edge, candidate, candidate);
        if (candidate.lengthSquared() < 1e-10f) {
          Vec3.perpendicular(edge, candidate);
        }
        candidate.normalize();
        offer(a, b, bInA, axis);
      }
    }
  }

  /** A scan of facets is too coarse to choose between the cap and the side of a large curve. */
  private void tryCapsAndSides(Polytope a, Polytope b, Pose bInA, Vec3 axis) {
    for (int i = 0; i < 2; i++) {
      if ((i == 0 ? a : b) instanceof SampledCore) {
        edge.set(i * bInA.m01, i == 0 ? 1 : bInA.m11, i * bInA.m21);
        float height = edge.dot(bInA.position);
        Vec3.scale(edge, Math.copySign(1, height), candidate);
        offer(a, b, bInA, axis);
        Vec3.addScaled(bInA.position, edge, -height, candidate);
        if (candidate.lengthSquared() > 1e-20f) {
          candidate.normalize();
          offer(a, b, bInA, axis);
        }
      }
    }
  }

  private void offer(Polytope a, Polytope b, Pose bInA, Vec3 axis) {
    float separation = SeparationSearch.along(candidate, a, b, bInA, local);
    if (separation > best) {
      best = separation;
      axis.set(candidate);
    }
  }

  /**
   * Lists the unit edges of a segment or a triangle after {@code count} others; counts them all.
   */
  private int addEdges(Polytope core, int count) {
    int corners = core.vertexCount == 2 || core.vertexCount == 3 ? core.vertexCount : 0;
    for (int k = 0; k < corners; k++) {
      edge.load(core.vertices, k);
      local.load(core.vertices, (k + 1) % corners);
      Vec3.subtract(local, edge, edge);
      edge.normalize();
      edge.store(edges, count + k);
    }
    return count + corners;
  }
}
