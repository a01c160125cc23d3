package dev.jounce.ecs.entity;

/** Work on one chunk of a query, beside the work on others. */
@FunctionalInterface
public interface ChunkJob {
  /**
   * Does the work.
   *
   * @param first how many of the query's entities come before this chunk, so that {@code first +
   *     row} serves as a sort key or as an index into an array
   */
  void run(Chunk chunk, int first);
}
