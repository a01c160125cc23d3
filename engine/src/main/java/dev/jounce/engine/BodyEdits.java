package dev.jounce.engine;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Vectors;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.collider.InverseMass;
import dev.jounce.engine.collider.Mass;
import dev.jounce.engine.collider.Masses;
import dev.jounce.engine.island.Islands;
import dev.jounce.engine.list.Links;
import dev.jounce.engine.list.Relation;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.graph.ConstraintGraph;
import java.util.BitSet;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The changes to bodies and colliders that touch several parts of a simulation. Checks nothing. */
public final class BodyEdits {
  private final Simulation simulation;
  private final Bodies bodies;
  private final RecordTable table;
  private final Colliders colliders;
  private final Masses masses;
  private final Islands islands;
  private final Listener listener;
  private final Vector3d vector = new Vector3d();

  /** The bodies whose forms must be made again before the next step. */
  private final IntList stale = new IntList();

  private final BitSet isStale = new BitSet();

  BodyEdits(Simulation simulation, Listener listener) {
    this.simulation = simulation;
    this.listener = listener;
    bodies = simulation.bodies;
    table = bodies.table();
    colliders = simulation.colliders;
    masses = simulation.masses;
    islands = simulation.islands;
  }

  /** Lets a body take part whose record and colliders are complete but for this mass. */
  public void admit(int body, InverseMass mass) {
    if (colliders.countOf(body) > 1) {
      masses.exchange(body, Mass.NONE, Mass.NONE);
    }
    colliders.reform(body);
    bodies.setMass(body, mass);
    if (simulation.locks.anyLocked()) {
      simulation.locks.refresh(body, mass.mass());
    }
    simulation.tracker.add(body);
    placed(body);
    simulation.queryIndex.changed(body);
  }

  /** Removes a body with its colliders, contacts and joints. */
  public void remove(int body) {
    endContacts(body);
    simulation.joints.removeAllOf(body);
    for (int left = colliders.countOf(body); left > 0; left--) {
      discard(colliders.first(body));
    }
    simulation.actors.remove(body);
    simulation.sensors.forgetBody(body);
    simulation.filters.forget(body);
    simulation.targets.cancel(body);
    simulation.locks.forget(body);
    masses.forget(body);
    islands.forget(body);
    isStale.clear(body);
    simulation.tracker.remove(body);
    bodies.remove(body);
  }

  /** Has a body's contacts found afresh, after a change to its pose or its filtering. */
  public void recollide(int body) {
    islands.wake(body);
    endContacts(body);
    simulation.tracker.reset(body);
    placed(body);
  }

  /** Puts a body somewhere else at once. */
  public void teleport(int body, double x, double y, double z) {
    long at = table.start(body) + RigidBodyData.position$offset();
    if (simulation.actors.find(body) != null) {
      simulation.actors.teleported(body, Vectors.read(table, at, vector).distance(x, y, z));
    }
    Vectors.writeDoubles(table, at, x, y, z);
    simulation.targets.cancel(body);
    recollide(body);
    simulation.queryIndex.shifted(body, x, y, z);
  }

  /** Turns a body at once. */
  public void turn(int body, Quaternionfc unit) {
    Vectors.write(table, table.start(body) + RigidBodyData.orientation$offset(), unit);
    simulation.targets.cancel(body);
    recollide(body);
    simulation.queryIndex.changed(body);
  }

  public int addCollider(int body, Fixture fixture) {
    int collider = colliders.add(body, fixture);
    masses.exchange(body, Mass.NONE, Mass.of(fixture));
    reshape(body);
    simulation.queryIndex.put(collider);
    return collider;
  }

  public void replaceCollider(int collider, Fixture fixture) {
    int body = colliders.bodyOf(collider);
    Mass old = Mass.of(colliders.fixture(collider));
    colliders.replace(collider, fixture);
    Mass now = Mass.of(fixture);
    if (!now.equals(old)) {
      masses.exchange(body, old, now);
    }
    reshape(body);
    simulation.queryIndex.put(collider);
  }

  public void removeCollider(int collider) {
    int body = colliders.bodyOf(collider);
    Mass old = Mass.of(colliders.fixture(collider));
    endContacts(body);
    discard(collider);
    masses.exchange(body, old, Mass.NONE);
    reshape(body);
  }

