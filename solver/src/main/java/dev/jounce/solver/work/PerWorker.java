package dev.jounce.solver.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Scratch for each worker, made by that worker when it first asks. A world that never shares a step
 * then pays for one, and different workers' objects start out far apart in memory.
 */
public final class PerWorker<T> {
  private final List<@Nullable T> values;
  private final IntFunction<T> factory;

  public PerWorker(int workerCount, IntFunction<T> factory) {
    this.values = new ArrayList<>(Collections.<@Nullable T>nCopies(workerCount, null));
    this.factory = factory;
  }

  public T of(int worker) {
    T value = values.get(worker);
    if (value == null) {
      value = factory.apply(worker);
      values.set(worker, value);
    }
    return value;
  }

  /** Visits those made so far. Only for use between tasks. */
  public void forEach(Consumer<T> action) {
    for (int worker = 0; worker < values.size(); worker++) {
      T value = values.get(worker);
      if (value != null) {
        action.accept(value);
      }
    }
  }
}
