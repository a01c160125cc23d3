package dev.jounce.collision.tree;

import static dev.jounce.collision.tree.BoxTree.COUNT;
import static dev.jounce.collision.tree.BoxTree.FIRST;
import static dev.jounce.collision.tree.BoxTree.NODE;
import static dev.jounce.collision.tree.Rows.ITEM;
import static dev.jounce.collision.tree.Rows.ROW;

import dev.jounce.collision.math.Aabb;
import java.util.Arrays;

/**
 * Boxes that come, go and move, in a few {@link BoxTree}s, at a logarithmic cost for each change.
 *
 * <p>The trees' capacities grow eightfold, and newcomers are built into the smallest that can hold
 * them and all the smaller trees (Bentley and Saxe). A box that moves stays in its leaf until it
 * has left its neighbours behind, and then comes in again as a newcomer.
 */
public final class DynamicTree {
  private static final int TIERS = 9;
  private static final int SMALLEST_CAPACITY = 8;
  private static final int GROWTH = 8;

  /** Following one item through a tree takes about as long as refitting this many. */
  private static final int REFITS_PER_MOVE = 5;

  // Where an item is: its state, which counts up the tiers; its row; and its leaf.
  private static final int STATE = 0;
  private static final int PLACE = 1;
  private static final int LEAF = 2;
  private static final int ADDRESS = 3;

  private static final int ABSENT = 0;
  private static final int WAITING = 1;
  private static final int FIRST_TIER = 2;

  private final BoxTree[] tiers = new BoxTree[TIERS];
  private final int[] populations = new int[TIERS];

  /** The rows of each tier, the vacant ones included. */
  private final int[] sizes = new int[TIERS];

  private final int[] occupied = new int[TIERS];
  private int occupiedCount;

  /** Holds the newcomers. */
  private final TreeBuilder builder = new TreeBuilder();

  /** Whether moves leave their trees to be refitted as a whole, and a bit for each such tier. */
  private boolean inBulk;

  private int unfitted;

  private final Aabb scratch = new Aabb();
  private int[] addresses = {};

  /** Creates an empty set. */
  public DynamicTree() {
    Arrays.setAll(tiers, tier -> new BoxTree());
  }

  /** Removes all items. */
  public void clear() {
    Arrays.fill(addresses, ABSENT);
    Arrays.fill(populations, 0);
    builder.begin(0);
    occupiedCount = 0;
  }

  /**
   * Adds or moves an item, whose number is not negative. Searches see it after {@link #commit}.
   *
   * @param radius of a ball about the box's centre that holds what the item stands for; may be
   *     infinite
   */
  public void put(int item, Aabb box, float radius) {
    int at = item * ADDRESS;
    if (at >= addresses.length) {
      addresses = Arrays.copyOf(addresses, (item + item / 2 + 16) * ADDRESS);
    }
    int tier = addresses[at + STATE] - FIRST_TIER;
    if (tier >= 0 && CellTables.reachesCells(tiers[tier].nodes, addresses[at + LEAF], box)) {
      int place = addresses[at + PLACE];
      if (inBulk) {
        unfitted |= 1 << tier;
      } else {
        tiers[tier].follow(addresses[at + LEAF], place, box, scratch);
      }
      Rows.set(tiers[tier].rows, place * ROW, box, radius, item);
      return;
    }
    remove(item);
    int row = builder.addRow();
    Rows.set(builder.rows, row, box, radius, item);
    addresses[at + STATE] = WAITING;
    addresses[at + PLACE] = row;
  }

  /** Says about how many items will move before the next {@link #commit}. */
  public void expectMoves(int moves) {
    int population = 0;
    for (int each : populations) {
      population += each;
    }
    inBulk |= moves > population / REFITS_PER_MOVE;
  }

  /** Removes an item, if it is there. */
  public void remove(int item) {
    int at = item * ADDRESS;
    if (at >= addresses.length || addresses[at + STATE] == ABSENT) {
      return;
    }
    int tier = addresses[at + STATE] - FIRST_TIER;
    int place = addresses[at + PLACE];
    addresses[at + STATE] = ABSENT;
    if (tier >= 0) {
      populations[tier]--;
      tiers[tier].rows[place * ROW + ITEM] = Rows.VACANT;
      Rows.empty(tiers[tier].rows, place * ROW);
    } else {
      Rows.copy(builder.rows, --builder.count * ROW, builder.rows, place);
      addresses[builder.rows[place + ITEM] * ADDRESS + PLACE] = place;
    }
  }

  /** Makes the trees ready to search. */
  public void commit() {
    for (int tier = 0; tier < TIERS; tier++) {
      if (populations[tier] < sizes[tier] / 4) {
        dissolve(tier);
      }
    }
    if (builder.count > 0) {
      int tier = 0;
      dissolve(tier);
      for (int capacity = SMALLEST_CAPACITY; builder.count > capacity; capacity *= GROWTH) {
        dissolve(++tier);
      }
      build(tier);
    }
    occupiedCount = 0;
    for (int tier = TIERS - 1; tier >= 0; tier--) {
      if (populations[tier] > 0) {
        occupied[occupiedCount++] = tier;
        if ((unfitted & (1 << tier)) != 0) {
          NodeFitter.refit(tiers[tier]);
        }
      }
    }
    inBulk = false;
    unfitted = 0;
  }

  /** Returns the number of trees to search. */
  public int treeCount() {
    return occupiedCount;
  }

  /** Returns one of the trees to search; the largest is first. */
  public BoxTree tree(int index) {
    return tiers[occupied[index]];
  }

  /** Makes newcomers of a tier's items. */
  private void dissolve(int tier) {
    int[] rows = tiers[tier].rows;
    for (int row = 0; populations[tier] > 0; row += ROW) {
      if (rows[row + ITEM] != Rows.VACANT) {
        int to = builder.addRow();
        Rows.copy(rows, row, builder.rows, to);
        populations[tier]--;
      }
    }
    sizes[tier] = 0;
  }

  private void build(int tier) {
    BoxTree tree = tiers[tier];
    builder.build(tree, 2);
    unfitted &= ~(1 << tier);
    populations[tier] = builder.count;
    sizes[tier] = builder.count;
    builder.begin(0);
    for (int node = 0; node < tree.end; node += NODE) {
      int first = ~tree.nodes[node + FIRST];
      for (int i = 0; first >= 0 && i < tree.nodes[node + COUNT]; i++) {
        int at = tree.rows[(first + i) * ROW + ITEM] * ADDRESS;
        addresses[at + STATE] = FIRST_TIER + tier;
        addresses[at + PLACE] = first + i;
        addresses[at + LEAF] = node;
      }
    }
  }
}
