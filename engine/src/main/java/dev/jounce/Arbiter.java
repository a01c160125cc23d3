package dev.jounce;

import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The contact between two shapes that touch or are about to, with one to four points. A mesh has
 * one for each patch of triangles that face alike.
 *
 * <p>This is a view: it throws {@link IllegalStateException} once a step or an edit has moved
 * records. Its getters are those of {@link ContactSpan}.
 */
public final class Arbiter {
  private final ContactSpan contacts;
  private final int index;

  Arbiter(ContactSpan contacts, int index) {
    this.contacts = contacts;
    this.index = index;
  }

  /** Returns the way to the contact's {@code ContactData}. */
  public Handle handle() {
    contacts.size();
    return new Handle(contacts.table, () -> contacts.id(index));
  }

  /** Returns the first body, which is the static or kinematic one if there is one. */
  public RigidBody bodyA() {
    return contacts.bodyA(index);
  }

  /** Returns the second body, which is dynamic. */
  public RigidBody bodyB() {
    return contacts.bodyB(index);
  }

  /** Returns the number of points, from 1 to 4. */
  public int pointCount() {
    return contacts.pointCount(index);
  }

  /** Gets the unit normal, from A to B. */
  public Vector3f normal(Vector3f dest) {
    return contacts.normal(index, dest);
  }

  /** Gets a point on A's surface, in the world, in metres. */
  public Vector3d pointOnA(int point, Vector3d dest) {
    return contacts.pointOnA(index, point, dest);
  }

  /** Gets the matching point on B's surface, in the world, in metres. */
  public Vector3d pointOnB(int point, Vector3d dest) {
    return contacts.pointOnB(index, point, dest);
  }

  /** Returns the impulse along the normal at a point over the last step, in N·s; 0 if apart. */
  public float normalImpulse(int point) {
    return contacts.normalImpulse(index, point);
  }
}