  /**
   * Gives a body the mass that its colliders and overrides now come to. Its points keep their
   * velocities.
   */
  public void remass(int body) {
    islands.wake(body);
    Mass mass = bodies.isDynamic(body) ? masses.of(body) : Mass.NONE;
    long start = table.start(body);
    Vector3dc center = mass.center();
    long at = start + RigidBodyData.localCenter$offset();
    if (!Vectors.readFloats(table, at, vector)
        .equals((float) center.x(), (float) center.y(), (float) center.z())) {
      BodyFrames.velocityAt(
          table, start, BodyFrames.pointToWorld(table, start, vector.set(center)));
      Vectors.write(
          table, start + RigidBodyData.linearVelocity$offset(), vector.x, vector.y, vector.z);
    }
    bodies.setMass(body, InverseMass.of(mass));
    simulation.locks.refresh(body, mass);
  }

  public void setLocks(int body, int locks) {
    simulation.locks.set(body, locks);
    remass(body);
  }

  /** Changes what moves a body; {@code motion} is one of the header's constants. */
  public void setMotion(int body, int motion) {
    islands.wake(body);
    endContacts(body);
    simulation.joints.suspendAllOf(body);
    simulation.targets.release(body);
    bodies.setMotion(body, motion);
    simulation.actors.teleported(body, Double.POSITIVE_INFINITY);
    bodies.unload(body);
    if (bodies.isStatic(body)) {
      bodies.stop(body);
      table.setActive(body, false);
      simulation.tracker.setActive(body, false);
    }
    reshape(body);
    simulation.joints.resumeAllOf(body);
  }

  /** Sets whether two bodies pass through each other. */
  public void setIgnored(int a, int b, boolean ignore) {
    Relation ignored = simulation.filters.ignored;
    int edge = ignored.find(a, b);
    if (ignore == (edge != Links.NONE)) {
      return;
    }
    if (ignore) {
      ignored.add(a, b);
    } else {
      ignored.remove(edge);
    }
    refilter(a, b);
  }

  /** Has a pair filtered again. Either body would do; a hub or a floor must not pay for each. */
  public void refilter(int a, int b) {
    Links links = simulation.edges.links();
    boolean alike = bodies.isDynamic(a) == bodies.isDynamic(b);
    recollide((alike ? links.degree(a) < links.degree(b) : bodies.isDynamic(a)) ? a : b);
  }

  /** Has every pair filtered again. */
  public void refilterAll() {
    for (int id = 0; id < table.idLimit(); id++) {
      if (table.contains(id) && !bodies.isStatic(id)) {
        recollide(id);
      }
    }
  }

  /** Makes the forms that edits have left out of date. */
  public void reformStale() {
    for (int i = 0; i < stale.size(); i++) {
      int body = stale.get(i);
      if (isStale.get(body)) {
        isStale.clear(body);
        colliders.reform(body);
        bodies.updateRadius(body);
        simulation.tracker.remove(body);
        simulation.tracker.add(body);
        placed(body);
      }
    }
    stale.clear();
  }

  public void transfer(Tape tape) {
    stale.transfer(tape);
    tape.pass(isStale);
  }

  private void reshape(int body) {
    remass(body);
    endContacts(body);
    if (!isStale.get(body)) {
      isStale.set(body);
      stale.add(body);
    }
  }

  private void discard(int collider) {
    simulation.sensors.forgetCollider(collider);
    colliders.remove(collider);
    simulation.queryIndex.removed(collider);
    listener.colliderRemoved(collider);
  }

  /** Has what lies still notice a body's new box. */
  private void placed(int body) {
    islands.probe(body);
    simulation.actors.disturbCarsNear(body);
  }

  private void endContacts(int body) {
    simulation.actors.disturbCarsNear(body);
    // Once between steps is enough, or each edit of a hub would walk all its joints. Only a body
    // that was created asleep can have become its neighbour since without waking.
    if ((isStale.get(body) || simulation.tracker.wasPlaced(body))
        && (table.isActive(body) || !islands.anyDormant())) {
      return;
    }
    islands.wakeNeighbours(body);
    Links links = simulation.edges.links();
    for (int end = links.first(body); end != Links.NONE; ) {
      int edge = Links.edgeOf(end);
      end = links.next(end);
      if (!ConstraintGraph.isJoint(edge)) {
        simulation.edges.remove(edge);
      }
    }
  }
}
