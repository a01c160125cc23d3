package dev.jounce.engine.contact;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.engine.Listener;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.list.Room;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.table.RecordTable;
import org.joml.Vector3d;

/** Reports the contacts that came in fast and did touch, for the colliders that ask. */
public final class Hits {
  private final Bodies bodies;
  private final RecordTable table;
  private final RecordTable contacts;
  private final Listener listener;
  private final IntList fast = new IntList();
  private final Vector3d normal = new Vector3d();
  private final Vector3d point = new Vector3d();
  private final Vector3d mean = new Vector3d();
  private final Vector3d vector = new Vector3d();

  private float[] speeds = {};

  public Hits(Bodies bodies, RecordTable contacts, Listener listener) {
    this.bodies = bodies;
    this.table = bodies.table();
    this.contacts = contacts;
    this.listener = listener;
  }

  /** Notes the approach speeds, which the solver is about to take away. */
  public void beforeSolver() {
    fast.clear();
    int count = bodies.colliders().anyReportHits() ? contacts.activeCount() : 0;
    for (int slot = 0; slot < count; slot++) {
      long at = contacts.startOfSlot(slot);
      float least = contacts.getFloat(at + ContactData.hitSpeed$offset());
      float speed = least == Float.POSITIVE_INFINITY ? 0 : approachSpeed(at);
      if (speed > least) {
        speeds = Room.ensure(speeds, fast.size() + 1);
        speeds[fast.size()] = speed;
        fast.add(slot);
      }
    }
  }

  public void afterSolver() {
    for (int i = 0; i < fast.size(); i++) {
      long at = contacts.startOfSlot(fast.get(i));
      float total = 0;
      mean.zero();
      for (int k = 0; k < pointCount(at); k++) {
        float impulse =
            contacts.getFloat(at + ContactData.stepImpulse$offset() + (long) k * Float.BYTES);
        if (impulse > 0) {
          total += impulse;
          mean.lerp(ContactFrames.pointOnA(contacts, at, k, table, point), impulse / total);
        }
      }
      if (total > 0) {
        listener.hit(
            contacts.getInt(at + ContactData.colliderA$offset()),
            contacts.getInt(at + ContactData.colliderB$offset()),
            contacts.getInt(at + ContactData.part$offset()),
            mean,
            ContactFrames.normal(contacts, at, table, normal),
            speeds[i],
            total);
      }
    }
  }

  private float approachSpeed(long at) {
    ContactFrames.normal(contacts, at, table, normal);
    int a = contacts.getInt(at + ContactData.bodyA$offset());
    int b = contacts.getInt(at + ContactData.bodyB$offset());
    double fastest = 0;
    for (int k = 0; k < pointCount(at); k++) {
      double ofA = speedAlongNormal(a, ContactFrames.pointOnA(contacts, at, k, table, point));
      double ofB = speedAlongNormal(b, ContactFrames.pointOnB(contacts, at, k, table, point));
      fastest = Math.max(fastest, ofA - ofB);
    }
    return (float) fastest;
  }

  private double speedAlongNormal(int body, Vector3d where) {
    return BodyFrames.velocityAt(table, table.start(body), vector.set(where)).dot(normal);
  }

  private int pointCount(long at) {
    return contacts.getInt(at + ContactData.pointCount$offset());
  }
}
