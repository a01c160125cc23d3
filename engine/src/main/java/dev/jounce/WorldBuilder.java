package dev.jounce;

import java.util.concurrent.Executor;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link World}. Each has a default that suits most games. */
public final class WorldBuilder {
  private static final int MAX_CAPACITY = 1 << 24;
  private static final int MAX_THREADS = 256;

  int numBodies = 32_768;
  int numContacts = 65_536;
  int numConstraints = 32_768;
  final Vector3f gravity = new Vector3f(0, -9.81f, 0);
  boolean sleep = true;
  int substeps = StepOptions.DEFAULT.substeps();
  float fixedStep = StepOptions.DEFAULT.fixedStep();
  int maxSteps = StepOptions.DEFAULT.maxSteps();
  float maxSpeed = StepOptions.DEFAULT.maxSpeed();
  float maxSpin = StepOptions.DEFAULT.maxSpin();
  int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
  @Nullable Executor executor;
  Backend backend = Backend.AUTO;
  String device = "";

  WorldBuilder() {}

  /**
   * Sets how many records of each kind the world can ever hold, each from 0 to 16,777,216. Unused
   * capacity costs 8 bytes a record. The defaults are 32,768, 65,536 and 32,768.
   */
  public WorldBuilder capacity(int numBodies, int numContacts, int numConstraints) {
    Require.within("numBodies", numBodies, 0, MAX_CAPACITY);
    Require.within("numContacts", numContacts, 0, MAX_CAPACITY);
    Require.within("numConstraints", numConstraints, 0, MAX_CAPACITY);
    this.numBodies = numBodies;
    this.numContacts = numContacts;
    this.numConstraints = numConstraints;
    return this;
  }

  /** Sets gravity in m/s², each component within ±1e6. The default is (0, -9.81, 0). */
  public WorldBuilder gravity(float x, float y, float z) {
    Require.vector("gravity", x, y, z, Require.MAX_RATE);
    gravity.set(x, y, z);
    return this;
  }

  /** Sets whether bodies that have come to rest may sleep. By default they do. */
  public WorldBuilder sleep(boolean sleep) {
    this.sleep = sleep;
    return this;
  }

  /** Sets the solver's substeps in a step, from 1 to 64. More converge better. The default is 4. */
  public WorldBuilder substeps(int substeps) {
    this.substeps = Require.within("substeps", substeps, 1, 64);
    return this;
  }

  /**
   * Sets how {@link World#update} steps.
   *
   * @param duration of each step, from 0.0001 to 1 s; by default 1/60
   * @param maxSteps in one update, from 1 to 10,000; by default 5. Time beyond them is dropped, so
   *     that a slow frame does not make the next one slower
   */
  public WorldBuilder fixedStep(float duration, int maxSteps) {
    Require.within("duration", duration, 1e-4f, 1);
    this.maxSteps = Require.within("maxSteps", maxSteps, 1, 10_000);
    fixedStep = duration;
    return this;
  }

  /** Caps the speed of dynamic bodies, from 1 to 1e6 m/s. The default is 1,000. */
  public WorldBuilder maxSpeed(float maxSpeed) {
    this.maxSpeed = Require.within("maxSpeed", maxSpeed, 1, 1e6f);
    return this;
  }

  /** Caps the spin of dynamic bodies, from 1 to 1e4 rad/s. The default is 100. */
  public WorldBuilder maxSpin(float maxSpin) {
    this.maxSpin = Require.within("maxSpin", maxSpin, 1, 1e4f);
    return this;
  }

  /** Sets the substeps, the fixed step and both caps at once. */
  public WorldBuilder stepOptions(StepOptions options) {
    // A spare builder takes them first, so that all are checked before any is set.
    new WorldBuilder().take(Require.present("options", options));
    return take(options);
  }

  /**
   * Sets how many threads share a step, the calling one included, from 1 to 256. The default is one
   * for each processor. Results do not depend on it.
   */
  public WorldBuilder threads(int threads) {
    this.threads = Require.within("threads", threads, 1, MAX_THREADS);
    return this;
  }

  /**
   * Takes the helper threads from the game's executor instead of starting any. Each large step
   * submits {@code threads - 1} tasks that last until it ends, and never waits for one to start.
   */
  public WorldBuilder executor(Executor executor) {
    this.executor = Require.present("executor", executor);
    return this;
  }

  /** Chooses the solver's back end. The default is {@link Backend#AUTO}. */
  public WorldBuilder backend(Backend backend) {
    return backend(backend, "");
  }

  /**
   * Chooses the back end and, for {@link Backend#OPENCL}, its device.
   *
   * @param device a number or part of a name, as {@code dev.jounce.gpu.Device} gives them; empty
   *     for the best device
   */
  public WorldBuilder backend(Backend backend, String device) {
    Require.present("device", device);
    this.backend = Require.present("backend", backend);
    this.device = device;
    return this;
  }

  /**
   * Makes a world.
   *
   * @throws IllegalStateException if the chosen back end cannot run in this JVM
   */
  public World build() {
    return new World(this);
  }

  private WorldBuilder take(StepOptions options) {
    return substeps(options.substeps())
        .fixedStep(options.fixedStep(), options.maxSteps())
        .maxSpeed(options.maxSpeed())
        .maxSpin(options.maxSpin());
  }
}
