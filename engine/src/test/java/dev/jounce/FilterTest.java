package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Filters, and the callbacks that have a say in contacts. */
class FilterTest extends WorldFixture {
  private static final Filter NOTHING = new Filter(1, 0);

  @ParameterizedTest
  @CsvSource({
    "1, 2, 0, 2, 1, 0, true",
    "1, 2, 0, 2, 4, 0, false",
    "1, 4, 0, 2, 1, 0, false",
    "1, 0, 3, 2, 0, 3, true",
    "1, -1, -3, 1, -1, -3, false",
    "1, -1, -3, 1, -1, -4, true"
  })
  void bitsAndGroupsDecide(
      long category,
      long mask,
      int group,
      long otherCategory,
      long otherMask,
      int otherGroup,
      boolean meets) {
    add(floor().filter(new Filter(category, mask, group)));
    Filter filter = new Filter(otherCategory, otherMask, otherGroup);
    RigidBody lone = add(cube().filter(filter).at(0, 1, 0));
    RigidBody compound =
        add(
            cube()
                .add(ColliderDef.of(CUBE).at(1, 0, 0))
                .filter(filter)
                .at(5, 9, 0)
                .linearVelocity(0, -300, 0));
    run(1);
    assertEquals(meets, position(lone).y > 0);
    assertEquals(meets, position(compound).y > 0);
  }

  @ParameterizedTest
  @CsvSource({
    "DYNAMIC, bits",
    "STATIC, bits",
    "DYNAMIC, ignore",
    "STATIC, ignore",
    "DYNAMIC, callback",
    "STATIC, callback",
    "STATIC, sensor"
  })
  void sleepingCubesFallInTheStepAfterTheirSupportIsFilteredOut(MotionType motion, String how) {
    add(floor());
    RigidBody lowest = add(BodyDef.of(motion).add(ColliderDef.of(CUBE).mass(1)).at(0, 0.5, 0));
    List<RigidBody> rest = List.of(add(cube().at(0, 1.5, 0)), add(cube().at(0, 2.5, 0)));
    runUntilAsleep();
    switch (how) {
      case "bits" -> lowest.setFilter(NOTHING);
      case "ignore" -> world.setIgnored(lowest, rest.getFirst(), true);
      case "sensor" -> lowest.collider().redefine(lowest.collider().definition().sensor(true));
      default ->
          world.setPairFilter((a, b) -> !a.body().equals(lowest) && !b.body().equals(lowest));
    }
    step();
    rest.forEach(cube -> assertWithinPercent(5, -G * STEP, velocity(cube).y));
  }

  @Test
  void ignoringEndsWhenAskedOrWithTheBody() {
    RigidBody floor = add(floor());
    RigidBody cube = add(cube().at(0, 0.5, 0));
    world.setIgnored(floor, cube, true);
    assertTrue(world.isIgnored(cube, floor));
    run(0.1);
    world.setIgnored(cube, floor, false);
    runUntilAsleep();
    assertEquals(0.5, position(cube).y, 0.002);
    world.setIgnored(floor, cube, true);
    world.remove(cube);
    assertFalse(world.isIgnored(floor, add(cube())));
  }

