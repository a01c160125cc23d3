package dev.jounce.solver.kernel;

/** A generated routine that does one thing to every item of a block. */
public interface Kernel {
  void run(Block block);
}
