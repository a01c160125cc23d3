package dev.jounce;

import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Loads;
import dev.jounce.engine.body.Targets;
import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.RigidBodyData;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The part of a {@link RigidBody} that says which it is, where it is and how it moves. */
abstract sealed class MovingBody extends Tagged permits RigidBody {
  final World world;
  final int id;

  MovingBody(World world, int id) {
    this.world = world;

    this.id = id;
  }

  /** Returns whether the body is still in an open world. */
  public boolean isValid() {
    return !world.isClosed() && world.bodies.holds(id, this);
  }

  /** Returns the id by which records name this body. A later body may have it after removal. */
  @Override
  public int id() {
    world.read();
    if (!world.bodies.holds(id, this)) {
      throw new IllegalStateException("the body has been removed");
    }
    return id;
  }

  /** Returns the way to the body's {@code RigidBodyData}. */
  public Handle handle() {
    id();
    return new Handle(world.bodyTable, this::id);
  }

  /** Returns what moves the body. */
  public MotionType motionType() {
    return MotionType.of(world.bodyTable.getInt(at(RigidBodyData.motion$offset())));
  }

  /** Gets the position of the body's origin, in metres. */
  public Vector3d position(Vector3d dest) {
    return Vectors.read(world.bodyTable, at(RigidBodyData.position$offset()), Require.dest(dest));
  }

  /** Gets the orientation. */
  public Quaternionf orientation(Quaternionf dest) {
    Require.dest(dest);
    return Vectors.read(world.bodyTable, at(RigidBodyData.orientation$offset()), dest);
  }

  /** Gets the position of the centre of mass, in metres; the origin, unless the body is dynamic. */
  public Vector3d centerOfMass(Vector3d dest) {
    Require.dest(dest);
    return toWorld(
        Vectors.readFloats(world.bodyTable, at(RigidBodyData.localCenter$offset()), dest), dest);
  }

  /**
   * Gets the position to draw after {@link World#update}: between the last two steps' positions, by
   * the time that was left over. A teleport is not smoothed.
   */
  public Vector3d interpolatedPosition(Vector3d dest) {
    double back = 1 - world.blend();
    position(dest);
    if (world.read().tracker.isUnplaced(id)) {
      return dest;
    }
    double x = dest.x;
    double y = dest.y;
    double z = dest.z;
    return world.read().placements.origin(id, dest).sub(x, y, z).mul(back).add(x, y, z);
  }

  /** Gets the orientation that goes with {@link #interpolatedPosition}. */
  public Quaternionf interpolatedOrientation(Quaternionf dest) {
    float blend = world.blend();
    orientation(dest);
    if (world.read().tracker.isUnplaced(id)) {
      return dest;
    }
    float x = dest.x;
    float y = dest.y;
    float z = dest.z;
    float w = dest.w;
    world.read().placements.rotation(id, dest);
    float share = Math.copySign(blend, dest.x * x + dest.y * y + dest.z * z + dest.w * w);
    return dest.mul(1 - blend).add(x * share, y * share, z * share, w * share).normalize();
  }

  /** Gets where a point of the body's frame is in the world. {@code dest} may be the point. */
  public Vector3d toWorld(Vector3dc local, Vector3d dest) {
    Require.dest(dest);
    Require.present("local", local);
    return BodyFrames.pointToWorld(world.bodyTable, at(0), dest.set(local));
  }

  /** Gets where a point of the world is in the body's frame. {@code dest} may be the point. */
  public Vector3d toLocal(Vector3dc point, Vector3d dest) {
    Require.dest(dest);
    Require.present("point", point);
    return BodyFrames.pointToLocal(world.bodyTable, at(0), dest.set(point));
  }

  /** Teleports the body, in metres. Its contacts end, and what rested on it wakes. */
  public void setPosition(double x, double y, double z) {
    Require.vector("position", x, y, z, Require.MAX_COORDINATE);
    id();
    world.edit().edits.teleport(id, x, y, z);
  }

  /** Teleports the body as {@link #setPosition(double, double, double)} does. */
  public void setPosition(Vector3dc position) {
    setPosition(Require.present("position", position).x(), position.y(), position.z());
  }

  /** Turns the body about its origin at once. Its contacts end, and what rested on it wakes. */
  public void setOrientation(float x, float y, float z, float w) {
    world.write();
    Quaternionf unit = Require.rotation("orientation", x, y, z, w, world.scratchRotation);
    id();
    world.edit().edits.turn(id, unit);
  }

  /** Turns the body as {@link #setOrientation(float, float, float, float)} does. */
  public void setOrientation(Quaternionfc orientation) {
    Require.present("orientation", orientation);
    setOrientation(orientation.x(), orientation.y(), orientation.z(), orientation.w());
  }

  /**
   * Has a kinematic body reach a pose at the end of the next step, pushing and carrying what it
   * touches on the way. It then stops, unless it has a new target. A teleport or a velocity cancels
   * it.
   *
   * @throws IllegalStateException if the body is not kinematic
   */
  public void moveTo(Vector3dc position, Quaternionfc orientation) {
    Require.present("position", position);
    Require.present("orientation", orientation);
    moveTo(
        position.x(),
        position.y(),
        position.z(),
        orientation.x(),
        orientation.y(),
        orientation.z(),
        orientation.w());
  }

  /** Sets a target as {@link #moveTo(Vector3dc, Quaternionfc)} does. */
  public void moveTo(double x, double y, double z, float qx, float qy, float qz, float qw) {
    Require.vector("position", x, y, z, Require.MAX_COORDINATE);
    if (motionType() != MotionType.KINEMATIC) {
      throw new IllegalStateException("only a kinematic body can have a target");
    }
    Targets targets = world.write().targets;
    Quaternionf unit = Require.rotation("orientation", qx, qy, qz, qw, world.scratchRotation);
    wake();
    targets.set(id, x, y, z, unit);
  }

