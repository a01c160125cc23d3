package dev.jounce.engine.joint;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.engine.Listener;
import dev.jounce.engine.Simulation;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.contact.Callbacks;
import dev.jounce.engine.island.Edges;
import dev.jounce.engine.island.Islands;
import dev.jounce.engine.list.Chains;
import dev.jounce.engine.list.Links;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.Header;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.graph.ConstraintGraph;
import org.joml.Vector3f;

/**
 * Adds, changes, breaks and removes joints. A joint is either an edge of the constraint graph, or
 * <em>idle</em>: disabled, or without a dynamic body. A joint to the world is linked from its one
 * body to that body again.
 */
public final class Joints {
  private static final int NO_COLOR = -1;
  private static final int THE_LIST = 0;

  public final JointRecord record;

  private final Simulation simulation;
  private final RecordTable table;
  private final Bodies bodies;
  private final Edges edges;
  private final Islands islands;
  private final Listener listener;
  private final Callbacks callbacks;
  private final Links idle = new Links();
  private final Chains breakable = new Chains();
  private final Chains custom = new Chains();
  private final IntList found = new IntList();

  /** The bodies, in twos, of joints that have broken and no longer keep them from colliding. */
  private final IntList unshielded = new IntList();

  private final Vector3f load = new Vector3f();

  public Joints(Simulation simulation, Listener listener, Callbacks callbacks) {
    this.simulation = simulation;
    this.listener = listener;
    this.callbacks = callbacks;
    table = simulation.records.constraints();
    record = new JointRecord(table);
    bodies = simulation.bodies;
    edges = simulation.edges;
    islands = simulation.islands;
  }

  /**
   * Adds an idle joint of the most general type that it may need, for the caller to fill in and
   * {@link #resume}.
   */
  public int create(int type, int first, int second) {
    int id = table.add(false);
    record.setInt(id, ConstraintData.type$offset(), type);
    record.setInt(id, ConstraintData.bodyA$offset(), first);
    record.setInt(id, ConstraintData.bodyB$offset(), second);
    record.set(id, ConstraintData.breakForce$offset(), Float.POSITIVE_INFINITY);
    record.set(id, ConstraintData.breakTorque$offset(), Float.POSITIVE_INFINITY);
    if (type == Header.JOUNCE_CUSTOM_JOINT()) {
      custom.add(THE_LIST, id);
    }
    makeIdle(id);
    return id;
  }

  /** Lets an idle joint act, if it can. */
  public void resume(int id) {
    int first = record.body(id, true);
    int second = record.body(id, false);
    boolean firstMoves = first != Header.JOUNCE_WORLD() && bodies.isDynamic(first);
    if (record.has(id, Header.JOUNCE_DISABLED()) || !(firstMoves || bodies.isDynamic(second))) {
      return;
    }
    if (record.isReversed(id) == bodies.isDynamic(second)) {
      record.reverse(id);
    }
    int a = nodeA(id);
    int b = nodeB(id);
    boolean asleep =
        islands.isDormant(b)
            && (islands.isDormant(a) || (!bodies.isDynamic(a) && !bodies.table().isActive(a)));
    if (!asleep) {
      wake(id);
      refilter(id);
    }
    idle.unlink(id);
    table.setActive(id, true);
    edges.attach(ConstraintGraph.jointEdge(id), a, b);
    if (asleep) {
      edges.setActive(ConstraintGraph.jointEdge(id), false);
    }
  }

  public void setEnabled(int id, boolean enabled) {
    record.setFlag(id, Header.JOUNCE_DISABLED(), !enabled);
    record.setFlag(id, Header.JOUNCE_BROKEN(), false);
    if (enabled) {
      resume(id);
    } else if (suspend(id)) {
      refilter(id);
    }
  }

  public void setThresholds(int id, float force, float torque) {
    if (JointTypes.canBreak(record, id)) {
      breakable.remove(id);
    }
    record.set(id, ConstraintData.breakForce$offset(), force);
    record.set(id, ConstraintData.breakTorque$offset(), torque);
    if (JointTypes.canBreak(record, id)) {
      breakable.add(THE_LIST, id);
    }
    retype(id);
  }

  /** Follows a change to the limits or drives of a joint that is awake or idle. */
  public void retype(int id) {
    record.setFlag(id, Header.JOUNCE_RUNNING(), JointTypes.isRunning(record, id));
    int type = JointTypes.cheapest(record, id);
    if (type != record.type(id)) {
      record.setInt(id, ConstraintData.type$offset(), type);
      record.relax(id, false);
      if (table.isActive(id)) {
        edges.updateKind(ConstraintGraph.jointEdge(id));
      }
    }
  }

  /** Wakes the joint's dynamic bodies. */
  public void wake(int id) {
    wakeIfDynamic(nodeA(id));
    wakeIfDynamic(nodeB(id));
  }

