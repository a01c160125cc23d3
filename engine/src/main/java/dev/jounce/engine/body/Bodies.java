package dev.jounce.engine.body;

import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Form;
import dev.jounce.engine.collider.InverseMass;
import dev.jounce.engine.list.Room;
import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import org.joml.Vector3f;

/** The bodies' records and forms, by id. */
public final class Bodies {
  private final RecordTable table;
  private final Colliders colliders;

  private byte[] motions = {};
  private int staticCount;

  public Bodies(RecordTable table, Colliders colliders) {
    this.table = table;
    this.colliders = colliders;
  }

  public RecordTable table() {
    return table;
  }

  public Colliders colliders() {
    return colliders;
  }

  /** Adds a body without mass or colliders; {@code motion} is one of the header's constants. */
  public int add(int motion, boolean active) {
    int id = table.add(active);
    if (id >= motions.length) {
      motions = Room.ensure(motions, id + 1);
    }
    motions[id] = (byte) Header.JOUNCE_DYNAMIC();
    setMotion(id, motion);
    return id;
  }

  public void setMotion(int id, int motion) {
    staticCount -= isStatic(id) ? 1 : 0;
    motions[id] = (byte) motion;
    staticCount += isStatic(id) ? 1 : 0;
    table.setInt(table.start(id) + RigidBodyData.motion$offset(), motion);
  }

  /** Writes a body's mass, and the radius that follows. */
  public void setMass(int id, InverseMass mass) {
    long start = table.start(id);
    setRadius(id, start, mass.offCenter());
    table.setFloat(start + RigidBodyData.inverseMass$offset(), mass.ofKilograms());
    Vectors.write(table, start + RigidBodyData.localCenter$offset(), mass.center());
    Vectors.write(table, start + RigidBodyData.inverseInertia$offset(), mass.diagonal());
    Vectors.write(
        table, start + RigidBodyData.inverseInertia$offset() + 3 * Float.BYTES, mass.products());
  }

  /** Works out a body's radius from its form and its centre of mass. */
  public void updateRadius(int id) {
    long start = table.start(id);
    long at = start + RigidBodyData.localCenter$offset();
    float center =
        Vector3f.length(table.getFloat(at), table.getFloat(at + 4), table.getFloat(at + 8));
    setRadius(id, start, center);
  }

  private void setRadius(int id, long start, float offCenter) {
    table.setFloat(start + RigidBodyData.radius$offset(), form(id).radius + offCenter);
  }

  public void remove(int id) {
    staticCount -= isStatic(id) ? 1 : 0;
    table.remove(id);
    colliders.forget(id);
  }

  public Form form(int id) {
    return colliders.form(id);
  }

  public boolean isDynamic(int id) {
    return motions[id] == Header.JOUNCE_DYNAMIC();
  }

  public boolean isStatic(int id) {
    return motions[id] == Header.JOUNCE_STATIC();
  }

  public int staticCount() {
    return staticCount;
  }

  /** Whether the body has any velocity at all. */
  public boolean isMoving(int id) {
    for (long i = 0; i < 3 * Float.BYTES; i += Float.BYTES) {
      if (get(id, RigidBodyData.linearVelocity$offset() + i) != 0
          || get(id, RigidBodyData.angularVelocity$offset() + i) != 0) {
        return true;
      }
    }
    return false;
  }

  public void stop(int id) {
    Vectors.write(table, table.start(id) + RigidBodyData.linearVelocity$offset(), 0, 0, 0);
    Vectors.write(table, table.start(id) + RigidBodyData.angularVelocity$offset(), 0, 0, 0);
  }

  /** Clears the force and the torque that wait for the solver. */
  public void unload(int id) {
    Vectors.write(table, table.start(id) + RigidBodyData.force$offset(), 0, 0, 0);
    Vectors.write(table, table.start(id) + RigidBodyData.torque$offset(), 0, 0, 0);
  }

  /** The header's flags for a body. */
  public int flags(int id) {
    return table.getInt(table.start(id) + RigidBodyData.flags$offset());
  }

  public void setFlags(int id, int flags) {
    table.setInt(table.start(id) + RigidBodyData.flags$offset(), flags);
  }

  /** The float at a byte offset in a body's record. */
  public float get(int id, long field) {
    return table.getFloat(table.start(id) + field);
  }

  public void set(int id, long field, float value) {
    table.setFloat(table.start(id) + field, value);
  }

  public void transfer(Tape tape) {
    table.transfer(tape);
    colliders.transfer(tape);
    motions = tape.passStart(motions, motions.length);
    staticCount = tape.pass(staticCount);
  }
}
