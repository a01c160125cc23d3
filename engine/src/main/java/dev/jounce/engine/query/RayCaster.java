package dev.jounce.engine.query;

import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Casts batches of rays on a world's workers. */
public final class RayCaster {
  /** The doubles of one ray: where it starts, then how it travels. */
  public static final int RAY = 6;

  private static final int BLOCK = 32;

  /** Fewer rays are done sooner than a helper wakes. */
  private static final int LEAST_SHARED = 512;

  private final Workers workers;
  private final PerWorker<Searcher> searchers;
  private final Task task = this::castBlock;
  private final AtomicBoolean busy = new AtomicBoolean();

  private Criteria criteria = new Criteria();
  private final Criteria idle = criteria;
  private double[] rays = {};
  private Found[] hits = {};
  private int count;

  /** What the lowest block threw. */
  private @Nullable RuntimeException failure;

  private int failedBlock;

  public RayCaster(QueryIndex index, Workers workers) {
    this.workers = workers;
    searchers = new PerWorker<>(workers.count(), worker -> new Searcher(index));
  }

  /**
   * Finds the nearest hit of each ray. While the workers serve a step or another thread's batch,
   * the caller's own searcher does it all.
   */
  public void cast(
      Searcher own, boolean stepping, Criteria criteria, double[] rays, Found[] hits, int count) {
    if (stepping || count < LEAST_SHARED || !busy.compareAndSet(false, true)) {
      cast(own, criteria, rays, hits, 0, count);
      return;
    }
    this.criteria = criteria;
    this.rays = rays;
    this.hits = hits;
    this.count = count;
    try {
      workers.runAside(task, Math.ceilDiv(count, BLOCK));
      if (failure != null) {
        throw failure;
      }
    } finally {

      this.criteria = idle;
      failure = null;
      busy.set(false);
    }
  }

  private void castBlock(int block, int worker) {
    try {
      int from = block * BLOCK;
      cast(searchers.of(worker), criteria, rays, hits, from, Math.min(from + BLOCK, count));
    } catch (RuntimeException fault) {
      fail(block, fault);
    }
  }

  private synchronized void fail(int block, RuntimeException fault) {
    if (failure == null || block < failedBlock) {
      failure = fault;
      failedBlock = block;
    }
  }

  private static void cast(
      Searcher searcher, Criteria criteria, double[] rays, Found[] hits, int from, int to) {
    for (int i = from; i < to; i++) {
      int at = RAY * i;
      searcher.setPoint(rays[at], rays[at + 1], rays[at + 2]);
      searcher.askCast(rays[at + 3], rays[at + 4], rays[at + 5]);
      searcher.nearest(criteria, hits[i]);
      searcher.throwFailure();
    }
  }
}
