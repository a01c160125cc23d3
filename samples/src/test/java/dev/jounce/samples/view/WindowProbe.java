package dev.jounce.samples.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.BodyDef;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.samples.demo.Canvas;
import dev.jounce.samples.demo.Controls;
import dev.jounce.samples.demo.Demo;
import dev.jounce.shape.Sphere;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.joml.Vector3d;

/** Opens the viewer on one ball, works it through xdotool, and exits with 0 if it answers. */
final class WindowProbe implements Demo {
  private static final int PATIENCE_SECONDS = 60;

  private final World world = World.builder().gravity(0, 0, 0).build();
  private final RigidBody ball = world.createBody(BodyDef.dynamic(new Sphere(1)));
  private volatile int steps;
  private volatile int frames;
  private volatile double x;

  public static void main(String[] args) {
    var probe = new WindowProbe();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          failure.printStackTrace();
          System.exit(1);
        });
    new Thread(probe::play).start();
    Window.show(new Playlist(Map.of("ball", () -> probe), "ball", 0, 0, null));
    System.exit(probe.frames > 0 ? 0 : 1);
  }

  private void play() {
    await("a first frame", () -> frames > 1);
    // The display is the window's size, so the ball is in the middle of both.
    xdotool("mousemove 640 360");
    xdotool("key p");
    int paused = steps;
    awaitFrames();
    assertEquals(paused, steps, "steps while paused");
    xdotool("key n");
    assertEquals(paused + 1, steps, "steps after a single one");

    xdotool("key p mousedown 1");
    xdotool("mousemove 900 360");
    // 260 pixels of a 45° view that is 720 high, at the 9 m of the ball's near side.
    await("the ball to follow the mouse", () -> x > 2 && x < 3.5);
    xdotool("mouseup 1");
    for (int i = 0; i < 100 && x != 0; i++) {
      xdotool("key BackSpace");
    }
    assertEquals(0, x, "the place after rewinding");
    run("key Escape");
  }

  private void xdotool(String words) {
    run(words);
    awaitFrames();
  }

  private static void run(String words) {
    try {
      Process process = new ProcessBuilder(("xdotool " + words).split(" ", -1)).inheritIO().start();
      assertEquals(0, process.onExit().join().exitValue(), words);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void awaitFrames() {
    int until = frames + 3;
    await("more frames", () -> frames >= until);
  }

  private static void await(String what, BooleanSupplier done) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!done.getAsBoolean()) {
      assertTrue(System.nanoTime() < deadline, "waited in vain for " + what);
      LockSupport.parkNanos(2_000_000);
    }
  }

  @Override
  public void step(Controls controls) {
    world.step(STEP);
    steps = steps + 1;
  }

  @Override
  public void draw(Canvas canvas) {
    x = ball.position(new Vector3d()).x;
    frames = frames + 1;
  }

  @Override
  public Optional<World> physics() {
    return Optional.of(world);
  }

  @Override
  public boolean canRewind() {
    return true;
  }

  @Override
  public String caption() {
    return "";
  }

  @Override
  public Viewpoint viewpoint() {
    return new Viewpoint(new Vector3d(), 10, 0, 0);
  }

  @Override
  public void close() {
    world.close();
  }
}
