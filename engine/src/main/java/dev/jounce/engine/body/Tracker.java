package dev.jounce.engine.body;

import static dev.jounce.collision.math.Scalars.clampMagnitude;
import static dev.jounce.engine.body.Placements.MOTION_STRIDE;
import static dev.jounce.engine.body.Placements.MOVED;
import static dev.jounce.engine.body.Placements.TRAVEL;
import static dev.jounce.engine.body.Placements.TURNED;
import static dev.jounce.layout.table.Words.word;
import static java.lang.Float.floatToRawIntBits;

import dev.jounce.collision.broadphase.BroadPhase;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.engine.collider.Form;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.Tuning;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.Arrays;
import java.util.BitSet;

/** Keeps the placements and the broad phase's boxes in line with the bodies' records. */
public final class Tracker {
  private static final int BLOCK = 64;
  private static final int IDS_PER_BLOCK = 512;
  private static final int WORDS = word(RigidBodyData.sizeof());

  private static final int ORIENTATION = word(RigidBodyData.orientation$offset());
  private static final int VELOCITY = word(RigidBodyData.linearVelocity$offset());
  private static final int FORCE = word(RigidBodyData.force$offset());
  private static final int INVERSE_MASS = word(RigidBodyData.inverseMass$offset());
  private static final int GRAVITY_SCALE = word(RigidBodyData.gravityScale$offset());
  private static final int RADIUS = word(RigidBodyData.radius$offset());

  // Motion that the body's pairs have not heard of: a displacement, then an angle.
  private static final int UNTOLD = 0;

  /** How much of that there may be. */
  private static final int STIR = 4;

  /** How much further the body may move, in any way, before its box needs a look. */
  private static final int ROOM = 5;

  private static final int NOTE_FLOATS = 6;

  private final Bodies bodies;
  private final RecordTable table;
  private final Placements placements;
  private final BroadPhase broadPhase;
  private final Workers workers;
  private final PerWorker<Follower> followers;
  private final Task follow;
  private final Task place;
  private final BitSet unplaced = new BitSet();

  /** For each body, the floats named above. */
  private float[] notes = {};

  private boolean anyPlaced;
  private boolean probing;
  private boolean probed;
  private final Vec3 fall = new Vec3();
  private float duration;
  private float maxSpeed;

  public Tracker(Bodies bodies, Placements placements, BroadPhase broadPhase, Workers workers) {
    this.bodies = bodies;
    this.table = bodies.table();
    this.placements = placements;
    this.broadPhase = broadPhase;
    this.workers = workers;
    followers = new PerWorker<>(workers.count(), Follower::new);
    follow = (block, worker) -> followers.of(worker).followBlock(block);
    place = (block, worker) -> followers.of(worker).placeBlock(block);
  }

  /** Starts tracking a body whose record is complete. */
  public void add(int id) {
    placements.reserve(id);
    if (id * NOTE_FLOATS == notes.length) {
      notes = Arrays.copyOf(notes, Math.max(16, 2 * id) * NOTE_FLOATS);
    }
    anyPlaced = true;
    // The broad phase pairs only what it takes to be dynamic, and a sensor must feel kinematic
    // bodies.
    boolean pairs = bodies.isDynamic(id) || bodies.form(id).has(Form.SENSOR);
    broadPhase.add(id, pairs, table.isActive(id));
    unplaced.set(id);
  }

  /** Has a body's pose taken afresh, and its pairs found again. */
  public void reset(int id) {
    anyPlaced = true;
    broadPhase.reset(id);
    unplaced.set(id);
  }

  public void remove(int id) {
    anyPlaced = true;
    broadPhase.remove(id);
  }

  public void setActive(int id, boolean active) {
    placements.stop(id);
    broadPhase.setActive(id, active);
  }

  /** Whether a body has been added or reset since pairs were last found. */
  public boolean wasPlaced(int id) {
    return broadPhase.wasReset(id);
  }

  /** Whether a body's placement is out of date, because it has been added or reset since a step. */
  public boolean isUnplaced(int id) {
    return unplaced.get(id);
  }

  /**
   * Writes a body's box in the broad phase. Several threads may ask, and they share the scratch.
   */
  public synchronized void box(int id, Aabb out) {
    if (unplaced.get(id)) {
      out.set(followers.of(0).place(id));
    } else {
      broadPhase.box(id, out);
    }
  }

  /** Catches up with the bodies that have been added or reset: once each, and on all workers. */
  public void placeEdited() {
    if (!unplaced.isEmpty()) {
      workers.run(
          place,
          unplaced.nextSetBit(0) / IDS_PER_BLOCK,
          Math.ceilDiv(unplaced.length(), IDS_PER_BLOCK));
      unplaced.clear();
    }
  }

  /** Lets a body that is not awake count as active in the broad phase, so that it gets pairs. */
  public void probe(int id) {
    probing = true;
    setActive(id, true);
  }

  /** Whether the broad phase's latest update may have counted such a body as active. */
  public boolean hasProbes() {
    return probed;
  }

  /** Says whether any body has been added, reset or removed since the last call. */
  public boolean takeAnyPlaced() {
    boolean was = anyPlaced;
    anyPlaced = false;
    return was;
  }

  /** Catches up with every active body, and looks a step ahead. */
  public void followActive(StepSettings settings) {
    probed = probing;
    probing = false;
    duration = settings.duration;
    maxSpeed = settings.maxSpeed;
    // In a short step a body falls less than the margin, and resting ones should count as still.
    float fallTime = duration > Tuning.LONG_STEP ? duration : 0;
    fall.set(
        settings.gravityX * fallTime, settings.gravityY * fallTime, settings.gravityZ * fallTime);
    workers.run(follow, 0, Math.ceilDiv(table.activeCount(), BLOCK));
  }

