package dev.jounce.samples.traffic;

import dev.jounce.ecs.entity.Chunk;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A spatial hash of the cars and the player. A cell is a chain of entries, linked in the order of
 * the cars, so sums over it are the same on any number of threads.
 */
final class Cells {
  static final int END = -1;
  private static final float SIZE = 32;

  private int[] heads = {};
  private boolean[] nearPlayer = {};
  private int[] cellOf = {};
  private int[] next = {};
  private float[] positions = {};
  private int cars;

  static int coordinate(float metres) {
    return (int) Math.floor(metres / SIZE);
  }

  void expect(int count) {
    cars = count;
    if (next.length <= count) {
      int room = 2 * Integer.highestOneBit(Math.max(count, 512));
      heads = new int[2 * room];
      nearPlayer = new boolean[2 * room];
      cellOf = new int[room];
      next = new int[room];
      positions = new float[3 * room];
    }
  }

  void hash(Chunk chunk, int first) {
    var position = new Vector3f();
    for (int row = 0; row < chunk.size(); row++) {
      chunk.get(row, Flight.POSITION, position);
      int car = first + row;
      positions[3 * car] = position.x;
      positions[3 * car + 1] = position.y;
      positions[3 * car + 2] = position.z;
      cellOf[car] = cell(coordinate(position.x), coordinate(position.y), coordinate(position.z));
    }
  }

  void link() {
    Arrays.fill(heads, END);
    Arrays.fill(nearPlayer, false);
    for (int car = 0; car < cars; car++) {
      next[car] = heads[cellOf[car]];
      heads[cellOf[car]] = car;
    }
  }

  /** Puts the player in every cell within a reach of it. */
  void addPlayer(Vector3fc at, float reach) {
    for (int x = coordinate(at.x() - reach); x <= coordinate(at.x() + reach); x++) {
      for (int y = coordinate(at.y() - reach); y <= coordinate(at.y() + reach); y++) {
        for (int z = coordinate(at.z() - reach); z <= coordinate(at.z() + reach); z++) {
          nearPlayer[cell(x, y, z)] = true;
        }
      }
    }
  }

  boolean sharesCellWithPlayer(int car) {
    return nearPlayer[cellOf[car]];
  }

  /** The first car of a cell, which may share its chain with distant cells. */
  int first(int x, int y, int z) {
    return heads[cell(x, y, z)];
  }

  int next(int car) {
    return next[car];
  }

  Vector3f position(int car, Vector3f dest) {
    return dest.set(positions[3 * car], positions[3 * car + 1], positions[3 * car + 2]);
  }

  /** The factors are 1, 2 and 4 times an odd number, so adjacent cells never share a chain. */
  private int cell(int x, int y, int z) {
    return (x + y * (2 * 40_503) + z * (4 * 1_237)) & (heads.length - 1);
  }
}
