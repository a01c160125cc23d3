package dev.jounce.solver;

import org.jspecify.annotations.Nullable;

/**
 * Advances a world's active records by one step. A back end keeps no state of the simulation: it
 * reads the records and the constraint graph, and writes the records. All give the same bits.
 */
public interface SolverBackend {
  /**
   * Runs one step.
   *
   * @throws BackendFailure if a device fails, after which the back end can only be closed
   */
  void solve(StepSettings settings);

  /** How many items it works on at once; 1 for scalar code. */
  int lanes();

  /** Why this is the code that runs, as a phrase for users. */
  String reason();

  /** What the last step cost a device; null for a back end that has none. */
  default @Nullable Traffic traffic() {
    return null;
  }

  /** Frees what the back end holds outside the heap. It never throws. */
  default void close() {}
}
