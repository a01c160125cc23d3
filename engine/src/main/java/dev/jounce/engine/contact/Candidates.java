package dev.jounce.engine.contact;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Compound;
import dev.jounce.engine.collider.Form;

/** Lists the pairs of two bodies' colliders whose boxes come near each other, for one worker. */
final class Candidates {
  private final Colliders colliders;
  private final IntList pairs = new IntList();
  private final TreeSearch ofA = new TreeSearch();
  private final TreeSearch ofB = new TreeSearch();
  private final Pose inverse = new Pose();
  private final Pose scratch = new Pose();
  private final Vec3 back = new Vec3();
  private final Aabb box = new Aabb();

  Candidates(Colliders colliders) {
    this.colliders = colliders;
  }

  /** Returns how many pairs come within {@code margin} while B travels from a pose in A's frame. */
  int list(int a, int b, Pose bInA, Vec3 travel, float margin) {
    pairs.clear();
    // A lone collider is listed wherever it is, so it needs no box.
    if (colliders.form(b) instanceof Compound) {
      inverse.setInverse(bInA);
      Vec3.scale(travel, -1, back);
      inverse.rotate(back, back);
      sweptBounds(colliders.form(a), inverse, back, margin);
    }
    near(colliders, b, box, ofB);
    for (int i = 0; i < ofB.count(); i++) {
      if (colliders.form(a) instanceof Compound) {
        sweptBounds(colliders.fixture(ofB.item(i)), bInA, travel, margin);
      }
      near(colliders, a, box, ofA);
      for (int j = 0; j < ofA.count(); j++) {
        pairs.add(ofA.item(j));
        pairs.add(ofB.item(i));
      }
    }
    return pairs.size() / 2;
  }

  int colliderA(int index) {
    return pairs.get(2 * index);
  }

  int colliderB(int index) {
    return pairs.get(2 * index + 1);
  }

  /** Finds a body's colliders that may overlap a box in its frame. */
  static void near(Colliders colliders, int body, Aabb box, TreeSearch found) {
    if (colliders.form(body) instanceof Compound compound) {
      found.find(compound.tree, box);
    } else {
      found.clear();
      found.add(colliders.first(body));
    }
  }

  private void sweptBounds(Form form, Pose pose, Vec3 travel, float margin) {
    form.bounds(pose, scratch, box);
    box.set(
        box.minX + Math.min(travel.x, 0),
        box.minY + Math.min(travel.y, 0),
        box.minZ + Math.min(travel.z, 0),
        box.maxX + Math.max(travel.x, 0),
        box.maxY + Math.max(travel.y, 0),
        box.maxZ + Math.max(travel.z, 0));
    box.expand(margin);
    box.roundOutwards();
  }
}
