package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.layout.ContactData;
import dev.jounce.shape.Box;
import dev.jounce.shape.ConvexHull;
import dev.jounce.solver.graph.Colors;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies that lie on each other, at odd masses, sizes, places and step lengths. */
class RestingTest extends WorldFixture {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void heavyCubeDroppedOnALightOneStaysThere(boolean lightFirst) {
    add(floor());
    BodyDef lower = cube().at(0, 0.5, 0);
    BodyDef upper = cube().mass(100).at(0, 2.5, 0);
    RigidBody first = add(lightFirst ? lower : upper);
    RigidBody second = add(lightFirst ? upper : lower);
    run(10);
    Vector3d light = position(lightFirst ? first : second);
    Vector3d heavy = position(lightFirst ? second : first);
    assertEquals(0.5, light.y, 0.02);
    assertEquals(1.5, heavy.y, 0.04);
    assertBelow(0.03, Math.hypot(light.x, light.z), "the light cube's drift");
    assertBelow(0.03, Math.hypot(heavy.x, heavy.z), "the heavy cube's drift");
  }

  @Test
  void stackOfTenCubesStandsAndSleeps() {
    add(floor());
    RigidBody top = stack(10).getLast();
    runUntilAsleep();
    assertNear(vector(0, 9.5, 0), position(top), 0.03);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e4, 1e6, 2.9e7, -2.9e7})
  void farFromTheOriginAllIsAsAtIt(double shift) {
    List<Vector3d> near = stackAndSlider(0);
    List<Vector3d> far = stackAndSlider(shift);
    assertNear(vector(3.5, 0.5, 0), near.getLast(), 0.005);
    for (int i = 0; i < near.size(); i++) {
      assertNear(near.get(i), far.get(i), 1e-3);
    }
  }

  @ParameterizedTest
  @CsvSource({"SPHERE, 2", "BOX, 2", "CAPSULE, 2", "HULL, 2", "SPHERE, 100", "BOX, 100"})
  void bodiesCreatedAtOnePlacePartAtABoundedSpeed(Solid solid, int count) {
    weightless();
    List<RigidBody> bodies = Stream.generate(solid::body).limit(count).map(this::add).toList();
    double fastest =
        greatestDuring(
            3, () -> bodies.stream().mapToDouble(b -> velocity(b).length()).max().orElseThrow());
    assertBelow(count == 2 ? 3.1 : 30, fastest, "the greatest speed");
    for (int i = 0; i < count; i++) {
      assertTrue(orientation(bodies.get(i)).isFinite());
      for (int j = 0; j < i; j++) {
        double distance = position(bodies.get(i)).distance(position(bodies.get(j)));
        assertAbove(1.8 * solid.shape(1).innerRadius(), distance, "the distance of two centres");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"BOX, 0.01", "BOX, 100", "HULL, 0.01", "HULL, 100", "SPHERE, 0.01", "SPHERE, 100"})
  void tinyAndHugeBodiesRestAndSleep(Solid solid, float size) {
    add(floor());
    RigidBody body = add(BodyDef.dynamic(solid.shape(size)).at(0, size / 2 + 0.1, 0));
    runUntilAsleep();
    assertNear(vector(0, size / 2, 0), position(body), Math.min(0.05 * size, 0.01));
  }

  @ParameterizedTest
  @CsvSource({"0.05, 0.01", "0.05, 1", "0.05, 100", "0.002, 1"})
  void boxRestsAndSleepsAtOtherStepLengths(float duration, float size) {
    add(floor());
    RigidBody box = add(BodyDef.dynamic(Solid.BOX.shape(size)).at(0, size / 2, 0));
    for (int i = 0; i < 3 / duration; i++) {
      world.step(duration);
    }
    assertFalse(box.isAwake());
    assertNear(vector(0, size / 2, 0), position(box), Math.min(0.25 * size, 0.01));
  }

  @ParameterizedTest
  @ValueSource(floats = {1e-12f, 1e-9f, 1e-4f, 0.05f})
  void oddStepAmongOrdinaryOnesDoesNotUpsetAStack(float duration) {
    restart(settings().sleep(false));
    add(floor());
    RigidBody top = stack(3).getLast();
    run(1);
    for (int i = 0; i < 5; i++) {
      world.step(duration);
      assertBelow(0.3, velocity(top).length(), "speed after the odd step");
      assertBelow(0.3, greatestDuring(0.2, () -> velocity(top).length()), "speed");
    }
    assertNear(vector(0, 2.5, 0), position(top), 0.01);
  }

  @Test
  void stackStandsThroughTheLongestSteps() {
    add(floor());
    RigidBody top = stack(3).getLast();
    world.step(1);
    world.step(1);
    assertNear(vector(0, 2.5, 0), position(top), 0.03);
  }

  @ParameterizedTest
  @ValueSource(floats = {0.01f, 100})
  void tinyAndHugeBoxesRestAndSleepAmongStepsOfNoLengthAndGreatLength(float size) {
    add(floor());
    RigidBody box = add(BodyDef.dynamic(Solid.BOX.shape(size)).at(0, size / 2, 0));
    for (int i = 0; i < 60; i++) {
      world.step(0);
      world.step(1e-9f);
      world.step(0.05f);
    }
    assertFalse(box.isAwake());
    assertNear(vector(0, size / 2, 0), position(box), Math.min(0.25 * size, 0.01));
  }

  @Test
  void stepOfZeroChangesNothing() {
    add(floor());
    stack(3).getLast().applyImpulse(1, 0, 0);
    run(0.1);
    long before = world.stateHash();
    world.step(0);
    assertEquals(before, world.stateHash());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void hullOfANoisyCubeRestsFlat(boolean onMesh) {
    Random random = new Random(7);
    float[] corners = Solid.corners(0.5f, 0.5f, 0.5f, 0);
    float[] cloud = new float[100 * corners.length];
    for (int i = 0; i < cloud.length; i++) {
      cloud[i] = corners[i % corners.length] + random.nextFloat(-1e-7f, 1e-7f);
    }
    add(onMesh ? BodyDef.fixed(grid(8, 8, 0.7f)) : floor());
    RigidBody hull = add(BodyDef.dynamic(new ConvexHull(cloud)).density(1).at(0, 0.7, 0));
    runUntilAsleep();
    assertEquals(1, hull.mass(), 1e-3);
    assertNear(vector(0, 0.5, 0), position(hull), 0.005);
    assertEquals(0.5, position(hull).y, 1e-3);
    assertBelow(0.05, tilt(hull), "tilt");
  }

  @ParameterizedTest
  @CsvSource({"BOX, false", "BOX, true", "HULL, false", "HULL, true"})
  void tumblingCubeComesToRestOnAFace(Solid solid, boolean onMesh) {
    add(onMesh ? BodyDef.fixed(grid(40, 40, 0.5f)) : floor());
    RigidBody cube = add(solid.body().at(0, 3, 0).rotation(1, 2, 3, 4).angularVelocity(3, 1, -2));
    runUntilAsleep();
    assertEquals(0.5, position(cube).y, 0.005);
  }

  @Test
  void plankCarriesMoreCubesThanThereAreColours() {
    add(floor());
    RigidBody plank = add(BodyDef.dynamic(new Box(8, 0.25f, 5)).mass(60).at(0, 0.25, 0));
    List<RigidBody> cubes =
        IntStream.range(0, 60).mapToObj(i -> add(cube().at(placeOnPlank(i)))).toList();
    step();
    ContactSpan contacts = world.rawData().contacts();
    assertTrue(
        IntStream.range(0, contacts.size())
            .anyMatch(
                i -> ContactData.color(contacts.arbiter(i).handle().data()) == Colors.OVERFLOW));
    runUntilAsleep();
    assertNear(vector(0, 0.25, 0), position(plank), 0.005);
    for (int i = 0; i < cubes.size(); i++) {
      assertNear(placeOnPlank(i), position(cubes.get(i)), 0.01);
    }
  }

  private static Vector3d placeOnPlank(int cube) {
    return vector(cube % 10 * 1.5 - 6.75, 1, Math.floorDiv(cube, 10) * 1.5 - 3.75);
  }

  /** Where five stacked cubes, then a slider, are after 5 s, measured from the shifted origin. */
  private List<Vector3d> stackAndSlider(double shift) {
    restart(settings());
    add(floor().at(shift, shift - 1, shift));
    List<RigidBody> bodies = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      bodies.add(add(cube().at(shift, shift + i + 0.5, shift)));
    }
    bodies.add(
        add(cube().at(shift + 3, shift + 0.5, shift).friction(0).linearVelocity(0.1f, 0, 0)));
    run(5);
    return bodies.stream().map(body -> position(body).sub(shift, shift, shift)).toList();
  }
}
