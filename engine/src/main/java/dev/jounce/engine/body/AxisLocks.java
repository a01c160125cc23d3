package dev.jounce.engine.body;

import dev.jounce.engine.collider.Mass;
import dev.jounce.engine.list.Slots;
import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Denies dynamic bodies their locked motions. The solver holds travel by itself. For turning, each
 * step gives the body an all but infinite inertia about the locked axes, and then removes the trace
 * of a turn that this leaves.
 */
public final class AxisLocks {
  private static final int TRAVEL = 7 * Header.JOUNCE_LOCK_TRAVEL();
  private static final int TURN = 7 * Header.JOUNCE_LOCK_TURN();
  public static final int ALL = TRAVEL | TURN;

  /** The share of the inverse inertia that stays, since the solver must be able to invert it. */
  private static final double RESIDUE = 1e-5;

  private static final int BLOCK = 256;

  private final Bodies bodies;
  private final RecordTable table;
  private final Placements placements;
  private final Workers workers;
  private final PerWorker<Locker> lockers;
  private final Task before;
  private final Task after;

  /** The true inverse inertia of each dynamic body whose turning is locked. */
  private final Slots<Matrix3dc> unlocked = new Slots<>();

  private int turnLocked;
  private int travelLocked;

  public AxisLocks(Bodies bodies, Placements placements, Workers workers) {
    this.bodies = bodies;
    this.table = bodies.table();
    this.placements = placements;
    this.workers = workers;
    table.setDefault(RigidBodyData.gyroscopic$offset(), 1);
    for (long axis = 0; axis < 3; axis++) {
      table.setDefault(RigidBodyData.freedom$offset() + axis * Float.BYTES, 1);
    }
    lockers = new PerWorker<>(workers.count(), _ -> new Locker());
    before = (block, worker) -> lockers.of(worker).visit(block, true);
    after = (block, worker) -> lockers.of(worker).visit(block, false);
  }

  /** Changes the locks among a body's flags. {@link #refresh} must follow, unless it is removed. */
  public void set(int id, int locks) {
    int old = bodies.flags(id);
    travelLocked += Integer.signum(locks & TRAVEL) - Integer.signum(old & TRAVEL);
    turnLocked += Integer.signum(locks & TURN) - Integer.signum(old & TURN);
    bodies.setFlags(id, (old & ~ALL) | locks);
    unlocked.set(id, null);
  }

  public boolean anyLocked() {
    return travelLocked + turnLocked > 0;
  }

  public void forget(int id) {
    if (anyLocked()) {
      set(id, 0);
    }
  }

  /** Applies a body's locks to a record whose mass has just been written. */
  public void refresh(int id, Mass mass) {
    int locks = bodies.isDynamic(id) ? bodies.flags(id) : 0;
    long start = table.start(id);
    int free = (~locks & TRAVEL) / Header.JOUNCE_LOCK_TRAVEL();
    Vectors.write(
        table, start + RigidBodyData.freedom$offset(), free & 1, (free >> 1) & 1, (free >> 2) & 1);
    boolean turns = (locks & TURN) == 0;
    table.setFloat(start + RigidBodyData.gyroscopic$offset(), turns ? 1 : 0);
    unlocked.set(id, turns ? null : mass.inertia().invert(new Matrix3d()));
    if (!turns) {
      lockers.of(0).stiffen(id, unlocked.get(id));
    }
  }

  public void beforeSolver(StepSettings settings) {
    settings.anyTravelLocked = travelLocked > 0;
    run(before);
  }

  public void afterSolver() {
    run(after);
  }

  public void transfer(Tape tape) {
    unlocked.transfer(tape);
    turnLocked = tape.pass(turnLocked);
    travelLocked = tape.pass(travelLocked);
  }

  private void run(Task task) {
    if (turnLocked > 0) {
      workers.run(task, 0, Math.ceilDiv(table.activeCount(), BLOCK));
    }
  }

  /** One worker's scratch, and what it does with it. */
  private final class Locker {
    private final Matrix3d inverse = new Matrix3d();
    private final Matrix3d term = new Matrix3d();
    private final Vector3d axis = new Vector3d();
    private final Vector3d w = new Vector3d();
    private final Quaternionf start = new Quaternionf();
    private final Quaternionf turn = new Quaternionf();

    void visit(int block, boolean first) {
      int end = Math.min(table.activeCount(), (block + 1) * BLOCK);
      for (int slot = block * BLOCK; slot < end; slot++) {
        int id = table.idAt(slot);
        Matrix3dc free = unlocked.find(id);
        if (free == null) {
          continue;
        }
        stopSpin(id);
        if (first) {
          stiffen(id, free);
        } else {
          straighten(id);
        }
      }
    }

    /** A torque about a locked axis a holds the spin about it at zero: W - W a aᵀ W / aᵀ W a. */
    void stiffen(int id, Matrix3dc free) {
      long record = table.start(id);
      inverse.set(free);
      for (int i = 0; i < 3; i++) {
        if (isLocked(id, i)) {
          BodyFrames.directionToLocal(table, record, axis.zero().setComponent(i, 1));
          inverse.transform(axis, w);
          term.set(
              w.x * w.x, w.x * w.y, w.x * w.z, w.x * w.y, w.y * w.y, w.y * w.z, w.x * w.z,
              w.y * w.z, w.z * w.z);
          inverse.sub(term.scale((1 - RESIDUE) / w.dot(axis)));
        }
      }
      Vectors.writeSymmetric(table, record + RigidBodyData.inverseInertia$offset(), inverse);
    }

    private void stopSpin(int id) {
      for (int i = 0; i < 3; i++) {
        if (isLocked(id, i)) {
          bodies.set(id, RigidBodyData.angularVelocity$offset() + (long) i * Float.BYTES, 0);
        }
      }
    }

    private void straighten(int id) {
      long at = table.start(id) + RigidBodyData.orientation$offset();
      placements.rotation(id, start);
      if ((bodies.flags(id) & TURN) != TURN) {
        Vectors.read(table, at, turn).mul(-start.x, -start.y, -start.z, start.w);
        turn.set(
            isLocked(id, 0) ? 0 : turn.x,
            isLocked(id, 1) ? 0 : turn.y,
            isLocked(id, 2) ? 0 : turn.z,
            turn.w);
        start.premul(turn).normalize();
      }
      Vectors.write(table, at, start);
    }

    private boolean isLocked(int id, int index) {
      return (bodies.flags(id) & Header.JOUNCE_LOCK_TURN() << index) != 0;
    }
  }
}
