package dev.jounce.engine.island;

import static dev.jounce.solver.graph.ConstraintGraph.isJoint;
import static dev.jounce.solver.graph.ConstraintGraph.recordId;

import dev.jounce.engine.Listener;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.list.Links;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.Header;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.Records;
import dev.jounce.solver.graph.Colors;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.graph.Kind;

/** Keeps the links, the colours and the solver's graph in line with contact and joint records. */
public final class Edges {
  private final Records records;
  private final Bodies bodies;
  private final ConstraintGraph graph;
  private final Listener listener;
  private final Links links = new Links();
  private final Colors colors = new Colors();

  public Edges(Records records, Bodies bodies, ConstraintGraph graph, Listener listener) {
    this.listener = listener;
    this.records = records;
    this.bodies = bodies;
    this.graph = graph;
  }

  public Links links() {
    return links;
  }

  /** Joins two awake bodies by an active record, filling in its colour, and a contact's bodies. */
  public void attach(int edge, int bodyA, int bodyB) {
    RecordTable table = table(edge);
    long start = table.start(recordId(edge));
    int color = colors.take(colorKey(bodyA, bodyB), bodyB);
    if (!isJoint(edge)) {
      table.setInt(start + ContactData.bodyA$offset(), bodyA);
      table.setInt(start + ContactData.bodyB$offset(), bodyB);
    }
    table.setInt(start + ContactData.color$offset(), color);
    links.link(edge, bodyA, bodyB);
    graph.add(edge, color, kind(edge, start), bodyA, bodyB);
    if (leads(edge, start)) {
      listener.contactBegan(colliderA(start), colliderB(start));
    }
  }

  /** Removes an edge and its record. */
  public void remove(int edge) {
    detach(edge);
    table(edge).remove(recordId(edge));
  }

  /** Removes an edge and leaves its record. */
  public void detach(int edge) {
    RecordTable table = table(edge);
    int id = recordId(edge);
    if (table.isActive(id)) {
      graph.remove(edge);
    }
    long start = table.start(id);
    if (leads(edge, start)) {
      listener.contactEnded(colliderA(start), colliderB(start));
    }
    int color = table.getInt(start + ContactData.color$offset());
    colors.release(colorKey(links.nodeA(edge), links.nodeB(edge)), links.nodeB(edge), color);
    links.unlink(edge);
  }

  /** Follows a change to the type of an active joint. */
  public void updateKind(int edge) {
    long start = table(edge).start(recordId(edge));
    graph.setKind(edge, table(edge).getInt(start + ContactData.color$offset()), kind(edge, start));
  }

  public void setActive(int edge, boolean active) {
    RecordTable table = table(edge);
    table.setActive(recordId(edge), active);
    if (active) {
      long start = table.start(recordId(edge));
      int color = table.getInt(start + ContactData.color$offset());
      graph.add(edge, color, kind(edge, start), links.nodeA(edge), links.nodeB(edge));
    } else {
      graph.remove(edge);
    }
  }

  /** Whether two bodies have a contact. */
  public boolean touch(int a, int b) {
    for (int end = links.firstBetween(a, b); end != Links.NONE; end = links.nextBetween(end)) {
      if (!isJoint(Links.edgeOf(end))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a joint keeps two bodies from colliding. */
  public boolean shielded(int a, int b) {
    RecordTable joints = records.constraints();
    if (joints.size() == 0) {
      return false;
    }
    for (int end = links.firstBetween(a, b); end != Links.NONE; end = links.nextBetween(end)) {
      int edge = Links.edgeOf(end);
      if (isJoint(edge) && !hasFlag(edge, Header.JOUNCE_COLLIDE())) {
        return true;
      }
    }
    return false;
  }

  public void transfer(Tape tape) {
    records.contacts().transfer(tape);
    records.constraints().transfer(tape);
    links.transfer(
        tape, ConstraintGraph.RUN, records.contacts().idLimit(), records.constraints().idLimit());
    colors.transfer(tape);
    graph.transfer(tape);
  }

  private int kind(int edge, long start) {
    boolean anchored = colorKey(links.nodeA(edge), links.nodeB(edge)) == Colors.IMMOVABLE;
    if (isJoint(edge)) {
      return Kind.joint(
          records.constraints().getInt(start + ConstraintData.type$offset()), anchored);
    }
    RecordTable contacts = records.contacts();
    return Kind.contact(
        contacts.getInt(start + ContactData.pointCount$offset()),
        anchored,
        contacts.getFloat(start + ContactData.restitution$offset()) > 0,
        contacts.getFloat(start + ContactData.rollingArm$offset()) > 0 || conveys(start));
  }

  /** Whether an active edge keeps its bodies awake, however slowly it moves them. */
  boolean drives(int edge) {
    if (isJoint(edge)) {
      return hasFlag(edge, Header.JOUNCE_RUNNING());
    }
    return Kind.isRich(graph.kindOf(edge)) && conveys(records.contacts().start(recordId(edge)));
  }

  private boolean conveys(long start) {
    RecordTable contacts = records.contacts();
    long at = start + ContactData.surfaceVelocity$offset();
    return contacts.getFloat(at) != 0
        || contacts.getFloat(at + Float.BYTES) != 0
        || contacts.getFloat(at + 2 * Float.BYTES) != 0;
  }

  private boolean leads(int edge, long start) {
    return !isJoint(edge) && records.contacts().getInt(start + ContactData.leading$offset()) != 0;
  }

  private int colliderA(long start) {
    return records.contacts().getInt(start + ContactData.colliderA$offset());
  }

  private int colliderB(long start) {
    return records.contacts().getInt(start + ContactData.colliderB$offset());
  }

  private boolean hasFlag(int joint, int flag) {
    RecordTable joints = records.constraints();
    return (joints.getInt(joints.start(recordId(joint)) + ConstraintData.flags$offset()) & flag)
        != 0;
  }

  /** An edge from a body to itself is a joint to the world. */
  private int colorKey(int bodyA, int bodyB) {
    return bodyA != bodyB && bodies.isDynamic(bodyA) ? bodyA : Colors.IMMOVABLE;
  }

  /** Contact and constraint records start alike, up to their colour. */
  private RecordTable table(int edge) {
    return isJoint(edge) ? records.constraints() : records.contacts();
  }
}
