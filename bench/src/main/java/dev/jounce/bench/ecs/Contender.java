package dev.jounce.bench.ecs;

/**
 * One library doing the same work as the others. Every component is two floats. Each entity starts
 * at (0, 0) with every other component at (1, 2).
 */
interface Contender extends AutoCloseable {
  float DELTA = 1 / 64f;

  /** Adds entities with the first 1, 2 or 6 components. */
  void populate(int count, int components);

  /** Moves each position by a constant. */
  void iterateOne();

  /** Moves each position by its velocity. */
  void iterateTwo();

  /** Moves each position by a sum of products of the other five components. */
  void iterateSix();

  /** Creates entities with a position and a velocity, one by one, and remembers them. */
  void create(int count);

  /** Swaps two of the remembered entities. */
  void swap(int a, int b);

  /** Gives each remembered entity a third component, one by one. */
  void add();

  /** Takes that component away again. */
  void remove();

  /** Destroys each remembered entity. */
  void destroy();

  /** Returns the sum of x and y over all positions, to prove that the work was done. */
  double sum();

  /** Returns how many entities have the third component. */
  int countThird();

  @Override
  void close();
}
