package dev.jounce.engine.actor;

import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.StepSettings;
import org.joml.Matrix3d;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A car's body as its wheels' impulses would move it over a step. For one worker. */
final class Chassis {
  /** A direction at a point, with what a unit impulse along it does. */
  static final class Row {
    final Vector3d direction = new Vector3d();
    final Vector3d torque = new Vector3d();
    final Vector3d turn = new Vector3d();
    double inverseMass;

    /** The ground's speed along the direction. */
    double ground;

    double impulse;

    /** The speed that dynamic ground gains from each unit of impulse past the last step's. */
    double groundGive;

    double lastImpulse;
  }

  /** The body's axes as columns. */
  final Matrix3d axes = new Matrix3d();

  final Vector3d origin = new Vector3d();
  final Quaternionf orientation = new Quaternionf();
  double inverseMass;

  /** The sum of the speeds, in m/s, by which impulses have changed their rows. */
  double unrest;

  private final Vector3d centre = new Vector3d();
  private final Vector3d velocity = new Vector3d();
  private final Vector3d spin = new Vector3d();
  private final Vector3d vector = new Vector3d();
  private final Matrix3f local = new Matrix3f();
  private final Matrix3d inverseInertia = new Matrix3d();
  private final Matrix3d transposed = new Matrix3d();

  void load(RecordTable table, int body) {
    long at = table.start(body);
    Vectors.read(table, at + RigidBodyData.position$offset(), origin);
    axes.set(Vectors.read(table, at + RigidBodyData.orientation$offset(), orientation));
    Vectors.readFloats(table, at + RigidBodyData.localCenter$offset(), centre)
        .mul(axes)
        .add(origin);
    Vectors.readFloats(table, at + RigidBodyData.linearVelocity$offset(), velocity);
    Vectors.readFloats(table, at + RigidBodyData.angularVelocity$offset(), spin);
    inverseMass = table.getFloat(at + RigidBodyData.inverseMass$offset());
    Vectors.readSymmetric(table, at + RigidBodyData.inverseInertia$offset(), local);
    axes.mul(local, inverseInertia).mul(axes.transpose(transposed));
  }

  /** Adds what gravity and the game's forces will do in the step. */
  void accelerate(RecordTable table, int body, StepSettings settings) {
    long at = table.start(body);
    double scale = table.getFloat(at + RigidBodyData.gravityScale$offset());
    Vectors.readFloats(table, at + RigidBodyData.force$offset(), vector).mul(inverseMass);
    velocity.fma(
        settings.duration,
        vector.add(
            scale * settings.gravityX, scale * settings.gravityY, scale * settings.gravityZ));
    spin.fma(
        settings.duration,
        Vectors.readFloats(table, at + RigidBodyData.torque$offset(), vector).mul(inverseInertia));
  }

  /** Completes a row whose direction is set. */
  void prepare(
      Row row, Vector3dc point, Vector3dc groundVelocity, double groundGive, double lastImpulse) {
    row.groundGive = groundGive;
    row.lastImpulse = lastImpulse;
    point.sub(centre, row.torque).cross(row.direction).mul(inverseInertia, row.turn);
    row.inverseMass = inverseMass + row.torque.dot(row.turn) + groundGive;
    row.ground = groundVelocity.dot(row.direction);
    row.impulse = 0;
  }

  double speed() {
    return velocity.length();
  }

  double speed(Row row) {
    return velocity.dot(row.direction) + spin.dot(row.torque) - row.ground;
  }

  /**
   * The speed against ground that gives way. Its supports are taken to bear the last step's load.
   */
  double slip(Row row) {
    return speed(row) + (row.impulse - row.lastImpulse) * row.groundGive;
  }

  void setImpulse(Row row, double impulse) {
    double change = impulse - row.impulse;
    row.impulse = impulse;
    unrest += Math.abs(change) * row.inverseMass;
    velocity.fma(change * inverseMass, row.direction);
    spin.fma(change, row.turn);
  }
}
