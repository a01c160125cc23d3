package dev.jounce;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.layout.RigidBodyData;
import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a world takes from the JVM: memory, garbage, flags and output. */
class FootprintTest extends WorldFixture {
  private static final int MEGABYTE = 1 << 20;

  /** By default there is a thread for each processor. */
  @ParameterizedTest
  @ValueSource(ints = {1, 32})
  void emptyDefaultWorldTakesItsIndexListsAndUnderAMegabyte(int processors) {
    new World().close(); // Loads the classes.
    world.close();
    long heap = garbageOf(() -> world = World.builder().threads(processors).build());
    long indexLists = 8 * (32_768 + 65_536 + 32_768);
    long blobs = world.rawData().bytesReserved() - indexLists;
    assertEquals(0, world.rawData().bytesInUse());
    assertAbove(-1, blobs, "the bytes beyond the index-lists");
    assertBelow(MEGABYTE, heap + blobs, "the bytes beyond the index-lists");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void warmStepMakesNoGarbage(int threads) {
    restart(settings().threads(threads).sleep(false));
    add(BodyDef.fixed(grid(20, 20, 5)));
    addCrowd();
    run(3);
    assertQuiet(this::step);
    assertAbove(700, world.profile().count(Counter.ACTIVE_CONTACTS), "contacts");
  }

  @Test
  void sleepingAndWakingMakeNoGarbage() {
    add(floor());
    RigidBody top = stack(4).getLast();
    Runnable cycle =
        () -> {
          top.applyImpulse(0, 2, 0);
          while (top.isAwake()) {
            step();
          }
        };
    runUntilAsleep();
    cycle.run();
    assertQuiet(cycle);
  }

  @Test
  void gettersAndRefreshedSpansMakeNoGarbage() {
    add(floor());
    List<RigidBody> cubes = stack(2);
    RigidBody body = cubes.getLast();
    Constraint joint = world.createJoint(JointDef.ball(cubes.getFirst(), body, 0, 1, 0));
    step();
    BodySpan bodies = world.rawData().activeBodies();
    ContactSpan contacts = world.rawData().contacts();
    ConstraintSpan joints = world.rawData().constraints();
    Vector3d point = new Vector3d();
    Vector3f direction = new Vector3f();
    Quaternionf rotation = new Quaternionf();
    Matrix3f matrix = new Matrix3f();
    FloatBuffer poses = FloatBuffer.allocate(100);
    assertQuiet(
        () -> {
          bodies.refresh();
          contacts.refresh();
          joints.refresh();
          bodies.position(1, point);
          bodies.orientation(1, rotation);
          bodies.body(0).linearVelocity(direction);
          bodies.copyPoses(point, poses.clear());
          contacts.normal(0, direction);
          contacts.pointOnA(0, 1, point);
          contacts.pointOnB(0, 1, point);
          joints.substepImpulse(0, direction);
          joint.firstAnchor(point);
          body.centerOfMass(point);
          body.inverseInertia(matrix);
          body.applyForce(direction, point);
          body.applyImpulse(direction, point);
        });
  }

  @Test
  void defaultWorldRunsSilentlyWithoutFlags() throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Game.class.getName());
    command.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    Process game = command.redirectErrorStream(true).start();
    assertEquals(
        "SCALAR: the JVM was started without --add-modules jdk.incubator.vector; y = 0.50",
        new String(game.getInputStream().readAllBytes(), UTF_8).strip());
    assertEquals(0, game.waitFor());
  }

  /**
   * A buffer may still grow now and then, and the JVM allocates when it links or deoptimises code.
   * Garbage of our own would show in every round.
   */
  private static void assertQuiet(Runnable action) {
    Runnable round =
        () -> {
          for (int i = 0; i < 10; i++) {
            action.run();
          }
        };
    assertNoGarbage(round);
  }

  /** The first thing that a user writes. */
  static final class Game {
    private Game() {}

    public static void main(String[] args) {
      try (World world = new World()) {
        world.createBody(BodyDef.fixed(new Box(50, 1, 50)).at(0, -1, 0));
        RigidBody ball = world.createBody(BodyDef.dynamic(new Sphere(0.5f)).at(0, 1, 0));
        for (int i = 0; i < 60; i++) {
          world.step(1 / 60f);
        }
        world.rawData().bodies().copyPoses(new Vector3d(), FloatBuffer.allocate(14));
        BackendStatus backend = world.backend();
        double height = RigidBodyData.position(ball.handle().data(), 1);
        System.out.printf(
            Locale.ROOT, "%s: %s; y = %.2f", backend.running(), backend.reason(), height);
      }
    }
  }
}
