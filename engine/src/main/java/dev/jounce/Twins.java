package dev.jounce;

import dev.jounce.engine.actor.Actor;
import java.util.IdentityHashMap;
import java.util.function.UnaryOperator;

/**
 * Gives each object of one world its one counterpart in another, as a snapshot is restored there.
 */
final class Twins implements UnaryOperator<Object> {
  private final World world;
  private final IdentityHashMap<Object, Object> twins = new IdentityHashMap<>();

  Twins(World world) {
    this.world = world;
  }

  /** What belongs to no world, such as a fixture, is its own counterpart. */
  @Override
  public Object apply(Object original) {
    Object twin = twins.get(original);
    if (twin == null) {
      twin =
          switch (original) {
            case RigidBody body -> body.copyFor(world);
            case Collider collider ->
                new Collider(of(collider.body()), collider.id, collider.userData());
            case Constraint joint -> joint.copyFor(world, this);
            case Actor actor -> actor.blank();
            default -> original;
          };
      twins.put(original, twin);
    }
    return twin;
  }

  RigidBody of(RigidBody body) {
    return (RigidBody) apply(body);
  }
}
