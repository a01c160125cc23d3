package dev.jounce.engine.collider;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.narrowphase.ShapeBounds;
import dev.jounce.collision.tree.BoxTree;
import dev.jounce.collision.tree.TreeBuilder;

/** The form of a body with several colliders, or none: a tree of their ids. */
public final class Compound extends Form {
  public final BoxTree tree;
  private final Aabb box = new Aabb();

  private Compound(BoxTree tree, float reach, float radius, float thickness, int traits) {
    super(reach, radius, thickness, traits);
    this.tree = tree;
    if (traits != 0) {
      tree.bounds(box);
    }
  }

  static Compound of(Colliders colliders, int body) {
    TreeBuilder builder = new TreeBuilder();
    builder.begin(colliders.countOf(body));
    Pose identity = new Pose();
    Pose scratch = new Pose();
    Aabb bounds = new Aabb();
    float reach = 0;
    float radius = 0;
    float thickness = Float.POSITIVE_INFINITY;
    int traits = 0;
    for (int id = colliders.first(body); id != Colliders.NONE; id = colliders.next(id)) {
      Fixture fixture = colliders.fixture(id);
      fixture.bounds(identity, scratch, bounds);
      builder.add(bounds, id);
      reach = Math.max(reach, fixture.reach);
      radius = Math.max(radius, fixture.radius);
      thickness = Math.min(thickness, fixture.thickness);
      traits |= fixture.traits;
    }
    return new Compound(builder.build(), reach, radius, thickness, traits);
  }

  @Override
  public void bounds(Pose pose, Pose scratch, Aabb out) {
    ShapeBounds.ofOffsetBox(box, pose, out);
  }
}
