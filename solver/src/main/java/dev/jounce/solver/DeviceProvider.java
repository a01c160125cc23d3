package dev.jounce.solver;

import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.work.Workers;

/** The service through which the engine finds the OpenCL back end. */
public interface DeviceProvider {
  /**
   * Starts a back end for one world.
   *
   * @param device a device's number or part of its name; empty for the best one
   * @throws IllegalStateException if no such device can run it
   */
  SolverBackend open(Records records, ConstraintGraph graph, Workers workers, String device);
}
