package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.query.Criteria;
import dev.jounce.engine.query.Found;
import dev.jounce.engine.query.FoundList;
import dev.jounce.engine.query.Searcher;
import dev.jounce.shape.Shape;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Asks a world about its colliders as they are now, without changing it.
 *
 * <pre>{@code
 * Query query = world.newQuery().ignoring(player);
 * if (query.ray(eye, travel).nearest()) {
 *   decal(query.hit().point(where), query.hit().normal(normal));
 * }
 * for (int i = query.overlap(blast, center, rotation).all(); --i >= 0; ) {
 *   damage(query.hit(i).body());
 * }
 * }</pre>
 *
 * <p>Set the filters, which last; put a question; then call {@link #nearest()}, {@link #any} or
 * {@link #all}. Keep the object, as it allocates only while its buffers grow. It serves one thread
 * at a time, and any number of them may run while nobody steps or edits the world.
 *
 * <p>Positions are within ±1e9 m, travels within ±1e10 m, and rotations of any length but zero.
 */
public final class Query {
  private static final double MAX_TRAVEL = 1e10;

  private final World world;
  private final Searcher searcher;
  private final Criteria criteria = new Criteria();
  private final IntPredicate acceptance = this::accepts;
  private final FoundList found = new FoundList();
  private final Quaternionf rotation = new Quaternionf();
  private QueryHit[] hits = {};
  private int count;

  private @Nullable RigidBody ignored;
  private @Nullable Predicate<Collider> predicate;
  private boolean asked;
  private boolean running;

  /** The world's version when the latest query ran. */
  private long version;

  Query(World world) {
    this.world = world;
    searcher = new Searcher(world.read().queryIndex, world.colliders);
  }

  /** Counts only colliders whose {@linkplain Filter#category category} has one of these bits. */
  public Query mask(long mask) {
    criteria.mask = mask;
    return this;
  }

  /** Sets whether sensors count. At first they do not. */
  public Query sensors(boolean count) {
    criteria.sensors = count;
    return this;
  }

  /** Sets whether rays and casts hit triangles from behind. At first they pass through. */
  public Query backFaces(boolean hit) {
    criteria.backFaces = hit;
    return this;
  }

  /** Leaves out a body's colliders, or none for null. */
  public Query ignoring(@Nullable RigidBody body) {
    ignored = body == null ? null : world.requireOwn("body", body);
    return filter(predicate);
  }

  /**
   * Counts only colliders that pass a test, or all for null. The test may read the world, but not
   * edit it or use this query. It is called in no set order, and may be for colliders that turn out
   * to be missed; for a batch, from the world's workers at once.
   */
  public Query filter(@Nullable Predicate<Collider> test) {
    predicate = test;
    criteria.predicate = test == null && ignored == null ? null : acceptance;
    return this;
  }

  /**
   * Asks what a ray meets from a point to that point plus a travel. One that starts inside a solid
   * hits it at a distance of 0. Meshes and height fields have no inside.
   */
  public Query ray(double x, double y, double z, double travelX, double travelY, double travelZ) {
    checkTravel(travelX, travelY, travelZ);
    placePoint(x, y, z);
    searcher.askCast(travelX, travelY, travelZ);
    return this;
  }

  /** Asks what a ray meets from a point to that point plus {@code travel}. */
  public Query ray(Vector3dc from, Vector3dc travel) {
    Require.present("from", from);
    Require.present("travel", travel);
    return ray(from.x(), from.y(), from.z(), travel.x(), travel.y(), travel.z());
  }

  /**
   * Asks what a convex shape meets as it moves without turning. It hits what it overlaps at the
   * start at a distance of 0, and what it only touches there if it moves into it.
   */
  public Query cast(Shape shape, Vector3dc from, Quaternionfc rotation, Vector3dc travel) {
    checkTravel(Require.present("travel", travel).x(), travel.y(), travel.z());
    placeShape(shape, Require.present("from", from), rotation);
    searcher.askCast(travel.x(), travel.y(), travel.z());
    return this;
  }

  /**
   * Asks what a convex shape overlaps or touches. After {@link #all}, each hit is measured only
   * when more than its collider is asked for, which must be before the next step or edit.
   */
  public Query overlap(Shape shape, Vector3dc position, Quaternionfc rotation) {
    placeShape(shape, position, rotation);
    searcher.askOverlap();
    return this;
  }

  /** Asks which solids hold a point, as {@link #overlap(Shape, Vector3dc, Quaternionfc)} does. */
  public Query overlap(double x, double y, double z) {
    placePoint(x, y, z);
    searcher.askOverlap();
    return this;
  }

  /**
   * Asks for the points of colliders that are closest to a point.
   *
   * @param maxDistance how far to look, from 0 to 1e10 m
   */
  public Query closest(double x, double y, double z, float maxDistance) {
    checkDistance(maxDistance);
    placePoint(x, y, z);
    searcher.askNear(maxDistance);
    return this;
  }

  /** Asks for the points of colliders that are closest to a point, up to a distance in metres. */
  public Query closest(Vector3dc point, float maxDistance) {
    return closest(Require.present("point", point).x(), point.y(), point.z(), maxDistance);
  }

  /** Asks for the points of colliders that are closest to a convex shape, up to a gap in metres. */
  public Query closest(Shape shape, Vector3dc position, Quaternionfc rotation, float maxDistance) {
    checkDistance(maxDistance);
    placeShape(shape, position, rotation);
    searcher.askNear(maxDistance);
    return this;
  }

  /**
   * Finds the first collider in the way, the closest or the deepest, and says whether there is one.
   * It is then the {@link #hit()}. Of colliders that tie, the lowest id wins.
   */
  public boolean nearest() {
    begin();
    try {
      searcher.nearest(criteria, found.add());
    } finally {
      end();
    }
    return found.get(0).collider != Found.NONE && publish() > 0;
  }

  /**
   * Finds the nearest hit of each ray of a batch, on the world's workers if there are enough rays,
   * and returns how many rays hit. The filters apply; the question must be put again afterwards.
   */
  public int nearest(RayBatch batch) {
    Require.present("batch", batch);
    prepare();
    Simulation simulation = begin();
    batch.forgetHits();
    try {
      simulation.rayCaster.cast(
          searcher, world.isStepping(), criteria, batch.rays, batch.found, batch.size());
    } finally {
      asked = false;
      end();
    }
    return batch.takeHits(world);
  }

  /** Says whether any collider answers the question. It is the quickest, and leaves no hit. */
  public boolean any() {
    begin();
    try {
      return searcher.collect(criteria, null);
    } finally {
      end();
    }
  }

  /**
   * Finds one hit for each collider that answers the question, and returns how many there are. They
   * are in order of distance and then of id; overlaps, of id alone.
   */
  public int all() {
    begin();
    try {
      searcher.collect(criteria, found);
    } finally {
      end();
    }
    found.sort();
    return publish();
  }

  /** Returns the first hit of the latest query, which must have one. */
  public QueryHit hit() {
    if (count == 0) {
      throw new IllegalStateException("there is no hit: nearest() or all() must find one first");
    }
    return hits[0];
  }

  /** Returns one of the latest query's hits, counted from 0. */
  public QueryHit hit(int index) {
    return hits[Objects.checkIndex(index, count)];
  }

  static void checkStart(double x, double y, double z) {
    Require.vector("position", x, y, z, Require.MAX_COORDINATE);
  }

  static void checkTravel(double x, double y, double z) {
    Require.vector("travel", x, y, z, MAX_TRAVEL);
  }

  private static void checkDistance(float distance) {
    Require.within("maxDistance", distance, 0, (float) MAX_TRAVEL);
  }

  /** Measures an overlap of the latest query. */
  void complete(Found overlap) {
    if (count == 0) {
      throw new IllegalStateException("the overlap is stale: its query has a new question");
    }
    world.requireVersion(version, "the overlap");
    searcher.complete(overlap);
    searcher.throwFailure();
  }

  private void placePoint(double x, double y, double z) {
    checkStart(x, y, z);
    prepare();
    searcher.setPoint(x, y, z);
  }

  private void placeShape(Shape shape, Vector3dc p, Quaternionfc q) {
    if (!Require.present("shape", shape).isConvex()) {
      throw new IllegalArgumentException("shape must be convex, but is " + shape);
    }
    Require.vector("position", p, Require.MAX_COORDINATE);
    Require.rotation("rotation", q, rotation);
    prepare();
    searcher.setShape(shape, p.x(), p.y(), p.z(), rotation);
  }

  private void prepare() {
    requireIdle();
    asked = true;
    count = 0;
  }

  private void requireIdle() {
    if (running) {
      throw new IllegalStateException(
          "a query cannot be used by its own filter, or by two threads");
    }
  }

  private Simulation begin() {
    Simulation simulation = world.read();
    requireIdle();
    if (!asked) {
      throw new IllegalStateException("put a question first: ray, cast, overlap or closest");
    }
    version = world.version();
    found.clear();
    count = 0;
    running = true;
    return simulation;
  }

  private void end() {
    running = false;
    searcher.throwFailure();
  }

  private boolean accepts(int id) {
    Collider collider = world.colliders.get(id);
    boolean accepted =
        !collider.body().equals(ignored) && (predicate == null || predicate.test(collider));
    world.requireVersion(version, "the query");
    return accepted;
  }

  private int publish() {
    count = found.size();
    if (count > hits.length) {
      int before = hits.length;
      hits = Arrays.copyOf(hits, 2 * count);
      for (int i = before; i < hits.length; i++) {
        hits[i] = new QueryHit(this);
      }
    }
    for (int i = 0; i < count; i++) {
      hits[i].show(found.get(i), world.colliders.get(found.get(i).collider), searcher.length());
    }
    return count;
  }
}