  public void remove(int id) {
    if (suspend(id)) {
      refilter(id);
    }
    delete(id);
  }

  /** Removes the joints of a body that is being removed. */
  public void removeAllOf(int body) {
    suspendAllOf(body);
    while (idle.first(body) != Links.NONE) {
      delete(Links.edgeOf(idle.first(body)));
    }
  }

  /** Makes the joints of a body without contacts idle, before its motion type changes. */
  public void suspendAllOf(int body) {
    while (edges.links().first(body) != Links.NONE) {
      suspend(ConstraintGraph.recordId(Links.edgeOf(edges.links().first(body))));
    }
  }

  public void resumeAllOf(int body) {
    found.clear();
    for (int end = idle.first(body); end != Links.NONE; end = idle.next(end)) {
      if (idle.across(end) != body || Links.isAtB(end)) {
        found.add(Links.edgeOf(end));
      }
    }
    for (int i = 0; i < found.size(); i++) {
      resume(found.get(i));
    }
  }

  /** Has the custom joints that are awake filled with this step's rows. */
  public void beforeSolver() {
    for (int id = custom.first(THE_LIST); id != Chains.NONE; id = custom.next(id)) {
      if (table.isActive(id)) {
        record.setRows(id, callbacks.rows(id, record.isReversed(id)));
      }
    }
  }

  /** Breaks the joints that the step has overloaded. */
  public void afterSolver() {
    found.clear();
    if (breakable.size(THE_LIST) <= table.activeCount()) {
      for (int id = breakable.first(THE_LIST); id != Chains.NONE; id = breakable.next(id)) {
        noteIfOverloaded(id);
      }
    } else {
      for (int slot = 0; slot < table.activeCount(); slot++) {
        noteIfOverloaded(table.idAt(slot));
      }
    }
    found.sort();
    for (int i = 0; i < found.size(); i++) {
      int id = found.get(i);
      record.setFlag(id, Header.JOUNCE_DISABLED() | Header.JOUNCE_BROKEN(), true);
      suspend(id);
      unshielded.add(nodeA(id));
      unshielded.add(nodeB(id));
      listener.jointBroke(id);
    }
  }

  private void noteIfOverloaded(int id) {
    if (table.isActive(id) && isOverloaded(id)) {
      found.add(id);
    }
  }

  /**
   * Lets the bodies of broken joints collide. It is an edit, so it waits until the next step is
   * about to begin.
   */
  public void unshieldBroken() {
    for (int i = 0; i < unshielded.size(); i += 2) {
      int a = unshielded.get(i);
      int b = unshielded.get(i + 1);
      if (a != b && bodies.table().contains(a) && bodies.table().contains(b)) {
        simulation.edits.refilter(a, b);
      }
    }
    unshielded.clear();
  }

  public void transfer(Tape tape) {
    idle.transfer(tape);
    breakable.transfer(tape);
    custom.transfer(tape);
    unshielded.transfer(tape);
  }

  private boolean isOverloaded(int id) {
    return record.force(id, 1, load).length() > record.get(id, ConstraintData.breakForce$offset())
        || record.torque(id, load).length() > record.get(id, ConstraintData.breakTorque$offset());
  }

  /** Makes a joint idle, and says whether it was not. */
  private boolean suspend(int id) {
    if (record.getInt(id, ConstraintData.color$offset()) == NO_COLOR) {
      return false;
    }
    wake(id);
    edges.detach(ConstraintGraph.jointEdge(id));
    table.setActive(id, false);
    record.relax(id, true);
    makeIdle(id);
    return true;
  }

  private void makeIdle(int id) {
    record.setInt(id, ConstraintData.color$offset(), NO_COLOR);
    idle.link(id, nodeA(id), nodeB(id));
  }

  private void delete(int id) {
    if (JointTypes.canBreak(record, id)) {
      breakable.remove(id);
    }
    if (record.type(id) == Header.JOUNCE_CUSTOM_JOINT()) {
      custom.remove(id);
    }
    idle.unlink(id);
    table.remove(id);
    listener.jointRemoved(id);
  }

  private void refilter(int id) {
    if (!record.has(id, Header.JOUNCE_COLLIDE()) && nodeA(id) != nodeB(id)) {
      simulation.edits.refilter(nodeA(id), nodeB(id));
    }
  }

  private void wakeIfDynamic(int body) {
    if (bodies.isDynamic(body)) {
      islands.wake(body);
    }
  }

  private int nodeA(int id) {
    int body = record.getInt(id, ConstraintData.bodyA$offset());
    return body == Header.JOUNCE_WORLD() ? nodeB(id) : body;
  }

  private int nodeB(int id) {
    return record.getInt(id, ConstraintData.bodyB$offset());
  }
}
