package dev.jounce.engine.actor;

import dev.jounce.Filter;
import dev.jounce.collision.broadphase.IntList;
import dev.jounce.engine.Simulation;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.contact.Callbacks;
import dev.jounce.engine.query.Criteria;
import dev.jounce.engine.query.Found;
import dev.jounce.engine.query.Searcher;
import dev.jounce.shape.Shape;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One worker's queries on behalf of a body, which see the solid colliders that it would meet. */
final class Prober {
  /** After those of pairs and joints. */
  private static final long RANKS = 1L << 41;

  final Found found = new Found();

  /** Colliders to leave out. */
  final IntList skipped = new IntList();

  /** A body to leave out, besides its own; or {@link Found#NONE}. */
  int skippedBody = Found.NONE;

  boolean staticOnly;

  private final Simulation simulation;
  private final Colliders colliders;
  private final Callbacks callbacks;
  private final int worker;
  private final Searcher searcher;
  private final Criteria criteria = new Criteria();
  private int self;
  private int ownCollider;
  private Filter filter = Filter.DEFAULT;

  Prober(Simulation simulation, Callbacks callbacks, int worker) {
    this.simulation = simulation;
    this.callbacks = callbacks;
    this.worker = worker;
    colliders = simulation.colliders;
    searcher = new Searcher(simulation.queryIndex);
    criteria.predicate = this::meets;
  }

  /** Starts on a body, whose oldest collider's filter applies. */
  void actFor(int body) {
    self = body;
    ownCollider = colliders.first(body);
    filter =
        ownCollider == Colliders.NONE
            ? Filter.DEFAULT
            : colliders.fixture(ownCollider).spec.filter();
    skipped.clear();
    skippedBody = Found.NONE;
    staticOnly = false;
  }

  /** Casts a shape, or a ray for null, along a unit direction. */
  boolean cast(
      @Nullable Shape shape,
      Quaternionfc rotation,
      Vector3dc from,
      Vector3dc direction,
      double length) {
    place(shape, rotation, from);
    searcher.askCast(direction.x() * length, direction.y() * length, direction.z() * length);
    return ask();
  }

  /** Finds the collider that is deepest in a shape, or nearest to it within a gap. */
  boolean nearest(Shape shape, Quaternionfc rotation, Vector3dc at, double gap) {
    place(shape, rotation, at);
    searcher.askNear(gap);
    return ask();
  }

  int foundBody() {
    return colliders.bodyOf(found.collider);
  }

  private void place(@Nullable Shape shape, Quaternionfc rotation, Vector3dc at) {
    if (shape == null) {
      searcher.setPoint(at.x(), at.y(), at.z());
    } else {
      searcher.setShape(shape, at.x(), at.y(), at.z(), rotation);
    }
  }

  private boolean ask() {
    searcher.nearest(criteria, found);
    try {
      searcher.throwFailure();
    } catch (RuntimeException ofSupportFunction) {
      callbacks.fail(RANKS + self, ofSupportFunction);
    }
    return found.collider != Found.NONE;
  }

  private boolean meets(int collider) {
    int body = colliders.bodyOf(collider);
    if (body == self || body == skippedBody || (staticOnly && !simulation.bodies.isStatic(body))) {
      return false;
    }
    for (int i = 0; i < skipped.size(); i++) {
      if (skipped.get(i) == collider) {
        return false;
      }
    }
    return filter.meets(colliders.fixture(collider).spec.filter())
        && simulation.filters.allow(self, body)
        && (ownCollider == Colliders.NONE
            || callbacks.meets(collider, ownCollider, worker, RANKS + self));
  }
}
