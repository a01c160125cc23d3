package dev.jounce.solver.cpu;

import static dev.jounce.layout.table.Words.word;
import static dev.jounce.solver.kernel.Block.BODY_RECORD_WORDS;
import static dev.jounce.solver.kernel.Layout.BODY_STRIDE;
import static dev.jounce.solver.kernel.Layout.BUNDLE;

import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.KernelId;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.pass.Schedule;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.stream.IntStream;

/** The passes over the active bodies, whose rows lie in the order of their records. */
final class BodyPasses {
  /** Advancing is so cheap that it takes larger blocks to be worth claiming. */
  private static final int ADVANCE_BLOCK = 8 * Block.SIZE;

  private static final int TRAVEL = word(RigidBodyData.localCenter$offset());
  private static final int ORIENTATION = word(RigidBodyData.orientation$offset());
  private static final int KINEMATIC_END = word(RigidBodyData.linearVelocity$offset());
  private static final int INVERSE_MASS = word(RigidBodyData.inverseMass$offset());
  private static final int DYNAMIC_END = INVERSE_MASS;

  private final RecordTable bodies;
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

  BodyPasses(RecordTable bodies, Workers workers, KernelSet kernels, Blocks blocks) {
    this.bodies = bodies;
    this.workers = workers;
    this.kernels = kernels;
    this.blocks = blocks;
  }

  void load() {
    count = bodies.activeCount();
    kernels.need(KernelId.LOAD_BODIES, count);
    kernels.need(KernelId.STORE_BODIES, count);
    kernels.need(KernelId.ADVANCE, (long) count * BUNDLE);
    kernels.need(KernelId.ADVANCE_LAST, (long) count * BUNDLE);
    if (rows.length < Block.wholeBundles(count)) {
      grow(Block.wholeBundles(Schedule.withHeadroom(count)));
    }
    workers.run(load, 0, Math.ceilDiv(count, Block.SIZE));
  }

  void advance(boolean last) {
    runOnComponents(last ? KernelId.ADVANCE_LAST : KernelId.ADVANCE);
  }

  void lock() {
    kernels.need(KernelId.LOCK, (long) count * BUNDLE);
    runOnComponents(KernelId.LOCK);
  }

  void store() {
    workers.run(store, 0, Math.ceilDiv(count, Block.SIZE));
  }

  /** One coordinate of an active body's origin when the step began. */
  double origin(int slot, int axis) {
    return origins[3 * slot + axis];
  }

  private void runOnComponents(KernelId kernel) {
    advanceKernel = kernel;
    workers.run(advance, 0, Math.ceilDiv(count, ADVANCE_BLOCK));
  }

  private void grow(int capacity) {
    rows = IntStream.range(0, capacity).map(slot -> slot * BODY_STRIDE).toArray();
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
    bodies.read(bodies.startOfSlot(first), block.stage, 0, block.count * BODY_RECORD_WORDS);
    for (int i = 0; i < block.count; i++) {
      int slot = first + i;
      long position = bodies.startOfSlot(slot) + RigidBodyData.position$offset();
      origins[3 * slot] = bodies.getDouble(position);
      origins[3 * slot + 1] = bodies.getDouble(position + Double.BYTES);
      origins[3 * slot + 2] = bodies.getDouble(position + 2 * Double.BYTES);
      dynamic[slot] = block.stage[i * BODY_RECORD_WORDS + INVERSE_MASS] > 0;
    }
    kernels.best(KernelId.LOAD_BODIES).run(block);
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
      int slot = block.bodyBAt + i;
      int staged = i * BODY_RECORD_WORDS;
      long start = bodies.startOfSlot(slot);
      long position = start + RigidBodyData.position$offset();
      bodies.setDouble(position, origins[3 * slot] + block.stage[staged + TRAVEL]);
      bodies.setDouble(
          position + Double.BYTES, origins[3 * slot + 1] + block.stage[staged + TRAVEL + 1]);
      bodies.setDouble(
          position + 2 * Double.BYTES, origins[3 * slot + 2] + block.stage[staged + TRAVEL + 2]);
      // A kinematic body keeps exactly the velocity it was given.
      int words = (dynamic[slot] ? DYNAMIC_END : KINEMATIC_END) - ORIENTATION;
      bodies.write(
          start + RigidBodyData.orientation$offset(), block.stage, staged + ORIENTATION, words);
    }
  }
}
