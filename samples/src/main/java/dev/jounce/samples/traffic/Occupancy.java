package dev.jounce.samples.traffic;

import static dev.jounce.samples.traffic.Pathing.DISTANCE;
import static dev.jounce.samples.traffic.Pathing.LANE;
import static dev.jounce.samples.traffic.Pathing.LANE_POSITION;
import static dev.jounce.samples.traffic.Pathing.SECTION;
import static dev.jounce.samples.traffic.Pathing.SPEED;

import dev.jounce.ecs.entity.Chunk;
import java.util.Arrays;
import java.util.Objects;

/**
 * For each of a lane's 16 slots, the nearest car in it or ahead of it. So a car finds the one in
 * front with one read.
 *
 * <p>A car is packed into an {@code int}, distance above speed. The nearest is then the least, and
 * a whole lane takes 64 bytes.
 */
public final class Occupancy {
  public static final int SLOTS = 16;

  /** Stands for a car that is too far ahead to matter. */
  private static final int EMPTY = Integer.MAX_VALUE;

  private static final float UNITS_PER_METRE = 64;
  private static final float UNITS_PER_SPEED = 256;

  /** A car's slot, its slot in the lane that it is leaving, and the packed car. */
  private static final int MARK = 3;

  private final Road[] roads;
  private final int[] slots;

  /** For each lane, the nearest car in the sections that follow. */
  private final int[] beyond;

  private int[] marks = {};
  private int[] leaders = {};
  private int cars;

  Occupancy(Road[] roads) {
    this.roads = roads;
    beyond = new int[Arrays.stream(roads).mapToInt(Road::lanes).sum()];
    slots = new int[beyond.length * SLOTS];
    Arrays.fill(slots, EMPTY);
  }

  /** Says whether a car's centre was in a slot in the last frame. Call it between frames. */
  public boolean isCovered(Road road, int lane, int slot) {
    int at =
        (road.firstLane + Objects.checkIndex(lane, road.lanes)) * SLOTS
            + Objects.checkIndex(slot, SLOTS);
    return slots[at] != (slot + 1 < SLOTS ? slots[at + 1] : EMPTY);
  }

  void expect(int count) {
    cars = count;
    if (marks.length < count * MARK) {
      marks = new int[2 * count * MARK];
      leaders = new int[2 * count];
    }
  }

  void clear(int section) {
    Road road = roads[section];
    Arrays.fill(slots, road.firstLane * SLOTS, (road.firstLane + road.lanes) * SLOTS, EMPTY);
  }

  /** Each car writes only its own marks, so chunks run side by side without locks. */
  void mark(Chunk chunk, int first) {
    for (int row = 0; row < chunk.size(); row++) {
      Road road = roads[chunk.get(row, SECTION)];
      float distance = chunk.get(row, DISTANCE);
      int lane = chunk.get(row, LANE);
      int start = road.firstLane * SLOTS + slot(road, distance);
      int at = (first + row) * MARK;
      marks[at] = start + lane * SLOTS;
      marks[at + 1] = start + Pathing.laneLeft(lane, chunk.get(row, LANE_POSITION)) * SLOTS;
      marks[at + 2] = pack(distance, chunk.get(row, SPEED));
    }
  }

  void fill() {
    for (int at = 0; at < cars * MARK; at += MARK) {
      slots[marks[at]] = Math.min(slots[marks[at]], marks[at + 2]);
      slots[marks[at + 1]] = Math.min(slots[marks[at + 1]], marks[at + 2]);
    }
  }

  void backFillWithin(int section) {
    Road road = roads[section];
    for (int lane = road.firstLane; lane < road.firstLane + road.lanes; lane++) {
      int nearest = EMPTY;
      for (int slot = SLOTS - 1; slot >= 0; slot--) {
        nearest = Math.min(nearest, slots[lane * SLOTS + slot]);
        slots[lane * SLOTS + slot] = nearest;
      }
    }
  }

  /** Lane 0 minds both ways of a fork, since a car chooses only when it gets there. */
  void backFillAcross(int section) {
    Road road = roads[section];
    for (int lane = 0; lane < road.lanes; lane++) {
      int nearest = Math.min(firstIn(road.next, lane), lane == 0 ? firstIn(road.ramp, 0) : EMPTY);
      beyond[road.firstLane + lane] = nearest == EMPTY ? EMPTY : nearest + pack(road.length, 0);
    }
  }

  /**
   * Finds the packed car in front of each of some marked ones, in either lane that it covers. A
   * loop that does nothing else lets the cache misses overlap.
   */
  void findLeaders(int first, int count) {
    for (int car = first; car < first + count; car++) {
      leaders[car] = Math.min(after(marks[car * MARK]), after(marks[car * MARK + 1]));
    }
  }

  int leaderOf(int car) {
    return leaders[car];
  }

  /** The packed car in front of one at this distance. */
  int leader(Road road, int lane, float distance) {
    return after((road.firstLane + lane) * SLOTS + slot(road, distance));
  }

  /**
   * Says whether a lane is empty for a clearance on both sides of a point. Near the start of a
   * section it cannot tell, and says no.
   */
  boolean isClear(Road road, int lane, float distance, float clearance) {
    return distance >= clearance
        && distanceOf(nearest(road.firstLane + lane, slot(road, distance - clearance)))
            > distance + clearance;
  }

  /** Rounded down, so that a gap is never overestimated. */
  static float distanceOf(int car) {
    return (car >> 16) / UNITS_PER_METRE;
  }

  static float speedOf(int car) {
    return (car & 0xFFFF) / UNITS_PER_SPEED;
  }

  private int after(int slot) {
    return nearest(slot / SLOTS, slot % SLOTS + 1);
  }

  private int nearest(int lane, int slot) {
    return Math.min(slot < SLOTS ? slots[lane * SLOTS + slot] : EMPTY, beyond[lane]);
  }

  private int firstIn(int section, int lane) {
    return section == RoadSection.NONE ? EMPTY : slots[(roads[section].firstLane + lane) * SLOTS];
  }

  private static int pack(float distance, float speed) {
    return ((int) (distance * UNITS_PER_METRE) << 16) | (int) (speed * UNITS_PER_SPEED);
  }

  private static int slot(Road road, float distance) {
    return Math.min((int) (distance * SLOTS / road.length), SLOTS - 1);
  }
}
