package dev.jounce.samples.traffic;

import dev.jounce.ecs.entity.Commands;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.samples.traffic.RoadSection.Point;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The job that puts new cars into gaps. It tries each spawning section about once a second. */
final class Spawner {
  private static final float METRES_PER_SECOND = 10;

  private final Road[] roads;
  private final Occupancy occupancy;
  private final List<VehiclePrefab> prefabs;
  private final float speedFactor;
  private final int[] sites;
  private final SplittableRandom random = new SplittableRandom(1);
  private float visitsOwed;
  private int cursor;
  private long recorded;

  Spawner(Road[] roads, Occupancy occupancy, List<VehiclePrefab> prefabs, float speedFactor) {
    this.roads = roads;
    this.occupancy = occupancy;
    this.prefabs = prefabs;
    this.speedFactor = speedFactor;
    sites = IntStream.range(0, roads.length).filter(i -> roads[i].spawns).toArray();
  }

  /** Counts the cars so far, with those whose commands have yet to play. */
  long recorded() {
    return recorded;
  }

  void spawn(Commands commands, long most, float delta, long frame) {
    // Chance keeps the rounds out of step with the lanes' turns. One round at most fills no gap
    // twice.
    visitsOwed =
        Math.min(visitsOwed + sites.length * delta * random.nextFloat(2), (float) sites.length);
    long limit = recorded + most;
    for (; visitsOwed >= 1 && recorded < limit; visitsOwed--) {
      cursor = (cursor + 1) % sites.length;
      Road road = roads[sites[cursor]];
      for (int lane = 0; lane < road.lanes && recorded < limit; lane++) {
        if (Entrance.SPAWN.isOpen(lane, frame)
            && occupancy.isClear(road, lane, road.length / 2, Drivers.CLEARANCE)) {
          launch(commands, sites[cursor], lane);
        }
      }
    }
  }

  private void launch(Commands commands, int section, int lane) {
    VehiclePrefab kind = prefabs.get(random.nextInt(prefabs.size()));
    float speed = kind.speedMultiplier() * METRES_PER_SECOND * random.nextFloat(0.9f, 1.1f);
    float distance = roads[section].length / 2;
    var position = new Vector3f();
    var direction = new Vector3f();
    roads[section].locate(distance, lane, position, direction);
    long car = commands.instantiate(kind.prefab());
    commands.set(
        car, new Pathing(section, distance, lane, lane, speed, speed, 1, false, random.nextInt()));
    commands.set(
        car,
        Transform.of(new Vector3d(position), Steering.facing(direction, 0, new Quaternionf())));
    commands.set(
        car, new Flight(Point.of(position), Point.of(direction.mul(speed * speedFactor)), 0));
    recorded++;
  }
}
