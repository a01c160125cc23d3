package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.rank;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;

/** The vertices of B's core that are near enough to a plane of A to be contacts. */
final class LowVertices {
  /** The sine of 45°. */
  private static final float STEEP = 0.707f;

  int count;

  private final Contacts contacts;
  private final int[] vertices = new int[Polytope.MAX_VERTICES + 1];
  private final Vec3 down = new Vec3();

  LowVertices(Contacts contacts) {
    this.contacts = contacts;
  }

  /** Returns the least height of any vertex, given that of B's origin along the unit {@code up}. */
  float find(Polytope core, Pose bInA, Vec3 up, float originHeight) {
    bInA.inverseRotate(-up.x, -up.y, -up.z, down);
    float x = down.x;
    float y = down.y;
    float z = down.z;
    float[] v = core.vertices;
    float room = originHeight - contacts.limit;
    int least = Integer.MAX_VALUE;
    int found = 0;
    int candidates = core.candidates(down);
    for (int i = 0; i < candidates; i++) {
      int spare = rank(room - (x * v[3 * i] + y * v[3 * i + 1] + z * v[3 * i + 2]));
      least = Math.min(least, spare);
      vertices[found] = i;
      found += spare >>> 31;
    }
    count = found;
    if (-ofRank(least) > core.innerRadius() && core.innerRadius() > 0) {
      dropCovered(core);
    }
    return ofRank(least) + contacts.limit;
  }

  /** Writes a low vertex, in B's frame. */
  void load(Polytope core, int index, Vec3 out) {
    out.load(core.vertices, vertices[index]);
  }

  /** The top of a thin body is within the margin too, but must not displace its bottom. */
  private void dropCovered(Polytope core) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (core.steepestSlope(vertices[i], down) < STEEP) {
        vertices[kept++] = vertices[i];
      }
    }
    count = kept;
  }
}
