package dev.jounce.engine;

import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import java.util.Arrays;

/** Keeps the forces and torques, which the solver clears, for every part of a split step. */
public final class HeldLoads {
  /** The torque follows the force in a record. */
  private static final int WORDS = 6;

  private final RecordTable bodies;
  private int[] ids = {};
  private float[] loads = {};
  private int count;

  HeldLoads(RecordTable bodies) {
    this.bodies = bodies;
  }

  /** Notes the loads of the awake bodies. */
  public void hold() {
    count = 0;
    for (int slot = 0; slot < bodies.activeCount(); slot++) {
      if (count == ids.length) {
        ids = Arrays.copyOf(ids, Math.max(16, 2 * count));
        loads = Arrays.copyOf(loads, ids.length * WORDS);
      }
      ids[count] = bodies.idAt(slot);
      long force = bodies.startOfSlot(slot) + RigidBodyData.force$offset();
      bodies.read(force, loads, count * WORDS, WORDS);
      count += isZero(count * WORDS) ? 0 : 1;
    }
  }

  /** Applies them again, which also keeps their bodies awake. */
  public void renew() {
    for (int i = 0; i < count; i++) {
      long start = bodies.start(ids[i]);
      bodies.write(start + RigidBodyData.force$offset(), loads, i * WORDS, WORDS);
      bodies.setFloat(start + RigidBodyData.restTime$offset(), 0);
    }
  }

  private boolean isZero(int at) {
    for (int i = at; i < at + WORDS; i++) {
      if (loads[i] != 0) {
        return false;
      }
    }
    return true;
  }
}
