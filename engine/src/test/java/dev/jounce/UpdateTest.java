package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jounce.shape.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** Fixed steps from a game's uneven frames, hooks, and debug drawing. */
class UpdateTest extends WorldFixture {
  @Test
  void unevenFramesGiveFixedStepsAndSmoothPoses() {
    weightless();
    RigidBody body = add(cube().linearVelocity(3, 0, 0).angularVelocity(0, 2, 0));
    Random random = new Random(1);
    double time = 0;
    int steps = 0;
    for (int frame = 0; frame < 200; frame++) {
      double elapsed = random.nextDouble(0.002, 0.04);
      time += elapsed;
      steps += world.update(elapsed);
      double shown = Math.max(0, time - STEP);
      assertEquals(3 * shown, body.interpolatedPosition(new Vector3d()).x, 1e-4);
      assertNear(
          vector(1, 0, 0).rotateY(2 * shown),
          body.interpolatedOrientation(new Quaternionf()).transform(vector(1, 0, 0)),
          1e-3);
    }
    assertEquals((int) (time / STEP), steps);
    body.setPosition(0, 50, 0);
    assertEquals(vector(0, 50, 0), body.interpolatedPosition(new Vector3d()));
    body.setOrientation(0, 1, 0, 0);
    assertEquals(new Quaternionf(0, 1, 0, 0), body.interpolatedOrientation(new Quaternionf()));
    assertEquals(vector(4, 5, 6), add(cube().at(4, 5, 6)).interpolatedPosition(new Vector3d()));
  }

  @Test
  void framesOfExactlyOneStepEachTakeOne() {
    for (int frame = 0; frame < 10_000; frame++) {
      assertEquals(1, world.update(1 / 60.0));
    }
  }

  @Test
  void longFrameIsCappedAndItsBacklogDropped() {
    restart(settings().fixedStep(0.01f, 3));
    assertEquals(3, world.update(10.005));
    assertEquals(0, world.update(0.001));
    assertThrows(IllegalArgumentException.class, () -> world.update(Double.NaN));
  }

  @Test
  void hooksRunAroundEachStepAndMayEditButNotStep() {
    RigidBody body = add(cube());
    StepHook hover = _ -> body.applyForce(0, (float) G, 0);
    List<Float> durations = new ArrayList<>();
    world.beforeStep(hover);
    world.afterStep(durations::add);
    world.update(0.051);
    assertEquals(List.of(STEP, STEP, STEP), durations);
    assertEquals(0, velocity(body).y, 1e-6);
    world.removeHook(hover);
    step();
    assertEquals(-G * STEP, velocity(body).y, 1e-6);
    world.afterStep(world::step);
    assertSays("hook", assertThrows(IllegalStateException.class, this::step));
  }

  @Test
  void debugDrawShowsCollidersWhereTheyAre() {
    add(
        BodyDef.fixed(ColliderDef.of(new Box(1, 2, 3)).at(0, 0, 1).rotation(0, 1, 0, 1))
            .at(10, 0, 0));
    RigidBody cube = add(cube().at(10, 2.5, 1));
    step();
    double[] volume = {0};
    List<Vector3d> ends = new ArrayList<>();
    DebugDraw out =
        new DebugDraw() {
          @Override
          public void line(Vector3dc from, Vector3dc to, int color) {
            ends.add(new Vector3d(from));
          }

          @Override
          public void triangle(Vector3dc a, Vector3dc b, Vector3dc c, int color) {
            volume[0] += b.cross(c, new Vector3d()).dot(a) / 6;
          }
        };
    DebugDrawer drawer = new DebugDrawer();
    drawer.draw(world, Set.of(DebugDrawer.Layer.SURFACES, DebugDrawer.Layer.CONTACTS), out);
    assertEquals(48 + 1, volume[0], 1e-3);
    assertEquals(4, ends.size());
    ends.forEach(end -> assertEquals(2, end.y, 1e-3));
    world.remove(cube);
    ends.clear();
    drawer.draw(world, Set.of(DebugDrawer.Layer.OUTLINES), out);
    assertEquals(12, ends.size());
    ends.forEach(end -> assertNear(vector(3, 2, 1), end.sub(10, 0, 1).absolute(), 1e-5));
  }

  @Test
  void refusedStepOptionsChangeNoSetting() {
    WorldBuilder settings = settings();
    assertThrows(
        IllegalArgumentException.class,
        () -> settings.stepOptions(new StepOptions(9, 0.01f, 5, 1000, 0)));
    restart(settings);
    assertEquals(StepOptions.DEFAULT, new Inventory(world).stepOptions());
  }

  @Test
  void stepWhoseHookClosesTheWorldSaysSo() {
    RigidBody body = add(cube());
    world.createJoint(JointDef.ball(add(cube().at(2, 0, 0)), body, 1, 0, 0).breakAt(0, 0));
    body.applyImpulse(-5, 0, 0);
    step();
    world.beforeStep(_ -> world.close());
    assertSays("the world is closed", assertThrows(IllegalStateException.class, this::step));
  }
}
