package dev.jounce;

import dev.jounce.RecordSpan.Part;
import dev.jounce.solver.Records;

/**
 * A world's native records, as spans. In each table the active records come first: awake bodies,
 * and the contacts and constraints that the solver works on. Static and sleeping ones follow.
 *
 * <p>Each call makes a small span object. To read without any garbage, keep a span and {@linkplain
 * RecordSpan#refresh refresh} it.
 */
public final class RawData {
  private final World world;

  RawData(World world) {
    this.world = world;
  }

  /** Returns every body. */
  public BodySpan bodies() {
    return new BodySpan(world, Part.ALL);
  }

  /** Returns the awake bodies. */
  public BodySpan activeBodies() {
    return new BodySpan(world, Part.ACTIVE);
  }

  /** Returns the static and the sleeping bodies. */
  public BodySpan inactiveBodies() {
    return new BodySpan(world, Part.INACTIVE);
  }

  /** Returns every contact. */
  public ContactSpan contacts() {
    return new ContactSpan(world, Part.ALL);
  }

  /** Returns the contacts of awake bodies. */
  public ContactSpan activeContacts() {
    return new ContactSpan(world, Part.ACTIVE);
  }

  /** Returns the contacts of sleeping bodies. */
  public ContactSpan inactiveContacts() {
    return new ContactSpan(world, Part.INACTIVE);
  }

  /** Returns every constraint. */
  public ConstraintSpan constraints() {
    return new ConstraintSpan(world, Part.ALL);
  }

  /** Returns the constraints of awake bodies. */
  public ConstraintSpan activeConstraints() {
    return new ConstraintSpan(world, Part.ACTIVE);
  }

  /** Returns the constraints of sleeping bodies. */
  public ConstraintSpan inactiveConstraints() {
    return new ConstraintSpan(world, Part.INACTIVE);
  }

  /** Returns the native bytes that the three tables hold. It never falls. */
  public long bytesReserved() {
    Records records = world.read().records;
    return records.bodies().bytesReserved()
        + records.contacts().bytesReserved()
        + records.constraints().bytesReserved();
  }

  /** Returns the bytes of all records and their entries in the index-lists. */
  public long bytesInUse() {
    Records records = world.read().records;
    return records.bodies().bytesInUse()
        + records.contacts().bytesInUse()
        + records.constraints().bytesInUse();
  }
}
