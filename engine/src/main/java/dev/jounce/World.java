package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.StateHash;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.Records;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.Tuning;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.work.Workers;
import java.lang.ref.Cleaner;
import java.util.function.IntConsumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A space in which rigid bodies move. Units are SI; axes are right-handed, with Y up by default.
 *
 * <pre>{@code
 * try (var world = new World()) {
 *   world.createBody(BodyDef.fixed(new Box(50, 1, 50)).at(0, -1, 0));
 *   RigidBody ball = world.createBody(BodyDef.dynamic(new Sphere(0.5f)).at(0, 5, 0));
 *   world.step(1 / 60f);
 * }
 * }</pre>
 *
 * <p>One thread at a time may step or edit a world; between those, any number may read it. A call
 * that throws because of its arguments leaves the world as it was. The same calls give the same
 * bits on any thread count, back end and JDK.
 */
public final class World implements AutoCloseable {
  private static final Cleaner CLEANER = Cleaner.create();

  /** Shorter steps change nothing that a float can hold, and their reciprocals overflow. */
  private static final float SHORTEST_STEP = 1e-12f;

  /** With fewer active records than this, waking a thread costs more than it saves. */
  private static final int SHARED_STEP_RECORDS = 600;

  final Registry<RigidBody> bodies = new Registry<>();
  final Registry<Constraint> constraints = new Registry<>();

  private final Simulation simulation;
  private final StepSettings settings;
  private final StepProfile profile = new StepProfile();
  private final RawData rawData = new RawData(this);
  private final IntConsumer forgetConstraint = constraints::remove;
  private final boolean sleep;
  private final int substeps;
  private final Cleaner.Cleanable release;
  private volatile boolean stepping;
  private boolean closed;
  private boolean contactsRanOut;
  private long version;

  /** Makes a world with the default settings, for up to 32,768 bodies. */
  public World() {
    this(builder());
  }

  /** Makes a world with the given {@linkplain WorldBuilder#capacity capacities}. */
  public World(int numBodies, int numContacts, int numConstraints) {
    this(builder().capacity(numBodies, numContacts, numConstraints));
  }

  World(WorldBuilder options) {
    KernelSet kernels =
        switch (options.backend) {
          case AUTO -> KernelSet.fastest();
          case SCALAR -> KernelSet.scalar();
          case VECTOR -> KernelSet.vector();
        };
    Records records =
        Records.allocate(options.numBodies, options.numContacts, options.numConstraints);
    Workers workers = new Workers(options.threads, options.executor);
    simulation = new Simulation(records, workers, kernels);
    release = CLEANER.register(this, releaser(records, workers));
    sleep = options.sleep;
    settings = simulation.settings;
    substeps = options.substeps;
    settings.maxSpeed = options.maxSpeed;
    settings.maxSpin = options.maxSpin;
    settings.lastSubstep = 1;
    setGravity(options.gravity);
  }

  /** Returns the default settings, to change and build a world from. */
  public static WorldBuilder builder() {
    return new WorldBuilder();
  }

  /**
   * Adds a body.
   *
   * @throws CapacityException if the world already holds {@code numBodies}
   */
  public RigidBody createBody(BodyDef definition) {
    Require.present("definition", definition).check();
    requireRoom("numBodies", read().records.bodies());
    int id = definition.addTo(edit());
    return bodies.put(id, new RigidBody(this, id, definition.userData));
  }

  /**
   * Adds a joint and wakes its bodies.
   *
   * @throws CapacityException if the world already holds {@code numConstraints}
   */
  public Constraint createJoint(JointDef definition) {
    RigidBody first =
        requireOwn("the joint's first body", Require.present("definition", definition).first);
    RigidBody second = requireOwn("the joint's second body", definition.second);
    definition.check();
    requireRoom("numConstraints", read().records.constraints());
    int id = definition.addTo(edit());
    return constraints.put(id, new Constraint(this, id, first, second));
  }

  /** Removes a body with its contacts and joints, and wakes the bodies they connect it to. */
  public void remove(RigidBody body) {
    int id = requireOwn("body", body).id();
    edit().removeBody(id, forgetConstraint);
    bodies.remove(id);
  }

  /** Removes a joint and wakes its bodies. */
  public void remove(Constraint constraint) {
    if (!Require.present("constraint", constraint).belongsTo(this)) {
      throw new IllegalArgumentException("constraint belongs to another world");
    }
    int id = constraint.id();
    edit().removeJoint(id);
    constraints.remove(id);
  }

