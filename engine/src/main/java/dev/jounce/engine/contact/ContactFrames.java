package dev.jounce.engine.contact;

import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.ContactPoint;
import dev.jounce.layout.table.RecordTable;
import org.joml.Vector3d;

/**
 * Reads the contact whose record starts at {@code at} in the world's frame, for the bodies as they
 * are now. Uses no scratch, so any number of threads may.
 */
public final class ContactFrames {
  private ContactFrames() {}

  public static Vector3d normal(RecordTable contacts, long at, RecordTable bodies, Vector3d dest) {
    Vectors.readFloats(contacts, at + ContactData.normal$offset(), dest);
    return BodyFrames.directionToWorld(bodies, bodyA(contacts, at, bodies), dest);
  }

  public static Vector3d pointOnA(
      RecordTable contacts, long at, int point, RecordTable bodies, Vector3d dest) {
    float roundness = contacts.getFloat(at + ContactData.roundnessA$offset());
    Vectors.readFloats(contacts, at + ContactData.normal$offset(), dest).mul(roundness);
    Vectors.addFloats(contacts, pointAt(at, point) + ContactPoint.anchorA$offset(), dest);
    return BodyFrames.pointToWorld(bodies, bodyA(contacts, at, bodies), dest);
  }

  public static Vector3d pointOnB(
      RecordTable contacts, long at, int point, RecordTable bodies, Vector3d dest) {
    long body = bodies.start(contacts.getInt(at + ContactData.bodyB$offset()));
    normal(contacts, at, bodies, dest)
        .mul(-contacts.getFloat(at + ContactData.roundnessB$offset()));
    BodyFrames.directionToLocal(bodies, body, dest);
    Vectors.addFloats(contacts, pointAt(at, point) + ContactPoint.anchorB$offset(), dest);
    return BodyFrames.pointToWorld(bodies, body, dest);
  }

  private static long bodyA(RecordTable contacts, long at, RecordTable bodies) {
    return bodies.start(contacts.getInt(at + ContactData.bodyA$offset()));
  }

  private static long pointAt(long at, int point) {
    return at + ContactData.points$offset() + point * ContactPoint.sizeof();
  }
}
