package dev.jounce.solver;

/**
 * Advances a world's active records by one step. A back end keeps no state of the simulation: it
 * reads the records and the constraint graph, and writes the records. All give the same bits.
 */
public interface SolverBackend {
  void solve(StepSettings settings);

  /** How many items it works on at once; 1 for scalar code. */
  int lanes();

  /** Why this is the code that runs, as a phrase for users. */
  String reason();
}
