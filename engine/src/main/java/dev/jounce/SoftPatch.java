package dev.jounce;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.query.Hit;
import dev.jounce.collision.query.ShapeQueries;
import dev.jounce.engine.Simulation;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Fixture;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Makes the contacts of the triangles round one particle of a soft body, where that particle is
 * their nearest corner. It knows its neighbours by id, so that it serves a restored copy of its
 * world too.
 */
final class SoftPatch implements ContactGenerator {
  /** One worker's scratch. Points are taken from the particle. */
  static final class Scratch {
    private final ShapeQueries queries = new ShapeQueries();
    private final float[] corners = new float[9];
    private final Vector3d origin = new Vector3d();
    private final Vector3d point = new Vector3d();
    private final Vector3f normal = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Pose pose = new Pose();
    private final Vec3 nearest = new Vec3();
    private final Vec3 corner = new Vec3();
  }

  /**
   * A point this near a particle, as a share of the thickness, is left to the particle's own ball.
   */
  private static final float AT_PARTICLE = 0.1f;

  float longestEdge;

  private final int body;
  private final float thickness;

  /** The other two corners of each triangle. */
  private final List<SoftPatch> around = new ArrayList<>();

  private SoftPatch(int body, float thickness) {
    this.body = body;
    this.thickness = thickness;
  }

  static SoftPatch[] of(List<RigidBody> particles, int[] triangles, float thickness) {
    SoftPatch[] patches =
        particles.stream()
            .map(particle -> new SoftPatch(particle.id(), thickness))
            .toArray(SoftPatch[]::new);
    for (int i = 0; i < triangles.length; i++) {
      int first = i - i % 3;
      int next = triangles[first + (i + 1) % 3];
      patches[triangles[i]].around.addAll(
          List.of(patches[next], patches[triangles[first + (i + 2) % 3]]));
      float edge =
          (float)
              particles
                  .get(triangles[i])
                  .position(new Vector3d())
                  .distance(particles.get(next).position(new Vector3d()));
      for (int k = first; k < first + 3; k++) {
        patches[triangles[k]].longestEdge = Math.max(patches[triangles[k]].longestEdge, edge);
      }
    }
    return patches;
  }

  @Override
  public void generate(ContactSink contacts) {
    Collider other = contacts.other();
    Fixture fixture = other.fixture();
    // A particle's collider can be copied to a body that has no part in the surface.
    if (!fixture.shape.isConvex()
        || fixture.spec.generator() != null
        || contacts.self().body().id != body) {
      return;
    }
    Simulation simulation = other.body().world.read();
    Scratch s = contacts.softScratch();
    simulation.placements.origin(body, s.origin);
    simulation.placements.origin(other.body().id, s.point).sub(s.origin);
    simulation.placements.rotation(other.body().id, s.rotation);
    s.pose.set(
        (float) s.point.x,
        (float) s.point.y,
        (float) s.point.z,
        s.rotation.x,
        s.rotation.y,
        s.rotation.z,
        s.rotation.w);
    s.queries.probe.setShape(fixture.shape);
    s.queries.probe.pose.set(fixture.place(s.pose, s.pose));

    // The nearest point is enough, since the particle takes the whole of any impulse.
    float least = contacts.range() + thickness;
    boolean found = false;
    Hit hit = s.queries.hit;
    for (int i = 0; i < around.size(); i += 2) {
      if (load(simulation, i, s)
          && s.queries.separation(s.corners, least)
          && hit.distance < least
          && isOwn(hit.point, s)) {
        least = hit.distance;
        found = true;
        s.normal.set(hit.normal.x, hit.normal.y, hit.normal.z);
        s.nearest.set(hit.point);
      }
    }
    if (found) {
      Vec3 nearest = s.nearest;
      contacts.add(
          s.point.set(nearest.x, nearest.y, nearest.z).fma(least, s.normal).add(s.origin),
          s.normal,
          least - thickness);
    }
  }

  /** Loads a triangle, unless one of its particles has been removed. */
  private boolean load(Simulation simulation, int first, Scratch s) {
    for (int k = 1; k < 3; k++) {
      SoftPatch neighbour = around.get(first + k - 1);
      if (!neighbour.isIn(simulation.colliders)) {
        return false;
      }
      simulation.placements.origin(neighbour.body, s.point).sub(s.origin);
      s.corner.set((float) s.point.x, (float) s.point.y, (float) s.point.z);
      s.corner.store(s.corners, k);
    }
    return true;
  }

  private boolean isIn(Colliders colliders) {
    for (int id = colliders.first(body); id != Colliders.NONE; id = colliders.next(id)) {
      if (equals(colliders.fixture(id).spec.generator())) {
        return true;
      }
    }
    return false;
  }

  private boolean isOwn(Vec3 point, Scratch s) {
    float squared = point.lengthSquared();
    for (int k = 1; k < 3; k++) {
      s.corner.load(s.corners, k);
      Vec3.subtract(s.corner, point, s.corner);
      // A tie goes to both, lest rounding leave it to neither.
      if (s.corner.lengthSquared() < 0.999f * squared) {
        return false;
      }
    }
    return Scalars.sqrt(squared) > AT_PARTICLE * thickness;
  }
}