  /**
   * Advances the world. Steps of one fixed length give the best results. One longer than 0.05 s
   * takes more substeps in proportion, but still finds contacts only once.
   *
   * @param duration in seconds, from 0 to 1; a step of 0 changes nothing
   * @throws CapacityException if the contacts would pass {@code numContacts}; no body has moved
   */
  public void step(float duration) {
    Require.within("duration", duration, 0, 1);
    read();
    if (duration < SHORTEST_STEP) {
      return;
    }
    settings.duration = duration;
    settings.substeps = substeps * (int) Math.ceil(duration / Tuning.LONG_STEP);
    edit();
    stepping = true;
    try {
      profile.start();
      simulation.workers.beginShift(activeRecords() >= SHARED_STEP_RECORDS);
      advance();
    } finally {
      profile.setShared(simulation.workers.endShift());
      stepping = false;
    }
  }

  /** Stores gravity, in m/s², in {@code dest} and returns it. */
  public Vector3f gravity(Vector3f dest) {
    read();
    return dest.set(settings.gravityX, settings.gravityY, settings.gravityZ);
  }

  /** Sets gravity in m/s², each component within ±1e6. A change wakes every body. */
  public void setGravity(float x, float y, float z) {
    Require.vector("gravity", x, y, z, Require.MAX_RATE);
    read();
    if (x != settings.gravityX || y != settings.gravityY || z != settings.gravityZ) {
      edit().islands.wakeAll();
      settings.gravityX = x;
      settings.gravityY = y;
      settings.gravityZ = z;
    }
  }

  /** Sets gravity as {@link #setGravity(float, float, float)} does. */
  public void setGravity(Vector3fc gravity) {
    setGravity(gravity.x(), gravity.y(), gravity.z());
  }

  /** Returns the way to the world's native records. */
  public RawData rawData() {
    read();
    return rawData;
  }

  /** Returns a digest of all records. Worlds that were given the same calls have the same one. */
  public long stateHash() {
    return StateHash.of(read().records);
  }

  /** Says which back end runs now, and why. */
  public BackendStatus backend() {
    int lanes = read().solver.lanes();
    return new BackendStatus(
        lanes > 1 ? Backend.VECTOR : Backend.SCALAR, lanes, simulation.solver.reason());
  }

  /** Returns the timings and counts of the last step. */
  public StepProfile profile() {
    read();
    return profile;
  }

  /**
   * Frees the native memory and ends the worker threads. Closing again does nothing; every other
   * call then throws. A world that is never closed is freed after it becomes unreachable.
   */
  @Override
  public void close() {
    if (!closed) {
      edit();
      closed = true;
      release.clean();
    }
  }

  /** The parts, for a call that moves no record. */
  Simulation read() {
    if (closed || stepping) {
      throw new IllegalStateException(
          closed ? "the world is closed" : "the world cannot be used while it is being stepped");
    }
    return simulation;
  }

  /** The parts, for a call that may move records, and so ends the life of every span. */
  Simulation edit() {
    read();
    version++;
    return simulation;
  }

  long version() {
    return version;
  }

  boolean isClosed() {
    return closed;
  }

  private void advance() {
    simulation.tracker.followActive(settings);
    profile.lap(Phase.BOUNDS);
    simulation.contacts.findPairs();
    profile.lap(Phase.BROAD_PHASE);
    simulation.contacts.collide(simulation.tracker.takeAnyPlaced() || contactsRanOut);
    profile.lap(Phase.NARROW_PHASE);
    commitContacts();
    profile.lap(Phase.COMMIT);
    if (sleep) {
      simulation.islands.sleepResting(settings.duration);
    }
    profile.lap(Phase.SLEEP);
    simulation.order.maintain();
    simulation.solver.solve(settings);
    settings.lastSubstep = settings.substep();
    profile.lap(Phase.SOLVER);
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

  private int activeRecords() {
    Records records = simulation.records;
    return records.bodies().activeCount()
        + records.contacts().activeCount()
        + records.constraints().activeCount();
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
  }

  private RigidBody requireOwn(String name, RigidBody body) {
    read();
    if (!Require.present(name, body).belongsTo(this)) {
      throw new IllegalArgumentException(name + " belongs to another world");
    }
    if (!body.isValid()) {
      throw new IllegalStateException(name + " has been removed");
    }
    return body;
  }

  private static void requireRoom(String argument, RecordTable table) {
    if (table.size() == table.capacity()) {
      throw new CapacityException(argument, table.capacity(), table.size() + 1);
    }
  }

  /** Static, so that the cleaner holds no path to the world. */
  private static Runnable releaser(Records records, Workers workers) {
    return () -> {
      workers.close();
      records.close();
    };
  }
}
