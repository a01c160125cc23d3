package dev.jounce.solver.cpu;

import static dev.jounce.layout.table.Words.word;
import static dev.jounce.solver.kernel.Layout.BODY_STRIDE;
import static dev.jounce.solver.kernel.Layout.STAGE_OFFSET;
import static dev.jounce.solver.kernel.Layout.STAGE_PARTNER;
import static dev.jounce.solver.kernel.Layout.STAGE_STRIDE;

import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.Records;
import dev.jounce.solver.graph.Colors;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.graph.Region;
import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.KernelId;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.pass.Routines;
import dev.jounce.solver.pass.Schedule;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.Arrays;

/** The passes over the active contacts and joints. Each goes colour by colour. */
final class ConstraintPasses {
  // Contact and constraint records start alike.
  private static final int BODY_A = word(ContactData.bodyA$offset());
  private static final int BODY_B = word(ContactData.bodyB$offset());

  private static final int PARTNER_W =
      STAGE_PARTNER
          + word(RigidBodyData.orientation$offset() - RigidBodyData.localCenter$offset())
          + 3;

  private final Records records;
  private final Workers workers;
  private final KernelSet kernels;
  private final Blocks blocks;
  private final BodyPasses bodyPasses;
  private final Schedule schedule;
  private final Task prepare = this::prepare;
  private final Task solve = this::solve;
  private final Task solveCold = this::solveCold;
  private final Task close = this::close;
  private final Task bounce = this::bounce;

  // For each item, where its bodies' rows start.
  private int[] rowsA = {};
  private int[] rowsB = {};

  ConstraintPasses(
      Records records,
      Schedule schedule,
      Workers workers,
      KernelSet kernels,
      Blocks blocks,
      BodyPasses bodyPasses) {
    this.records = records;
    this.schedule = schedule;
    this.workers = workers;
    this.kernels = kernels;
    this.blocks = blocks;
    this.bodyPasses = bodyPasses;
  }

  void schedule(Region region) {
    schedule.build(region, records.bodies(), workers.count() > 1);
    blocks.reserveLanes(schedule.laneFloats());
    if (rowsA.length < schedule.ids().length) {
      rowsA = new int[schedule.ids().length];
      rowsB = new int[rowsA.length];
    }
  }

  void prepare() {
    sweep(prepare);
  }

  void solve() {
    sweep(solve);
  }

  void solveCold() {
    sweep(solveCold);
  }

  /** Solves once more and writes the impulses to the records. */
  void close() {
    sweep(close);
  }

  void bounce() {
    sweep(bounce);
  }

  private void sweep(Task task) {
    for (int color = 0; color < Colors.OVERFLOW; color++) {
      workers.run(task, schedule.firstBlock(color), schedule.firstBlock(color + 1));
    }
    int end = schedule.firstBlock(Colors.OVERFLOW + 1);
    for (int block = schedule.firstBlock(Colors.OVERFLOW); block < end; block++) {
      task.run(block, 0);
    }
  }

  private void prepare(int number, int worker) {
    int kind = schedule.kind(number);
    Block block = select(number, worker);
    int first = block.bodyBAt;
    RecordTable table = table(kind);
    int words = word(Routines.of(kind).inputBytes());
    long[] starts =
        locate(
            table,
            schedule.ids(),
            block,
            ContactData.bodyA$offset(),
            Routines.of(kind).inputBytes());
    for (int i = 0; i < block.count; i++) {
      table.read(starts[i], block.stage, i * STAGE_STRIDE, words);
    }
    for (int i = 0; i < block.count; i++) {
      if (Kind.isAnchored(kind)) {
        linkAnchored(block.stage, i * STAGE_STRIDE, first + i, starts[i]);
      } else {
        link(block.stage, i * STAGE_STRIDE, first + i);
      }
    }
    int end = first + block.count;
    Arrays.fill(rowsA, end, Block.wholeBundles(end), rowsA[end - 1]);
    Arrays.fill(rowsB, end, Block.wholeBundles(end), rowsB[end - 1]);
    block.indexStage();
    run(Routines.of(kind).prepare(), number, block);
  }

  /** Finds where a block's records start, and fetches the given part of each into the cache. */
  private static long[] locate(RecordTable table, int[] ids, Block block, long from, long to) {
    long[] starts = block.recordStarts;
    for (int i = 0; i < block.count; i++) {
      starts[i] = table.start(ids[block.bodyBAt + i]);
    }
    block.touched = table.touch(starts, block.count, from, to);
    return starts;
  }

