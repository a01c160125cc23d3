package dev.jounce.ecs.physics;

import dev.jounce.Events;

/**
 * The engine's {@link Events} as pairs of entities. Every begin or entry gets exactly one end or
 * exit, also when an entity is destroyed.
 *
 * @param contactsBegun bodies that have come to touch
 * @param contactsEnded bodies that have parted
 * @param sensorsEntered sensors, first, and what entered them
 * @param sensorsExited sensors, first, and what left them
 * @param hits the impacts of parts that {@linkplain Part#withHits ask for them}
 */
public record EntityEvents(
    EntityPairs contactsBegun,
    EntityPairs contactsEnded,
    EntityPairs sensorsEntered,
    EntityPairs sensorsExited,
    EntityPairs hits) {

  static EntityEvents none() {
    return new EntityEvents(
        new EntityPairs(),
        new EntityPairs(),
        new EntityPairs(),
        new EntityPairs(),
        new EntityPairs());
  }

  void refill(Events step, EntityEvents frame) {
    contactsBegun.refill(step.contactsBegun(), frame.contactsBegun);
    contactsEnded.refill(step.contactsEnded(), frame.contactsEnded);
    sensorsEntered.refill(step.sensorsEntered(), frame.sensorsEntered);
    sensorsExited.refill(step.sensorsExited(), frame.sensorsExited);
    hits.refill(step.hits(), frame.hits);
  }

  void clear() {
    contactsBegun.clear();
    contactsEnded.clear();
    sensorsEntered.clear();
    sensorsExited.clear();
    hits.clear();
  }
}
