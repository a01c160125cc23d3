package dev.jounce.engine.body;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.engine.list.Room;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;

/**
 * The poses that kinematic bodies are to reach in the next step. A body keeps the velocity that
 * took it there until the step after, when it stops unless it has a new target.
 */
public final class Targets {
  /** A position, then a quaternion. */
  private static final int STRIDE = 7;

  /** No component of a velocity passes this; a farther target is reached by a jump. */
  private static final double MAX_SPEED = 1e6;

  private static final byte FREE = 0;
  private static final byte BOUND = 1;
  private static final byte ARRIVED = 2;

  /** Free again, but still in the list. */
  private static final byte CANCELLED = 3;

  private final Bodies bodies;
  private final RecordTable table;
  private final IntList list = new IntList();
  private final Vector3d vector = new Vector3d();
  private final Quaternionf rotation = new Quaternionf();
  private final Quaterniond turn = new Quaterniond();
  private byte[] states = {};
  private double[] poses = {};

  public Targets(Bodies bodies) {
    this.bodies = bodies;
    this.table = bodies.table();
  }

  public void set(int id, double x, double y, double z, Quaternionfc unit) {
    states = Room.ensure(states, id + 1);
    poses = Room.ensure(poses, (id + 1) * STRIDE);
    if (states[id] == FREE) {
      list.add(id);
    }
    states[id] = BOUND;
    int at = id * STRIDE;
    poses[at] = x;
    poses[at + 1] = y;
    poses[at + 2] = z;
    poses[at + 3] = unit.x();
    poses[at + 4] = unit.y();
    poses[at + 5] = unit.z();
    poses[at + 6] = unit.w();
  }

  /** Whether a target waits for the next step. */
  public boolean isBound(int id) {
    return id < states.length && states[id] == BOUND;
  }

  /** Forgets a body's target, and the velocity that it owes to one. */
  public void cancel(int id) {
    if (release(id)) {
      bodies.stop(id);
    }
  }

  /** Drops a body's target and leaves it its speed. Says whether it had one. */
  public boolean release(int id) {
    boolean had = id < states.length && (states[id] == BOUND || states[id] == ARRIVED);
    if (had) {
      states[id] = CANCELLED;
    }
    return had;
  }

  public void beforeStep(float duration) {
    int kept = 0;
    for (int i = 0; i < list.size(); i++) {
      int id = list.get(i);
      if (states[id] == BOUND) {
        aim(id, duration);
        list.set(kept++, id);
      } else {
        cancel(id);
        states[id] = FREE;
      }
    }
    list.resize(kept);
  }

  /** Puts the bodies exactly on their targets, which rounding has made them miss. */
  public void afterStep() {
    for (int i = 0; i < list.size(); i++) {
      int id = list.get(i);
      int at = id * STRIDE;
      long start = table.start(id);
      Vectors.writeDoubles(
          table, start + RigidBodyData.position$offset(), poses[at], poses[at + 1], poses[at + 2]);
      rotation.set(
          (float) poses[at + 3],
          (float) poses[at + 4],
          (float) poses[at + 5],
          (float) poses[at + 6]);
      Vectors.write(table, start + RigidBodyData.orientation$offset(), rotation);
      states[id] = ARRIVED;
    }
  }

  public void transfer(Tape tape) {
    list.transfer(tape);
    states = tape.passAll(states);
    poses = tape.passStart(poses, poses.length);
  }

  private void aim(int id, float duration) {
    int at = id * STRIDE;
    long start = table.start(id);
    Vectors.read(table, start + RigidBodyData.position$offset(), vector);
    vector.sub(poses[at], poses[at + 1], poses[at + 2]).div(-duration);
    writeRate(start + RigidBodyData.linearVelocity$offset());

    Vectors.read(table, start + RigidBodyData.orientation$offset(), rotation);
    turn.set(poses[at + 3], poses[at + 4], poses[at + 5], poses[at + 6])
        .mul(-rotation.x, -rotation.y, -rotation.z, rotation.w);
    double sine = vector.set(turn.x, turn.y, turn.z).length();
    double shorterAngle = Math.copySign(2 * StrictMath.atan2(sine, Math.abs(turn.w)), turn.w);
    vector.mul(sine < 1e-12 ? 0 : shorterAngle / (sine * duration));
    writeRate(start + RigidBodyData.angularVelocity$offset());
  }

  private void writeRate(long at) {
    vector.mul(MAX_SPEED / Math.max(MAX_SPEED, vector.length()));
    Vectors.write(table, at, vector.x, vector.y, vector.z);
  }
}
