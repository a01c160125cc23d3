package dev.jounce.engine.contact;

import static dev.jounce.collision.math.Scalars.signBit;
import static java.lang.Long.numberOfTrailingZeros;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.collision.narrowphase.NarrowPhase;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.collider.Form;
import dev.jounce.engine.list.Links;
import dev.jounce.engine.list.Room;
import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Shape;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.function.Consumer;

/**
 * Pulls back the bodies that a step has carried into or through something. Sweeps before the solver
 * catch nearly all of them, but know nothing of spin, nor of speed gained within the step.
 *
 * <p>Each fast body's actual motion is followed, by conservative advancement, against everything at
 * rest that is not dynamic, and for a continuous body against everything. Where it sinks too deep
 * it is left, with its velocity, for the next step's contact to stop it. If it was that deep
 * already, the contact has failed, so the body also loses its spin and its speed into the obstacle.
 */
public final class Backstop {
  private static final int BLOCK = Long.SIZE;

  /** Depths, as shares of the moving shape's inner radius: how deep it may sink. */
  private static final float ALLOWED = 0.25f;

  /** How much deeper than that it may be before a test notices. */
  private static final float UNSEEN = 0.25f;

  /** How much further it may sink if it started deep. */
  private static final float FURTHER = 0.1f;

  /** A body that would take more tests than this is left where they ran out. */
  private static final int MAX_TESTS = 1024;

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
    float slowest = (ALLOWED + UNSEEN) * bodies.colliders().thinnest();
    // Without a branch, the records' cache misses overlap.
    long fast = 0;
    for (int slot = block * BLOCK; slot < end; slot++) {
      fast |= (long) signBit(slowest - sweep(slot)) << slot;
    }
    for (; fast != 0; fast &= fast - 1) {
      int slot = block * BLOCK + numberOfTrailingZeros(fast);
      int id = table.idAt(slot);
      if (sweep(slot) > (ALLOWED + UNSEEN) * bodies.form(id).thickness && bodies.isDynamic(id)) {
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
    private final Pose start = new Pose();
    private final Vec3 shift = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 deepest = new Vec3();
    private final Vec3 spinAxis = new Vec3();
    private final Vec3 across = new Vec3();
    private float[] stops = {};
    private int tests;

    /** Whether the latest advance was stopped although it began too deep. */
    private boolean failed;

    Follower(Encounter encounter) {
      this.encounter = encounter;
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
      if (path.deviation(body, form.reach) > UNSEEN * form.thickness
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
      if (failed) {
        normal.set(deepest);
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
          float hit = advance(time, turn * (encounter.b().reach + path.centre.length()));
          encounter.sweeper.reportFailure(encounter, callbacks);
          if (hit < time && filters.allow(a, b) && callbacks.meets(encounter)) {
            time = hit;
            noteNormal();
          }
        }
      }
      return time;
    }

    /** When the colliders first overlap too far, if before {@code latest}; else that. */
    private float advance(float latest, float swing) {
      Sweeper sweeper = encounter.sweeper;
      Shape a = encounter.a().shape;
      Shape b = encounter.b().shape;
      float size = b.innerRadius();
      float distance = path.travel.length();
      float allowed = 0;
      float time = 0;
      failed = false;
      boolean faceted = !(a.isConvex() || a instanceof Plane);
      // A turning point sags below the straight line between its places, by the square of the time.
      float longest = Scalars.sqrt(4 * UNSEEN * size / (swing * path.turn));
      if (faceted && longest >= latest && staysOut(0, latest, ALLOWED * size)) {
        return latest;
      }
      float way = faceted ? 0 : distance + swing;
      sweeper.margin = 0;
      spinAxis.set(path.axis);
      Pose offset = encounter.a().offset;
      if (offset != null) {
        offset.inverseRotate(spinAxis, spinAxis);
      }
      for (tests = 0; tests < MAX_TESTS; tests++) {
        moveTo(time);
        int manifolds = sweeper.collide(a, b, way * (1 - time));
        float depth = -sweeper.separation(manifolds);
        if (tests == 0) {
          allowed = Math.max(ALLOWED * size, depth + FURTHER * size);
        } else if (depth > allowed) {
          failed = allowed > (ALLOWED + FURTHER) * size;
          deepest.set(sweeper.deepest(manifolds).normal);
          return time;
        }
        float safe = safeTime(manifolds, allowed + UNSEEN * size, swing, faceted);
        time =
            faceted
                ? Math.max(time + safe, stride(time, latest, safe, longest, allowed))
                : time + safe;
        if (time >= latest) {
          return latest;
        }
      }
      return time;
    }

    /**
     * Returns how far the body can be shown to stay out of a mesh from a time on, in strides
     * between two lengths.
     */
    private float stride(float from, float latest, float shortest, float longest, float depth) {
      float time = from;
      float length = Math.min(longest, latest - time);
      for (; length > 2 * shortest && time < latest && tests < MAX_TESTS; tests++) {
        float end = Math.min(time + length, latest);
        if (staysOut(time, end, depth)) {
          time = end;
          length = Math.min(2 * length, longest);
        } else {
          length = (end - time) / 4;
        }
      }
      return time;
    }

    private boolean staysOut(float from, float to, float depth) {
      Sweeper sweeper = encounter.sweeper;
      moveTo(from);
      start.set(sweeper.pose);
      moveTo(to);
      return sweeper.narrowPhase.staysOut(
          encounter.a().shape, encounter.b().shape, start, sweeper.pose, depth);
    }

    private void moveTo(float time) {
      encounter.meet(encounter.bodyA, encounter.bodyB, path.poseAt(time));
      encounter.place();
    }

    /** For how long after the latest test nothing can sink deeper than {@code limit}. */
    private float safeTime(int manifolds, float limit, float swing, boolean faceted) {
      NarrowPhase found = encounter.sweeper.narrowPhase;
      float anyWay = encounter.travel.length() + swing;
      if (manifolds == 0) {
        return (limit + found.gap()) / (faceted ? anyWay : closing(found.gapAxis(), swing));
      }
      float time = faceted ? limit / anyWay : Float.MAX_VALUE;
      for (int i = 0; i < manifolds; i++) {
        Manifold manifold = found.manifold(i);
        float closing = faceted ? anyWay : closing(manifold.normal, swing);
        time = Math.min(time, (limit + Sweeper.leastSeparation(manifold)) / closing);
      }
      return time;
    }

    /** The greatest speed of any of B's points against a unit direction. */
    private float closing(Vec3 direction, float swing) {
      Vec3.cross(spinAxis, direction, across);
      return swing * across.length() + Math.max(0, -direction.dot(encounter.travel));
    }
  }
}
