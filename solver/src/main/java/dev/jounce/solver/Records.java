package dev.jounce.solver;

import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;

/** A world's three tables. */
public record Records(RecordTable bodies, RecordTable contacts, RecordTable constraints)
    implements AutoCloseable {
  public static Records allocate(int numBodies, int numContacts, int numConstraints) {
    return new Records(
        new RecordTable(RigidBodyData.layout(), numBodies),
        new RecordTable(ContactData.layout(), numContacts),
        new RecordTable(ConstraintData.layout(), numConstraints));
  }

  @Override
  public void close() {
    bodies.close();
    contacts.close();
    constraints.close();
  }
}
