package dev.jounce.ecs.physics;

import dev.jounce.BodySpan;
import dev.jounce.ecs.component.ComponentType;
import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.entity.EntityManager;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Copies awake bodies' poses to their entities, and remembers the old ones to interpolate from. */
final class Poses {
  /** An interpolated entity that moved in the last step, and where it was before. */
  private static final class Move {
    long entity;
    final Vector3d position = new Vector3d();
    final Quaternionf turn = new Quaternionf();
  }

  private static final ComponentType TRANSFORM = ComponentType.of(Transform.class);
  private static final ComponentType INTERPOLATED = ComponentType.of(Interpolated.class);

  private final EntityManager world;
  private final BodyTable bodies;
  private final List<Move> moves = new ArrayList<>();
  private final Vector3d position = new Vector3d();
  private final Quaternionf turn = new Quaternionf();
  private final Quaternionf blended = new Quaternionf();
  private int moveCount;

  Poses(EntityManager world, BodyTable bodies) {
    this.world = world;
    this.bodies = bodies;
  }

  void copy(BodySpan awake) {
    // Those that have just fallen asleep are drawn where they lie from now on.
    interpolate(1);
    moveCount = 0;
    for (int i = 0, size = awake.size(); i < size; i++) {
      long entity = awake.userId(i);
      if (bodies.owns(entity)) {
        Chunk chunk = world.chunkOf(entity);
        if (chunk.has(TRANSFORM)) {
          int row = world.rowOf(entity);
          if (chunk.has(INTERPOLATED)) {
            remember(entity, chunk, row);
          }
          PoseFields.TRANSFORM.write(
              chunk, row, awake.position(i, position), awake.orientation(i, turn));
        }
      }
    }
  }

  /** Puts an entity somewhere without a trail. */
  void place(long entity, Transform pose) {
    if (world.has(entity, Transform.class)) {
      world.set(entity, pose);
    }
    if (world.has(entity, Interpolated.class)) {
      world.set(entity, new Interpolated(pose));
      for (Move move : moves.subList(0, moveCount)) {
        move.entity = move.entity == entity ? Entities.NONE : move.entity;
      }
    }
  }

  void interpolate(float fraction) {
    for (int i = 0; i < moveCount; i++) {
      Move move = moves.get(i);
      Chunk chunk = world.exists(move.entity) ? world.chunkOf(move.entity) : null;
      if (chunk != null && chunk.has(TRANSFORM) && chunk.has(INTERPOLATED)) {
        int row = world.rowOf(move.entity);
        PoseFields.TRANSFORM.read(chunk, row, position, turn);
        if (fraction < 1) {
          position.lerp(move.position, 1 - fraction);
          turn.set(move.turn.nlerp(turn, fraction, blended));
        }
        PoseFields.INTERPOLATED.write(chunk, row, position, turn);
      }
    }
  }

  private void remember(long entity, Chunk chunk, int row) {
    if (moveCount == moves.size()) {
      moves.add(new Move());
    }
    Move move = moves.get(moveCount++);
    move.entity = entity;
    PoseFields.TRANSFORM.read(chunk, row, move.position, move.turn);
  }
}
