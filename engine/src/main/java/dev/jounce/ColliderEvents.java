package dev.jounce;

import java.util.function.BiConsumer;

/**
 * Events that each name two colliders, which may since have been removed. They still give their
 * bodies and user data then, and those bodies their user ids.
 */
public sealed class ColliderEvents extends EventList permits HitEvents {
  ColliderEvents(World world, int numberStride) {
    super(world, 2, numberStride);
  }

  /** Returns an event's first collider: the sensor, or the immovable one if there is one. */
  public final Collider colliderA(int index) {
    return (Collider) object(index, 0);
  }

  /** Returns an event's second collider. */
  public final Collider colliderB(int index) {
    return (Collider) object(index, 1);
  }

  /** Returns the first collider's body. */
  public final RigidBody bodyA(int index) {
    return colliderA(index).body();
  }

  /** Returns the second collider's body. */
  public final RigidBody bodyB(int index) {
    return colliderB(index).body();
  }

  /** Gives an action each event's two colliders. It may edit the world. */
  public final void forEach(BiConsumer<Collider, Collider> action) {
    Require.present("action", action);
    for (int i = 0; i < size(); i++) {
      action.accept(colliderA(i), colliderB(i));
    }
  }

  final int add(Collider a, Collider b) {
    int place = append();
    put(place, 0, a);
    put(place, 1, b);
    return place;
  }
}
