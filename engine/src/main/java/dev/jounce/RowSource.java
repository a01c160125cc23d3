package dev.jounce;

/**
 * Defines a constraint of the game's own, by its Jacobian rows.
 *
 * <p>It is called in each step in which the joint is awake, on the stepping thread. It may read
 * bodies, but change nothing. If it throws, the joint does nothing in that step, and the step
 * throws the exception once it is complete.
 */
@FunctionalInterface
public interface RowSource {
  /**
   * Adds this step's rows. A row's place in the order should keep its meaning from step to step.
   */
  void supply(JointRows rows);
}
