package dev.jounce.samples.traffic;

import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.samples.traffic.RoadSection.Point;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The jobs that fly each car after its target, around others and the player, and pose it. */
final class Steering {
  static final float STEP = 1 / 60f;

  /** Of the critically damped spring to the target, in radians a second. */
  private static final float FREQUENCY = 3;

  private static final float MOST_ACCELERATION = 80;
  private static final float PUSH = 200;
  private static final float CAR_RADIUS = 4.5f;

  /** Cars this close to their targets are kept apart by their lanes, and need not look around. */
  private static final float LEEWAY = (Road.LANE_WIDTH - CAR_RADIUS) / 2;

  private static final float PLAYER_RADIUS = 9;
  private static final float PLAYER_REACH = 64;
  private static final float SECONDS_AHEAD = 1;
  private static final float BANK_PER_ACCELERATION = 0.05f;
  private static final float MOST_BANK = 0.8f;
  private static final float BANK_RATE = 4;

  final Cells cells = new Cells();
  private final float speedFactor;
  private final Vector3f player = new Vector3f();
  private final Vector3f playerVelocity = new Vector3f();
  private boolean hasPlayer;

  Steering(float speedFactor) {
    this.speedFactor = speedFactor;
  }

  void forgetPlayer() {
    hasPlayer = false;
  }

  void setPlayer(Transform at, Point velocity) {
    hasPlayer = true;
    player.set(at.x(), at.y(), at.z());
    playerVelocity.set(velocity.x(), velocity.y(), velocity.z());
  }

  void fillCells() {
    cells.link();
    if (hasPlayer) {
      cells.addPlayer(player, PLAYER_REACH);
    }
  }

  /** Takes one step, which starts {@code early} seconds before the time of the targets. */
  void steer(Chunk chunk, int first, float early) {
    var position = new Vector3f();
    var velocity = new Vector3f();
    var direction = new Vector3f();
    var push = new Vector3f();
    var scratch = new Vector3f();
    for (int row = 0; row < chunk.size(); row++) {
      cells.position(first + row, position);
      chunk.get(row, Flight.VELOCITY, velocity);
      chunk.get(row, Target.DIRECTION, direction);
      float speed = chunk.get(row, Pathing.SPEED) * speedFactor;
      chunk.get(row, Target.POSITION, push).fma(-speed * early, direction).sub(position);
      boolean astray = push.lengthSquared() > LEEWAY * LEEWAY;
      push.mul(FREQUENCY * FREQUENCY)
          .fma(2 * FREQUENCY, direction.mul(speed, scratch).sub(velocity));
      if (astray) {
        avoidCars(first + row, position, push, scratch);
      }
      if (cells.sharesCellWithPlayer(first + row)) {
        avoidPlayer(position, velocity, push, scratch);
      }
      if (push.lengthSquared() > MOST_ACCELERATION * MOST_ACCELERATION) {
        push.normalize(MOST_ACCELERATION);
      }
      chunk.set(row, Flight.VELOCITY, velocity.fma(STEP, push));
      chunk.set(row, Flight.POSITION, position.fma(STEP, velocity));
      float leftward = push.x * direction.z - push.z * direction.x;
      float wanted = Math.clamp(leftward * BANK_PER_ACCELERATION, -MOST_BANK, MOST_BANK);
      float bank = chunk.get(row, Flight.BANK);
      chunk.set(row, Flight.BANK, bank + (wanted - bank) * (BANK_RATE * STEP));
    }
  }

  static void writeTransforms(Chunk chunk) {
    var vector = new Vector3f();
    var heading = new Vector3f();
    var position = new Vector3d();
    var turn = new Quaternionf();
    for (int row = 0; row < chunk.size(); row++) {
      chunk.set(row, Transform.X, position.set(chunk.get(row, Flight.POSITION, vector)));
      // The road's direction decides for a car that hardly moves.
      chunk.get(row, Flight.VELOCITY, heading).add(chunk.get(row, Target.DIRECTION, vector));
      chunk.set(row, Transform.QX, facing(heading, chunk.get(row, Flight.BANK), turn));
    }
  }

  /** Turns +Z to a heading by yaw, pitch and roll, each from the tangent of its half angle. */
  static Quaternionf facing(Vector3f heading, float bank, Quaternionf dest) {
    float level = (float) Math.sqrt(heading.x * heading.x + heading.z * heading.z) + 1e-6f;
    if (heading.z >= 0) {
      dest.set(0, heading.x, 0, level + heading.z);
    } else {
      dest.set(0, level - heading.z, 0, heading.x);
    }
    return dest.mul(-heading.y, 0, 0, heading.length() + level).mul(0, 0, -bank / 2, 1).normalize();
  }

  private void avoidCars(int car, Vector3f at, Vector3f push, Vector3f away) {
    int lastX = Cells.coordinate(at.x + CAR_RADIUS);
    int lastY = Cells.coordinate(at.y + CAR_RADIUS);
    int lastZ = Cells.coordinate(at.z + CAR_RADIUS);
    int firstY = Cells.coordinate(at.y - CAR_RADIUS);
    int firstZ = Cells.coordinate(at.z - CAR_RADIUS);
    for (int x = Cells.coordinate(at.x - CAR_RADIUS); x <= lastX; x++) {
      for (int y = firstY; y <= lastY; y++) {
        for (int z = firstZ; z <= lastZ; z++) {
          for (int other = cells.first(x, y, z); other != Cells.END; other = cells.next(other)) {
            if (other != car) {
              repel(at.sub(cells.position(other, away), away), CAR_RADIUS, push);
            }
          }
        }
      }
    }
  }

  /** Pushes away from where the two will be closest, in time to get out of the way. */
  private void avoidPlayer(Vector3f at, Vector3f velocity, Vector3f push, Vector3f away) {
    at.sub(player, away);
    float x = velocity.x - playerVelocity.x;
    float y = velocity.y - playerVelocity.y;
    float z = velocity.z - playerVelocity.z;
    float time = Math.clamp(-away.dot(x, y, z) / (x * x + y * y + z * z + 1e-6f), 0, SECONDS_AHEAD);
    // A little lift picks a side when they meet head on.
    repel(away.add(x * time, y * time + 0.1f, z * time), PLAYER_RADIUS, push);
  }

  private static void repel(Vector3f away, float radius, Vector3f push) {
    float squared = away.lengthSquared();
    if (squared < radius * radius && squared > 1e-12f) {
      push.fma(PUSH * (1 / (float) Math.sqrt(squared) - 1 / radius), away);
    }
  }
}
