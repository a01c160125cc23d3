package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.Solvers;
import dev.jounce.engine.StateHash;
import dev.jounce.engine.list.Slots;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.Records;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.work.Workers;
import java.lang.ref.Cleaner;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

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

  /** The most colliders of a world. */
  private static final int MAX_COLLIDERS = 1 << 26;

  final RecordTable bodyTable;
  final Slots<RigidBody> bodies = new Slots<>();
  final Slots<Collider> colliders = new Slots<>();
  final Slots<Constraint> constraints = new Slots<>();

  /** For calls that change the world, of which there is one at a time. */
  final Quaternionf scratchRotation = new Quaternionf();

  private final Simulation simulation;
  private final StepSettings settings;
  private final RawData rawData = new RawData(this);
  private final Events events = new Events(this);
  private final EventCollector collector = new EventCollector(this, events);
  final UserCode userCode;
  final Stepper stepper;
  private final Cleaner.Cleanable release;
  private volatile boolean stepping;
  private boolean closed;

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
    Records records =
        Records.allocate(options.numBodies, options.numContacts, options.numConstraints);
    bodyTable = records.bodies();
    Workers workers = new Workers(options.threads, options.executor);
    userCode = new UserCode(this, options.threads);
    simulation = new Simulation(records, workers, collector, userCode);
    stepper = new Stepper(this, simulation, events, userCode, options);
    release = CLEANER.register(this, releaser(records, workers, simulation.solver));
    try {
      options.backend.start(simulation.solver, options.device);
    } catch (RuntimeException e) {
      release.clean();
      throw e;
    }

    settings = simulation.settings;

    settings.maxSpeed = options.maxSpeed;
    settings.maxSpin = options.maxSpin;
    settings.lastSubstep = 1;
    setGravity(options.gravity);
    events.refreshMoved();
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
    requireRoom("numBodies", write().records.bodies(), 1);
    requireColliderRoom(definition.colliderCount());
    return definition.addTo(this);
  }

  /**
   * Adds many bodies, all or none, and returns them in a new list in the same order.
   *
   * @throws CapacityException if they would pass {@code numBodies}
   */
  public List<RigidBody> createBodies(List<BodyDef> definitions) {
    int count = Require.present("definitions", definitions).size();
    requireRoom("numBodies", write().records.bodies(), count);
    long colliderCount = 0;
    for (BodyDef definition : definitions) {
      Require.present("each definition", definition).check();
      colliderCount += definition.colliderCount();
    }

    requireColliderRoom(colliderCount);
    edit().records.bodies().reserve(count);
    List<RigidBody> created = new ArrayList<>(count);
    for (BodyDef definition : definitions) {
      created.add(definition.addTo(this));
    }
    return created;
  }

  /**
   * Adds a joint and wakes its bodies, unless they were created asleep and no step has run since.
   *
   * @throws CapacityException if the world already holds {@code numConstraints}
   */
  public Constraint createJoint(JointDef definition) {
    RigidBody first = Require.present("definition", definition).first;
    if (first != null) {
      requireOwn("the joint's first body", first);
    }
    requireOwn("the joint's second body", definition.second);
    requireJointRoom(1);
    int id = definition.addTo(this);
    constraints.set(id, new Constraint(this, id, definition));
    return constraints.get(id);
  }

  /**
   * Removes a body with its colliders, contacts and joints, and wakes the bodies they connect it
   * to.
   */
  public void remove(RigidBody body) {
    int id = requireOwn("body", body).id;
    body.beforeRemoval();
    edit().edits.remove(id);
    bodies.set(id, null);
  }

  /** Takes a collider off its body, whose mass follows, and wakes what the body touches. */
  public void remove(Collider collider) {
    requireOwn("the collider's body", Require.present("collider", collider).body());
    int id = collider.id();
    edit().edits.removeCollider(id);
  }

  /** Removes a joint and wakes its bodies. */
  public void remove(Constraint constraint) {
    if (!Require.present("constraint", constraint).belongsTo(this)) {
      throw new IllegalArgumentException("constraint belongs to another world");
    }
    int id = constraint.id();
    edit().joints.remove(id);
  }

  /**
   * Sets whether two bodies pass through each other, and each other's sensors, whatever their
   * filters say.
   */
  public void setIgnored(RigidBody first, RigidBody second, boolean ignored) {
    int a = requireOwn("first", first).id();
    int b = requireOwn("second", second).id();
    if (a == b) {
      throw new IllegalArgumentException("first and second must be different bodies");
    }
    edit().edits.setIgnored(a, b, ignored);
  }

  /** Returns whether two bodies have been set to ignore each other. */
  public boolean isIgnored(RigidBody first, RigidBody second) {
    return read()
        .filters
        .ignores(requireOwn("first", first).id(), requireOwn("second", second).id());
  }

  /**
   * Sets the callback that has the last word on which colliders meet, or null for none. Every body
   * wakes and its pairs are filtered again.
   */
  public void setPairFilter(@Nullable PairFilter filter) {
    edit().edits.refilterAll();
    userCode.pairFilter = filter;
  }

  /** Wakes a body and has its pairs filtered again, after the pair filter has changed its mind. */
  public void refilter(RigidBody body) {
    int id = requireOwn("body", body).id();
    edit().edits.recollide(id);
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
    stepper.step(duration);
  }

  /**
   * Runs as many {@linkplain WorldBuilder#fixedStep fixed steps} as the game's time has come to
   * owe, and returns how many that was. Draw the bodies' {@linkplain RigidBody#interpolatedPosition
   * interpolated} poses afterwards. A force lasts one step, so apply lasting ones in a hook.
   *
   * @param elapsed seconds since the last update, from 0 to 1e9
   */
  public int update(double elapsed) {
    Require.within("elapsed", (float) elapsed, 0, 1e9f);
    return stepper.update(elapsed);
  }

  /** Returns the time that {@link #update} has left over, as a share of a step from 0 to 1. */
  public float blend() {
    read();
    return stepper.blend();
  }

  /** Adds a hook that runs before each step, after those added earlier. */
  public void beforeStep(StepHook hook) {
    write();
    stepper.before.add(hook);
  }

  /** Adds a hook that runs after each step, after those added earlier. */
  public void afterStep(StepHook hook) {
    write();
    stepper.after.add(hook);
  }

  /** Removes a hook wherever it was added. */
  public void removeHook(StepHook hook) {
    write();
    stepper.before.remove(hook);
    stepper.after.remove(hook);
  }

  /**
   * Returns a new object for rays, casts, overlaps and closest points. Keep one for each thread.
   */
  public Query newQuery() {
    return new Query(this);
  }

  /** Returns what happened in the last step or update. */
  public Events events() {
    read();
    return events;
  }

  /** Stores gravity, in m/s², in {@code dest} and returns it. */
  public Vector3f gravity(Vector3f dest) {
    read();
    return Require.dest(dest).set(settings.gravityX, settings.gravityY, settings.gravityZ);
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
    setGravity(Require.present("gravity", gravity).x(), gravity.y(), gravity.z());
  }

  /**
   * Copies the whole simulation into a buffer, and returns that. It takes the settings and the
   * events, but not threads, back end, hooks, the pair filter or user data. Once the buffer has its
   * size, neither this nor a restore in the same world allocates.
   */
  public Snapshot snapshot(Snapshot dest) {
    Require.present("dest", dest).save(this);
    return dest;
  }

  /**
   * Replaces the simulation by a snapshot's, after which the same calls give the same bits as they
   * did then. In the world that it was taken of, the objects of that time are valid again and later
   * ones are not. Another world gets new objects, which {@link #body}, {@link #collider} and {@link
   * #constraint} find.
   *
   * @throws CapacityException if this world's capacities are less than that one had used
   */
  public void restore(Snapshot snapshot) {
    Require.present("snapshot", snapshot).load(this);
  }

  /** Returns the body that has an id now. */
  public RigidBody body(int id) {
    read();
    return Require.found("body", bodies, id);
  }

  /** Returns the collider that has an id now. */
  public Collider collider(int id) {
    read();
    return Require.found("collider", colliders, id);
  }

  /** Returns the joint that has an id now. */
  public Constraint constraint(int id) {
    read();
    return Require.found("constraint", constraints, id);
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
    return Backend.statusOf(read().solver);
  }

  /**
   * Changes the back end, which changes no result.
   *
   * @throws IllegalStateException if it cannot run here; the world keeps the one it had
   */
  public void setBackend(Backend backend) {
    setBackend(backend, "");
  }

  /** Changes the back end and {@linkplain WorldBuilder#backend(Backend, String) its device}. */
  public void setBackend(Backend backend, String device) {
    Require.present("backend", backend).start(write().solver, Require.present("device", device));
  }

  /** Returns the timings and counts of the last step. */
  public StepProfile profile() {
    read();
    return stepper.profile;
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

  /** The parts, for a call that changes nothing. A step's callbacks may make it. */
  Simulation read() {
    return stepping && userCode.isCalling() ? simulation : write();
  }

  /** The parts, for a call that moves no record. */
  Simulation write() {
    if (closed || stepping) {
      throw new IllegalStateException(
          closed ? "the world is closed" : "the world cannot be used while it is being stepped");
    }
    return simulation;
  }

  /** The parts, for a call that may move records, and so ends the life of every span. */
  Simulation edit() {
    write();
    version++;
    return simulation;
  }

  long version() {
    return version;
  }

  boolean isStepping() {
    return stepping;
  }

  boolean isClosed() {
    return closed;
  }

  void transfer(Tape tape) {
    simulation.transfer(tape);
    bodies.transfer(tape);
    colliders.transfer(tape);
    constraints.transfer(tape);
    stepper.transfer(tape);
    collector.transfer(tape);
  }

  boolean allowsSleep() {
    return stepper.allowsSleep();
  }

  void beginStep() {
    edit();
    stepping = true;
    collector.beginStep();
  }

  void endStep(boolean complete) {
    stepping = false;
    version++;
    collector.endStep(complete);
  }

  /** Throws if a step or an edit has moved records since the world had this version. */
  void requireVersion(long expected, String what) {
    read();
    if (expected != version) {
      throw new IllegalStateException(what + " is stale: a step or an edit has moved records");
    }
  }

  void requireJointRoom(int more) {
    requireRoom("numConstraints", write().records.constraints(), more);
  }

  void requireColliderRoom(long more) {
    if (simulation.colliders.count() + more > MAX_COLLIDERS) {
      throw new IllegalArgumentException("a world can hold " + MAX_COLLIDERS + " colliders");
    }
  }

  RigidBody requireOwn(String name, RigidBody body) {
    read();
    if (!Require.present(name, body).belongsTo(this)) {
      throw new IllegalArgumentException(name + " belongs to another world");
    }
    if (!body.isValid()) {
      throw new IllegalStateException(name + " has been removed");
    }
    return body;
  }

  private static void requireRoom(String argument, RecordTable table, int more) {
    if (more > table.capacity() - table.size()) {
      throw new CapacityException(argument, table.capacity(), (long) table.size() + more);
    }
  }

  /** Static, so that the cleaner holds no path to the world. */
  private static Runnable releaser(Records records, Workers workers, Solvers solvers) {
    return () -> {
      solvers.close();
      workers.close();
      records.close();
    };
  }
}
