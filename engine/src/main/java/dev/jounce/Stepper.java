package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.Records;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.Traffic;
import dev.jounce.solver.Tuning;
import java.util.Optional;

/** Runs a world's steps. */
final class Stepper {
  /** Shorter steps change nothing that a float can hold, and their reciprocals overflow. */
  private static final float SHORTEST_STEP = 1e-12f;

  /** With fewer active records than this, waking a thread costs more than it saves. */
  private static final int SHARED_STEP_RECORDS = 600;

  /** A character or a vehicle is about as much work as this many records. */
  private static final int ACTOR_RECORDS = 10;

  /** Time that falls short of a step by this share of it is only rounding. */
  private static final double ROUNDING = 1e-5;

  final StepProfile profile = new StepProfile();

  final Hooks before = new Hooks();
  final Hooks after = new Hooks();

  private final World world;
  private final Simulation simulation;
  private final StepSettings settings;
  private final Events events;
  private final UserCode userCode;
  private boolean sleep;
  private int substeps;
  private float fixedStep;
  private int maxSteps;
  private double owed;
  private boolean contactsRanOut;
  private boolean busy;

  Stepper(
      World world, Simulation simulation, Events events, UserCode userCode, WorldBuilder options) {
    this.world = world;
    this.simulation = simulation;
    this.events = events;
    this.userCode = userCode;
    settings = simulation.settings;
    sleep = options.sleep;
    substeps = options.substeps;
    fixedStep = options.fixedStep;
    maxSteps = options.maxSteps;
  }

  boolean allowsSleep() {
    return sleep;
  }

  StepOptions options() {
    return new StepOptions(substeps, fixedStep, maxSteps, settings.maxSpeed, settings.maxSpin);
  }

  void step(float duration) {
    begin();
    try {
      if (duration >= SHORTEST_STEP) {
        stepWithHooks(duration);
      }
    } finally {
      end();
    }
  }

  int update(double elapsed) {
    begin();
    try {
      owed += elapsed;
      double due = Math.floor(owed / fixedStep + ROUNDING);
      owed = Math.max(0, owed - due * fixedStep);
      int steps = (int) Math.min(due, maxSteps);
      for (int i = 0; i < steps; i++) {
        stepWithHooks(fixedStep);
      }
      return steps;
    } finally {
      end();
    }
  }

  /** How far the game's time is past the last step, as a share of a fixed step. */
  float blend() {
    return (float) Math.min(1, owed / fixedStep);
  }

  void transfer(Tape tape) {
    sleep = tape.pass(sleep);
    substeps = tape.pass(substeps);
    fixedStep = tape.pass(fixedStep);
    maxSteps = tape.pass(maxSteps);
    owed = tape.pass(owed);
    contactsRanOut = tape.pass(contactsRanOut);
  }

  private void begin() {
    world.write();
    if (busy) {
      throw new IllegalStateException("a hook cannot step the world");
    }
    busy = true;
    events.discard();
  }

  private void end() {
    busy = false;
    events.showAll();
  }

  private void stepWithHooks(float duration) {
    before.run(duration);
    world.write(); // A hook may have closed it.
    simulation.joints.unshieldBroken();
    settings.duration = duration;
    settings.substeps = substeps * (int) Math.ceil(duration / Tuning.LONG_STEP);
    world.beginStep();
    boolean complete = false;
    try {
      profile.start();
      simulation.workers.beginShift(activeRecords() >= SHARED_STEP_RECORDS);
      advance();
      complete = true;
    } catch (CapacityException e) {
      userCode.takeFailure().ifPresent(e::addSuppressed);
      throw e;
    } finally {
      profile.setShared(simulation.workers.endShift());
      world.endStep(complete);
      profile.lap(Phase.COMMIT);
    }

    Optional<Throwable> failure = userCode.takeFailure();
    Optional<IllegalStateException> deviceFailure = simulation.solver.takeFailure();
    after.run(duration);
    if (deviceFailure.isPresent()) {
      failure.ifPresent(deviceFailure.get()::addSuppressed);
      throw deviceFailure.get();
    }
    failure.ifPresent(UserCode::rethrow);
  }

  private void advance() {
    simulation.edits.reformStale();
    simulation.tracker.placeEdited();
    simulation.islands.rouseDormant();
    simulation.targets.beforeStep(settings.duration);
    simulation.actors.planWalks();
    simulation.tracker.followActive(settings);
    profile.lap(Phase.BOUNDS);
    simulation.contacts.findPairs();
    profile.lap(Phase.BROAD_PHASE);
    simulation.contacts.collide(simulation.tracker.takeAnyPlaced() || contactsRanOut);
    profile.lap(Phase.NARROW_PHASE);
    commitContacts();
    simulation.actors.beforeSleep();
    profile.lap(Phase.COMMIT);
    if (sleep) {
      simulation.islands.sleepResting(settings.duration);
    }
    profile.lap(Phase.SLEEP);
    solve();
    profile.lap(Phase.SOLVER);
    simulation.queryIndex.stepped();
    simulation.backstop.run();
    simulation.joints.afterSolver();
    simulation.queryIndex.movedBack();
    profile.lap(Phase.CONTINUOUS);
    count();
  }

  private void commitContacts() {
    int needed = simulation.contacts.commit();
    int capacity = simulation.records.contacts().capacity();
    // The next step must find these contacts again, although no body will have stirred.
    contactsRanOut = needed > capacity;
    if (contactsRanOut) {
      throw new CapacityException("numContacts", capacity, needed);
    }
    simulation.islands.endProbes();
  }

  private void solve() {
    simulation.actors.beforeSolver();
    simulation.order.maintain();
    simulation.locks.beforeSolver(settings);
    simulation.joints.beforeSolver();
    simulation.hits.beforeSolver();
    simulation.solver.solve(settings);
    settings.lastSubstep = settings.substep();
    simulation.locks.afterSolver();
    simulation.targets.afterStep();
    simulation.hits.afterSolver();
  }

  private int activeRecords() {
    Records records = simulation.records;
    return records.bodies().activeCount()
        + records.contacts().activeCount()
        + records.constraints().activeCount()
        + ACTOR_RECORDS * simulation.actors.count();
  }

  private void count() {
    Records records = simulation.records;
    profile.set(Counter.ACTIVE_BODIES, records.bodies().activeCount());
    profile.set(Counter.CANDIDATE_PAIRS, simulation.pairs.size());
    profile.set(Counter.NARROW_TESTS, simulation.contacts.tests());
    profile.set(Counter.ACTIVE_CONTACTS, records.contacts().activeCount());
    profile.set(Counter.CONTACTS_BEGUN, simulation.contacts.begun());
    profile.set(Counter.CONTACTS_ENDED, simulation.contacts.ended());
    profile.set(Counter.ACTIVE_CONSTRAINTS, records.constraints().activeCount());
    Traffic traffic = simulation.solver.traffic();
    profile.set(Counter.DEVICE_LAUNCHES, traffic.launches);
    profile.set(Counter.DEVICE_KIB_SENT, (int) Math.ceilDiv(traffic.bytesSent, 1024));
    profile.set(Counter.DEVICE_KIB_RECEIVED, (int) Math.ceilDiv(traffic.bytesReceived, 1024));
  }
}
