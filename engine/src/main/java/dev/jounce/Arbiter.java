package dev.jounce;

import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The contact between two colliders that touch or are about to, with one to four points. A mesh has
 * one for each patch of triangles that face alike.
 *
 * <p>This is a view: it throws {@link IllegalStateException} once a step or an edit has moved
 * records. Its getters are those of {@link ContactSpan}.
 */
public sealed class Arbiter permits ArbiterCursor {
  @Nullable ContactSpan contacts;
  int index;

  Arbiter(@Nullable ContactSpan contacts, int index) {
    this.contacts = contacts;
    this.index = index;
  }

  /** Returns the way to the contact's {@code ContactData}. */
  public Handle handle() {
    ContactSpan span = contacts().world.rawData().contacts();
    int slot = Objects.checkIndex(index, contacts().size());
    return new Handle(span.table, () -> span.id(slot));
  }

  /** Returns the first body, which is the static or kinematic one if there is one. */
  public RigidBody bodyA() {
    return contacts().bodyA(index);
  }

  /** Returns the second body, which is dynamic. */
  public RigidBody bodyB() {
    return contacts().bodyB(index);
  }

  /** Returns body A's collider. */
  public Collider colliderA() {
    return contacts().colliderA(index);
  }

  /** Returns body B's collider. */
  public Collider colliderB() {
    return contacts().colliderB(index);
  }

  /** Returns the number of A's triangle that the contact lies on, or 0 if it has none. */
  public int part() {
    return contacts().part(index);
  }

  /** Returns the number of points, from 1 to 4. */
  public int pointCount() {
    return contacts().pointCount(index);
  }

  /** Gets the unit normal, from A to B. */
  public Vector3f normal(Vector3f dest) {
    return contacts().normal(index, dest);
  }

  /** Gets a point on A's surface, in the world, in metres. */
  public Vector3d pointOnA(int point, Vector3d dest) {
    return contacts().pointOnA(index, point, dest);
  }

  /** Gets the matching point on B's surface, in the world, in metres. */
  public Vector3d pointOnB(int point, Vector3d dest) {
    return contacts().pointOnB(index, point, dest);
  }

  /** Returns the impulse along the normal at a point over the last step, in N·s; 0 if apart. */
  public float normalImpulse(int point) {
    return contacts().normalImpulse(index, point);
  }

  ContactSpan contacts() {
    if (contacts == null) {
      throw new IllegalStateException("the cursor has not been started");
    }
    return contacts;
  }
}
