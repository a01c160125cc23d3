package dev.jounce.solver.kernel;

/** A kernel in Vector API code, made of stages that the JIT compiles one by one. */
interface VectorKernel extends Kernel {
  /** Runs one stage alone, or returns false if there is no such stage. */
  boolean runStage(int stage, Block block);
}
