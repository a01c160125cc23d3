package dev.jounce.engine.contact;

import static dev.jounce.collision.math.Scalars.signBit;
import static java.lang.Long.numberOfTrailingZeros;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.collider.Form;
import dev.jounce.engine.list.Links;
import dev.jounce.engine.list.Room;
import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.function.Consumer;

/**
 * Pulls back the bodies that a step has carried into or through something. Sweeps before the solver
 * catch nearly all of them, but know nothing of spin, nor of speed gained within the step.
 *
 * <p>Each fast body's actual motion is followed against everything at rest that is not dynamic, and
 * for a continuous body against everything. Where it sinks too deep it is left, with its velocity,
 * for the next step's contact to stop it. If it was that deep already, the contact has failed, so
 * the body also loses its spin and its speed into the obstacle.
 */
public final class Backstop {
  private static final int BLOCK = Long.SIZE;

  // A body to pull back: the time, how far what it hit has moved on since, and a normal to brake
  // along.
  private static final int SHIFT = 1;
  private static final int NORMAL = 4;
  private static final int STOP_FLOATS = 7;

  private final Bodies bodies;
  private final RecordTable table;
  private final Placements placements;
  private final Surroundings around;
  private final Links links;
  private final Filters filters;
  private final Callbacks callbacks;
  private final Workers workers;
  private final PerWorker<Follower> followers;
  private final Task follow;
  private final Consumer<Follower> pullBack = Follower::pullBack;

  public Backstop(Surroundings around, Links links) {
    this.links = links;
    bodies = around.bodies();
    table = bodies.table();
    placements = around.placements();
    this.around = around;
    filters = around.filters();
    callbacks = around.callbacks();
    workers = around.workers();
    followers =
        new PerWorker<>(workers.count(), worker -> new Follower(around.encounters().of(worker)));
    follow = this::follow;
  }

  public void run() {
    workers.run(follow, 0, Math.ceilDiv(table.activeCount(), BLOCK));
    followers.forEach(pullBack);
  }

  private void follow(int block, int worker) {
    int end = Math.min(table.activeCount(), (block + 1) * BLOCK);
    float slowest = Advancement.DEEPEST * bodies.colliders().thinnest();
    // Without a branch, the records' cache misses overlap.
    long fast = 0;
    for (int slot = block * BLOCK; slot < end; slot++) {
      fast |= (long) signBit(slowest - sweep(slot)) << slot;
    }
    for (; fast != 0; fast &= fast - 1) {
      int slot = block * BLOCK + numberOfTrailingZeros(fast);
      int id = table.idAt(slot);
      if (sweep(slot) > Advancement.DEEPEST * bodies.form(id).thickness && bodies.isDynamic(id)) {
        followers.of(worker).follow(id);
      }
    }
  }

  private float sweep(int slot) {
    return table.getFloat(table.startOfSlot(slot) + RigidBodyData.sweep$offset());
  }

  /** One worker's scratch, and what it does with it. */
  private final class Follower {
    private final Encounter encounter;
    private final Path path = new Path(table, placements);
    private final IntList near = new IntList();
    private final IntList stopped = new IntList();
    private final Aabb box = new Aabb();

    private final Vec3 shift = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Advancement advancement;
    private float[] stops = {};

    Follower(Encounter encounter) {
      this.encounter = encounter;
      advancement = new Advancement(encounter, path);
    }

    void follow(int b) {
      boolean continuous = (bodies.flags(b) & Header.JOUNCE_CONTINUOUS()) != 0;
      if (!continuous && wentAsSwept(b)) {
        return;
      }
      path.bounds(b, box);
      around.findBodies(box, continuous, near);
      float time = 1;
      int obstacle = b;
      for (int i = 0; i < near.size(); i++) {
        int a = near.get(i);
        boolean fixed = !bodies.isDynamic(a) && !table.isActive(a);
        if (a != b && (fixed || continuous)) {
          float hit = firstHit(a, b, time);
          obstacle = hit < time ? a : obstacle;
          time = hit;
        }
      }
      if (time < 1) {
        int at = stopped.size() * STOP_FLOATS;
        stopped.add(b);
        stops = Room.ensure(stops, at + STOP_FLOATS);
        path.displacement(obstacle, shift);
        stops[at] = time;
        Vec3.scale(shift, 1 - time, shift);
        put(shift, at + SHIFT);
        put(normal, at + NORMAL);
      }
    }

    /** Whether the sweeps before the solver found a body's way clear, and it has kept to that. */
    private boolean wentAsSwept(int body) {
      Form form = bodies.form(body);
      if (path.deviation(body, form.reach) > Advancement.UNSEEN * form.thickness
          || !Sweeper.missesNothing(
              bodies.get(body, RigidBodyData.sweep$offset()), form.thickness)) {
        return false;
      }
      for (int end = links.first(body); end != Links.NONE; end = links.next(end)) {
        if (!bodies.isDynamic(links.across(end))) {
          return false;
        }
      }
      return true;
    }

    /** Records are written only now, since others may have been following these bodies. */
    void pullBack() {
      for (int i = 0; i < stopped.size(); i++) {
        int at = i * STOP_FLOATS;
        int body = stopped.get(i);
        shift.set(stops[at + SHIFT], stops[at + SHIFT + 1], stops[at + SHIFT + 2]);
        path.rewind(body, stops[at], shift);
        normal.set(stops[at + NORMAL], stops[at + NORMAL + 1], stops[at + NORMAL + 2]);
        if (normal.lengthSquared() > 0) {
          path.brake(body, normal);
        }
      }
      stopped.clear();
    }

    private void put(Vec3 v, int at) {
      stops[at] = v.x;
      stops[at + 1] = v.y;
      stops[at + 2] = v.z;
    }

    /** Notes the direction, in the world, in which the body is to be braked; zero if it is not. */
    private void noteNormal() {
      normal.set(0, 0, 0);
      if (advancement.failed) {
        normal.set(advancement.deepest);
        Pose offset = encounter.a().offset;
        if (offset != null) {
          offset.rotate(normal, normal);
        }
        placements.toWorld(encounter.bodyA, normal);
      }
    }

    private float firstHit(int a, int b, float latest) {
      path.relate(a, b);
      encounter.rank = (1L << Integer.SIZE) + b;
      encounter.meet(a, b, path.poseAt(0));
      encounter.bodyTravel.set(path.travel);
      float turn = path.turn;
      float time = latest;
      int count = encounter.listCandidates(turn * (bodies.form(b).reach + path.centre.length()));
      for (int i = 0; i < count; i++) {
        // A callback may want the body let through, and is asked only before the solver.
        if (encounter.pick(i)
            && encounter.areSolid()
            && !encounter.a().has(Form.CALLBACK)
            && !encounter.b().has(Form.CALLBACK)) {
          float hit =
              advancement.advance(time, turn * (encounter.b().reach + path.centre.length()));
          encounter.sweeper.reportFailure(encounter, callbacks);
          if (hit < time && filters.allow(a, b) && callbacks.meets(encounter)) {
            time = hit;
            noteNormal();
          }
        }
      }
      return time;
    }
  }
}
