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
  static final PoseFields TRANSFORM = of(Transform.class, "");
  static final PoseFields INTERPOLATED = of(Interpolated.class, "pose.");
  static final PoseFields TARGET = of(KinematicTarget.class, "pose.");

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
    position.set(chunk.get(row, x), chunk.get(row, y), chunk.get(row, z));
    turn.set(chunk.get(row, qx), chunk.get(row, qy), chunk.get(row, qz), chunk.get(row, qw));
    orUnturned(turn);
  }

  /** Makes the quaternion of a zeroed transform a valid one. */
  static Quaternionf orUnturned(Quaternionf turn) {
    return turn.x == 0 && turn.y == 0 && turn.z == 0 && turn.w == 0 ? turn.identity() : turn;
  }

  void write(Chunk chunk, int row, Vector3d position, Quaternionf turn) {
    chunk.set(row, x, position.x);
    chunk.set(row, y, position.y);
    chunk.set(row, z, position.z);
    chunk.set(row, qx, turn.x);
    chunk.set(row, qy, turn.y);
    chunk.set(row, qz, turn.z);
    chunk.set(row, qw, turn.w);
  }
}
