package dev.jounce.samples.traffic;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.entity.CommandBuffer;
import dev.jounce.ecs.entity.EntityQuery;
import dev.jounce.ecs.entity.ParallelWriter;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.ecs.standard.Playbacks;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Schedules each frame's chain of traffic jobs. It waits until the world has {@link RoadSection}s,
 * {@link TrafficSettings} and {@link VehiclePrefab}s, and reads those once.
 */
public final class TrafficSystem extends EcsSystem {
  private static final int SECTIONS_PER_BATCH = 512;

  /** Keeps a frame of exactly one step from being taken for a little less. */
  private static final double SLACK = 1e-6;

  /** Totals since the start. A car counts as spawned once it is in the world. */
  public record Counts(int cars, int peakCars, long spawned, long despawned, long laneChanges) {}

  private @Nullable Chain chain;

  /** Returns the roads by index; none before set-up. */
  public List<Road> roads() {
    return chain == null ? List.of() : List.of(chain.roads);
  }

  /** Returns the last frame's occupancy, once set up. */
  public Optional<Occupancy> occupancy() {
    return Optional.ofNullable(chain).map(ready -> ready.occupancy);
  }

  /** Call it between frames. */
  public Counts counts() {
    return chain == null ? new Counts(0, 0, 0, 0, 0) : chain.counts();
  }

  @Override
  protected void onCreate() {
    require(query(RoadSection.class));
    require(query(TrafficSettings.class));
    require(query(VehiclePrefab.class));
    writes(Pathing.class, Target.class, Flight.class, Transform.class);
  }

  @Override
  protected void onUpdate() {
    if (chain == null) {
      chain = new Chain();
    }
    chain.run(time().delta());
  }

  /** What exists once traffic is set up. */
  private final class Chain {
    private final TrafficSettings settings = world().singleton(TrafficSettings.class);
    private final EntityQuery cars =
        query(Pathing.class, Target.class, Flight.class, Transform.class);
    private final EntityQuery players = query(Player.class, Transform.class);
    private final Road[] roads =
        Road.allOf(query(RoadSection.class).toList(RoadSection.class), settings.pathSegments());
    private final Occupancy occupancy = new Occupancy(roads);
    private final Paths paths = new Paths(roads);
    private final Drivers drivers = new Drivers(roads, occupancy);
    private final Spawner spawner =
        new Spawner(roads, occupancy, completedPrefabs(), settings.speedFactor());
    private final Steering steering = new Steering(settings.speedFactor());
    private long frames;
    private double owed;
    private int peakCars;
    private long spawned;

    Counts counts() {
      return new Counts(
          cars.count(), peakCars, spawned, paths.despawned.sum(), drivers.laneChanges.sum());
    }

    void run(float delta) {
      int count = cars.count();
      peakCars = Math.max(peakCars, count);
      spawned = spawner.recorded();
      // Before any job is scheduled, since reading a transform waits for those that write them.
      steering.forgetPlayer();
      if (!players.isEmpty()) {
        long player = players.single();
        steering.setPlayer(
            world().get(player, Transform.class), world().get(player, Player.class).velocity());
      }
      drive(count, delta * settings.speedFactor(), ++frames);
      fly(count, delta);
    }

    private void drive(int count, float delta, long frame) {
      occupancy.expect(count);
      schedule(roads.length, SECTIONS_PER_BATCH, occupancy::clear);
      schedule(cars, (chunk, _) -> Paths.advance(chunk, delta));
      schedule(cars, (chunk, _) -> paths.link(chunk));
      schedule(cars, (chunk, _) -> paths.placeInLane(chunk, delta));
      schedule(cars, occupancy::mark);
      schedule(occupancy::fill);
      schedule(roads.length, SECTIONS_PER_BATCH, occupancy::backFillWithin);
      schedule(roads.length, SECTIONS_PER_BATCH, occupancy::backFillAcross);
      schedule(cars, (chunk, first) -> drivers.moderateSpeed(chunk, first, delta));
      schedule(cars, (chunk, _) -> drivers.switchLanes(chunk, frame));
      ParallelWriter ending =
          world().singleton(Playbacks.EndSimulation.class).createBuffer().parallelWriter();
      long room = settings.maxCars() - count - paths.despawned.sum();
      schedule(cars, (chunk, first) -> paths.despawn(chunk, first, ending));
      // Cars that leave now are gone before the new ones come, so their places count as free.

      CommandBuffer beginning = world().singleton(Playbacks.BeginSimulation.class).createBuffer();
      schedule(() -> spawner.spawn(beginning, room + paths.despawned.sum(), delta, frame));
    }

    private void fly(int count, float delta) {
      steering.cells.expect(count);
      boolean stepped = false;
      for (owed += delta; owed + SLACK >= Steering.STEP; owed -= Steering.STEP) {
        float early = (float) owed;
        schedule(cars, steering.cells::hash);
        schedule(steering::fillCells);
        schedule(cars, (chunk, first) -> steering.steer(chunk, first, early));
        stepped = true;
      }
      if (stepped) {
        schedule(cars, (chunk, _) -> Steering.writeTransforms(chunk));
      }
    }

    private List<VehiclePrefab> completedPrefabs() {
      List<VehiclePrefab> prefabs = query(VehiclePrefab.class).toList(VehiclePrefab.class);
      for (VehiclePrefab kind : prefabs) {
        for (Class<?> needed :
            List.of(Pathing.class, Target.class, Flight.class, Transform.class)) {
          if (!world().has(kind.prefab(), needed)) {
            world().add(kind.prefab(), needed);
          }
        }
      }
      return prefabs;
    }
  }
}
