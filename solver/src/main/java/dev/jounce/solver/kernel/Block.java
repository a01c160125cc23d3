package dev.jounce.solver.kernel;

import static dev.jounce.solver.kernel.Layout.BUNDLE;

import dev.jounce.layout.RigidBodyData;
import java.util.stream.IntStream;

/**
 * The arguments of a kernel: up to {@link #SIZE} items and the arrays they live in. Each worker has
 * one. Generated code reads these fields by name; the generator defines what lies where in them.
 *
 * <p>Vector kernels work on whole bundles, so the index arrays must be valid up to the next
 * multiple of eight items.
 */
public final class Block {
  public static final int SIZE = 8 * BUNDLE;
  public static final int BODY_RECORD_WORDS = (int) RigidBodyData.sizeof() / Float.BYTES;

  private static final float[] NONE = {};

  public int count;

  /** Where this block's first bundle is in the lanes. */
  public int lanesAt;

  // The workspace's arrays, and where the room in each starts, one load nearer to the kernels.
  public float[] lanes = NONE;
  public float[] motion = NONE;
  public float[] forcing = NONE;
  public float[] constants = NONE;
  public float[] frame = NONE;
  int lanesStart;
  int motionStart;
  int forcingStart;
  int constantsStart;
  int frameStart;
  int uniformsStart;
  int scratchStart;
  final int stageStart = 0;

  /** For each item, from {@link #bodyAAt} on, where its body A's rows start. */
  public int[] bodyA = {};

  public int bodyAAt;
  public int[] bodyB = {};
  public int bodyBAt;

  /** Copies of this block's records. */
  public final float[] stage = new float[SIZE * Layout.STAGE_STRIDE + BUNDLE];

  /** Where each item's record starts in its table. */
  public final long[] recordStarts = new long[SIZE];

  /** Takes the result of reads that are made only to fill the cache, lest the JIT drop them. */
  public int touched;

  final float[] uniforms;
  final float[] scratch;
  final int[] record = new int[SIZE];
  final int recordAt = 0;
  final int[] bodyRecord = IntStream.range(0, SIZE).map(i -> i * BODY_RECORD_WORDS).toArray();
  final int bodyRecordAt = 0;

  private final Workspace workspace;
  private final AlignedFloats ownScratch = new AlignedFloats(SIZE / BUNDLE * Layout.SCRATCH_STRIDE);

  public Block(Workspace workspace) {
    this.workspace = workspace;
    uniforms = workspace.uniforms.values;
    scratch = ownScratch.values;
    refresh();
  }

  /** Follows a change to the workspace. */
  public void refresh() {
    lanes = workspace.lanes.values;
    motion = workspace.motion.values;
    forcing = workspace.forcing.values;
    constants = workspace.constants.values;
    frame = workspace.frame.values;
    lanesStart = workspace.lanes.start;
    motionStart = workspace.motion.start;
    forcingStart = workspace.forcing.start;
    constantsStart = workspace.constants.start;
    frameStart = workspace.frame.start;
    uniformsStart = workspace.uniforms.start;
  }

  /** Realigns this block's scratch, and follows the workspace. */
  public void realign() {
    ownScratch.realign();
    scratchStart = ownScratch.start;
    refresh();
  }

  /**
   * Points each item at its place in the stage. Spare lanes repeat the last item, here as in the
   * body indices; what they compute is written over.
   */
  public void indexStage() {
    for (int i = 0; i < wholeBundles(count); i++) {
      record[i] = Math.min(i, count - 1) * Layout.STAGE_STRIDE;
    }
  }

  /** Rounds a number of items up to whole bundles. */
  public static int wholeBundles(int items) {
    return (items + BUNDLE - 1) & -BUNDLE;
  }
}
