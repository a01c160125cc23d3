package dev.jounce.engine.query;

import dev.jounce.collision.math.Vec3;
import org.joml.Vector3d;

/** What a query learnt of one collider, in the world's frame. */
public final class Found {
  /** The {@link #collider} of a miss. */
  public static final int NONE = -1;

  public int collider = NONE;
  public int part;
  public int material;
  public double distance;
  public final Vector3d point = new Vector3d();
  public final Vec3 normal = new Vec3();

  /** False for an overlap of which only the collider is known so far. */
  public boolean measured;

  public Found() {}

  boolean precedes(Found other) {
    return distance < other.distance || (distance == other.distance && collider < other.collider);
  }
}
