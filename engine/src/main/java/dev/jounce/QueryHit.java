package dev.jounce;

import dev.jounce.engine.query.Found;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * What a query found of one collider. It belongs to its {@link Query} or {@link RayBatch}, whose
 * next use overwrites it. Getters store in {@code dest} and return it.
 */
public final class QueryHit {
  Found found = new Found();

  /** A cast to its class would fetch it from memory, which a caller may never need. */
  @Nullable Object collider;

  double length;

  private final @Nullable Query owner;

  QueryHit(@Nullable Query owner) {
    this.owner = owner;
  }

  /** Returns the collider, which may since have been removed. */
  public Collider collider() {
    if (collider == null) {
      throw new IllegalStateException("the hit is stale: its ray has since hit nothing");
    }
    return (Collider) collider;
  }

  /** Returns the collider's body. */
  public RigidBody body() {
    return collider().body();
  }

  /**
   * Returns the metres that a ray or a cast travelled. For other queries it is the gap between the
   * surfaces, which is negative by the depth of an overlap.
   */
  public double distance() {
    return measured().distance;
  }

  /** Returns the share of a ray or a cast that was travelled, from 0 to 1; otherwise 0. */
  public double fraction() {
    return length > 0 ? Math.min(found.distance / length, 1) : 0;
  }

  /** Gets the point on the collider's surface. A ray that starts inside gives its start. */
  public Vector3d point(Vector3d dest) {
    return Require.dest(dest).set(measured().point);
  }

  /**
   * Gets the unit normal out of the collider. From an overlap it is the shortest way out, but a ray
   * that starts inside gives the reverse of its direction.
   */
  public Vector3f normal(Vector3f dest) {
    Found all = measured();
    return Require.dest(dest).set(all.normal.x, all.normal.y, all.normal.z);
  }

  /** Returns the number of the triangle of a mesh or a height field, and otherwise 0. */
  public int part() {
    return measured().part;
  }

  /** Returns the triangle's material number, or 0. */
  public int materialNumber() {
    return measured().material;
  }

  /** Returns the collider's material at the point. */
  public Material material() {
    return collider().fixture().material(materialNumber());
  }

  @Override
  public String toString() {
    return "QueryHit of " + collider;
  }

  @SuppressWarnings("ReferenceEquality") // Storing a reference costs a write barrier.
  void show(Found answer, Object handle, double castLength) {
    if (found != answer) {
      found = answer;
    }
    if (collider != handle) {
      collider = handle;
    }
    length = castLength;
  }

  private Found measured() {
    if (!found.measured && owner != null) {
      owner.complete(found);
    }
    return found;
  }
}
