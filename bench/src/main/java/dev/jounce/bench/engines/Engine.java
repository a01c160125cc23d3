package dev.jounce.bench.engines;

import dev.jounce.scene.Scene;
import java.util.Locale;
import java.util.function.Supplier;

/** Jounce and the engines it is measured against, each at its own default settings. */
public enum Engine {
  JOUNCE,
  PHYSX,
  JOLT,
  BULLET;

  /** Loads a scene. Only Jounce has a choice of back end. */
  public Simulation load(Scene scene, int threads, BackendChoice backend) {
    return withNatives(
        () ->
            switch (this) {
              case JOUNCE -> new JounceSimulation(scene, threads, backend);
              case PHYSX -> new PhysxSimulation(scene, threads);
              case JOLT -> new JoltSimulation(scene, threads);
              case BULLET -> new BulletSimulation(scene);
            });
  }

  /** Loads a scene to query and edit. */
  public Sandbox sandbox(Scene scene) {
    return withNatives(
        () ->
            switch (this) {
              case JOUNCE -> new JounceSandbox(scene);
              case PHYSX -> new PhysxSandbox(scene);
              case JOLT -> new JoltSandbox(scene);
              case BULLET -> throw new IllegalArgumentException("bullet has no sandbox");
            });
  }

  /** Loads a scene for characters, cars and rollback. */
  public Playground playground(Scene scene, int threads) {
    return withNatives(
        () ->
            switch (this) {
              case JOUNCE -> new JouncePlayground(scene, threads);
              case JOLT -> new JoltPlayground(scene, threads);
              case PHYSX, BULLET -> throw new IllegalArgumentException(this + " has no playground");
            });
  }

  private <T> T withNatives(Supplier<T> loader) {
    try {
      return loader.get();
    } catch (LinkageError e) {
      if (this == JOUNCE) {
        throw e;
      }
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new IllegalStateException(
          "%s cannot run here, as its native library (for Linux on x86-64) did not load: %s"
              .formatted(this, cause.getMessage()),
          e);
    }
  }

  /** How many of the threads it is offered the engine uses. This build of Bullet has one. */
  public int threadsUsed(int offered) {
    return this == BULLET ? 1 : offered;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
