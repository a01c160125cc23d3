package dev.jounce.ecs.physics;

import dev.jounce.BodySpan;
import dev.jounce.ConstraintSpan;
import dev.jounce.ContactSpan;
import dev.jounce.RawData;
import dev.jounce.RecordSpan;

/**
 * The singleton that shows the engine's records, without a copy, and its events. Any number of jobs
 * may read it, and the next step waits for those of each system that fetched it.
 *
 * <p>A body record's user id is its entity. Each call returns a span that shows the records where
 * they are now, so ask again after a step or an edit.
 */
public final class PhysicsData {
  private final BodySpan bodies;
  private final BodySpan activeBodies;
  private final BodySpan inactiveBodies;
  private final ContactSpan contacts;
  private final ContactSpan activeContacts;
  private final ConstraintSpan constraints;
  private final EntityEvents lastStep = EntityEvents.none();
  private final EntityEvents thisFrame = EntityEvents.none();

  PhysicsData(RawData raw) {
    bodies = raw.bodies();
    activeBodies = raw.activeBodies();
    inactiveBodies = raw.inactiveBodies();
    contacts = raw.contacts();
    activeContacts = raw.activeContacts();
    constraints = raw.constraints();
  }

  /** Returns every body. */
  public BodySpan bodies() {
    return fresh(bodies);
  }

  /** Returns the awake bodies. */
  public BodySpan activeBodies() {
    return fresh(activeBodies);
  }

  /** Returns the static and the sleeping bodies. */
  public BodySpan inactiveBodies() {
    return fresh(inactiveBodies);
  }

  /** Returns every contact. */
  public ContactSpan contacts() {
    return fresh(contacts);
  }

  /** Returns the contacts of awake bodies. */
  public ContactSpan activeContacts() {
    return fresh(activeContacts);
  }

  /** Returns every constraint. */
  public ConstraintSpan constraints() {
    return fresh(constraints);
  }

  /** Returns the events of the last step, for a system that runs once a step. */
  public EntityEvents lastStep() {
    return lastStep;
  }

  /** Returns the events of all steps so far in this frame, for a system that runs once a frame. */
  public EntityEvents thisFrame() {
    return thisFrame;
  }

  /** Jobs may do this at the same time: no record moves meanwhile, so all write the same values. */
  private static <S extends RecordSpan> S fresh(S span) {
    span.refresh();
    return span;
  }
}
