package dev.jounce.engine.body;

import static dev.jounce.engine.body.Placements.MOTION_STRIDE;
import static dev.jounce.engine.body.Placements.MOVED;
import static dev.jounce.engine.body.Placements.TRAVEL;
import static dev.jounce.engine.body.Placements.TURNED;

import dev.jounce.collision.broadphase.BroadPhase;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.ShapeBounds;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.shape.Shape;
import dev.jounce.solver.Tuning;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.Arrays;

/** Keeps the placements and the broad phase's boxes in line with the bodies' records. */
public final class Tracker {
  private static final int BLOCK = 64;
  private static final int WORDS = (int) RigidBodyData.sizeof() / Float.BYTES;
  private static final int POSITION = (int) RigidBodyData.position$offset() / Float.BYTES;
  private static final int ORIENTATION = (int) RigidBodyData.orientation$offset() / Float.BYTES;
  private static final int VELOCITY = (int) RigidBodyData.linearVelocity$offset() / Float.BYTES;
  private static final int RADIUS = (int) RigidBodyData.radius$offset() / Float.BYTES;

  private final Bodies bodies;
  private final RecordTable table;
  private final Placements placements;
  private final BroadPhase broadPhase;
  private final Workers workers;
  private final Follower[] followers;
  private final Task follow;

  /** How much further each body may move, in any way, before its box needs a look. */
  private float[] room = {};

  private float duration;

  public Tracker(Bodies bodies, Placements placements, BroadPhase broadPhase, Workers workers) {
    this.bodies = bodies;
    this.table = bodies.table();
    this.placements = placements;
    this.broadPhase = broadPhase;
    this.workers = workers;
    followers = new Follower[workers.count()];
    Arrays.setAll(followers, Follower::new);
    follow = (block, worker) -> followers[worker].followBlock(block);
  }

  /** Starts tracking a body whose record is complete. */
  public void add(int id) {
    placements.reserve(id);
    if (id == room.length) {
      room = Arrays.copyOf(room, Math.max(16, 2 * id));
    }
    broadPhase.add(id, bodies.isDynamic(id), table.isActive(id), followers[0].place(id));
  }

  /** Takes a body's pose afresh, and has its pairs found again. */
  public void reset(int id) {
    broadPhase.reset(id, followers[0].place(id));
  }

  public void remove(int id) {
    broadPhase.remove(id);
  }

  public void setActive(int id, boolean active) {
    placements.stop(id);
    broadPhase.setActive(id, active);
  }

  /** Catches up with every active body, and looks a step of the given length ahead. */
  public void followActive(float stepDuration) {
    duration = stepDuration;
    workers.run(follow, 0, Math.ceilDiv(table.activeCount(), BLOCK));
  }

  /** One worker's scratch, and what it does with it. */
  private final class Follower {
    private final int worker;
    private final float[] records = new float[BLOCK * WORDS];
    private final Pose pose = new Pose();
    private final Vec3 travel = new Vec3();
    private final Aabb needed = new Aabb();
    private final Aabb box = new Aabb();

    Follower(int worker) {
      this.worker = worker;
    }

    Aabb place(int id) {
      table.read(table.start(id), records, 0, WORDS);
      copyPose(id, table.start(id), 0);
      placements.stop(id);
      room[id] = 0;
      travel.set(0, 0, 0);
      findNeeded(id, 0);
      fatten(id, padding(id));
      return box;
    }

    void followBlock(int block) {
      int first = block * BLOCK;
      int count = Math.min(BLOCK, table.activeCount() - first);
      table.read(table.startOfSlot(first), records, 0, count * WORDS);
      for (int i = 0; i < count; i++) {
        int at = i * WORDS;
        int id = Float.floatToRawIntBits(records[at]);
        room[id] -= copyPose(id, table.startOfSlot(first + i), at);
        travel.set(records[at + VELOCITY], records[at + VELOCITY + 1], records[at + VELOCITY + 2]);
        Vec3.scale(travel, duration, travel);
        int row = id * MOTION_STRIDE + TRAVEL;
        placements.motion[row] = travel.x;
        placements.motion[row + 1] = travel.y;
        placements.motion[row + 2] = travel.z;
        if (room[id] < sum(travel.x, travel.y, travel.z)) {
          checkBox(id, at);
        }
      }
    }

