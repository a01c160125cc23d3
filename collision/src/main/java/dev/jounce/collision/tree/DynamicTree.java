package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.BoxTree.LINK;
import static dev.jounce.collision.tree.BoxTree.NODE;
import static dev.jounce.collision.tree.BoxTree.VACANT;
import static dev.jounce.collision.tree.BoxTree.WIDTH;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Aabb;
import java.util.Arrays;

/**
 * Boxes that come, go and move, in a few {@link BoxTree}s, at a logarithmic cost for each change.
 *
 * <p>The trees' capacities grow eightfold, and newcomers are built into the smallest that can hold
 * them and all the smaller trees (Bentley and Saxe). A box that moves is refitted in place until it
 * has strayed from its neighbours, and then comes in again as a newcomer.
 */
public final class DynamicTree {
  private static final int TIERS = 9;
  private static final int SMALLEST_CAPACITY = 8;
  private static final int GROWTH = 8;

  /** How far a box may stray, as a multiple of its girth. */
  private static final float MAX_DRIFT = 1;

  private static final byte ABSENT = 0;
  private static final byte WAITING = 1;
  private static final byte FIRST_TIER = 2;

  private final BoxTree[] tiers = new BoxTree[TIERS];
  private final int[] populations = new int[TIERS];

  /** For each tier and node, the slot that links to the node. */
  private final int[][] parents = new int[TIERS][0];

  /** For each tier, the slots whose ancestors may no longer fit. */
  private final IntList[] loosened = new IntList[TIERS];

  private final BoxTree[] occupied = new BoxTree[TIERS];
  private int occupiedCount;

  private final TreeBuilder builder = new TreeBuilder();
  private final IntList newcomers = new IntList();
  private final Aabb scratch = new Aabb();

  // By item.
  private byte[] states = {};
  private int[] slots = {};
  private float[] boxes = {};
  private float[] drifts = {};

  /** Creates an empty set. */
  public DynamicTree() {
    Arrays.setAll(tiers, tier -> new BoxTree());
    Arrays.setAll(loosened, tier -> new IntList());
  }

  /** Removes all items. */
  public void clear() {
    Arrays.fill(states, ABSENT);
    Arrays.fill(populations, 0);
    newcomers.clear();
    occupiedCount = 0;
  }

  /** Adds or moves an item, whose number is not negative. Searches see it after {@link #commit}. */
  public void put(int item, Aabb box) {
    if (item >= states.length) {
      grow(item + item / 2 + 16);
    }
    int at = 6 * item;
    drifts[item] +=
        Math.abs(box.minX - boxes[at])
            + Math.abs(box.minY - boxes[at + 1])
            + Math.abs(box.minZ - boxes[at + 2]);
    box.store(boxes, at);
    int tier = states[item] - FIRST_TIER;
    if (tier >= 0 && drifts[item] <= MAX_DRIFT * box.girth()) {
      tiers[tier].setBox(slots[item], boxes, at);
      loosened[tier].add(slots[item]);
    } else if (states[item] != WAITING) {
      remove(item);
      states[item] = WAITING;
      newcomers.add(item);
    }
  }

  /** Removes an item, if it is there. */
  public void remove(int item) {
    if (item >= states.length) {
      return;
    }
    int tier = states[item] - FIRST_TIER;
    states[item] = ABSENT;
    if (tier >= 0) {
      populations[tier]--;
      tiers[tier].vacate(slots[item]);
      loosened[tier].add(slots[item]);
    }
  }

  /** Makes the trees ready to search. */
  public void commit() {
    if (newcomers.size() > 0) {
      int count = newcomers.size();
      int tier = 0;
      for (int capacity = SMALLEST_CAPACITY; ; capacity *= GROWTH, tier++) {
        count += populations[tier];
        if (count <= capacity) {
          break;
        }
      }
      build(tier, count);
    }
    occupiedCount = 0;
    for (int tier = TIERS - 1; tier >= 0; tier--) {
      if (populations[tier] > 0) {
        refit(tier);
        occupied[occupiedCount++] = tiers[tier];
      }
      loosened[tier].clear();
    }
  }

  /** Returns the number of trees to search. */
  public int treeCount() {
    return occupiedCount;
  }

  /** Returns one of the trees to search; the largest is first. */
  public BoxTree tree(int index) {
    return occupied[index];
  }

  private void build(int top, int count) {
    builder.begin(count);
    for (int i = 0; i < newcomers.size(); i++) {
      if (states[newcomers.get(i)] == WAITING) {
        enter(newcomers.get(i), top);
      }
    }
    newcomers.clear();
    for (int tier = 0; tier <= top; tier++) {
      BoxTree tree = tiers[tier];
      for (int node = 0; node < tree.end && populations[tier] > 0; node += NODE) {
        for (int slot = node; slot < node + WIDTH; slot++) {
          if (tree.nodes[slot + LINK] < 0) {
            enter(~tree.nodes[slot + LINK], top);
          }
        }
      }
      populations[tier] = 0;
    }
    builder.build(tiers[top]);
    loosened[top].clear();
    noteSlots(top);
  }

  private void enter(int item, int tier) {
    states[item] = (byte) (FIRST_TIER + tier);
    drifts[item] = 0;
    scratch.load(boxes, 6 * item);
    builder.add(scratch, item);
  }

  private void noteSlots(int tier) {
    BoxTree tree = tiers[tier];
    if (parents[tier].length < tree.end / NODE) {
      parents[tier] = new int[tree.nodes.length / NODE];
    }
    for (int node = 0; node < tree.end; node += NODE) {
      for (int slot = node; slot < node + WIDTH; slot++) {
        int link = tree.nodes[slot + LINK];
        if (link < 0) {
          slots[~link] = slot;
          populations[tier]++;
        } else if (link != VACANT) {
          parents[tier][link / NODE] = slot;
        }
      }
    }
  }

  private void refit(int tier) {
    BoxTree tree = tiers[tier];
    if (loosened[tier].size() > tree.end / NODE / 2) {
      for (int node = tree.end / NODE - 1; node > 0; node--) {
        tree.fit(parents[tier][node]);
      }
    } else {
      for (int i = 0; i < loosened[tier].size(); i++) {
        refit(tier, loosened[tier].get(i));
      }
    }
  }

  private void refit(int tier, int changed) {
    int slot = changed;
    do {
      if (slot < NODE) {
        return;
      }
      slot = parents[tier][slot / NODE];
    } while (tiers[tier].fit(slot));
  }

  private void grow(int capacity) {
    states = Arrays.copyOf(states, capacity);
    slots = Arrays.copyOf(slots, capacity);
    boxes = Arrays.copyOf(boxes, 6 * capacity);
    drifts = Arrays.copyOf(drifts, capacity);
  }
}
