package dev.jounce;

/**
 * Makes a collider's contacts in place of its shape, as procedural terrain must. The shape only
 * bounds the region; queries and sensors ignore it.
 *
 * <p>It is called for each awake collider near that region in each step, on any of the step's
 * threads at once. It may read bodies and colliders, but change nothing. If it throws, the shape's
 * own contacts are used, and the step throws the exception once it is complete.
 */
@FunctionalInterface
public interface ContactGenerator {
  /** Adds the points, if any, at which another collider touches or is about to. */
  void generate(ContactSink contacts);
}
