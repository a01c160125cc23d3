package dev.jounce.engine.collider;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;

/** What a body collides as, in its own frame: one fixture or several. Immutable. */
public abstract sealed class Form permits Fixture, Compound {
  public static final int SOLID = 1;
  public static final int SENSOR = 2;

  /** A user's callback has a say in its contacts. */
  public static final int CALLBACK = 4;

  /** Its contact points travel over it as it rolls. */
  public static final int CURVED = 8;

  /** The greatest distance from the body's origin to a core, which is what turning moves. */
  public final float reach;

  /** The greatest distance from the body's origin to a surface. */
  public final float radius;

  /** The least inner radius of a convex shape, which scales the tolerances; infinite if none. */
  public final float thickness;

  final int traits;

  Form(float reach, float radius, float thickness, int traits) {
    this.reach = reach;
    this.radius = radius;
    this.thickness = thickness;
    this.traits = traits;
  }

  /** Whether any fixture has any of the given traits. */
  public final boolean has(int trait) {
    return (traits & trait) != 0;
  }

  /** Writes the bounds for a pose of the body. */
  public abstract void bounds(Pose pose, Pose scratch, Aabb out);
}
