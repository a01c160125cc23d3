package dev.jounce;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The impacts of colliders that {@linkplain ColliderDef#reportHits ask for them}. */
public final class HitEvents extends ColliderEvents {
  private static final int POINT = 0;
  private static final int NORMAL = 3;
  private static final int SPEED = 6;
  private static final int IMPULSE = 7;
  private static final int PART = 8;

  HitEvents(World world) {
    super(world, PART + 1);
  }

  /** Gets where on A's surface the hit was, in the world, in metres. */
  public Vector3d point(int index, Vector3d dest) {
    Require.dest(dest);
    return dest.set(number(index, POINT), number(index, POINT + 1), number(index, POINT + 2));
  }

  /** Gets the unit normal, from A to B. */
  public Vector3f normal(int index, Vector3f dest) {
    Require.dest(dest);
    return dest.set(number(index, NORMAL), number(index, NORMAL + 1), number(index, NORMAL + 2));
  }

  /** Returns how fast the colliders were closing along the normal as the step began, in m/s. */
  public float approachSpeed(int index) {
    return (float) number(index, SPEED);
  }

  /** Returns the impulse along the normal over the step, in N·s. */
  public float impulse(int index) {
    return (float) number(index, IMPULSE);
  }

  /** Returns the number of A's triangle that was hit, or 0 if it has none. */
  public int part(int index) {
    return (int) number(index, PART);
  }

  void add(
      Collider a,
      Collider b,
      int part,
      Vector3dc point,
      Vector3dc normal,
      float speed,
      float impulse) {
    int place = add(a, b);
    for (int axis = 0; axis < 3; axis++) {
      put(place, POINT + axis, point.get(axis));
      put(place, NORMAL + axis, normal.get(axis));
    }
    put(place, SPEED, speed);
    put(place, IMPULSE, impulse);
    put(place, PART, part);
  }
}
