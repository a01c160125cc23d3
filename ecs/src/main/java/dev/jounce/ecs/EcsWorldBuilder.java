package dev.jounce.ecs;

import java.util.EnumSet;
import java.util.Set;

/** The settings of an {@link EcsWorld}. */
public final class EcsWorldBuilder {
  int threads = Math.min(256, Runtime.getRuntime().availableProcessors());
  Set<WorldKind> kinds = EnumSet.of(WorldKind.DEFAULT);

  EcsWorldBuilder() {}

  /**
   * Sets how many threads run jobs, from 1 to 256. The default is one for each processor. Results
   * do not depend on it.
   */
  public EcsWorldBuilder threads(int threads) {
    this.threads = threads;
    return this;
  }

  /** Sets what the world is for. It gets the systems whose filter names any of these. */
  public EcsWorldBuilder kind(WorldKind kind, WorldKind... more) {
    kinds = EnumSet.of(kind, more);
    return this;
  }

  /** Makes a world. */
  public EcsWorld build() {
    return new EcsWorld(this);
  }
}
