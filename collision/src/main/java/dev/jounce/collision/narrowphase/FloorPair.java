package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.signBit;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;
import dev.jounce.shape.Shape;

/** Collides a plane with a body, or a large box with one well inside the outline of a face. */
final class FloorPair {
  private final Contacts contacts;
  private final Patch patch;
  private final LowVertices low;
  private final Vec3 normal = new Vec3();
  private final Vec3 point = new Vec3();

  FloorPair(Contacts contacts, Patch patch) {
    this.contacts = contacts;
    this.patch = patch;
    low = new LowVertices(contacts);
  }

  /** Returns false, without an answer, if the face cannot stand in for the whole box. */
  boolean collide(Box box, Shape b, Pose bInA) {
    // One reach for the body, and one so that no way out past the rim can be shorter.
    float clearance = 2 * b.reach();
    Vec3 t = bInA.position;
    int x = signBit(box.halfX() - abs(t.x) - clearance);
    int y = signBit(box.halfY() - abs(t.y) - clearance);
    int z = signBit(box.halfZ() - abs(t.z) - clearance);
    if (x + y + z != 1) {
      return false;
    }
    normal.set(Math.copySign(x, t.x), Math.copySign(y, t.y), Math.copySign(z, t.z));
    float half = x * box.halfX() + y * box.halfY() + z * box.halfZ();
    Polytope core = contacts.viewB.view(b);
    float least = low.find(core, bInA, normal, normal.dot(t) - half);
    if (-least > half || -least > b.reach()) {
      return false;
    }
    answer(b, core, bInA, half, least);
    return true;
  }

  /** Collides the half-space below y = 0 with a body. */
  void collidePlane(Shape b, Pose bInA) {
    normal.set(0, 1, 0);
    Polytope core = contacts.viewB.view(b);
    answer(b, core, bInA, 0, low.find(core, bInA, normal, bInA.position.y));
  }

  private void answer(Shape b, Polytope core, Pose bInA, float half, float least) {
    patch.clear();
    for (int i = 0; i < low.count; i++) {
      low.load(core, i, point);
      bInA.transform(point, point);
      patch.add(point, normal.dot(point) - half);
    }
    if (patch.count == 0) {
      contacts.apart(normal, least);
    } else {
      patch.emit(normal, b, bInA);
    }
  }
}
