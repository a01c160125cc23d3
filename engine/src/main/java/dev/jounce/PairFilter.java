package dev.jounce;

/**
 * Has the last word on whether two colliders meet, once their {@link Filter}s have allowed it.
 *
 * <p>It is asked when they are about to touch, maybe more than once in a step, and on any of the
 * step's threads at once. It may read bodies and colliders, but change nothing. If it throws, the
 * colliders meet, and the step throws the exception once it is complete.
 */
@FunctionalInterface
public interface PairFilter {
  /** Returns whether two colliders, given in no particular order, meet. */
  boolean meets(Collider a, Collider b);
}
