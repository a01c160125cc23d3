package dev.jounce.engine.query;

import static dev.jounce.collision.math.Scalars.positivePart;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.query.Hit;
import dev.jounce.collision.query.Probe;
import dev.jounce.collision.query.ShapeQueries;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.collision.tree.TreeWalk;
import dev.jounce.engine.list.Slots;
import dev.jounce.shape.Shape;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * One thread's queries of a world. It is given a probe and a question, and then asked for the
 * nearest answer, any or all. Colliders that tie go by id, so no answer depends on the trees.
 */
public final class Searcher {
  private enum Question {
    CAST,
    NEAR,
    OVERLAP
  }

  /** Keeps rounding from hiding a collider that ties with the best so far. */
  private static final double TIE_ALLOWANCE = 1 + 1e-6;

  private static final double BALL_ALLOWANCE = 1.001;

  private final QueryIndex index;
  private final ShapeQueries queries = new ShapeQueries();
  private final Probe probe = queries.probe;
  private final Hit hit = queries.hit;
  private final TreeWalk walk = new TreeWalk();
  private final TreeSearch search = new TreeSearch();
  private final Aabb box = new Aabb();

  private Question question = Question.OVERLAP;
  private final Vector3d start = new Vector3d();
  private final Vector3d direction = new Vector3d();
  private final Vec3 roughStart = new Vec3();
  private final Vec3 roughDirection = new Vec3();
  private final Pose turn = new Pose();

  /** The probe's bounds about its start. */
  private final Aabb bounds = new Aabb();

  private float probeReach;

  /** The radius of a ball about the centre of those bounds that holds the probe. */
  private float probeBall;

  private @Nullable Shape lastShape;
  private final Quaternionf lastRotation = new Quaternionf();

  /** The length of a cast, or the greatest gap. */
  private double range;

  /** The rotation of the collider last tested, and how far the probe was moved up to it. */
  private final Pose frame = new Pose();

  private double skipped;

  /**
   * What the caller will look up for its hits. Fetched early, it misses the cache with the pose.
   */
  private final Slots<?> handles;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping that fetch.
  private boolean fetched;

  public Searcher(QueryIndex index) {
    this(index, new Slots<>());
  }

  public Searcher(QueryIndex index, Slots<?> handles) {
    this.index = index;
    this.handles = handles;
  }

  /** Makes the probe a point. */
  public void setPoint(double x, double y, double z) {
    start.set(x, y, z);
    if (probeReach > 0) {
      probe.setShape(null);
      probeReach = 0;
      probeBall = 0;
      bounds.set(0, 0, 0, 0, 0, 0);
    }
  }

  /** Makes the probe a convex shape. */
  public void setShape(Shape shape, double x, double y, double z, Quaternionfc rotation) {
    start.set(x, y, z);
    if (probeReach > 0 && shape.equals(lastShape) && rotation.equals(lastRotation, 0)) {
      return;
    }
    lastShape = shape;
    lastRotation.set(rotation);
    probe.setShape(shape);
    probeReach = shape.reach() + shape.roundness();
    turn.set(0, 0, 0, rotation.x(), rotation.y(), rotation.z(), rotation.w());
    probe.pose.set(turn);
    probe.bounds(bounds);
    probeBall = bounds.ballHolding((float) BALL_ALLOWANCE * probeReach);
  }

  /** Asks what the probe meets as it moves by a vector. */
  public void askCast(double x, double y, double z) {
    question = Question.CAST;
    range = Math.sqrt(x * x + y * y + z * z);
    if (range > 1e-150) {
      direction.set(x, y, z).mul(1 / range);
    } else {
      direction.set(0, -1, 0);
    }
    roughDirection.set((float) direction.x, (float) direction.y, (float) direction.z);
  }

  /** Asks what is within a gap of the probe. */
  public void askNear(double gap) {
    question = Question.NEAR;
    range = gap;
  }

  /** Asks what the probe overlaps. */
  public void askOverlap() {
    question = Question.OVERLAP;
    range = 0;
  }

  /** Returns the length of the cast, or 0 if the question is another. */
  public double length() {
    return question == Question.CAST ? range : 0;
  }

  /** Writes the first collider in the way, or the one with the least gap, or a miss. */
  public void nearest(Criteria criteria, Found best) {
    // Within its own size, a probe meets too few colliders for their order to matter.
    boolean local = range < probeReach;
    aim(criteria, !local);
    best.collider = Found.NONE;

    for (int tree = 0; tree < index.trees.treeCount(); tree++) {
      if (local) {
        int count = search.find(index.trees.tree(tree), box);
        for (int i = 0; i < count; i++) {
          improve(search.item(i), criteria, best);
        }
      } else {
        walk.start(index.trees.tree(tree), walkBound(limit(best)));
        for (int id;
            (id = walk.next(index.trees.tree(tree), walkBound(limit(best)))) != TreeWalk.DONE; ) {
          improve(id, criteria, best);
        }
      }
    }
  }

  private double limit(Found best) {
    return best.collider == Found.NONE ? range : best.distance;
  }

  private void improve(int id, Criteria criteria, Found best) {
    double limit = limit(best);
    if (criteria.accepts(index, id) && measure(id, limit, false)) {
      double distance = skipped + hit.distance;
      if (best.collider == Found.NONE
          || distance < limit
          || (distance == limit && id < best.collider)) {
        record(id, best);
      }
    }
  }

