package dev.jounce.samples.traffic;

import static dev.jounce.samples.traffic.Pathing.DISTANCE;
import static dev.jounce.samples.traffic.Pathing.LANE;
import static dev.jounce.samples.traffic.Pathing.LANE_POSITION;
import static dev.jounce.samples.traffic.Pathing.ROOM;
import static dev.jounce.samples.traffic.Pathing.SECTION;
import static dev.jounce.samples.traffic.Pathing.SEED;
import static dev.jounce.samples.traffic.Pathing.SPEED;

import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.entity.ParallelWriter;
import java.util.concurrent.atomic.LongAdder;
import org.joml.Vector3f;

/** The jobs that carry cars along the roads, and off them. */
final class Paths {
  private static final float LANES_PER_SECOND = 0.8f;
  private static final int ONE_IN_TAKES_RAMP = 4;

  final LongAdder despawned = new LongAdder();
  private final Road[] roads;

  /** Small enough to stay in the cache, which the roads of a large city are not. */
  private final float[] lengths;

  Paths(Road[] roads) {
    this.roads = roads;
    lengths = new float[roads.length];
    for (int i = 0; i < roads.length; i++) {
      lengths[i] = roads[i].length;
    }
  }

  static void advance(Chunk chunk, float delta) {
    for (int row = 0; row < chunk.size(); row++) {
      float travel = Math.min(chunk.get(row, SPEED) * delta, chunk.get(row, ROOM));
      chunk.set(row, DISTANCE, chunk.get(row, DISTANCE) + travel);
    }
  }

  void link(Chunk chunk) {
    for (int row = 0; row < chunk.size(); row++) {
      float past = pastEnd(chunk, row);
      if (past >= 0) {
        Road road = roads[chunk.get(row, SECTION)];
        int next = takesRamp(chunk, row, road) ? road.ramp : road.next;
        if (next != RoadSection.NONE) {
          chunk.set(row, SECTION, next);
          chunk.set(row, DISTANCE, past);
        }
      }
    }
  }

  void placeInLane(Chunk chunk, float delta) {
    var position = new Vector3f();
    var direction = new Vector3f();
    float most = LANES_PER_SECOND * delta;
    for (int row = 0; row < chunk.size(); row++) {
      float across = chunk.get(row, LANE_POSITION);
      float lane = chunk.get(row, LANE);
      if (across != lane) {
        across = Math.clamp(lane, across - most, across + most);
        chunk.set(row, LANE_POSITION, across);
      }
      roads[chunk.get(row, SECTION)].locate(chunk.get(row, DISTANCE), across, position, direction);
      chunk.set(row, Target.POSITION, position);
      chunk.set(row, Target.DIRECTION, direction);
    }
  }

  /** A car that is still past the end of its section after {@link #link} has run out of road. */
  void despawn(Chunk chunk, int first, ParallelWriter writer) {
    for (int row = 0; row < chunk.size(); row++) {
      if (pastEnd(chunk, row) >= 0) {
        writer.at(first + row).destroy(chunk.entity(row));
        despawned.increment();
      }
    }
  }

  private float pastEnd(Chunk chunk, int row) {
    return chunk.get(row, DISTANCE) - lengths[chunk.get(row, SECTION)];
  }

  private static boolean takesRamp(Chunk chunk, int row, Road road) {
    if (road.ramp == RoadSection.NONE
        || chunk.get(row, LANE) != 0
        || chunk.get(row, LANE_POSITION) != 0) {
      return false;
    }
    int mixed = (chunk.get(row, SEED) + road.ramp) * 0x9E3779B9;
    return (mixed >>> 16) % ONE_IN_TAKES_RAMP == 0;
  }
}
