package dev.jounce.bench.loads;

/**
 * A way of using a world that strains it in one respect.
 *
 * @param name says what there are N of
 * @param size the usual N
 */
record Load(String name, int size, Script script) {
  /** Fills a world, and returns the work to time in it. */
  @FunctionalInterface
  interface Script {
    Runnable build(Stage stage);
  }
}
