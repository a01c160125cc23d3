package dev.jounce;

import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Vectors;
import dev.jounce.engine.contact.ContactFrames;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.table.RecordTable;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * A run of {@code ContactData} records. Points and normals follow the bodies as they are now; a
 * {@code point} is from 0 to {@code pointCount(index) - 1}.
 */
public final class ContactSpan extends RecordSpan {
  private final RecordTable bodies;

  ContactSpan(World world, Part part) {
    super(world, world.read().records.contacts(), part);
    bodies = world.read().records.bodies();
  }

  /** Returns a new view of one contact. The other getters give the same without an object. */
  public Arbiter arbiter(int index) {
    return new Arbiter(new ContactSpan(world, Part.ALL), table.slot(id(index)));
  }

  /** Returns a contact's first body, which is the static or kinematic one if there is one. */
  public RigidBody bodyA(int index) {
    return bodyAt(index, ContactData.bodyA$offset());
  }

  /** Returns a contact's second body, which is dynamic. */
  public RigidBody bodyB(int index) {
    return bodyAt(index, ContactData.bodyB$offset());
  }

  /** Returns body A's collider. */
  public Collider colliderA(int index) {
    return world.colliders.get(table.getInt(at(index, ContactData.colliderA$offset())));
  }

  /** Returns body B's collider. */
  public Collider colliderB(int index) {
    return world.colliders.get(table.getInt(at(index, ContactData.colliderB$offset())));
  }

  /** Returns the number of A's triangle that a contact lies on, or 0 if it has none. */
  public int part(int index) {
    return table.getInt(at(index, ContactData.part$offset()));
  }

  /** Returns the number of a contact's points, from 1 to 4. */
  public int pointCount(int index) {
    return table.getInt(at(index, ContactData.pointCount$offset()));
  }

  /** Gets a contact's unit normal, from A to B. */
  public Vector3f normal(int index, Vector3f dest) {
    Vectors.read(table, at(index, ContactData.normal$offset()), Require.dest(dest));
    return BodyFrames.directionToWorld(bodies, bodies.start(bodyA(index).id()), dest);
  }

  /** Gets a point on A's surface, in the world, in metres. */
  public Vector3d pointOnA(int index, int point, Vector3d dest) {
    Require.dest(dest);
    return ContactFrames.pointOnA(
        table, at(index, 0), Objects.checkIndex(point, pointCount(index)), bodies, dest);
  }

  /** Gets the matching point on B's surface, in the world, in metres. */
  public Vector3d pointOnB(int index, int point, Vector3d dest) {
    Require.dest(dest);
    return ContactFrames.pointOnB(
        table, at(index, 0), Objects.checkIndex(point, pointCount(index)), bodies, dest);
  }

  /** Returns the impulse along the normal at a point over the last step, in N·s; 0 if apart. */
  public float normalImpulse(int index, int point) {
    long offset = (long) Objects.checkIndex(point, pointCount(index)) * Float.BYTES;
    return table.getFloat(at(index, ContactData.stepImpulse$offset() + offset));
  }
}
