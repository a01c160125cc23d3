package dev.jounce.engine;

import dev.jounce.collision.broadphase.BroadPhase;
import dev.jounce.engine.actor.Actors;
import dev.jounce.engine.body.AxisLocks;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Loads;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.body.SpatialOrder;
import dev.jounce.engine.body.Targets;
import dev.jounce.engine.body.Tracker;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Masses;
import dev.jounce.engine.contact.Backstop;
import dev.jounce.engine.contact.Callbacks;
import dev.jounce.engine.contact.ContactFinder;
import dev.jounce.engine.contact.Encounter;
import dev.jounce.engine.contact.Filters;
import dev.jounce.engine.contact.Hits;
import dev.jounce.engine.contact.Pairs;
import dev.jounce.engine.contact.Sensors;
import dev.jounce.engine.contact.Surroundings;
import dev.jounce.engine.island.Edges;
import dev.jounce.engine.island.Islands;
import dev.jounce.engine.joint.Joints;
import dev.jounce.engine.query.QueryIndex;
import dev.jounce.engine.query.RayCaster;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.Records;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Workers;

/** A world's parts, wired together. */
public final class Simulation {
  public final Records records;
  public final Workers workers;
  public final StepSettings settings = new StepSettings();
  public final Colliders colliders = new Colliders();
  public final Masses masses = new Masses(colliders);
  public final Placements placements = new Placements();
  public final Bodies bodies;
  public final Loads loads;
  public final Targets targets;
  public final AxisLocks locks;
  public final Tracker tracker;
  public final SpatialOrder order;
  public final Pairs pairs;
  public final Edges edges;
  public final Filters filters;
  public final Islands islands;
  public final Sensors sensors;
  public final ContactFinder contacts;
  public final Hits hits;
  public final Backstop backstop;
  public final Joints joints;
  public final BodyEdits edits;
  public final Actors actors;
  public final QueryIndex queryIndex;
  public final RayCaster rayCaster;
  public final Solvers solver;

  public Simulation(Records records, Workers workers, Listener listener, Callbacks callbacks) {
    ConstraintGraph graph = new ConstraintGraph();
    BroadPhase broadPhase = new BroadPhase(workers.count());
    PerWorker<Encounter> encounters =
        new PerWorker<>(workers.count(), worker -> new Encounter(worker, colliders, placements));
    this.records = records;
    this.workers = workers;
    bodies = new Bodies(records.bodies(), colliders);
    loads = new Loads(bodies, settings);
    targets = new Targets(bodies);
    locks = new AxisLocks(bodies, placements, workers);
    tracker = new Tracker(bodies, placements, broadPhase, workers);
    order = new SpatialOrder(records.bodies(), placements);
    pairs = new Pairs(bodies);
    edges = new Edges(records, bodies, graph, listener);
    filters = new Filters(edges);
    islands = new Islands(bodies, edges, graph, tracker, pairs, broadPhase::wasActivated, listener);
    Surroundings around =
        new Surroundings(
            bodies, placements, broadPhase, filters, encounters, callbacks, workers, tracker);
    sensors = new Sensors(around, listener);
    contacts = new ContactFinder(around, records.contacts(), pairs, edges, islands, graph, sensors);
    hits = new Hits(bodies, records.contacts(), listener);
    backstop = new Backstop(around, edges.links());
    edits = new BodyEdits(this, listener);
    joints = new Joints(this, listener, callbacks);
    actors = new Actors(this, callbacks);
    queryIndex = new QueryIndex(records.bodies(), colliders);
    rayCaster = new RayCaster(queryIndex, workers);
    solver = new Solvers(records, graph, workers);
  }

  public void transfer(Tape tape) {
    settings.transfer(tape);
    bodies.transfer(tape);
    masses.transfer(tape);
    locks.transfer(tape);
    targets.transfer(tape);
    tracker.transfer(tape);
    order.transfer(tape);
    pairs.transfer(tape, records.contacts().idLimit());
    edges.transfer(tape);
    filters.transfer(tape);
    islands.transfer(tape);
    sensors.transfer(tape);
    joints.transfer(tape);
    edits.transfer(tape);
    actors.transfer(tape);
    if (tape.isLoading()) {
      queryIndex.invalidate();
    }
  }
}
