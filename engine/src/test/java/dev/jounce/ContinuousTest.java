package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Cone;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the sweeps before the solver cannot foresee. */
class ContinuousTest extends WorldFixture {
  private static final int SHOTS = Integer.getInteger("shots", 25);
  private static final Box WALL = new Box(400, 0.025f, 400);

  private static Vector3f anyVector(Random random, float limit) {
    return new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1))
        .mul(limit);
  }

  @Test
  void aSlantingBulletIsPairedWithLittleMoreThanOneStepOfItsWay() {
    weightless();
    for (int i = 0; i < 1000; i++) {
      add(BodyDef.fixed(new Sphere(0.1f)).at(2 * (i % 10) + 1, 2 * (i / 10 % 10), 2 * (i / 100)));
    }
    add(BodyDef.dynamic(new Sphere(0.02f)).linearVelocity(180, 180, 180));
    step();
    // Its box for one step of 3 m each way holds eight of them.
    assertBelow(20, world.profile().count(Counter.CANDIDATE_PAIRS), "the pairs");
  }

  @ParameterizedTest
  @ValueSource(strings = {"compound", "rod", "plate", "capsule", "cylinder", "cone", "pellet"})
  void noPartOfATumblingBodyCrossesAThinWall(String kind) {
    Random random = new Random(kind.hashCode());
    Box small = new Box(0.1f, 0.1f, 0.1f);
    BodyDef definition =
        switch (kind) {
          case "compound" ->
              BodyDef.dynamic(
                  ColliderDef.of(small).at(-0.5f, 0, 0), ColliderDef.of(small).at(0.5f, 0, 0));
          case "rod" -> BodyDef.dynamic(new Box(0.03f, 1, 0.03f));
          case "plate" -> BodyDef.dynamic(new Box(0.5f, 0.02f, 0.5f));
          case "capsule" -> BodyDef.dynamic(new Capsule(0.05f, 0.3f));
          case "cylinder" -> BodyDef.dynamic(new Cylinder(0.2f, 0.05f));
          case "cone" -> BodyDef.dynamic(new Cone(0.1f, 0.2f));
          default -> BodyDef.dynamic(new Sphere(0.005f));
        };
    for (Shape wall : List.of(WALL, grid(40, 40, 20))) {
      for (int shot = 0; shot < SHOTS; shot++) {
        restart(settings().capacity(2, 64, 0).gravity(0, 0, 0));
        add(BodyDef.fixed(wall));
        Vector3f turn = anyVector(random, 1);
        float speed = shot % 2 == 0 ? 500 : random.nextFloat(10, 200);
        RigidBody body =
            add(
                definition
                    .at(0, random.nextDouble(1.2, 12), 0)
                    .rotation(turn.x, turn.y, turn.z, 1)
                    .linearVelocity(anyVector(random, speed / 2).setComponent(1, -speed))
                    .angularVelocity(anyVector(random, shot % 3 * 25))
                    .restitution(shot % 4 == 0 ? 0.8f : 0));
        String what = "the depth of shot " + shot + " behind " + wall;
        assertBelow(0, greatestDuring(0.5, () -> deepestCentre(body)), what);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {10, 45, 90})
  void thinPlateThatSpinsAlongAMeshStaysAboveARampOfTheSameMesh(float degrees) {
    float cos = (float) Math.cos(Math.toRadians(degrees));
    float sin = (float) Math.sin(Math.toRadians(degrees));
    float x = 99 * cos;
    float y = 99 * sin;
    float[] crease = {-99, 0, -99, -99, 0, 99, 0, 0, -99, 0, 0, 99, x, y, -99, x, y, 99};
    Shape ramp = new TriangleMesh(crease, new int[] {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5});
    Random random = new Random(1);
    for (int shot = 0; shot < SHOTS; shot++) {
      restart(settings().capacity(2, 64, 0));
      add(BodyDef.fixed(ramp).friction(0));
      RigidBody plate =
          add(
              BodyDef.dynamic(new Box(0.4f, 0.01f, 0.4f))
                  .at(random.nextDouble(-4, -1), 0.01, 0)
                  .linearVelocity(random.nextFloat(30, 200), 0, 0)
                  .angularVelocity(0, random.nextFloat(-60, 60), 0));
      double depth = greatestDuring(0.2, () -> position(plate).dot(sin, -cos, 0));
      assertBelow(0, depth, "the depth of shot " + shot);
    }
  }

  private static double deepestCentre(RigidBody body) {
    return body.colliders().stream()
        .mapToDouble(
            collider ->
                -body.toWorld(new Vector3d(collider.localPosition(new Vector3f())), new Vector3d())
                    .y)
        .max()
        .orElseThrow();
  }

  @ParameterizedTest
  @EnumSource
  void bodyThatIsStruckWithinAStepDoesNotCrossTheWallBehindIt(Solid solid) {
    weightless();
    add(BodyDef.fixed(WALL));
    RigidBody struck = add(BodyDef.dynamic(solid.shape(0.2f)).mass(1).at(0, 1, 0).restitution(1));
    add(BodyDef.dynamic(new Sphere(0.1f)).mass(1).at(0, 1.5, 0).linearVelocity(0, -300, 0));
    assertBelow(0, greatestDuring(0.5, () -> -position(struck).y), "the depth");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void onlyAContinuousBodyIsAlsoStoppedByAMovingPlate(boolean continuous) {
    weightless();
    RigidBody plate = add(BodyDef.dynamic(new Box(2, 0.02f, 2)).mass(1000).linearVelocity(0, 1, 0));
    RigidBody struck =
        add(BodyDef.dynamic(new Sphere(0.1f)).mass(1).at(0, 1, 0).continuous(continuous));
    add(BodyDef.dynamic(new Sphere(0.1f)).mass(1).at(0, 1.5, 0).linearVelocity(0, -300, 0));
    step();
    step();
    assertEquals(continuous, position(struck).y > position(plate).y);
  }

  @Test
  void ballThatRollsFastOnAMeshStopsAtAWallOfTheSameMesh() {
    float[] corner = {-99, 0, -9, -99, 0, 9, 0, 0, -9, 0, 0, 9, 0, 9, -9, 0, 9, 9};
    add(BodyDef.fixed(new TriangleMesh(corner, new int[] {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5})));
    RigidBody ball =
        add(
            BodyDef.dynamic(new Sphere(0.1f))
                .friction(0)
                .at(-50.3, 0.1, 0)
                .linearVelocity(100, 0, 0));
    run(0.4);
    assertEquals(-10.3, position(ball).x, 1e-3);
    assertBelow(0, greatestDuring(1, () -> position(ball).x), "x");
  }

  @ParameterizedTest
  @ValueSource(floats = {0.3f, 3, 60})
  void ballThatRoseThroughTheBackOfAMeshLandsOnItsFront(float speed) {
    weightless();
    add(BodyDef.fixed(grid(4, 4, 20)));
    RigidBody ball =
        add(BodyDef.dynamic(new Sphere(0.02f)).at(1, -0.9, 2).linearVelocity(0, 60, 0));
    step();
    assertEquals(0.1, position(ball).y, 1e-4);
    ball.setLinearVelocity(0, -speed, 0);
    assertBelow(0, greatestDuring(1, () -> -position(ball).y), "the depth");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void spinningBladeStrikesAThinPostUnlessItIsFilteredOut(boolean filtered) {
    weightless();
    add(
        BodyDef.fixed(new Capsule(0.02f, 3))
            .at(0.6, 0, -0.6)
            .filter(new Filter(1, filtered ? 0 : 1)));
    RigidBody blade = add(BodyDef.dynamic(new Box(1, 0.02f, 0.02f)).angularVelocity(0, 90, 0));
    run(0.2);
    assertEquals(filtered, spin(blade).y > 89);
    assertEquals(filtered, velocity(blade).length() < 1);
  }
}
