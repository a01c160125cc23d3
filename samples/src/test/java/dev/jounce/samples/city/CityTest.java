package dev.jounce.samples.city;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.physics.Body;
import dev.jounce.ecs.physics.PhysicsSystem;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.samples.traffic.Flight;
import dev.jounce.samples.traffic.Pathing;
import dev.jounce.samples.traffic.RoadSection.Point;
import dev.jounce.samples.traffic.TrafficSettings;
import dev.jounce.samples.traffic.TrafficSystem.Counts;
import java.io.IOException;
import java.util.HashSet;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CityTest {
  private static final float FRAME = 1 / 60f;

  @Test
  void theCityFillsAndStreamsWithTheSameBitsOnAnyThreadCount() throws IOException {
    var hashes = new HashSet<Long>();
    for (int threads : new int[] {1, 3}) {
      try (var city = new City(City.Mode.PLAYER, TrafficSettings.DEFAULT, threads)) {
        run(city, 20, 1 / 15f);
        Counts counts = city.traffic().counts();
        assertEquals(2_000, counts.peakCars());
        assertTrue(
            counts.despawned() > 0 && counts.laneChanges() > 0 && city.subscenesUnloaded() > 0);
        assertEquals(
            13 * (city.subscenesLoaded() - city.subscenesUnloaded()),
            city.world().query(Building.class).count());
        assertTrue(city.camera(new Vector3d()).distance(Rail.at(20, new Vector3d())) < 20);
        hashes.add(city.stateHash());
        run(city, FRAME, FRAME);
        hashes.add(city.stateHash());
      }
    }
    assertEquals(2, hashes.size());
  }

  @Test
  void theRailIsUnbrokenAndStaysOverTheStreets() {
    for (double time = 0; time < 160; time += 0.1) {
      Vector3d at = Rail.at(time, new Vector3d());
      assertEquals(4, at.distance(Rail.at(time + 0.1, new Vector3d())), 0.01);
      assertTrue(Math.max(Math.abs(at.x), Math.abs(at.z)) > 3 * Skyways.BLOCK - 12);
    }
  }

  @Test
  void aTowerStopsThePlayer() throws IOException {
    try (var city = new City(City.Mode.PLAYER, TrafficSettings.DEFAULT.withMaxCars(0), 1)) {
      Vector3d start = city.camera(new Vector3d());
      city.fly(new Vector3f(60, 0, 0));
      run(city, 3, FRAME);
      double travelled = city.camera(new Vector3d()).x - start.x;
      assertTrue(travelled > 20 && travelled < 42, "travelled " + travelled);
    }
  }

  @Test
  void thePlayerHitsTrafficAndOnlyNearCarsAreSolid() throws IOException {
    try (var city = new City(City.Mode.PLAYER, TrafficSettings.DEFAULT.withMaxCars(50), 1)) {
      city.fly(new Vector3f());
      run(city, 1, FRAME);
      EcsWorld world = city.world();
      long car = world.query(Pathing.class).toEntities()[0];
      Transform at = world.get(car, Transform.class);
      Point v = world.get(car, Flight.class).velocity();
      PhysicsSystem physics = world.system(PhysicsSystem.class);
      // Too close for the car to dodge.
      physics.teleport(
          city.player(), Transform.at(at.x() + v.x() * 0.2, at.y(), at.z() + v.z() * 0.2));
      run(city, 0.3f, FRAME);
      assertTrue(physics.body(city.player()).linearVelocity(new Vector3f()).length() > 5);
      assertTrue(world.query(Pathing.class, Body.class).count() < 10);
      physics.teleport(city.player(), Transform.at(0, 900, 0));
      run(city, 0.1f, FRAME);
      assertEquals(0, world.query(Pathing.class, Body.class).count());
    }
  }

  private static void run(City city, float seconds, float delta) {
    for (int frame = Math.round(seconds / delta); frame > 0; frame--) {
      city.awaitStreaming();
      city.update(delta);
    }
  }
}
