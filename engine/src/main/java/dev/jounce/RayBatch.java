package dev.jounce;

import dev.jounce.engine.query.Found;
import dev.jounce.engine.query.RayCaster;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3dc;

/**
 * Rays for {@link Query#nearest(RayBatch)}, and afterwards their hits. Clear it and fill it again:
 * it allocates only while it grows.
 */
public final class RayBatch {
  /** The most rays of a batch. */
  public static final int MAX_RAYS = 1 << 24;

  double[] rays = {};
  Found[] found = {};
  private QueryHit[] hits = {};
  private int size;

  /** How many of the rays have been cast. */
  private int answered;

  /** Makes an empty batch. */
  public RayBatch() {}

  /** Removes all rays, and returns this batch. */
  public RayBatch clear() {
    size = 0;
    answered = 0;
    return this;
  }

  /** Adds a ray as {@link Query#ray(double, double, double, double, double, double)} takes it. */
  public RayBatch add(
      double x, double y, double z, double travelX, double travelY, double travelZ) {
    Query.checkStart(x, y, z);
    Query.checkTravel(travelX, travelY, travelZ);
    if (size == hits.length) {
      grow();
    }
    int at = RayCaster.RAY * size;
    rays[at] = x;
    rays[at + 1] = y;
    rays[at + 2] = z;
    rays[at + 3] = travelX;
    rays[at + 4] = travelY;
    rays[at + 5] = travelZ;
    hits[size++].length = Math.sqrt(travelX * travelX + travelY * travelY + travelZ * travelZ);
    return this;
  }

  /** Adds a ray from a point to that point plus {@code travel}. */
  public RayBatch add(Vector3dc from, Vector3dc travel) {
    Require.present("from", from);
    Require.present("travel", travel);
    return add(from.x(), from.y(), from.z(), travel.x(), travel.y(), travel.z());
  }

  /** Returns the number of rays. */
  public int size() {
    return size;
  }

  /** Returns whether a ray, counted from 0 in the order they were added, hit anything. */
  public boolean isHit(int index) {
    if (Objects.checkIndex(index, size) >= answered) {
      throw new IllegalStateException("ray " + index + " has not been cast");
    }
    return found[index].collider != Found.NONE;
  }

  /** Returns the nearest hit of a ray, which must have one. */
  public QueryHit hit(int index) {
    if (!isHit(index)) {
      throw new IllegalStateException("ray " + index + " hit nothing; ask isHit first");
    }
    return hits[index];
  }

  void forgetHits() {
    answered = 0;
  }

  /** Looks up the colliders, and returns how many rays hit one. */
  int takeHits(World world) {
    int count = 0;
    for (int i = 0; i < size; i++) {
      boolean hit = found[i].collider != Found.NONE;
      hits[i].collider = hit ? world.colliders.get(found[i].collider) : null;
      count += hit ? 1 : 0;
    }
    answered = size;
    return count;
  }

  private void grow() {
    if (size == MAX_RAYS) {
      throw new IllegalStateException("a batch can hold " + MAX_RAYS + " rays");
    }
    int capacity = Math.max(16, 2 * size);
    rays = Arrays.copyOf(rays, RayCaster.RAY * capacity);
    found = Arrays.copyOf(found, capacity);
    hits = Arrays.copyOf(hits, capacity);
    for (int i = size; i < capacity; i++) {
      hits[i] = new QueryHit(null);
      found[i] = hits[i].found;
    }
  }
}
