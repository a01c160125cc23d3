package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.jounce.shape.Box;
import dev.jounce.shape.Shape;
import dev.jounce.shape.TriangleMesh;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;

/** A scalar, single-threaded world at default settings, and words for what happens in it. */
abstract class WorldFixture {
  static final double G = 9.81;
  static final float STEP = 1 / 60f;
  static final Box CUBE = new Box(0.5f, 0.5f, 0.5f);

  World world = settings().build();

  @AfterEach
  void closeWorld() {
    world.close();
  }

  static WorldBuilder settings() {
    return World.builder().backend(Backend.SCALAR).threads(1);
  }

  /** Replaces the world with an empty one. */
  void restart(WorldBuilder settings) {
    world.close();
    world = settings.build();
  }

  void weightless() {
    world.setGravity(0, 0, 0);
  }

  RigidBody add(BodyDef definition) {
    return world.createBody(definition);
  }

  /** A large static box whose top is at y = 0. */
  static BodyDef floor() {
    return BodyDef.fixed(new Box(200, 1, 200)).at(0, -1, 0);
  }

  /** A dynamic box of 1 m and 1 kg. */
  static BodyDef cube() {
    return BodyDef.dynamic(CUBE).mass(1);
  }

  /** A flat mesh at y = 0 that faces up and is centred on the origin. */
  static TriangleMesh grid(int cellsX, int cellsZ, float cell) {
    int row = cellsX + 1;
    float[] vertices = new float[3 * row * (cellsZ + 1)];
    for (int i = 0; i < vertices.length / 3; i++) {
      vertices[3 * i] = (i % row - cellsX / 2f) * cell;
      vertices[3 * i + 2] = (Math.floorDiv(i, row) - cellsZ / 2f) * cell;
    }
    int[] indices =
        IntStream.range(0, row * cellsZ)
            .filter(i -> i % row < cellsX)
            .flatMap(i -> IntStream.of(i, i + row, i + 1, i + 1, i + row, i + row + 1))
            .toArray();
    return new TriangleMesh(vertices, indices);
  }

  /** A column of cubes from y = 0 up, lowest first. */
  List<RigidBody> stack(int cubes) {
    return IntStream.range(0, cubes).mapToObj(i -> add(cube().at(0, i + 0.5, 0))).toList();
  }

  /** Drops mixed bodies and a chain near y = 0: enough records for threads to share a step. */
  void addCrowd() {
    List<Shape> shapes = Stream.of(Solid.values()).map(solid -> solid.shape(1)).toList();
    RigidBody last = null;
    for (int i = 0; i < 720; i++) {
      Vector3d place =
          vector(i % 15, Math.floorDiv(i, 240), Math.floorDiv(i, 15) % 16).mul(1.05).add(5, 0.6, 0);
      RigidBody body =
          add(
              BodyDef.dynamic(shapes.get(i % 7 % 4))
                  .at(place)
                  .rotation(i % 3, i % 5, i % 2, 40)
                  .restitution(i % 11 == 0 ? 0.5f : 0));
      if (last != null && i % 15 > 10) {
        world.createJoint(JointDef.ball(last, body, place.sub(0.525, 0, 0)));
      }
      last = body;
    }
  }

  void step() {
    world.step(STEP);
  }

  void run(double seconds) {
    run(seconds, () -> {});
  }

  void run(double seconds, Runnable afterEachStep) {
    for (long i = Math.round(seconds / STEP); i > 0; i--) {
      step();
      afterEachStep.run();
    }
  }

  /** Runs, and returns the greatest value that a quantity had after any step. */
  double greatestDuring(double seconds, DoubleSupplier quantity) {
    double[] greatest = {Double.NEGATIVE_INFINITY};
    run(seconds, () -> greatest[0] = Math.max(greatest[0], quantity.getAsDouble()));
    return greatest[0];
  }

  void runUntilAsleep() {
    for (int i = 0; i < 600 && world.rawData().activeBodies().size() > 0; i++) {
      step();
    }
    assertEquals(0, world.rawData().activeBodies().size(), "bodies awake after 10 s");
  }

  int contactCount() {
    return world.rawData().contacts().size();
  }

  static Vector3d vector(double x, double y, double z) {
    return new Vector3d(x, y, z);
  }

  static Vector3d position(RigidBody body) {
    return body.position(new Vector3d());
  }

  static Quaternionf orientation(RigidBody body) {
    return body.orientation(new Quaternionf());
  }

  static Vector3d velocity(RigidBody body) {
    return new Vector3d(body.linearVelocity(new Vector3f()));
  }

  static Vector3d spin(RigidBody body) {
    return new Vector3d(body.angularVelocity(new Vector3f()));
  }

  /** The angle between the body's Y axis and the world's, in degrees. */
  static double tilt(RigidBody body) {
    return Math.toDegrees(orientation(body).transform(vector(0, 1, 0)).angle(vector(0, 1, 0)));
  }

  static void assertNear(Vector3dc expected, Vector3dc actual, double tolerance) {
    assertTrue(
        expected.distance(actual) <= tolerance,
        () -> "expected " + show(expected) + " ± " + tolerance + " but was " + show(actual));
  }

  static void assertWithinPercent(double percent, double expected, double actual) {
    assertEquals(expected, actual, Math.abs(expected) * percent / 100);
  }

  static void assertBelow(double limit, double actual, String what) {
    assertTrue(actual < limit, () -> what + " must be below " + limit + " but was " + actual);
  }

  static void assertAbove(double limit, double actual, String what) {
    assertTrue(actual > limit, () -> what + " must be above " + limit + " but was " + actual);
  }

  static void assertSays(String words, Exception thrown) {
    assertTrue(thrown.getMessage().contains(words), () -> thrown + " does not say: " + words);
  }

  /** The heap bytes that this thread allocates while it runs something. */
  static long garbageOf(Runnable action) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    action.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  /** Asks most of several runs, since the JIT now and then has this thread intern a few strings. */
  static void assertNoGarbage(Runnable action) {
    long[] bytes = IntStream.range(0, 7).mapToLong(_ -> garbageOf(action)).sorted().toArray();
    assertEquals(0, bytes[3], () -> "bytes in each run: " + Arrays.toString(bytes));
  }

  /** The engine's threads, but for some that were there before. */
  static List<Thread> workersSince(Set<Thread> earlier) {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith("jounce-worker") && !earlier.contains(thread))
        .toList();
  }

  static void await(BooleanSupplier condition) {
    for (int i = 0; !condition.getAsBoolean(); i++) {
      assertTrue(i < 6000, "still waiting after a minute");
      LockSupport.parkNanos(10_000_000);
    }
  }

  private static String show(Vector3dc v) {
    return "(%.6f, %.6f, %.6f)".formatted(v.x(), v.y(), v.z());
  }
}
