package dev.jounce;

import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.ContactPoint;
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

  /** Returns the number of a contact's points, from 1 to 4. */
  public int pointCount(int index) {
    return table.getInt(at(index, ContactData.pointCount$offset()));
  }

  /** Gets a contact's unit normal, from A to B. */
  public Vector3f normal(int index, Vector3f dest) {
    Vectors.read(table, at(index, ContactData.normal$offset()), dest);
    return BodyFrames.directionToWorld(bodies, bodies.start(bodyA(index).id()), dest);
  }

  /** Gets a point on A's surface, in the world, in metres. */
  public Vector3d pointOnA(int index, int point, Vector3d dest) {
    float roundness = table.getFloat(at(index, ContactData.roundnessA$offset()));
    Vectors.readFloats(table, at(index, ContactData.normal$offset()), dest).mul(roundness);
    Vectors.addFloats(table, pointAt(index, point) + ContactPoint.anchorA$offset(), dest);
    return bodyA(index).toWorld(dest, dest);
  }

  /** Gets the matching point on B's surface, in the world, in metres. */
  public Vector3d pointOnB(int index, int point, Vector3d dest) {
    float roundness = table.getFloat(at(index, ContactData.roundnessB$offset()));
    Vectors.readFloats(table, at(index, ContactData.normal$offset()), dest).mul(-roundness);
    BodyFrames.directionToWorld(bodies, bodies.start(bodyA(index).id()), dest);
    BodyFrames.directionToLocal(bodies, bodies.start(bodyB(index).id()), dest);
    Vectors.addFloats(table, pointAt(index, point) + ContactPoint.anchorB$offset(), dest);
    return bodyB(index).toWorld(dest, dest);
  }

  /** Returns the impulse along the normal at a point over the last step, in N·s; 0 if apart. */
  public float normalImpulse(int index, int point) {
    long offset = (long) Objects.checkIndex(point, pointCount(index)) * Float.BYTES;
    return table.getFloat(at(index, ContactData.stepImpulse$offset() + offset));
  }

  private long pointAt(int index, int point) {
    long offset = Objects.checkIndex(point, pointCount(index)) * ContactPoint.sizeof();
    return at(index, ContactData.points$offset() + offset);
  }
}