    /** Returns a bound on how far any point of the body has moved since the last copy. */
    private float copyPose(int id, long start, int at) {
      double[] origins = placements.origins;
      float[] motion = placements.motion;
      int row = id * MOTION_STRIDE;
      for (int axis = 0; axis < 3; axis++) {
        double now = table.getDouble(start + POSITION * Float.BYTES + axis * Double.BYTES);
        motion[row + MOVED + axis] = (float) (now - origins[3 * id + axis]);
        origins[3 * id + axis] = now;
      }
      float turned =
          Placements.angleBetween(records, at + ORIENTATION, placements.rotations, 4 * id);
      motion[row + TURNED] = turned;
      for (int i = 0; i < 4; i++) {
        placements.rotations[4 * id + i] = records[at + ORIENTATION + i];
      }
      return sum(motion[row + MOVED], motion[row + MOVED + 1], motion[row + MOVED + 2])
          + turned * records[at + RADIUS];
    }

    /** Renews the body's box if it is about to leave it, or if it has become far too large. */
    private void checkBox(int id, int at) {
      findNeeded(id, at);
      broadPhase.box(id, box);
      double[] origins = placements.origins;
      float lowX = (float) (origins[3 * id] - box.minX) + needed.minX;
      float lowY = (float) (origins[3 * id + 1] - box.minY) + needed.minY;
      float lowZ = (float) (origins[3 * id + 2] - box.minZ) + needed.minZ;
      float highX = (float) (box.maxX - origins[3 * id]) - needed.maxX;
      float highY = (float) (box.maxY - origins[3 * id + 1]) - needed.maxY;
      float highZ = (float) (box.maxZ - origins[3 * id + 2]) - needed.maxZ;
      float least =
          Scalars.min(
              Scalars.min(Scalars.min(lowX, highX), Scalars.min(lowY, highY)),
              Scalars.min(lowZ, highZ));
      float reach = sum(travel.x, travel.y, travel.z) * Tuning.BOUNDS_STEPS;
      float padding = padding(id);
      float excess = lowX + lowY + lowZ + highX + highY + highZ - 9 * padding;
      if (least < 0
          || leavesBox(lowX, highX, travel.x)
          || leavesBox(lowY, highY, travel.y)
          || leavesBox(lowZ, highZ, travel.z)
          || excess > 2 * reach) {
        fatten(id, padding);
        broadPhase.move(id, box, worker);
        room[id] = reach < padding ? padding : 0;
      } else {
        room[id] = excess < 0 ? least : 0;
      }
    }

    /** The body's bounds about its origin, with its half of the contact margin. */
    private void findNeeded(int id, int at) {
      int q = at + ORIENTATION;
      pose.set(0, 0, 0, records[q], records[q + 1], records[q + 2], records[q + 3]);
      ShapeBounds.compute(bodies.shape(id), pose, needed);
      needed.expand(Tuning.CONTACT_MARGIN / 2);
    }

    private float padding(int id) {
      Shape shape = bodies.shape(id);
      return bodies.isStatic(id) ? 0 : Tuning.BOUNDS_PADDING * (shape.reach() + shape.roundness());
    }

    private void fatten(int id, float padding) {
      double[] origins = placements.origins;
      float x = travel.x * Tuning.BOUNDS_STEPS;
      float y = travel.y * Tuning.BOUNDS_STEPS;
      float z = travel.z * Tuning.BOUNDS_STEPS;
      box.set(
          below(origins[3 * id] + (needed.minX - padding + Scalars.min(x, 0))),
          below(origins[3 * id + 1] + (needed.minY - padding + Scalars.min(y, 0))),
          below(origins[3 * id + 2] + (needed.minZ - padding + Scalars.min(z, 0))),
          -below(-origins[3 * id] - (needed.maxX + padding + Scalars.max(x, 0))),
          -below(-origins[3 * id + 1] - (needed.maxY + padding + Scalars.max(y, 0))),
          -below(-origins[3 * id + 2] - (needed.maxZ + padding + Scalars.max(z, 0))));
    }
  }

  private static boolean leavesBox(float roomBelow, float roomAbove, float travel) {
    return travel < -roomBelow || travel > roomAbove;
  }

  /** A float that is not above {@code value}, found without a branch. */
  private static float below(double value) {
    return (float) (value - Math.abs(value) * 0x1p-23);
  }

  private static float sum(float x, float y, float z) {
    return Math.abs(x) + Math.abs(y) + Math.abs(z);
  }
}
