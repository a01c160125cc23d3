package dev.jounce.solver.graph;

import dev.jounce.layout.table.Tape;
import java.util.Arrays;

/**
 * Colours contacts and joints so that no dynamic body has two of one colour, which lets a whole
 * colour be solved at once. A record keeps its colour for life, asleep too.
 */
public final class Colors {
  /** The colour of records that found no other. They are solved one at a time. */
  public static final int OVERFLOW = Integer.SIZE;

  /** Stands for a static or kinematic body, which is never written and so needs no colour. */
  public static final int IMMOVABLE = -1;

  private int[] used = new int[0];

  public Colors() {}

  /**
   * Picks a colour for two bodies. Records with an immovable body take the last colours, so that
   * they have the last word and nothing is pressed through the ground.
   */
  public int take(int bodyA, int bodyB) {
    int needed = Math.max(bodyA, bodyB) + 1;
    if (needed > used.length) {
      used = Arrays.copyOf(used, Math.max(needed, 2 * used.length));
    }
    int free = ~(used[bodyB] | (bodyA == IMMOVABLE ? 0 : used[bodyA]));
    if (free == 0) {
      return OVERFLOW;
    }
    int color =
        Integer.numberOfTrailingZeros(bodyA == IMMOVABLE ? Integer.highestOneBit(free) : free);
    toggle(bodyA, bodyB, color);
    return color;
  }

  public void release(int bodyA, int bodyB, int color) {
    if (color != OVERFLOW) {
      toggle(bodyA, bodyB, color);
    }
  }

  public void transfer(Tape tape) {
    used = tape.passAll(used);
  }

  private void toggle(int bodyA, int bodyB, int color) {
    used[bodyB] ^= 1 << color;
    if (bodyA != IMMOVABLE) {
      used[bodyA] ^= 1 << color;
    }
  }
}