  @ParameterizedTest
  @EnumSource
  void oneWayPlatformLetsABodyUpHoldsItAndDropsItOnRequest(Solid solid) {
    boolean[] open = {false};
    Vector3f normal = new Vector3f();
    add(
        BodyDef.fixed(
            ColliderDef.of(new Box(5, 0.1f, 5))
                .contactCallback(
                    contact -> {
                      if (open[0]
                          || contact.normal(normal).y < 0.7f
                          || contact.separation(0) < -0.05f) {
                        contact.drop();
                      }
                    })));
    RigidBody body = add(solid.body().at(0, -2, 0).linearVelocity(0, 9, 0));
    assertEquals(-2 + 81 / (2 * G), greatestDuring(2.5, () -> position(body).y), 0.05);
    assertEquals(0.6, position(body).y, 0.005);
    body.wake();
    open[0] = true;
    run(1);
    assertBelow(-4, position(body).y, "the height");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void callbackSeesTheContactFromItsOwnSideAndChangesItsSurface(boolean onFloor) {
    List<Vector3d> seen = new ArrayList<>();
    ContactCallback callback =
        contact -> {
          seen.add(new Vector3d(contact.normal(new Vector3f())));
          seen.add(contact.point(0, new Vector3d()));
          assertEquals(onFloor, contact.self().body().motionType() == MotionType.STATIC);
          contact.setSurfaceVelocity(onFloor ? 2 : -2, 0, 0);
          contact.setFriction(0.1f);
        };
    add(
        BodyDef.fixed(ColliderDef.of(new Box(50, 1, 50)).contactCallback(onFloor ? callback : null))
            .rotation(1, 0, 0, 0)
            .at(0, 6, 0));
    RigidBody body =
        add(
            BodyDef.dynamic(
                    ColliderDef.of(new Sphere(0.5f)).contactCallback(onFloor ? null : callback))
                .lock(Lock.TURN_Z)
                .at(3, 7.5, 0));
    run(1);
    assertNear(vector(0, onFloor ? 1 : -1, 0), seen.get(0), 1e-5);
    assertNear(vector(3, 7, 0), seen.get(1), 1e-4);
    assertWithinPercent(2, 0.1 * G, velocity(body).x);
  }

  @Test
  void callbackCanTiltTheNormalAndSinkTheSurface() {
    add(
        BodyDef.fixed(
                ColliderDef.of(new Box(50, 1, 50))
                    .friction(0)
                    .contactCallback(
                        contact -> {
                          contact.setNormal(contact.other().body().userId() * 0.1f, 1, 0);
                          contact.setSeparation(0, contact.separation(0) + 0.2f);
                        }))
            .at(0, -1, 0));
    RigidBody sinking = add(Solid.SPHERE.body().at(0, 0.5, 0));
    RigidBody sliding = add(Solid.SPHERE.body().at(0, 0.3, 5).userId(1));
    run(1);
    assertEquals(0.3, position(sinking).y, 0.002);
    assertWithinPercent(5, 0.1 * G, velocity(sliding).x);
  }

  @Test
  void generatorMakesProceduralGround() {
    ContactGenerator bowl =
        contacts -> {
          Vector3d centre = position(contacts.other().body());
          Vector3d out = centre.normalize(new Vector3d());
          float separation = (float) (10 - centre.length() - 0.5);
          if (separation < contacts.range()) {
            contacts.add(centre.fma(0.5, out), new Vector3f().set(out).negate(), separation);
          }
        };
    add(
        BodyDef.fixed(ColliderDef.of(new Box(11, 11, 11)).contactGenerator(bowl))
            .rotation(1, 2, 3, 4));
    RigidBody ball = add(Solid.SPHERE.body().at(9.5 * Math.sin(0.1), -9.5 * Math.cos(0.1), 0));
    double period = 2 * Math.PI * Math.sqrt(1.4 * 9.5 / G);
    run(period / 2, () -> assertEquals(9.5, position(ball).length(), 0.003));
    assertWithinPercent(3, -9.5 * Math.sin(0.1), position(ball).x);
    assertEquals(1, contactCount());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void callbacksThatThrowGiveTheDefaultAndTheStepThrowsTheFirstPairsException(int threads) {
    restart(settings().threads(threads));
    ColliderDef ground =
        ColliderDef.of(new Box(200, 1, 200))
            .contactCallback(
                contact -> {
                  contact.drop();
                  throw new IllegalStateException("cube " + contact.other().body().userId());
                });
    add(BodyDef.fixed(ground).at(0, -1, 0));
    List<RigidBody> cubes =
        IntStream.range(0, 700)
            .mapToObj(i -> add(cube().at(i % 30 * 2, 0.5, Math.floorDiv(i, 30) * 2).userId(i)))
            .toList();
    for (int i = 0; i < 20; i++) {
      assertEquals("cube 0", assertThrows(IllegalStateException.class, this::step).getMessage());
    }
    cubes.forEach(cube -> assertEquals(0.5, position(cube).y, 0.002));
  }

  @Test
  void callbackMayReadButNotEditAndItsViewDiesWithIt() {
    ContactEdit[] kept = new ContactEdit[1];
    add(BodyDef.fixed(ColliderDef.of(CUBE).contactCallback(contact -> kept[0] = contact)));
    RigidBody cube = add(cube().at(0, 1, 0));
    List<Runnable> edits =
        List.of(
            () -> world.remove(cube),
            () -> cube.applyForce(1, 0, 0),
            () -> cube.setPosition(9, 9, 9),
            () -> cube.setLinearVelocity(9, 0, 0),
            () -> cube.setUserId(1),
            () -> world.step(1),
            world::close);
    for (Runnable edit : edits) {
      world.setPairFilter(
          (_, _) -> {
            assertEquals(1, position(cube).y, 0.01);
            edit.run();
            return false;
          });
      assertSays("being stepped", assertThrows(IllegalStateException.class, this::step));
      assertEquals(1, contactCount());
    }
    assertNear(vector(0, 1, 0), position(cube), 0.01);
    assertThrows(IllegalStateException.class, kept[0]::drop);
  }
}
