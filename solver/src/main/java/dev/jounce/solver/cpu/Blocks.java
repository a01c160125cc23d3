package dev.jounce.solver.cpu;

import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.Uniforms;
import dev.jounce.solver.work.PerWorker;

/** Each worker's kernel arguments, and the body rows that they share. */
final class Blocks {
  private final PerWorker<Block> blocks;
  private float[] motion = {};
  private float[] forcing = {};
  private float[] constants = {};
  private float[] frame = {};

  Blocks(int workerCount, Uniforms uniforms) {
    blocks = new PerWorker<>(workerCount, _ -> share(new Block(uniforms)));
  }

  Block of(int worker) {
    return blocks.of(worker);
  }

  /** Replaces the arrays of body rows, between passes. */
  void allocateRows(int floats) {
    motion = new float[floats];
    forcing = new float[floats];
    constants = new float[floats];
    frame = new float[floats];
    blocks.forEach(this::share);
  }

  private Block share(Block block) {
    block.motion = motion;
    block.forcing = forcing;
    block.constants = constants;
    block.frame = frame;
    return block;
  }
}
