package dev.jounce.samples.traffic;

import static dev.jounce.samples.traffic.RoadSection.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.authoring.Authoring;
import dev.jounce.ecs.authoring.Conversion;
import dev.jounce.ecs.entity.Prefab;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.samples.traffic.RoadSection.Curve;
import dev.jounce.samples.traffic.RoadSection.Point;
import dev.jounce.samples.traffic.TrafficSystem.Counts;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrafficTest {
  private static final float FRAME = 1 / 60f;
  private static final float LENGTH = 100;
  private static final Point ZERO = new Point(0, 0, 0);

  private final EcsWorld world = EcsWorld.builder().threads(2).build();
  private final TrafficSystem traffic = world.addSystem(new TrafficSystem());

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void setUpWaitsForRoadsSettingsAndPrefabs() {
    layRoad(2, 1, true);
    run(0.1f);
    assertTrue(traffic.roads().isEmpty());
    world.create(TrafficSettings.DEFAULT);
    run(0.1f);
    assertTrue(traffic.roads().isEmpty());
    world.create(new VehiclePrefab(world.create(Prefab.class), 2));
    run(10);
    assertEquals(LENGTH, traffic.roads().getFirst().length(), 1e-3);
    assertTrue(traffic.counts().spawned() > 0);
  }

  @Test
  void aMissingSpeedMultiplierIsThree() {
    author(TrafficSettings.DEFAULT);
    assertEquals(
        List.of(1f, 3f),
        world.query(VehiclePrefab.class).toList(VehiclePrefab.class).stream()
            .map(VehiclePrefab::speedMultiplier)
            .toList());
  }

  @Test
  void theCapIsReachedAndNeverPassed() {
    author(TrafficSettings.DEFAULT.withMaxCars(7));
    layRoad(6, 3, true);
    for (int frame = 0; frame < 600; frame++) {
      world.update(0.1f);
      assertTrue(world.query(Pathing.class).count() <= 7);
    }
    Counts counts = traffic.counts();
    assertEquals(7, counts.peakCars());
    assertTrue(counts.despawned() > 7);
    assertEquals(counts.cars(), counts.spawned() - counts.despawned());
  }

  @Test
  void aFastCarSlowsBehindASlowOneAndOvertakesWhereTheRoadWidens() {
    author(TrafficSettings.DEFAULT);
    for (int i = 0; i < 8; i++) {
      world.create(straight(i, i < 3 ? 1 : 2, i < 7 ? i + 1 : NONE, false));
    }
    long slow = car(0, 90, 15);
    long fast = car(0, 0, 35);
    run(12);
    assertEquals(15, pathing(fast).speed(), 0.1);
    assertTrue(where(fast).z < where(slow).z - Drivers.SPACING);
    run(16);
    assertTrue(where(fast).z > where(slow).z + 50);
    assertEquals(35, pathing(fast).speed());
    assertEquals(Road.LANE_WIDTH, where(fast).x, 0.01);
    assertEquals(1, traffic.counts().laneChanges());
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 10})
  void carsInALaneKeepApartWhateverTheFrameTimes(float speedFactor) {
    author(new TrafficSettings(100, speedFactor, 2_000));
    layRoad(8, 3, true);
    var random = new SplittableRandom(3);
    for (int frame = 0; frame < 600; frame++) {
      world.update(random.nextInt(4) == 0 ? 1 / 3f : random.nextFloat(0.03f));
      List<Pathing> cars = world.query(Pathing.class).toList(Pathing.class);
      for (int lane = 0; lane < 3; lane++) {
        int centre = lane;
        double[] along =
            cars.stream()
                .filter(car -> Math.abs(car.lanePosition() - centre) < 1)
                .mapToDouble(car -> car.section() * LENGTH + car.distance())
                .sorted()
                .toArray();
        for (int i = 1; i < along.length; i++) {
          assertTrue(along[i] - along[i - 1] > Drivers.SPACING - 0.01, "frame " + frame);
        }
      }
    }
    assertTrue(
        traffic.counts().peakCars() > 40 && traffic.counts().laneChanges() > 10,
        traffic.counts().toString());
  }

  @Test
  void aDeadEndDespawns() {
    author(TrafficSettings.DEFAULT);
    layRoad(2, 1, false);
    long car = car(0, 0, 20);
    run(9.9f);
    assertEquals(198, where(car).z, 0.5);
    Road last = traffic.roads().getLast();
    assertTrue(traffic.occupancy().orElseThrow().isCovered(last, 0, 15));
    assertFalse(traffic.occupancy().orElseThrow().isCovered(last, 0, 14));
    run(0.2f);
    assertFalse(world.exists(car));
    assertEquals(1, traffic.counts().despawned());
  }

  @Test
  void someCarsTakeTheRampAndBankIntoIt() {
    author(TrafficSettings.DEFAULT);
    world.create(new RoadSection(0, 1, 1, 2, true, straight(0, 1, 1, true).curve()));
    world.create(straight(1, 1, NONE, false));
    Curve right =
        Curve.between(
            new Vector3f(0, 0, 100),
            new Vector3f(0, 0, 106),
            new Vector3f(-64, 0, 164),
            new Vector3f(-106, 0, 0));
    world.create(new RoadSection(2, 1, NONE, NONE, false, right));
    int[] seen = new int[3];
    for (int frame = 0; frame < 600; frame++) {
      world.update(1 / 3f);
      for (long car : world.query(Pathing.class).toEntities()) {
        Pathing pathing = pathing(car);
        if (pathing.distance() > 60) {
          seen[pathing.section()]++;
          Transform pose = world.get(car, Transform.class);
          var turn = new Quaternionf(pose.qx(), pose.qy(), pose.qz(), pose.qw());
          Point v = world.get(car, Flight.class).velocity();
          assertTrue(
              turn.transform(new Vector3f(0, 0, 1)).angle(new Vector3f(v.x(), v.y(), v.z()))
                  < 0.05);
          boolean leftSideUp = turn.transform(new Vector3f(1, 0, 0)).y > 0.03;
          assertEquals(pathing.section() == 2, leftSideUp);
        }
      }
    }
    assertTrue(seen[2] > 0 && seen[1] > seen[2]);
  }

  @ParameterizedTest
  @ValueSource(floats = {0, -30})
  void trafficAvoidsThePlayerAndReturnsToItsLane(float playerSpeed) {
    author(TrafficSettings.DEFAULT);
    layRoad(5, 1, false);
    long car = car(0, 0, 35);
    long player = world.create(new Player(new Point(0, 0, playerSpeed)), Transform.class);
    double closest = Double.POSITIVE_INFINITY;
    for (int frame = 0; frame < 600; frame++) {
      double z = 200 + playerSpeed * frame * FRAME;
      world.set(player, Transform.at(0, 0, z));
      world.update(FRAME);
      closest = Math.min(closest, where(car).distance(0, 0, z));
    }
    assertTrue(closest > 4 && closest < 12, "closest " + closest);
    assertEquals(0, where(car).y, 0.01);
  }

  @Test
  void transformsAreWrittenOnlyIfAStepRan() {
    author(TrafficSettings.DEFAULT);
    layRoad(1, 1, false);
    long car = car(0, 10, 20);
    world.update(0.01f);
    assertEquals(0, where(car).z);
    world.update(0.01f);
    assertEquals(10.3, where(car).z, 0.1);
  }

  @Test
  void mergingRoadsAreRefused() {
    author(TrafficSettings.DEFAULT);
    world.create(straight(0, 1, 1, false));
    world.create(straight(1, 1, 1, false));
    String message = assertThrows(RuntimeException.class, () -> run(FRAME)).getMessage();
    assertTrue(message.contains("section 1 is entered from two places"), message);
  }

  private void author(TrafficSettings settings) {
    List<Authoring> prefabs = List.of((_, _) -> {}, (_, _) -> {});
    Conversion.convert(world, List.of(new TrafficAuthoring(settings, prefabs, List.of(1f))));
  }

  private void layRoad(int sections, int lanes, boolean spawns) {
    for (int i = 0; i < sections; i++) {
      world.create(straight(i, lanes, i + 1 < sections ? i + 1 : NONE, spawns));
    }
  }

  private static RoadSection straight(int index, int lanes, int next, boolean spawns) {
    var along = new Vector3f(0, 0, LENGTH);
    Curve curve =
        Curve.between(
            new Vector3f(0, 0, index * LENGTH),
            along,
            new Vector3f(0, 0, (index + 1) * LENGTH),
            along);
    return new RoadSection(index, lanes, next, NONE, spawns, curve);
  }

  private long car(int section, float distance, float speed) {
    return world.create(
        new Pathing(section, distance, 0, 0, speed, speed, 1, false, 0),
        new Target(ZERO, ZERO),
        new Flight(new Point(0, 0, section * LENGTH + distance), new Point(0, 0, speed), 0),
        Transform.class);
  }

  private void run(float seconds) {
    for (int frame = Math.round(seconds / FRAME); frame > 0; frame--) {
      world.update(FRAME);
    }
  }

  private Pathing pathing(long car) {
    return world.get(car, Pathing.class);
  }

  private Vector3d where(long car) {
    Transform pose = world.get(car, Transform.class);
    return new Vector3d(pose.x(), pose.y(), pose.z());
  }
}
