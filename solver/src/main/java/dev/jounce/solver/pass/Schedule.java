package dev.jounce.solver.pass;

import static dev.jounce.solver.kernel.Layout.BUNDLE;

import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.graph.Colors;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.graph.Region;
import dev.jounce.solver.kernel.Block;
import java.util.Arrays;

/**
 * The active edges, sorted into blocks of one colour and kind, with places for their lanes.
 *
 * <p>Within a colour, order has no effect on results, so it is chosen for the caches: by zone,
 * which is a range of body slots. A worker's share of each colour then touches much the same
 * bodies.
 */
public final class Schedule {
  private static final int BATCHES = ConstraintGraph.batch(Colors.OVERFLOW + 1, 0);
  private static final int MAX_ZONE_BITS = 7;
  private static final int EDGES_PER_ZONE = 1024;
  private static final int SMALL_BUFFER = 256;

  // A block is these four ints.
  private static final int KIND = 0;
  private static final int FIRST_ITEM = 1;
  private static final int COUNT = 2;
  private static final int LANES_AT = 3;
  private static final int BLOCK_INTS = 4;

  private final ConstraintGraph graph;
  private final int bundle;
  private final int serialItems;
  private int[] ids = {};

  private final int[] colorStarts = new int[Colors.OVERFLOW + 2];
  private final int[] batchSizes = new int[Kind.COUNT];
  private final int[] batchStarts = new int[Kind.COUNT];
  private final int[] totals = new int[Kind.COUNT];
  private final int[] taken = new int[Kind.COUNT];

  /** For each batch that has edges, its first bin, which is positive; else 0. */
  private final int[] firstBins = new int[BATCHES];

  /** The kinds of the colour in hand. */
  private final int[] kinds = new int[Kind.COUNT];

  private int kindCount;
  private int[] bins = {};

  /** Until the bins are made, each edge's batch. */
  private int[] binOfEdge = {};

  private int[] blocks = {};
  private int blockCount;
  private int itemCount;
  private int laneFloats;

  private boolean hasCold;
  private boolean hasBounces;

  Schedule(ConstraintGraph graph, int bundle, int serialItems) {
    this.serialItems = serialItems;
    this.graph = graph;
    this.bundle = bundle;
  }

  /**
   * Batches a region's edges. If it has any of the overflow colour, it must have them all.
   *
   * @param zoned whether several workers will share the blocks
   */
  public void build(Region region, RecordTable bodies, boolean zoned) {
    int zoneBits =
        zoned ? Math.min(MAX_ZONE_BITS, bitLength(region.edgeCount() / EDGES_PER_ZONE)) : 0;
    sortEdges(region, bodies, zoneBits);
    hasCold = false;
    hasBounces = false;
    for (int kind = 0; kind < Kind.COUNT; kind++) {
      hasCold |= totals[kind] > 0 && Kind.isCold(kind);
      hasBounces |= totals[kind] > 0 && Kind.isBouncy(kind);
    }
  }

  private void sortEdges(Region region, RecordTable bodies, int zoneBits) {
    int size = region.edgeCount();
    long zoneScale = (1L << (Integer.SIZE + zoneBits)) / (region.bodyCount() + 1);
    if (binOfEdge.length < size) {
      binOfEdge = new int[withHeadroom(size)];
    }
    // Each loop is kept short, so that its cache misses overlap.
    for (int i = 0; i < size; i++) {
      binOfEdge[i] = graph.batchAt(region.position(i));
    }
    long colors = makeBins(size, zoneBits);
    for (int i = 0; i < size; i++) {
      binOfEdge[i] = firstBins[binOfEdge[i]];
    }
    for (int i = 0; zoneBits > 0 && i < size; i++) {
      int row = region.row(bodies.slot(graph.bodyAt(region.position(i))));
      binOfEdge[i] += (int) ((row * zoneScale) >> Integer.SIZE);
    }
    for (int i = 0; i < size; i++) {
      bins[binOfEdge[i]]++;
    }

    blockCount = 0;
    itemCount = 0;
    laneFloats = 0;

    Arrays.fill(totals, 0);
    for (int color = 0; color <= Colors.OVERFLOW; color++) {
      colorStarts[color] = blockCount;
      if ((colors >> color & 1) != 0) {
        placeBatches(color, zoneBits);
        if (color < Colors.OVERFLOW) {
          addBlocks();
        }
      }
    }
    reserveItems();
    for (int i = 0; i < size; i++) {
      ids[bins[binOfEdge[i]]++] = ConstraintGraph.recordId(region.edge(graph, i));
    }
    if (colors >> Colors.OVERFLOW != 0) {
      addOverflowBlocks();
    }
    colorStarts[Colors.OVERFLOW + 1] = blockCount;
  }

  /** The first block of a colour; that of the next colour is its end. */
  public int firstBlock(int color) {
    return colorStarts[color];
  }

  public int kind(int block) {
    return blocks[block * BLOCK_INTS + KIND];
  }

  /** How many edges are of the given kind. */
  public int total(int kind) {
    return totals[kind];
  }

  public int firstItem(int block) {
    return blocks[block * BLOCK_INTS + FIRST_ITEM];
  }

