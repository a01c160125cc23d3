package dev.jounce.engine;

import dev.jounce.collision.broadphase.BroadPhase;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Loads;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.body.SpatialOrder;
import dev.jounce.engine.body.Tracker;
import dev.jounce.engine.body.Vectors;
import dev.jounce.engine.contact.ContactFinder;
import dev.jounce.engine.contact.Pairs;
import dev.jounce.engine.island.Edges;
import dev.jounce.engine.island.Islands;
import dev.jounce.engine.island.Links;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.Header;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.Records;
import dev.jounce.solver.SolverBackend;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.cpu.CpuSolver;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.work.Workers;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A world's parts, wired together, and the edits that touch several of them. Checks nothing. */
public final class Simulation {
  public final Records records;
  public final Workers workers;
  public final Bodies bodies;
  public final StepSettings settings = new StepSettings();
  public final Loads loads;

  public final Tracker tracker;
  public final SpatialOrder order;
  public final Pairs pairs;
  public final Edges edges;
  public final Islands islands;
  public final ContactFinder contacts;
  public final SolverBackend solver;

  public Simulation(Records records, Workers workers, KernelSet kernels) {
    ConstraintGraph graph = new ConstraintGraph();
    Placements placements = new Placements();
    BroadPhase broadPhase = new BroadPhase(workers.count());
    this.records = records;
    this.workers = workers;
    bodies = new Bodies(records.bodies());
    loads = new Loads(bodies, settings);

    tracker = new Tracker(bodies, placements, broadPhase, workers);
    order = new SpatialOrder(records.bodies(), placements);
    pairs = new Pairs(bodies);
    edges = new Edges(records, bodies, graph);
    islands = new Islands(bodies, edges, graph, tracker, pairs, broadPhase::wasActivated);
    contacts =
        new ContactFinder(
            bodies,
            records.contacts(),
            placements,
            broadPhase,
            pairs,
            edges,
            islands,
            graph,
            workers);
    solver = new CpuSolver(records, graph, workers, kernels);
  }

  /** Lets a body whose record is complete take part. */
  public void admit(int body) {
    edges.links().addBody(body);
    tracker.add(body);
    islands.probe(body);
  }

  /** Removes a body with its contacts and joints, and tells {@code onJoint} each joint's id. */
  public void removeBody(int body, IntConsumer onJoint) {
    endContacts(body);
    Links links = edges.links();
    while (links.first(body) != Links.NONE) {
      int edge = Links.edgeOf(links.first(body));
      edges.remove(edge);
      onJoint.accept(ConstraintGraph.recordId(edge));
    }
    tracker.remove(body);
    bodies.remove(body);
  }

  /** Has a body's contacts found afresh, after a change to its pose, surface or filtering. */
  public void recollide(int body) {
    islands.wake(body);
    endContacts(body);
    tracker.reset(body);
    islands.probe(body);
  }

  /** Joins a body to a dynamic body B at a point in the world, and returns the joint's id. */
  public int addBallJoint(int a, int b, Vector3dc anchor, boolean collide) {
    wakeJointed(a, b, collide);
    RecordTable joints = records.constraints();
    int id = joints.add(true);
    long start = joints.start(id);
    joints.setInt(start + ConstraintData.type$offset(), Header.JOUNCE_BALL_JOINT());
    joints.setInt(start + ConstraintData.collide$offset(), collide ? 1 : 0);
    writeAnchor(start + ConstraintData.anchorA$offset(), a, anchor);
    writeAnchor(start + ConstraintData.anchorB$offset(), b, anchor);
    edges.attach(ConstraintGraph.jointEdge(id), a, b);
    return id;
  }

  public void removeJoint(int id) {
    RecordTable joints = records.constraints();
    int edge = ConstraintGraph.jointEdge(id);
    boolean collide = joints.getInt(joints.start(id) + ConstraintData.collide$offset()) != 0;
    wakeJointed(edges.links().bodyA(edge), edges.links().bodyB(edge), collide);
    edges.remove(edge);
  }

  private void wakeJointed(int a, int b, boolean collide) {
    islands.wake(b);
    if (bodies.isDynamic(a)) {
      islands.wake(a);
    }
    if (!collide) {
      // Either would do to have the pair filtered again; a hub of many joints must not pay for
      // each.
      Links links = edges.links();
      recollide(bodies.isDynamic(a) && links.degree(a) < links.degree(b) ? a : b);
    }
  }

  private void writeAnchor(long at, int body, Vector3dc anchor) {
    RecordTable table = bodies.table();
    Vector3d local = BodyFrames.pointToLocal(table, table.start(body), new Vector3d(anchor));
    Vectors.write(records.constraints(), at, local.x, local.y, local.z);
  }

  private void endContacts(int body) {
    islands.wakeNeighbours(body);
    Links links = edges.links();
    for (int end = links.first(body); end != Links.NONE; ) {
      int edge = Links.edgeOf(end);
      end = links.next(end);
      if (!ConstraintGraph.isJoint(edge)) {
        edges.remove(edge);
      }
    }
  }
}