  /**
   * Gets the velocity that the body has at a point in the world, in m/s. {@code dest} may be the
   * point.
   */
  public Vector3d velocityAt(Vector3dc point, Vector3d dest) {
    Require.dest(dest);
    Require.present("point", point);
    return BodyFrames.velocityAt(world.bodyTable, at(0), dest.set(point));
  }

  /** Gets the velocity of the centre of mass, in m/s. */
  public Vector3f linearVelocity(Vector3f dest) {
    Require.dest(dest);
    return Vectors.read(world.bodyTable, at(RigidBodyData.linearVelocity$offset()), dest);
  }

  /** Sets the velocity of the centre of mass, in m/s. */
  public void setLinearVelocity(float x, float y, float z) {
    BodyDef.checkVelocity("linearVelocity", motionType(), x, y, z);
    wake();
    world.write().targets.cancel(id);
    Vectors.write(world.bodyTable, at(RigidBodyData.linearVelocity$offset()), x, y, z);
  }

  /** Sets the velocity of the centre of mass, in m/s. */
  public void setLinearVelocity(Vector3fc velocity) {
    setLinearVelocity(Require.present("velocity", velocity).x(), velocity.y(), velocity.z());
  }

  /** Gets the spin, in rad/s. */
  public Vector3f angularVelocity(Vector3f dest) {
    Require.dest(dest);
    return Vectors.read(world.bodyTable, at(RigidBodyData.angularVelocity$offset()), dest);
  }

  /** Sets the spin, in rad/s. */
  public void setAngularVelocity(float x, float y, float z) {
    BodyDef.checkVelocity("angularVelocity", motionType(), x, y, z);
    wake();
    world.write().targets.cancel(id);
    Vectors.write(world.bodyTable, at(RigidBodyData.angularVelocity$offset()), x, y, z);
  }

  /** Sets the spin, in rad/s. */
  public void setAngularVelocity(Vector3fc velocity) {
    setAngularVelocity(Require.present("velocity", velocity).x(), velocity.y(), velocity.z());
  }

  /**
   * Adds a force through the centre of mass for the next step, in newtons within ±1e18. Like the
   * other loads, it does nothing to a body that is not dynamic.
   */
  public void applyForce(float x, float y, float z) {
    loads("force", x, y, z).force(id, x, y, z);
  }

  /** Adds a force as {@link #applyForce(float, float, float)} does. */
  public void applyForce(Vector3fc force) {
    applyForce(Require.present("force", force).x(), force.y(), force.z());
  }

  /** Adds a force, in newtons, at a point in the world, for the next step. */
  public void applyForce(Vector3fc force, Vector3dc point) {
    Require.present("force", force);
    Require.vector("point", point, Require.MAX_COORDINATE);
    loads("force", force.x(), force.y(), force.z()).forceAt(id, force, point);
  }

  /** Adds a torque for the next step, in N·m within ±1e18. */
  public void applyTorque(float x, float y, float z) {
    loads("torque", x, y, z).torque(id, x, y, z);
  }

  /** Adds a torque as {@link #applyTorque(float, float, float)} does. */
  public void applyTorque(Vector3fc torque) {
    applyTorque(Require.present("torque", torque).x(), torque.y(), torque.z());
  }

  /** Changes the velocity at once, by an impulse through the centre of mass in N·s within ±1e18. */
  public void applyImpulse(float x, float y, float z) {
    loads("impulse", x, y, z).impulse(id, x, y, z);
  }

  /** Changes the velocity as {@link #applyImpulse(float, float, float)} does. */
  public void applyImpulse(Vector3fc impulse) {
    applyImpulse(Require.present("impulse", impulse).x(), impulse.y(), impulse.z());
  }

  /** Changes velocity and spin at once, by an impulse in N·s at a point in the world. */
  public void applyImpulse(Vector3fc impulse, Vector3dc point) {
    Require.present("impulse", impulse);
    Require.vector("point", point, Require.MAX_COORDINATE);
    loads("impulse", impulse.x(), impulse.y(), impulse.z()).impulseAt(id, impulse, point);
  }

  /** Changes the spin at once, by an angular impulse in N·m·s within ±1e18. */
  public void applyAngularImpulse(float x, float y, float z) {
    loads("angular impulse", x, y, z).angularImpulse(id, x, y, z);
  }

  /** Changes the spin as {@link #applyAngularImpulse(float, float, float)} does. */
  public void applyAngularImpulse(Vector3fc impulse) {
    applyAngularImpulse(Require.present("impulse", impulse).x(), impulse.y(), impulse.z());
  }

  /** Returns whether steps simulate the body: it is dynamic or kinematic, and not asleep. */
  public boolean isAwake() {
    return world.bodyTable.isActive(id());
  }

  /** Wakes the body and its island, or restarts its wait for sleep. A static body ignores it. */
  public void wake() {
    // Waking a body that is awake moves no record, so a loop over a span may push its bodies.
    boolean movesRecords = !isAwake() && motionType() != MotionType.STATIC;
    (movesRecords ? world.edit() : world.write()).islands.wake(id);
  }

  boolean belongsTo(World other) {
    return world.equals(other);
  }

  long at(long field) {
    return world.bodyTable.start(id()) + field;
  }

  private Loads loads(String name, float x, float y, float z) {
    Require.vector(name, x, y, z, Require.MAX_LOAD);
    if (motionType() == MotionType.DYNAMIC) {
      wake();
    }
    return world.write().loads;
  }
}
