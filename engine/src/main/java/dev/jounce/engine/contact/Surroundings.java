package dev.jounce.engine.contact;

import dev.jounce.collision.broadphase.BroadPhase;
import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Aabb;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.body.Tracker;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Workers;

/** What every pass that collides bodies works with. */
public record Surroundings(
    Bodies bodies,
    Placements placements,
    BroadPhase broadPhase,
    Filters filters,
    PerWorker<Encounter> encounters,
    Callbacks callbacks,
    Workers workers,
    Tracker tracker) {
  /** Lists the bodies whose boxes overlap one: all, or at least those that are not awake. */
  void findBodies(Aabb box, boolean all, IntList out) {
    if (all || tracker.hasProbes()) {
      broadPhase.findAll(box, out);
    } else {
      broadPhase.findInactive(box, out);
    }
  }
}
