package dev.jounce.ecs.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One value for each thread that asks, all of which can be listed once the threads are done. */
public final class Lanes<T> {
  private record Lane<T>(Thread owner, T value) {}

  private final Supplier<T> factory;
  private volatile List<Lane<T>> lanes = new ArrayList<>();

  /** The factory is called by one thread at a time. */
  public Lanes(Supplier<T> factory) {
    this.factory = factory;
  }

  /** Returns the calling thread's value. */
  public T own() {
    List<Lane<T>> known = lanes;
    for (int i = 0; i < known.size(); i++) {
      if (known.get(i).owner.equals(Thread.currentThread())) {
        return known.get(i).value;
      }
    }
    return add();
  }

  /** Visits every value, and then forgets those whose threads have ended. */
  public synchronized void drain(Consumer<T> action) {
    var living = new ArrayList<Lane<T>>(lanes.size());
    for (Lane<T> lane : lanes) {
      action.accept(lane.value);
      if (lane.owner.isAlive()) {
        living.add(lane);
      }
    }
    lanes = living;
  }

  private synchronized T add() {
    var more = new ArrayList<>(lanes);
    more.add(new Lane<>(Thread.currentThread(), factory.get()));
    lanes = more;
    return more.getLast().value;
  }
}
