package dev.jounce.ecs.physics;

import dev.jounce.ecs.component.Field;
import dev.jounce.ecs.entity.Chunk;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The fields of a {@link Transform}, alone or inside another component. */
record PoseFields(
    Field.OfDouble x,
    Field.OfDouble y,
    Field.OfDouble z,
    Field.OfFloat qx,
    Field.OfFloat qy,
    Field.OfFloat qz,
    Field.OfFloat qw) {
  /** The numbers of a pose in an array: a position and then a quaternion. */
  static final int NUMBERS = 7;

  static final PoseFields TRANSFORM = of(Transform.class, "");
  static final PoseFields INTERPOLATED = of(Interpolated.class, "pose.");
  static final PoseFields TARGET = of(KinematicTarget.class, "pose.");

  /** Makes the quaternion of a zeroed transform a valid one. */
  static Quaternionf orUnturned(Quaternionf turn) {
    return turn.x == 0 && turn.y == 0 && turn.z == 0 && turn.w == 0 ? turn.identity() : turn;
  }

  private static PoseFields of(Class<? extends Record> component, String prefix) {
    return new PoseFields(
        Field.ofDouble(component, prefix + "x"),
        Field.ofDouble(component, prefix + "y"),
        Field.ofDouble(component, prefix + "z"),
        Field.ofFloat(component, prefix + "qx"),
        Field.ofFloat(component, prefix + "qy"),
        Field.ofFloat(component, prefix + "qz"),
        Field.ofFloat(component, prefix + "qw"));
  }

  void read(Chunk chunk, int row, Vector3d position, Quaternionf turn) {
    chunk.get(row, x, position);
    orUnturned(chunk.get(row, qx, turn));
  }

  void write(Chunk chunk, int row, Vector3d position, Quaternionf turn) {
    chunk.set(row, x, position);
    chunk.set(row, qx, turn);
  }

  void read(Chunk chunk, int first, int count, double[] poses, int from) {
    for (int row = first, at = from; row < first + count; row++, at += NUMBERS) {
      poses[at] = chunk.get(row, x);
      poses[at + 1] = chunk.get(row, y);
      poses[at + 2] = chunk.get(row, z);
      poses[at + 3] = chunk.get(row, qx);
      poses[at + 4] = chunk.get(row, qy);
      poses[at + 5] = chunk.get(row, qz);
      poses[at + 6] = chunk.get(row, qw);
    }
  }

  void write(Chunk chunk, int first, int count, double[] poses, int from) {
    for (int row = first, at = from; row < first + count; row++, at += NUMBERS) {
      chunk.set(row, x, poses[at]);
      chunk.set(row, y, poses[at + 1]);
      chunk.set(row, z, poses[at + 2]);
      chunk.set(row, qx, (float) poses[at + 3]);
      chunk.set(row, qy, (float) poses[at + 4]);
      chunk.set(row, qz, (float) poses[at + 5]);
      chunk.set(row, qw, (float) poses[at + 6]);
    }
  }
}
