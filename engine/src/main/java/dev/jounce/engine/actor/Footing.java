package dev.jounce.engine.actor;

import dev.jounce.Material;
import dev.jounce.engine.Simulation;
import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.query.Found;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What a character or a wheel stands on. */
public final class Footing {
  /** The collider, or {@link Found#NONE}. */
  public int collider = Found.NONE;

  public int material;
  public final Vector3d point = new Vector3d();
  public final Vector3d normal = new Vector3d(0, 1, 0);

  /** The collider's fixture and its body's pose as they were found, so that a change shows. */
  private final @Nullable Object[] fixture = new Object[1];

  private double pose;
  private long serial;

  /** Whether there is ground, and it has not been removed or reshaped since it was found. */
  public boolean exists(Colliders colliders) {
    Fixture now = collider == Found.NONE ? null : colliders.find(collider);
    return now != null
        && colliders.serial(collider) == serial
        && fixture[0] instanceof Fixture old
        && now.shape.equals(old.shape);
  }

  boolean isFound() {
    return collider != Found.NONE;
  }

  void clear() {
    collider = Found.NONE;
    fixture[0] = null;
    normal.set(0, 1, 0);
  }

  void take(Found found, Simulation simulation) {
    collider = found.collider;
    material = found.material;
    point.set(found.point);
    normal.set(found.normal.x, found.normal.y, found.normal.z);
    fixture[0] = simulation.colliders.fixture(collider);
    pose = digest(simulation);
    serial = simulation.colliders.serial(collider);
  }

  void set(Footing other) {
    collider = other.collider;
    material = other.material;
    point.set(other.point);
    normal.set(other.normal);
    fixture[0] = other.fixture[0];
    pose = other.pose;
    serial = other.serial;
  }

  /** For how many seconds the ground has been still; 0 if it has gone or changed. */
  float restTime(Simulation simulation) {
    if (!isFound()) {
      return Float.POSITIVE_INFINITY;
    }
    if (!exists(simulation.colliders)
        || !simulation.colliders.fixture(collider).equals(fixture[0])
        || material(simulation).moves()) {
      return 0;
    }
    int body = body(simulation);
    boolean active = simulation.bodies.table().isActive(body);
    if (simulation.bodies.isDynamic(body)) {
      return active
          ? simulation.bodies.get(body, RigidBodyData.restTime$offset())
          : Float.POSITIVE_INFINITY;
    }
    return active || pose != digest(simulation) ? 0 : Float.POSITIVE_INFINITY;
  }

  int body(Simulation simulation) {
    return simulation.colliders.bodyOf(collider);
  }

  public Material material(Simulation simulation) {
    return simulation.colliders.fixture(collider).material(material);
  }

  /** Adds the speed of a conveyor's surface to a velocity. */
  Vector3d addSurfaceVelocity(Simulation simulation, Vector3d scratch, Vector3d velocity) {
    Material surface = material(simulation);
    if (!surface.moves()) {
      return velocity;
    }
    RecordTable table = simulation.bodies.table();
    scratch.set(surface.surfaceVelocityX(), surface.surfaceVelocityY(), surface.surfaceVelocityZ());
    simulation.colliders.fixture(collider).spec.rotation().transform(scratch);
    BodyFrames.directionToWorld(table, table.start(body(simulation)), scratch);
    return velocity.add(scratch.fma(-scratch.dot(normal), normal));
  }

  void transfer(Tape tape) {
    collider = tape.pass(collider);
    material = tape.pass(material);
    pose = tape.pass(pose);
    serial = tape.pass(serial);
    Actor.transfer(tape, point);
    Actor.transfer(tape, normal);
    tape.passStart(fixture, 1);
  }

  private double digest(Simulation simulation) {
    RecordTable table = simulation.bodies.table();
    long start = table.start(body(simulation));
    double sum = 0;
    for (int i = 0; i < 3; i++) {
      sum =
          sum * Math.E
              + table.getDouble(start + RigidBodyData.position$offset() + (long) i * Double.BYTES);
      sum =
          sum * Math.E
              + table.getFloat(start + RigidBodyData.orientation$offset() + (long) i * Float.BYTES);
    }
    return sum;
  }
}
