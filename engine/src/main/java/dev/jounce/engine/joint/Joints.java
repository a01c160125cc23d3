package dev.jounce.engine.joint;

import dev.jounce.engine.Listener;
import dev.jounce.engine.Simulation;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Vectors;
import dev.jounce.engine.island.Edges;
import dev.jounce.engine.list.Links;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.Header;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.graph.ConstraintGraph;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Adds and removes joints. */
public final class Joints {
  private final Simulation simulation;
  private final RecordTable table;
  private final Bodies bodies;
  private final Edges edges;
  private final Listener listener;

  public Joints(Simulation simulation, Listener listener) {
    this.simulation = simulation;
    this.listener = listener;
    table = simulation.records.constraints();
    bodies = simulation.bodies;
    edges = simulation.edges;
  }

  /** Joins a body to a dynamic body B at a point in the world, and returns the joint's id. */
  public int addBall(int a, int b, Vector3dc anchor, boolean collide) {
    wakeJointed(a, b, collide);
    int id = table.add(true);
    long start = table.start(id);
    table.setInt(start + ConstraintData.type$offset(), Header.JOUNCE_BALL_JOINT());
    table.setInt(start + ConstraintData.collide$offset(), collide ? 1 : 0);
    writeAnchor(start + ConstraintData.anchorA$offset(), a, anchor);
    writeAnchor(start + ConstraintData.anchorB$offset(), b, anchor);
    edges.attach(ConstraintGraph.jointEdge(id), a, b);
    return id;
  }

  public void remove(int id) {
    int edge = ConstraintGraph.jointEdge(id);
    boolean collide = table.getInt(table.start(id) + ConstraintData.collide$offset()) != 0;
    wakeJointed(edges.links().nodeA(edge), edges.links().nodeB(edge), collide);
    edges.remove(edge);
    listener.jointRemoved(id);
  }

  public void removeAllOf(int body) {
    Links links = edges.links();
    while (links.first(body) != Links.NONE) {
      int edge = Links.edgeOf(links.first(body));
      edges.remove(edge);
      listener.jointRemoved(ConstraintGraph.recordId(edge));
    }
  }

  public void suspendAllOf(int body) {}

  public void resumeAllOf(int body) {}

  private void wakeJointed(int a, int b, boolean collide) {
    simulation.islands.wake(b);
    if (bodies.isDynamic(a)) {
      simulation.islands.wake(a);
    }
    if (!collide) {
      simulation.edits.refilter(a, b);
    }
  }

  private void writeAnchor(long at, int body, Vector3dc anchor) {
    RecordTable of = bodies.table();
    Vector3d local = BodyFrames.pointToLocal(of, of.start(body), new Vector3d(anchor));
    Vectors.write(table, at, local.x, local.y, local.z);
  }
}