  public void transfer(Tape tape) {
    placements.transfer(tape);
    broadPhase.transfer(tape);
    notes = tape.passStart(notes, notes.length);
    tape.pass(unplaced);
    anyPlaced = tape.pass(anyPlaced);
    probing = tape.pass(probing);
    probed = tape.pass(probed);
  }

  /** One worker's scratch, and what it does with it. */
  private final class Follower {
    private final int worker;
    private final float[] records = new float[BLOCK * WORDS];
    private final BoxFitter fitter = new BoxFitter(bodies, placements, broadPhase);
    private final Vec3 travel = new Vec3();

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads of touch.
    private int touched;

    Follower(int worker) {
      this.worker = worker;
    }

    void placeBlock(int block) {
      int end = (block + 1) * IDS_PER_BLOCK;
      for (int id = block * IDS_PER_BLOCK; id < end; id++) {
        if (unplaced.get(id) && table.contains(id)) {
          broadPhase.place(id, place(id));
        }
      }
    }

    Aabb place(int id) {
      placements.load(id, table, table.start(id));
      Form form = bodies.form(id);
      // A callback may change its mind at any time, and a curved shape's points shift at any roll.
      placements.leastFlags[id] = form.has(Form.CALLBACK) ? Placements.STIRRED : 0;
      placements.stop(id);
      Arrays.fill(notes, id * NOTE_FLOATS, (id + 1) * NOTE_FLOATS, 0);
      notes[id * NOTE_FLOATS + STIR] =
          form.has(Form.CURVED)
              ? 0
              : Scalars.min(Tuning.STIR_DISTANCE, Tuning.STIR_SHARE * form.thickness);
      travel.set(0, 0, 0);
      return fitter.fit(id, travel);
    }

    void followBlock(int block) {
      int first = block * BLOCK;
      int count = Math.min(BLOCK, table.activeCount() - first);
      table.read(table.startOfSlot(first), records, 0, count * WORDS);
      touch(count);
      for (int i = 0; i < count; i++) {
        int at = i * WORDS;
        int id = floatToRawIntBits(records[at]);
        copyPose(id, table.startOfSlot(first + i), at);
        // No faster than the cap, so that an absurd force cannot make an absurd box.
        float push = records[at + INVERSE_MASS] * duration;
        travel.set(
            clampMagnitude(records[at + VELOCITY] + push * records[at + FORCE], maxSpeed),
            clampMagnitude(records[at + VELOCITY + 1] + push * records[at + FORCE + 1], maxSpeed),
            clampMagnitude(records[at + VELOCITY + 2] + push * records[at + FORCE + 2], maxSpeed));
        Vec3.addScaled(travel, fall, push > 0 ? records[at + GRAVITY_SCALE] : 0, travel);
        Vec3.scale(travel, duration, travel);
        report(id, at);
      }
    }

    /** Ids come in no order, and here their cache misses overlap. */
    private void touch(int count) {
      int sum = 0;
      for (int i = 0; i < count; i++) {
        int id = floatToRawIntBits(records[i * WORDS]);
        sum +=
            placements.touch(id)
                + floatToRawIntBits(
                    notes[id * NOTE_FLOATS] + placements.motion[id * MOTION_STRIDE]);
      }
      touched = sum;
    }

    private void copyPose(int id, long start, int at) {
      double[] origins = placements.origins;
      int note = id * NOTE_FLOATS + UNTOLD;
      for (int axis = 0; axis < 3; axis++) {
        double now =
            table.getDouble(start + RigidBodyData.position$offset() + (long) axis * Double.BYTES);
        notes[note + axis] += (float) (now - origins[3 * id + axis]);
        origins[3 * id + axis] = now;
      }
      notes[note + 3] +=
          Placements.angleBetween(records, at + ORIENTATION, placements.rotations, 4 * id);
      for (int i = 0; i < 4; i++) {
        placements.rotations[4 * id + i] = records[at + ORIENTATION + i];
      }
    }

    /** Tells the body's pairs and its box of its motion, unless that is still too slight. */
    private void report(int id, int at) {
      int note = id * NOTE_FLOATS;
      int untold = note + UNTOLD;
      float moved =
          BoxFitter.span(notes[untold], notes[untold + 1], notes[untold + 2])
              + notes[untold + 3] * records[at + RADIUS];
      float ahead = BoxFitter.span(travel.x, travel.y, travel.z);
      if (moved + ahead < notes[note + STIR]) {
        if (placements.flags[id] != 0) {
          placements.stop(id);
        }
        return;
      }
      float[] motion = placements.motion;
      int row = id * MOTION_STRIDE;
      for (int i = 0; i <= TURNED - MOVED; i++) {
        motion[row + MOVED + i] = notes[untold + i];
        notes[untold + i] = 0;
      }
      motion[row + TRAVEL] = travel.x;
      motion[row + TRAVEL + 1] = travel.y;
      motion[row + TRAVEL + 2] = travel.z;
      placements.flags[id] = Placements.STIRRED;
      notes[note + ROOM] -= moved;
      if (notes[note + ROOM] < ahead) {
        checkBox(id);
      }
    }

    private void checkBox(int id) {
      if (fitter.refit(id, travel)) {
        broadPhase.move(id, fitter.box, worker);
        placements.flags[id] |= Placements.REBOXED;
      }
      notes[id * NOTE_FLOATS + ROOM] = fitter.room;
    }
  }
}
