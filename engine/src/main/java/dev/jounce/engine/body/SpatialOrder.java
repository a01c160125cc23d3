package dev.jounce.engine.body;

import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import java.util.Arrays;

/**
 * Now and then sorts the active bodies' records along a Morton curve. The solver divides its work
 * by slot, so each worker then has a compact region, and few bodies pass between the cores' caches.
 */
public final class SpatialOrder {
  private static final int STEPS_BETWEEN_SORTS = 32;
  private static final int FEWEST_BODIES = 200;
  private static final int AXIS_BITS = 10;
  private static final int CELLS = 1 << AXIS_BITS;

  /** The grid's half width, in mean deviations. A stray body must not stretch it. */
  private static final double HALF_WIDTH = 4;

  private final RecordTable table;
  private final Placements placements;
  private final double[] mean = new double[3];
  private final double[] deviations = new double[3];
  private final int[] cursors = new int[CELLS];

  /** Each is a Morton code above an id. */
  private long[] keys = {};

  private long[] sorted = {};
  private int stepsToGo;

  public SpatialOrder(RecordTable table, Placements placements) {
    this.table = table;
    this.placements = placements;
  }

  /** Counts a step, and sorts if it is time. */
  public void maintain() {
    int count = table.activeCount();
    if (count < FEWEST_BODIES || stepsToGo-- > 0) {
      return;
    }
    stepsToGo = STEPS_BETWEEN_SORTS;
    if (keys.length < count) {
      keys = new long[count + count / 4];
      sorted = new long[keys.length];
    }
    encode(count);
    for (int digit = 0; digit < 3; digit++) {
      sortByDigit(count, Integer.SIZE + digit * AXIS_BITS);
    }
    for (int slot = 0; slot < count; slot++) {
      table.swap(slot, table.slot((int) keys[slot]));
    }
  }

  public void transfer(Tape tape) {
    stepsToGo = tape.pass(stepsToGo);
  }

  private void encode(int count) {
    Arrays.fill(mean, 0);
    for (int slot = 0; slot < count; slot++) {
      keys[slot] = table.idAt(slot);
      for (int axis = 0; axis < 3; axis++) {
        mean[axis] += origin(slot, axis);
      }
    }
    double widest = 1e-9;
    for (int axis = 0; axis < 3; axis++) {
      mean[axis] /= count;
      double sum = 0;
      for (int slot = 0; slot < count; slot++) {
        sum += Math.abs(origin(slot, axis) - mean[axis]);
      }
      deviations[axis] = sum / count;
      widest = Math.max(widest, deviations[axis]);
    }
    double cellsPerMetre = CELLS / (2 * HALF_WIDTH * widest);
    for (int slot = 0; slot < count; slot++) {
      long code = 0;
      for (int axis = 0; axis < 3; axis++) {
        // Each axis starts at its own low side, so that a flat world is not cut along its plane.
        double low = mean[axis] - HALF_WIDTH * deviations[axis];
        int cell = (int) ((origin(slot, axis) - low) * cellsPerMetre);
        code |= spread(Math.clamp(cell, 0, CELLS - 1)) << axis;
      }
      keys[slot] |= code << Integer.SIZE;
    }
  }

  private double origin(int slot, int axis) {
    return placements.origins[3 * (int) keys[slot] + axis];
  }

  /** Puts two zero bits after each of ten. */
  private static long spread(int cell) {
    long bits = cell;
    bits = (bits | bits << 16) & 0x030000FF;
    bits = (bits | bits << 8) & 0x0300F00F;
    bits = (bits | bits << 4) & 0x030C30C3;
    return (bits | bits << 2) & 0x09249249;
  }

  private void sortByDigit(int count, int shift) {
    Arrays.fill(cursors, 0);
    for (int i = 0; i < count; i++) {
      cursors[(int) (keys[i] >> shift) & (CELLS - 1)]++;
    }
    for (int digit = 0, start = 0; digit < CELLS; digit++) {
      int size = cursors[digit];
      cursors[digit] = start;
      start += size;
    }
    for (int i = 0; i < count; i++) {
      sorted[cursors[(int) (keys[i] >> shift) & (CELLS - 1)]++] = keys[i];
    }
    long[] swap = keys;
    keys = sorted;
    sorted = swap;
  }
}