  /** Finds a staged record's bodies, and the offset between them while it is still in doubles. */
  private void link(float[] stage, int at, int item) {
    int rowA = bodyPasses.rowOf(Float.floatToRawIntBits(stage[at + BODY_A]));
    int rowB = bodyPasses.rowOf(Float.floatToRawIntBits(stage[at + BODY_B]));
    rowsA[item] = rowA * BODY_STRIDE;
    rowsB[item] = rowB * BODY_STRIDE;
    for (int axis = 0; axis < 3; axis++) {
      stage[at + STAGE_OFFSET + axis] =
          (float) (bodyPasses.origin(rowB, axis) - bodyPasses.origin(rowA, axis));
    }
  }

  /** Likewise where body A may have no rows, and is staged with the record. */
  private void linkAnchored(float[] stage, int at, int item, long start) {
    RecordTable bodies = records.bodies();

    int rowB = bodyPasses.rowOf(Float.floatToRawIntBits(stage[at + BODY_B]));
    rowsB[item] = rowB * BODY_STRIDE;
    int bodyA = Float.floatToRawIntBits(stage[at + BODY_A]);
    if (bodyA == Header.JOUNCE_WORLD()) {
      linkWorld(stage, at, rowB, start);
      return;
    }
    long startA = bodies.start(bodyA);
    for (int axis = 0; axis < 3; axis++) {
      long originA = startA + RigidBodyData.position$offset() + (long) axis * Double.BYTES;
      stage[at + STAGE_OFFSET + axis] =
          (float) (bodyPasses.origin(rowB, axis) - bodies.getDouble(originA));
    }
    bodies.read(
        startA + RigidBodyData.localCenter$offset(),
        stage,
        at + STAGE_PARTNER,
        STAGE_STRIDE - STAGE_PARTNER);
  }

  /** Stages the world as a body at rest, unturned, at the joint's own origin. */
  private void linkWorld(float[] stage, int at, int rowB, long start) {
    for (int axis = 0; axis < 3; axis++) {
      long origin = start + ConstraintData.worldOrigin$offset() + (long) axis * Float.BYTES;
      stage[at + STAGE_OFFSET + axis] =
          (float) (bodyPasses.origin(rowB, axis) - records.constraints().getFloat(origin));
    }
    Arrays.fill(stage, at + STAGE_PARTNER, at + STAGE_STRIDE, 0);
    stage[at + PARTNER_W] = 1;
  }

  private void solve(int number, int worker) {
    run(Routines.of(schedule.kind(number)).solve(), number, select(number, worker));
  }

  private void solveCold(int number, int worker) {
    if (Kind.isCold(schedule.kind(number))) {
      solve(number, worker);
    }
  }

  private void close(int number, int worker) {
    solve(number, worker);
    finish(number, blocks.of(worker));
  }

  private void bounce(int number, int worker) {
    KernelId kernel = Routines.of(schedule.kind(number)).bounce();
    if (kernel != null) {
      run(kernel, number, select(number, worker));
      finish(number, blocks.of(worker));
    }
  }

  private void finish(int number, Block block) {
    int kind = schedule.kind(number);
    Routines routines = Routines.of(kind);
    block.indexStage();
    run(routines.finish(), number, block);
    writeBack(table(kind), routines.output(), block);
    if (routines.moreOutput() != null) {
      writeBack(table(kind), routines.moreOutput(), block);
    }
  }

  private void writeBack(RecordTable table, Routines.Part part, Block block) {
    int firstWord = part.firstWord();
    int words = part.words();
    long[] starts = locate(table, schedule.ids(), block, part.start(), part.end());
    for (int i = 0; i < block.count; i++) {
      table.write(starts[i] + part.start(), block.stage, i * STAGE_STRIDE + firstWord, words);
    }
  }

  private Block select(int number, int worker) {
    Block block = blocks.of(worker);

    block.bodyA = rowsA;
    block.bodyB = rowsB;
    block.count = schedule.count(number);
    block.lanesAt = schedule.lanesAt(number);
    block.bodyAAt = schedule.firstItem(number);
    block.bodyBAt = block.bodyAAt;
    return block;
  }

  private void run(KernelId id, int number, Block block) {
    // Only a scalar kernel finishes each item before the next, as items that share a body need.
    boolean overflows = number >= schedule.firstBlock(Colors.OVERFLOW);
    (overflows ? kernels.scalar(id) : kernels.best(id)).run(block);
  }

  private RecordTable table(int kind) {
    return Kind.isJoint(kind) ? records.constraints() : records.contacts();
  }
}
