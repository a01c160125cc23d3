package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.Shape;
import dev.jounce.shape.TriangleMesh;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterTest extends WorldFixture {
  private CharacterController hero;
  private RigidBody body;

  private void spawn(double x, double y, double z) {
    hero = new CharacterController(world, CharacterDef.capsule(0.3f, 1.8f).at(x, y, z));
    body = hero.body();
    run(0.1);
  }

  /** A static box from its lowest corner to its highest. */
  private RigidBody block(
      double x0, double y0, double z0, double x1, double y1, double z1, boolean mesh) {
    Box box = new Box((float) (x1 - x0) / 2, (float) (y1 - y0) / 2, (float) (z1 - z0) / 2);
    Shape shape = mesh ? new TriangleMesh(box.triangles(), IntStream.range(0, 36).toArray()) : box;
    return add(BodyDef.fixed(shape).at((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2));
  }

  /** A ramp that rises along X from x = 2. */
  private void ramp(double degrees) {
    Quaternionf turn = new Quaternionf().rotationZ((float) Math.toRadians(degrees));
    add(
        BodyDef.fixed(new Box(30, 1, 9))
            .rotation(turn)
            .at(turn.transform(vector(0, -1, 0)).add(2, 0, 0)));
  }

  @Test
  void walksStraightOverTheSeamsOfAMeshAndReportsItsGround() {
    Material ice = Material.DEFAULT.withFriction(0.01f);
    RigidBody ground = add(BodyDef.fixed(grid(100, 100, 0.25f)).material(ice));
    spawn(-10, 0, -3);
    hero.walk(4, 1);
    run(5, () -> assertEquals(0, position(body).y, 1e-4));
    assertNear(vector(10, 0, 2), position(body), 1e-3);
    assertNear(vector(4, 0, 1), velocity(body), 1e-3);
    assertSame(ground, hero.groundBody());
    assertEquals(ice, hero.groundMaterial());
    assertEquals(1, hero.groundNormal(new Vector3f()).y, 1e-5);
    hero.walk(0, 0);
    runUntilAsleep();
  }

  @ParameterizedTest
  @CsvSource({
    "0.18, 0.28, 3, false",
    "0.18, 0.28, 3, true",
    "0.35, 0.5, 0.3, false",
    "0.35, 0.5, 6, true",
    "0.05, 0.3, 1, false"
  })
  void climbsStairsAtItsPaceAndComesDownWithoutLeavingThem(
      double rise, double tread, float speed, boolean mesh) {
    add(floor());
    for (int i = 0; i < 6; i++) {
      block(1 + i * tread, 0, -2, 20, (i + 1) * rise, 2, mesh);
    }
    spawn(0, 0, 0);
    hero.walk(speed, 0);
    run(6 / speed, () -> assertTrue(hero.isOnGround()));
    assertEquals(6 * rise, position(body).y, 1e-3);
    assertEquals(6, position(body).x, 0.3);
    hero.walk(-speed, 0);
    run(7 / speed, () -> assertTrue(hero.isOnGround()));
    assertEquals(0, position(body).y, 1e-3);
  }

  @ParameterizedTest
  @CsvSource({"0.37, false", "0.37, true", "3, false", "3, true"})
  void slidesAlongWhatIsTooHighAndStopsInTheCorner(double height, boolean mesh) {
    add(floor());
    block(1, 0, -9, 2, height, 9, mesh);
    block(-9, 0, 5, 9, height, 6, mesh);
    spawn(0, 0, 0);
    hero.walk(3, 2);
    run(1);
    assertNear(vector(0.68, 0, 2), position(body), 0.01);
    run(2);
    run(1, () -> assertNear(vector(0.68, 0, 4.68), position(body), 0.005));
    assertNear(vector(0, 0, 0), velocity(body), 1e-3);
  }

  @Test
  void restsInASharpCorner() {
    add(floor());
    for (int side : new int[] {-1, 1}) {
      Quaternionf turn = new Quaternionf().rotationY((float) Math.toRadians(15 * side));
      add(
          BodyDef.fixed(new Box(9, 3, 0.5f))
              .rotation(turn)
              .at(turn.transform(vector(0, 0, 0.5 * side)).add(5, 0, 0)));
    }
    spawn(0, 0, 0.3);
    hero.walk(4, 0);
    run(2);
    run(
        1,
        () ->
            assertNear(
                vector(5 - 0.32 / Math.sin(Math.toRadians(15)), 0, 0), position(body), 0.04));
    assertNear(vector(0, 0, 0), velocity(body), 0.01);
  }

  @ParameterizedTest
  @ValueSource(doubles = {10, 30, 45})
  void walksUpAndDownASlopeAndStandsOnIt(double degrees) {
    add(floor());
    ramp(degrees);
    spawn(0, 0, 0);
    hero.walk(5, 0);
    run(2, () -> assertTrue(hero.isOnGround()));
    double angle = Math.toRadians(degrees);
    assertNear(
        vector(10, 8 * Math.tan(angle) + 0.32 * (1 / Math.cos(angle) - 1), 0),
        position(body),
        0.02);
    assertEquals(Math.cos(angle), hero.groundNormal(new Vector3f()).y, 1e-4);
    Vector3d stop = position(body);
    hero.walk(0, 0);
    run(3);
    assertNear(stop, position(body), 1e-3);
    hero.walk(-10, 0);
    run(1, () -> assertTrue(hero.isOnGround()));
    assertNear(vector(0, 0, 0), position(body), 0.02);
  }

  @ParameterizedTest
  @ValueSource(doubles = {47, 70})
  void cannotClimbASteeperSlopeAndSlidesOffIt(double degrees) {
    add(floor());
    ramp(degrees);
    spawn(0, 0, 0);
    hero.walk(5, 0);
    assertBelow(0.01, greatestDuring(3, () -> position(body).y), "the height");
    hero.walk(0, 0);
    body.setPosition(4, 2 * Math.tan(Math.toRadians(degrees)) + 1, 0);
    run(0.7);
    assertFalse(hero.isOnGround() && position(body).y > 0.01);
    run(3);
    assertEquals(0, position(body).y, 1e-3);
  }

  @Test
  void jumpsToItsHeightAndStopsAtACeiling() {
    add(floor());
    spawn(0, 0, 0);
    assertTrue(hero.jump(5));
    step();
    assertFalse(hero.jump(5));
    assertEquals(25 / (2 * G), greatestDuring(1.2, () -> position(body).y), 0.002);
    block(-2, 2.3, -2, 2, 3, 2, true);
    assertTrue(hero.jump(5));
    assertEquals(0.48, greatestDuring(0.5, () -> position(body).y), 0.002);
    assertTrue(hero.isOnGround());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void crouchesUnderALowCeilingAndStandsOnlyWhereItFits(boolean mesh) {
    add(floor());
    block(2, 1.2, -2, 5, 3, 2, mesh);
    spawn(0, 0, 0);
    hero.walk(2, 0);
    run(2);
    assertEquals(1.68, position(body).x, 0.002);
    assertTrue(hero.setCrouching(true));
    run(1);
    assertFalse(hero.setCrouching(false));
    assertTrue(hero.isCrouching());
    run(1);
    assertTrue(hero.setCrouching(false));
    assertNear(vector(5.68, 0, 0), position(body), 0.01);
  }

  @Test
  void recoversFromOverlapAndIsShovedByAMovingWallButNotThroughAnother() {
    add(floor());
    block(3, 0, -9, 3.05, 3, 9, true);
    block(-2, 0, -2, -0.9, 3, 2, false);
    spawn(-1, -0.2, 0);
    assertNear(vector(-0.58, 0, 0), position(body), 0.002);
    add(BodyDef.kinematic(new Box(0.5f, 2, 5)).at(-2, 2, 0).linearVelocity(2, 0, 0));
    run(1);
    assertEquals(0.8, position(body).x, 0.05);
    assertBelow(2.71, greatestDuring(2, () -> position(body).x), "x");
  }

  @Test
  void ridesAPlatformThatMovesAndTurnsAndJumpsWithItsSpeed() {
    RigidBody platform = add(BodyDef.kinematic(new Box(5, 0.5f, 5)).at(0, -0.5, 0));
    spawn(3, 0, 0);
    platform.setLinearVelocity(2, -3, 0);
    platform.setAngularVelocity(0, 1.5f, 0);
    run(
        5,
        () ->
            assertNear(vector(3, 0.5, 0), platform.toLocal(position(body), new Vector3d()), 0.002));
    platform.setAngularVelocity(0, 0, 0);
    platform.setLinearVelocity(8, 2, 0);
    step();
    assertTrue(hero.jump(4));
    run(0.5, () -> assertFalse(hero.isOnGround()));
    run(0.5);
    assertTrue(hero.isOnGround());
    assertNear(vector(3, 0.5, 0), platform.toLocal(position(body), new Vector3d()), 0.002);
  }

  @Test
  void isCarriedByAConveyor() {
    add(floor().material(Material.DEFAULT.withSurfaceVelocity(0, 0, 2)));
    spawn(0, 0, 0);
    assertNear(vector(0, 0, 2), velocity(body), 1e-4);
  }

  @ParameterizedTest
  @CsvSource({"30, true", "300, false"})
  void pushesOnlyWhatItsForceCanSlide(double mass, boolean slides) {
    add(floor());
    RigidBody crate = add(BodyDef.dynamic(new Box(1, 0.4f, 1)).mass(mass).at(2, 0.4, 0));
    spawn(0, 0, 0);
    hero.walk(1.5f, 0);
    run(4);
    assertEquals(slides ? 7 : 2, position(crate).x, slides ? 0.5 : 0.001);
    assertEquals(1.32, position(crate).x - position(body).x, 0.04);
  }

  @Test
  void weighsOnWhatItStandsOn() {
    RigidBody scale =
        add(BodyDef.dynamic(new Box(2, 0.1f, 2)).mass(50).at(0, -0.1, 0).gravityScale(0));
    Constraint spring =
        world.createJoint(
            JointDef.slider(null, scale, vector(0, 0, 0), new Vector3f(0, 1, 0))
                .drive(Axis.X, Drive.stiffness(4000, 900)));
    runUntilAsleep();
    spawn(0, 0.3, 0);
    run(4);
    assertWithinPercent(3, -80 * G / 4000, spring.position());
    assertEquals(spring.position(), position(body).y, 0.002);
  }

  @Test
  void triggersSensorsAndBlocksAnotherCharacter() {
    add(floor());
    add(BodyDef.fixed(ColliderDef.of(CUBE).sensor(true)).at(2, 1, 0));
    CharacterController other =
        new CharacterController(world, CharacterDef.capsule(0.3f, 1.8f).at(8, 0, 0));
    spawn(0, 0, 0);
    hero.walk(3, 0);
    other.walk(-3, 0);
    int[] events = {0, 0};
    run(
        3,
        () -> {
          events[0] += world.events().sensorsEntered().size();
          events[1] += world.events().sensorsExited().size();
          assertAbove(0.55, position(other.body()).x - position(body).x, "the distance");
        });
    assertArrayEquals(new int[] {1, 1}, events);
    assertEquals(0.62, position(other.body()).x - position(body).x, 0.012);
  }

  @Test
  void randomWalkThroughClutterNeverEndsInsideOrBeyondAWall() {
    Random random = new Random(Integer.getInteger("seed", 1));
    add(BodyDef.fixed(grid(24, 24, 1)));
    for (int side : new int[] {-1, 1}) {
      block(10 * side - 0.01, -1, -11, 10 * side + 0.01, 60, 11, true);
      block(-11, -1, 10 * side - 0.01, 11, 60, 10 * side + 0.01, false);
    }
    for (int i = 0; i < 110; i++) {
      Box box =
          new Box(
              random.nextFloat(0.02f, 1.2f),
              random.nextFloat(0.05f, 0.8f),
              random.nextFloat(0.02f, 1.2f));
      Shape shape =
          switch (i % 5) {
            case 0 -> new TriangleMesh(box.triangles(), IntStream.range(0, 36).toArray());
            case 1 -> new Cylinder(box.halfX(), box.halfY());
            case 2 -> Solid.values()[i % 4].shape(box.halfX() + 0.2f);
            default -> box;
          };
      float tilt = i % 3 == 0 ? 0 : 1;
      add(
          BodyDef.fixed(shape)
              .at(
                  random.nextDouble(-10, 10),
                  random.nextDouble(0, i % 7 == 0 ? 2.5 : 0.5),
                  random.nextDouble(-10, 10))
              .rotation(
                  tilt * random.nextFloat(), random.nextFloat(), tilt * random.nextFloat(), 2));
    }
    spawn(0, 6, 0);
    Query query = world.newQuery().ignoring(body);
    Vector3d centre = new Vector3d();
    double walked = 0;
    for (int i = 0; i < 100_000; i++) {
      if (i % 40 == 0) {
        float speed = i % 400 == 0 ? 40 : 6;
        hero.walk(random.nextFloat(-speed, speed), random.nextFloat(-speed, speed));
        hero.setCrouching(random.nextInt(4) == 0);
        if (random.nextInt(3) == 0) {
          hero.jump(6);
        }
      }
      step();
      walked += velocity(body).length() * STEP;
      position(body).add(body.collider().localPosition(new Vector3f()), centre);
      boolean inside =
          query.closest(body.collider().shape(), centre, new Quaternionf(), 0).nearest()
              && query.hit().distance() < -1e-3;
      assertFalse(inside, "inside at step " + i);
      assertTrue(
          Math.max(Math.abs(centre.x), Math.abs(centre.z)) < 9.7 && centre.y > 0.5,
          "beyond at step " + i);
    }
    assertAbove(4000, walked, "the distance walked");
  }
}
