package dev.jounce.samples.traffic;

import dev.jounce.ecs.component.Field;

/**
 * Where a car is on the roads, in metres and seconds.
 *
 * @param distance of its centre from the start of the section
 * @param lane the lane that it is in, or is moving to
 * @param lanePosition where it is across the lanes; a whole number unless it is changing
 * @param room how far it may advance in the next frame, whatever the car in front does
 * @param blocked whether it is held up and wants another lane
 * @param seed decides which ramps it takes
 */
public record Pathing(
    int section,
    float distance,
    int lane,
    float lanePosition,
    float speed,
    float cruisingSpeed,
    float room,
    boolean blocked,
    int seed) {
  static final Field.OfInt SECTION = Field.ofInt(Pathing.class, "section");
  static final Field.OfFloat DISTANCE = Field.ofFloat(Pathing.class, "distance");
  static final Field.OfInt LANE = Field.ofInt(Pathing.class, "lane");
  static final Field.OfFloat LANE_POSITION = Field.ofFloat(Pathing.class, "lanePosition");
  static final Field.OfFloat SPEED = Field.ofFloat(Pathing.class, "speed");
  static final Field.OfFloat CRUISING_SPEED = Field.ofFloat(Pathing.class, "cruisingSpeed");
  static final Field.OfFloat ROOM = Field.ofFloat(Pathing.class, "room");
  static final Field.OfBoolean BLOCKED = Field.ofBoolean(Pathing.class, "blocked");
  static final Field.OfInt SEED = Field.ofInt(Pathing.class, "seed");

  /** The lane that a car is leaving and still covers, or its own lane if it is not changing. */
  static int laneLeft(int lane, float lanePosition) {
    return lanePosition == lane ? lane : lanePosition < lane ? lane - 1 : lane + 1;
  }
}
