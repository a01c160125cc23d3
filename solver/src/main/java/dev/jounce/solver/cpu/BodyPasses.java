package dev.jounce.solver.cpu;

import static dev.jounce.layout.table.Words.word;
import static dev.jounce.solver.kernel.Block.BODY_RECORD_WORDS;
import static dev.jounce.solver.kernel.Layout.BODY_STRIDE;
import static dev.jounce.solver.kernel.Layout.BUNDLE;

import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.graph.Region;
import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.KernelId;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.pass.Schedule;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.stream.IntStream;

/** The passes over a region's bodies. */
final class BodyPasses {
  /** Advancing is so cheap that it takes larger blocks to be worth claiming. */
  private static final int ADVANCE_BLOCK = 8 * Block.SIZE;

  private static final int TRAVEL = word(RigidBodyData.localCenter$offset());
  private static final int ORIENTATION = word(RigidBodyData.orientation$offset());
  private static final int KINEMATIC_END = word(RigidBodyData.linearVelocity$offset());
  private static final int INVERSE_MASS = word(RigidBodyData.inverseMass$offset());
  private static final int DYNAMIC_END = INVERSE_MASS;

  private final RecordTable bodies;
  private final Region region;
  private final Workers workers;
  private final KernelSet kernels;
  private final Blocks blocks;
  private final Task load = this::load;
  private final Task advance = this::advance;
  private final Task store = this::store;
  private KernelId advanceKernel = KernelId.ADVANCE;
  private int[] rows = {};
  private boolean[] dynamic = {};
  private double[] origins = {};
  private int count;

  BodyPasses(RecordTable bodies, Region region, Workers workers, KernelSet kernels, Blocks blocks) {
    this.bodies = bodies;
    this.region = region;
    this.workers = workers;
    this.kernels = kernels;
    this.blocks = blocks;
  }

  void load() {
    count = region.bodyCount();
    if (rows.length < Block.wholeBundles(count)) {
      grow(Block.wholeBundles(Schedule.withHeadroom(count)));
    }
    workers.run(load, 0, Math.ceilDiv(count, Block.SIZE));
  }

  void advance(boolean last) {
    runOnComponents(last ? KernelId.ADVANCE_LAST : KernelId.ADVANCE);
  }

  void lock() {

    runOnComponents(KernelId.LOCK);
  }

  void store() {
    workers.run(store, 0, Math.ceilDiv(count, Block.SIZE));
  }

  int rowOf(int body) {
    return region.row(bodies.slot(body));
  }

  /** One coordinate of a body's origin when the step began. */
  double origin(int row, int axis) {
    return origins[3 * row + axis];
  }

  private void runOnComponents(KernelId kernel) {
    advanceKernel = kernel;
    workers.run(advance, 0, Math.ceilDiv(count, ADVANCE_BLOCK));
  }

  private void grow(int capacity) {
    rows = IntStream.range(0, capacity).map(row -> row * BODY_STRIDE).toArray();
    dynamic = new boolean[capacity];
    origins = new double[3 * capacity];
    blocks.allocateRows(capacity * BODY_STRIDE);
  }

  private Block select(int number, int worker) {
    Block block = blocks.of(worker);
    block.bodyB = rows;
    block.bodyBAt = number * Block.SIZE;
    block.count = Math.min(Block.SIZE, count - block.bodyBAt);
    return block;
  }

  private void load(int number, int worker) {
    Block block = select(number, worker);
    int first = block.bodyBAt;
    stage(block);
    for (int i = 0; i < block.count; i++) {
      int row = first + i;
      long position = bodies.startOfSlot(region.slot(row)) + RigidBodyData.position$offset();
      origins[3 * row] = bodies.getDouble(position);
      origins[3 * row + 1] = bodies.getDouble(position + Double.BYTES);
      origins[3 * row + 2] = bodies.getDouble(position + 2 * Double.BYTES);
      dynamic[row] = block.stage[i * BODY_RECORD_WORDS + INVERSE_MASS] > 0;
    }
    kernels.best(KernelId.LOAD_BODIES).run(block);
  }

  /** Copies a block's records, those in neighbouring slots together. */
  private void stage(Block block) {
    for (int from = 0, to = 1; from < block.count; from = to++) {
      int slot = region.slot(block.bodyBAt + from);
      while (to < block.count && region.slot(block.bodyBAt + to) == slot + to - from) {
        to++;
      }
      bodies.read(
          bodies.startOfSlot(slot),
          block.stage,
          from * BODY_RECORD_WORDS,
          (to - from) * BODY_RECORD_WORDS);
    }
  }

  private void advance(int number, int worker) {
    Block block = blocks.of(worker);
    int first = number * ADVANCE_BLOCK;
    block.lanesAt = first * BODY_STRIDE;
    block.count = Math.min(ADVANCE_BLOCK, count - first) * BUNDLE;
    kernels.best(advanceKernel).run(block);
  }

  private void store(int number, int worker) {
    Block block = select(number, worker);
    kernels.best(KernelId.STORE_BODIES).run(block);
    for (int i = 0; i < block.count; i++) {
      int row = block.bodyBAt + i;
      int staged = i * BODY_RECORD_WORDS;
      long start = bodies.startOfSlot(region.slot(row));
      long position = start + RigidBodyData.position$offset();
      bodies.setDouble(position, origins[3 * row] + block.stage[staged + TRAVEL]);
      bodies.setDouble(
          position + Double.BYTES, origins[3 * row + 1] + block.stage[staged + TRAVEL + 1]);
      bodies.setDouble(
          position + 2 * Double.BYTES, origins[3 * row + 2] + block.stage[staged + TRAVEL + 2]);
      // A kinematic body keeps exactly the velocity it was given.
      int words = (dynamic[row] ? DYNAMIC_END : KINEMATIC_END) - ORIENTATION;
      bodies.write(
          start + RigidBodyData.orientation$offset(), block.stage, staged + ORIENTATION, words);
    }
  }
}