  /**
   * Adds every collider that answers the question to a list or, without one, stops at the first.
   */
  public boolean collect(Criteria criteria, @Nullable FoundList all) {
    aim(criteria, question != Question.OVERLAP);
    boolean found = false;
    for (int tree = 0; tree < index.trees.treeCount() && (all != null || !found); tree++) {
      found |=
          question == Question.OVERLAP
              ? collectOverlaps(tree, criteria, all)
              : collectMeasured(tree, criteria, all);
    }
    return found;
  }

  private boolean collectOverlaps(int tree, Criteria criteria, @Nullable FoundList all) {
    int count = search.find(index.trees.tree(tree), box);
    for (int i = 0; i < count; i++) {
      int id = search.item(i);
      if (criteria.accepts(index, id) && queries.overlaps(enterFrame(id))) {
        if (all == null) {
          return true;
        }
        Found found = all.add();
        found.collider = id;
        found.distance = 0;
        found.measured = false;
      }
    }
    return all != null && all.size() > 0;
  }

  private boolean collectMeasured(int tree, Criteria criteria, @Nullable FoundList all) {
    float bound = walkBound(range);
    walk.start(index.trees.tree(tree), bound);
    for (int id; (id = walk.next(index.trees.tree(tree), bound)) != TreeWalk.DONE; ) {
      if (criteria.accepts(index, id) && measure(id, range, all == null)) {
        if (all == null) {
          return true;
        }
        record(id, all.add());
      }
    }
    return all != null && all.size() > 0;
  }

  /** Fills in the rest of an overlap, while the world and the question are as they were. */
  public void complete(Found overlap) {
    queries.separation(enterFrame(overlap.collider), Float.MAX_VALUE);
    record(overlap.collider, overlap);
  }

  /** Throws the first fault of a user's support function since the last call, if there was one. */
  public void throwFailure() {
    RuntimeException failure = queries.takeFailure();
    if (failure != null) {
      throw failure;
    }
  }

  private void aim(Criteria criteria, boolean walking) {
    index.refresh();
    probe.backFaces = criteria.backFaces;
    Vector3d origin = index.origin;
    double x = start.x - origin.x;
    double y = start.y - origin.y;
    double z = start.z - origin.z;
    if (walking && question == Question.CAST) {
      roughStart.set((float) x, (float) y, (float) z);
      walk.aimAlong(bounds, roughStart, roughDirection, probeBall);
      return;
    }
    box.set(bounds);
    box.translate(x, y, z);
    if (walking) {
      walk.aimAround(box, 1, 1, 1);
    } else if (range > 0) {
      if (question == Question.CAST) {
        box.sweep(roughDirection, (float) (range * BALL_ALLOWANCE));
      } else {
        box.expand((float) (range * BALL_ALLOWANCE));
      }
      box.roundOutwards();
    }
  }

  private float walkBound(double limit) {
    double gap = positivePart(limit);
    return (float) (question == Question.CAST ? gap : gap * gap);
  }

  private boolean measure(int id, double limit, boolean any) {
    Shape shape = enterFrame(id);
    float left =
        (float)
            ((limit < range ? Math.min(positivePart(limit) * TIE_ALLOWANCE, range) : range)
                - skipped);
    return question == Question.CAST
        ? left >= 0 && queries.cast(shape, left, any)
        : queries.separation(shape, left);
  }

  /** Puts the probe in a collider's frame, and returns the collider's shape. */
  private Shape enterFrame(int id) {
    Stances stances = index.stances;
    Shape shape = stances.shape(id);
    fetched = handles.find(id) != null;
    double x = start.x - stances.position(id, 0);
    double y = start.y - stances.position(id, 1);
    double z = start.z - stances.position(id, 2);
    stances.rotation(id, frame);
    skipped = 0;
    if (question == Question.CAST) {
      // The way up to the collider is covered in doubles, so a long cast is as true as a short one.
      double clearance = 1.5 * (shape.reach() + shape.roundness() + probeReach);
      skipped = positivePart(-(x * direction.x + y * direction.y + z * direction.z) - clearance);
      x += skipped * direction.x;
      y += skipped * direction.y;
      z += skipped * direction.z;
      frame.inverseRotate(roughDirection, probe.direction);
    }
    if (!probe.isBall()) {
      probe.pose.setRelativeRotation(frame, turn);
    }
    frame.inverseRotate((float) x, (float) y, (float) z, probe.pose.position);
    return shape;
  }

  private void record(int id, Found found) {
    found.collider = id;
    found.part = hit.part;
    found.material = hit.material;
    found.distance = skipped + hit.distance;
    found.measured = true;
    // Measured from the probe, the point is as precise on a vast shape as on a small one.
    Vec3 offset = found.normal;
    Vec3.subtract(hit.point, probe.pose.position, offset);
    frame.rotate(offset, offset);
    found.point.set(
        start.x + skipped * direction.x + offset.x,
        start.y + skipped * direction.y + offset.y,
        start.z + skipped * direction.z + offset.z);
    frame.rotate(hit.normal, found.normal);
  }
}
