package dev.jounce.samples.traffic;

import static dev.jounce.samples.traffic.Pathing.BLOCKED;
import static dev.jounce.samples.traffic.Pathing.CRUISING_SPEED;
import static dev.jounce.samples.traffic.Pathing.DISTANCE;
import static dev.jounce.samples.traffic.Pathing.LANE;
import static dev.jounce.samples.traffic.Pathing.LANE_POSITION;
import static dev.jounce.samples.traffic.Pathing.ROOM;
import static dev.jounce.samples.traffic.Pathing.SECTION;
import static dev.jounce.samples.traffic.Pathing.SPEED;

import dev.jounce.ecs.entity.Chunk;
import java.util.concurrent.atomic.LongAdder;

/** The jobs that keep cars apart: they choose a speed and a lane. Units are metres and seconds. */
final class Drivers {
  /** The least distance between the centres of two cars in a lane. */
  static final float SPACING = 9;

  private static final float MOST_TRAVEL = 16;

  /** Enough to keep the spacing for the one frame in which a newcomer is not yet seen. */
  static final float CLEARANCE = SPACING + MOST_TRAVEL + 1;

  private static final float HEADWAY = 0.5f;
  private static final float CLOSING_RATE = 0.8f;
  private static final float ACCELERATION = 6;
  private static final float BRAKING = 20;
  private static final float TOLERATED_LOSS = 2;

  final LongAdder laneChanges = new LongAdder();
  private final Road[] roads;
  private final Occupancy occupancy;

  Drivers(Road[] roads, Occupancy occupancy) {
    this.roads = roads;
    this.occupancy = occupancy;
  }

  void moderateSpeed(Chunk chunk, int first, float delta) {
    occupancy.findLeaders(first, chunk.size());
    for (int row = 0; row < chunk.size(); row++) {
      float distance = chunk.get(row, DISTANCE);
      int leader = occupancy.leaderOf(first + row);
      boolean inLane = chunk.get(row, LANE_POSITION) == chunk.get(row, LANE);
      float cruising = chunk.get(row, CRUISING_SPEED);
      float wanted = Math.min(cruising, speedBehind(leader, distance));
      float speed = chunk.get(row, SPEED);
      speed = Math.max(speed - BRAKING * delta, Math.min(wanted, speed + ACCELERATION * delta));
      chunk.set(row, SPEED, speed);
      chunk.set(row, ROOM, Math.min(gap(leader, distance), MOST_TRAVEL));
      chunk.set(row, BLOCKED, inLane && wanted < cruising - TOLERATED_LOSS);
    }
  }

  void switchLanes(Chunk chunk, long frame) {
    for (int row = 0; row < chunk.size(); row++) {
      if (chunk.get(row, BLOCKED)) {
        int lane = chunk.get(row, LANE);
        if (Entrance.FROM_RIGHT.isOpen(lane + 1, frame)) {
          tryLane(chunk, row, lane + 1);
        } else if (Entrance.FROM_LEFT.isOpen(lane - 1, frame)) {
          tryLane(chunk, row, lane - 1);
        }
      }
    }
  }

  private void tryLane(Chunk chunk, int row, int lane) {
    Road road = roads[chunk.get(row, SECTION)];
    float distance = chunk.get(row, DISTANCE);
    if (lane < 0 || lane >= road.lanes || !occupancy.isClear(road, lane, distance, CLEARANCE)) {
      return;
    }
    float here = speedBehind(occupancy.leader(road, chunk.get(row, LANE), distance), distance);
    float there = speedBehind(occupancy.leader(road, lane, distance), distance);
    if (there > here + TOLERATED_LOSS) {
      chunk.set(row, LANE, lane);
      laneChanges.increment();
    }
  }

  /** The speed that settles a car at the headway behind its leader. */
  private static float speedBehind(int leader, float distance) {
    float speed = Occupancy.speedOf(leader);
    return speed + CLOSING_RATE * (gap(leader, distance) - HEADWAY * speed);
  }

  private static float gap(int leader, float distance) {
    return Math.max(Occupancy.distanceOf(leader) - distance - SPACING, 0);
  }
}
