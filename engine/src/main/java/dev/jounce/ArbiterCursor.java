package dev.jounce;

import dev.jounce.engine.list.Links;
import dev.jounce.solver.graph.ConstraintGraph;
import org.joml.Vector3f;

/**
 * Walks one body's arbiters without garbage, awake or asleep. After each {@link #next} that returns
 * true, it is the next of them.
 *
 * <pre>{@code
 * for (body.arbiters(cursor); cursor.next(); ) {
 *   onGround |= cursor.normalTowardsBody(normal).y > 0.7f;
 * }
 * }</pre>
 */
public final class ArbiterCursor extends Arbiter {
  private int next = Links.NONE;
  private boolean bodyIsB;

  /** Makes a cursor that is on no arbiter. It serves one thread at a time. */
  public ArbiterCursor() {
    super(null, -1);
  }

  /** Moves to the next arbiter, and says whether there was one. */
  public boolean next() {
    index = -1;
    while (next != Links.NONE && index < 0) {
      ContactSpan span = contacts();
      span.size();
      int edge = Links.edgeOf(next);
      bodyIsB = Links.isAtB(next);
      next = span.world.read().edges.links().next(next);
      index = ConstraintGraph.isJoint(edge) ? -1 : span.table.slot(ConstraintGraph.recordId(edge));
    }
    return index >= 0;
  }

  /** Returns the collider that the body touches. */
  public Collider other() {
    return bodyIsB ? colliderA() : colliderB();
  }

  /** Gets the unit normal, from the other collider to the body. */
  public Vector3f normalTowardsBody(Vector3f dest) {
    return bodyIsB ? normal(dest) : normal(dest).negate();
  }

  void start(World world, int body) {
    if (contacts == null || !contacts.world.equals(world)) {
      contacts = world.rawData().contacts();
    }
    contacts.refresh();
    index = -1;
    next = world.read().edges.links().first(body);
  }
}
