package dev.jounce.ecs.physics;

import dev.jounce.BodySpan;
import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.component.Field;
import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.layout.RigidBodyData;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Copies awake bodies' poses to their entities, and interpolates them.
 *
 * <p>Records and rows are in different orders, and following either would miss the cache in the
 * other. So poses go from the records, in order, to an array by entity index, and from there to
 * runs of neighbouring rows.
 */
final class Poses {
  private static final int POSE = PoseFields.NUMBERS;
  private static final long RECORD = RigidBodyData.sizeof();
  private static final long USER_ID = RigidBodyData.userId$offset();
  private static final long POSITION = RigidBodyData.position$offset();
  private static final long ORIENTATION = RigidBodyData.orientation$offset();
  private static final Field TRANSFORM = PoseFields.TRANSFORM.x();
  private static final Field INTERPOLATED = PoseFields.INTERPOLATED.x();

  /** Work on neighbouring rows whose entities have neighbouring indices. */
  private interface Run {
    void accept(Chunk chunk, int row, int index, int count);
  }

  private final EntityManager world;
  private final BodyTable bodies;
  private final BitSet awake = new BitSet();

  /** The interpolated entities that moved in the last step. */
  private final BitSet moving = new BitSet();

  private long[] entities = {};
  private double[] before = {};
  private double[] after = {};
  private double[] blended = {};

  Poses(EntityManager world, BodyTable bodies) {
    this.world = world;
    this.bodies = bodies;
  }

  void copy(BodySpan span) {
    if (entities.length < bodies.indices()) {
      entities = Arrays.copyOf(entities, bodies.indices());
      after = Arrays.copyOf(after, POSE * entities.length);
    }
    gather(span.segment(), span.size());
    // Those that have stopped are drawn where they lie from now on.
    moving.andNot(awake);
    forEachRun(moving, (chunk, row, index, count) -> rest(chunk, row, count));
    moving.clear();
    forEachRun(awake, this::scatter);
    awake.clear();
  }

  void interpolate(float fraction) {
    forEachRun(
        moving,
        (chunk, row, index, count) -> {
          if (chunk.has(INTERPOLATED)) {
            double[] poses = scratch(count);
            for (int i = 0; i < count; i++) {
              blend(POSE * (index + i), fraction, poses, POSE * i);
            }
            PoseFields.INTERPOLATED.write(chunk, row, count, poses, 0);
          }
        });
  }

  /** Draws an entity at its transform until it next moves. */
  void rest(long entity) {
    moving.clear(Entities.index(entity));
    fill(entity);
  }

  /** Draws an entity at its transform, unless it is moving. */
  void fill(long entity) {
    rest(world.chunkOf(entity), world.rowOf(entity), 1);
  }

  private void rest(Chunk chunk, int row, int count) {
    if (chunk.has(TRANSFORM) && chunk.has(INTERPOLATED)) {
      double[] poses = scratch(count);
      PoseFields.TRANSFORM.read(chunk, row, count, poses, 0);
      PoseFields.INTERPOLATED.write(chunk, row, count, poses, 0);
    }
  }

  private void gather(MemorySegment records, int count) {
    for (int record = 0; record < count; record++) {
      long start = record * RECORD;
      long entity = records.get(ValueLayout.JAVA_LONG_UNALIGNED, start + USER_ID);
      if (bodies.owns(entity)) {
        int index = Entities.index(entity);
        entities[index] = entity;
        for (int i = 0; i < 3; i++) {
          after[POSE * index + i] =
              records.get(ValueLayout.JAVA_DOUBLE_UNALIGNED, start + POSITION + i * 8L);
        }
        for (int i = 0; i < 4; i++) {
          after[POSE * index + 3 + i] =
              records.get(ValueLayout.JAVA_FLOAT_UNALIGNED, start + ORIENTATION + i * 4L);
        }
        awake.set(index);
      }
    }
  }

  private void scatter(Chunk chunk, int row, int index, int count) {
    if (!chunk.has(TRANSFORM)) {
      return;
    }
    if (chunk.has(INTERPOLATED)) {
      if (before.length < after.length) {
        before = new double[after.length];
      }
      PoseFields.TRANSFORM.read(chunk, row, count, before, POSE * index);
      moving.set(index, index + count);
    }
    PoseFields.TRANSFORM.write(chunk, row, count, after, POSE * index);
  }

  private void forEachRun(BitSet indices, Run run) {
    for (int index = indices.nextSetBit(0), count;
        index >= 0;
        index = indices.nextSetBit(index + count)) {
      long entity = entities[index];
      count = 1;
      if (world.exists(entity)) {
        Chunk chunk = world.chunkOf(entity);
        int row = world.rowOf(entity);
        while (row + count < chunk.size()
            && indices.get(index + count)
            && chunk.entity(row + count) == entities[index + count]) {
          count++;
        }
        run.accept(chunk, row, index, count);
      }
    }
  }

  private double[] scratch(int poses) {
    if (blended.length < POSE * poses) {
      blended = new double[2 * POSE * poses];
    }
    return blended;
  }

  /** Mixes the poses before and after a step, turning the shorter way round. */
  private void blend(int at, double fraction, double[] dest, int to) {
    double agreement = 0;
    for (int i = 3; i < POSE; i++) {
      agreement += before[at + i] * after[at + i];
    }
    double old = Math.copySign(1 - fraction, agreement);
    double squared = 0;
    for (int i = 0; i < POSE; i++) {
      dest[to + i] = (i < 3 ? 1 - fraction : old) * before[at + i] + fraction * after[at + i];
      squared += i < 3 ? 0 : dest[to + i] * dest[to + i];
    }
    double scale = 1 / Math.sqrt(squared);
    for (int i = 3; i < POSE; i++) {
      dest[to + i] *= scale;
    }
  }
}
