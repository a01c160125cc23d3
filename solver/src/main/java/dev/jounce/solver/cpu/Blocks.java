package dev.jounce.solver.cpu;

import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.Uniforms;
import org.jspecify.annotations.Nullable;

/** Each worker's kernel arguments, made when it first works, and the body rows that they share. */
final class Blocks {
  private final @Nullable Block[] blocks;
  private final Uniforms uniforms;
  private float[] motion = {};
  private float[] forcing = {};
  private float[] constants = {};
  private float[] frame = {};

  Blocks(int workerCount, Uniforms uniforms) {
    this.blocks = new Block[workerCount];
    this.uniforms = uniforms;
  }

  Block of(int worker) {
    Block block = blocks[worker];
    if (block == null) {
      block = new Block(uniforms);
      share(block);
      blocks[worker] = block;
    }
    return block;
  }

  /** Replaces the arrays of body rows, between passes. */
  void allocateRows(int floats) {
    motion = new float[floats];
    forcing = new float[floats];
    constants = new float[floats];
    frame = new float[floats];
    for (Block block : blocks) {
      if (block != null) {
        share(block);
      }
    }
  }

  private void share(Block block) {
    block.motion = motion;
    block.forcing = forcing;
    block.constants = constants;
    block.frame = frame;
  }
}