  /** How many items a block has, from 1 to {@link Block#SIZE}. */
  public int count(int block) {
    return blocks[block * BLOCK_INTS + COUNT];
  }

  /** Where the lanes of a block's first item start. */
  public int lanesAt(int block) {
    return blocks[block * BLOCK_INTS + LANES_AT];
  }

  /** For each item, its record's id. Each batch is padded to a multiple of eight items. */
  public int[] ids() {
    return ids;
  }

  public int blockCount() {
    return blockCount;
  }

  /** How many items there are, with the padding. */
  public int itemCount() {
    return itemCount;
  }

  /** The floats that all lanes take. */
  public int laneFloats() {
    return laneFloats;
  }

  boolean hasCold() {
    return hasCold;
  }

  boolean hasBounces() {
    return hasBounces;
  }

  /**
   * Gives each batch that has edges an empty bin for each zone, and returns a bit for each colour
   * in use.
   */
  private long makeBins(int size, int zoneBits) {
    int binCount = 1;
    long colors = 0;
    for (int i = 0; i < size; i++) {
      int batch = binOfEdge[i];
      if (firstBins[batch] == 0) {
        firstBins[batch] = binCount;
        binCount += 1 << zoneBits;
        colors |= 1L << (batch / Kind.COUNT);
      }
    }
    if (bins.length < binCount) {
      bins = new int[2 * binCount];
    }
    Arrays.fill(bins, 0, binCount, 0);
    return colors;
  }

  /** Gives each batch of a colour its items, turning its bins from counts into cursors. */
  private void placeBatches(int color, int zoneBits) {
    kindCount = 0;
    for (int kind = 0; kind < Kind.COUNT; kind++) {
      int firstBin = firstBins[ConstraintGraph.batch(color, kind)];
      if (firstBin == 0) {
        continue;
      }
      firstBins[ConstraintGraph.batch(color, kind)] = 0;
      int cursor = itemCount;
      for (int bin = firstBin; bin < firstBin + (1 << zoneBits); bin++) {
        int size = bins[bin];
        bins[bin] = cursor;
        cursor += size;
      }
      batchStarts[kind] = itemCount;
      batchSizes[kind] = cursor - itemCount;
      taken[kind] = 0;
      totals[kind] += batchSizes[kind];
      kinds[kindCount++] = kind;
      itemCount = Block.wholeBundles(cursor);
    }
  }

  /** Cuts the batches into blocks, always from the batch that is least far through its zones. */
  private void addBlocks() {
    while (true) {
      int next = -1;
      float least = Float.MAX_VALUE;
      for (int i = 0; i < kindCount; i++) {
        int kind = kinds[i];
        if (taken[kind] < batchSizes[kind]) {
          int middle = taken[kind] + Math.min(batchSizes[kind] - taken[kind], Block.SIZE) / 2;
          float progress = (float) middle / batchSizes[kind];
          if (progress < least) {
            least = progress;
            next = kind;
          }
        }
      }
      if (next < 0) {
        return;
      }
      int count = Math.min(Block.SIZE, batchSizes[next] - taken[next]);
      addBlock(next, batchStarts[next] + taken[next], count, takeLanes(next, count));
      taken[next] += count;
    }
  }

  /** These edges may share bodies, so they go in a fixed order: by kind, and then by number. */
  private void addOverflowBlocks() {
    for (int edge = graph.nextOverflow(0); edge >= 0; edge = graph.nextOverflow(edge + 1)) {
      int kind = graph.kindOf(edge);
      ids[batchStarts[kind] + taken[kind]++] = ConstraintGraph.recordId(edge);
    }
    for (int i = 0; i < kindCount; i++) {
      int kind = kinds[i];
      int firstLanes = takeLanes(kind, batchSizes[kind]);
      for (int index = 0; index < batchSizes[kind]; index += serialItems) {
        addBlock(
            kind,
            batchStarts[kind] + index,
            Math.min(serialItems, batchSizes[kind] - index),
            firstLanes + index / bundle * laneStride(kind) + index % bundle);
      }
    }
  }

  private int takeLanes(int kind, int items) {
    int first = laneFloats;
    laneFloats = Math.addExact(first, Math.ceilDiv(items, bundle) * laneStride(kind));
    return first;
  }

  private int laneStride(int kind) {
    return Routines.of(kind).solve().laneStride / BUNDLE * bundle;
  }

  private void addBlock(int kind, int firstItem, int count, int lanesAt) {
    int at = blockCount++ * BLOCK_INTS;
    if (at == blocks.length) {
      blocks = Arrays.copyOf(blocks, Math.max(64 * BLOCK_INTS, 2 * at));
    }
    blocks[at + KIND] = kind;
    blocks[at + FIRST_ITEM] = firstItem;
    blocks[at + COUNT] = count;
    blocks[at + LANES_AT] = lanesAt;
  }

  private void reserveItems() {
    if (ids.length < itemCount) {
      ids = new int[withHeadroom(itemCount)];
    }
  }

  /** Small buffers double, since each worker meets regions of many sizes. */
  public static int withHeadroom(int needed) {
    return (int)
        Math.min(
            needed + Math.max(needed / 8L, Math.min(needed, SMALL_BUFFER)),
            Integer.MAX_VALUE - BUNDLE);
  }

  private static int bitLength(int value) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }
}
