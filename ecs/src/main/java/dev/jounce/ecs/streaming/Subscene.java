package dev.jounce.ecs.streaming;

import dev.jounce.ecs.entity.EntityBatch;
import dev.jounce.ecs.entity.EntityManager;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A file of entities at a place in the world, which a {@link StreamingSystem} loads and unloads.
 */
public final class Subscene {
  /** How far a subscene has come. */
  public enum State {
    /** Out of range. */
    UNLOADED,
    /** Being read, or waiting for the next frame to start. */
    LOADING,
    /** In the world. */
    LOADED,
    /** Refused or unreadable. It is tried again once it has been out of range. */
    FAILED
  }

  private static final System.Logger LOG = System.getLogger(Subscene.class.getName());

  final Vector3dc position;

  private final Path file;
  private State state = State.UNLOADED;
  private @Nullable CompletableFuture<EntityBatch> reading;
  private long[] entities = {};
  private @Nullable Throwable failure;

  Subscene(Path file, Vector3dc position) {
    this.file = file;
    this.position = position;
  }

  /** Returns the file. */
  public Path file() {
    return file;
  }

  /** Returns how far it has come. */
  public State state() {
    return state;
  }

  /** Returns the entities that it brought, in the file's order; none unless it is loaded. */
  public long[] entities() {
    return entities.clone();
  }

  /** Returns why it failed, while it is in that state. */
  public Optional<Throwable> failure() {
    return Optional.ofNullable(failure);
  }

  void load(EntityManager world, SubsceneFormat format, ExecutorService reader) {
    var result = new CompletableFuture<EntityBatch>();
    reading = result;
    state = State.LOADING;
    reader.execute(
        () -> {
          try {
            if (!result.isCancelled()) {
              EntityBatch batch = format.read(world, file);
              if (!result.complete(batch)) {
                batch.close();
              }
            }
          } catch (Throwable e) {
            result.completeExceptionally(e);
          }
        });
  }

  void awaitRead() {
    if (reading != null) {
      reading.handle((batch, thrown) -> state).join();
    }
  }

  void joinIfRead() {
    CompletableFuture<EntityBatch> read = reading;
    if (read == null || !read.isDone()) {
      return;
    }
    reading = null;
    state = State.FAILED;
    if (read.isCompletedExceptionally()) {
      failure = read.exceptionNow();
      LOG.log(System.Logger.Level.ERROR, "subscene " + file + " did not load", failure);
      return;
    }
    try (EntityBatch batch = read.resultNow()) {
      entities = batch.join();
      state = State.LOADED;
    }
  }

  void cancel() {
    if (reading != null && !reading.cancel(false) && !reading.isCompletedExceptionally()) {
      reading.resultNow().close();
    }
    reading = null;
  }

  void unload(EntityManager world) {
    cancel();
    for (long entity : entities) {
      if (world.exists(entity)) {
        world.destroy(entity);
      }
    }
    entities = new long[0];
    failure = null;
    state = State.UNLOADED;
  }
}
