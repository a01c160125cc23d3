package dev.jounce.solver.work;

/** Work in numbered blocks, which may run in any order and at the same time. */
@FunctionalInterface
public interface Task {
  /** Runs one block. No two threads use the same {@code worker} number at once. */
  void run(int block, int worker);
}
