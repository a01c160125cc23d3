package dev.jounce;

import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Loads;
import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.shape.Shape;
import java.lang.foreign.ValueLayout;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A body in a {@link World}. Getters store their result in {@code dest} and return it. Vectors are
 * along the world's axes, and ranges are those of {@link BodyDef}. Every change wakes the body.
 *
 * <p>Once the body is removed or its world closed, all but {@link #isValid} and {@link #userData}
 * throw {@link IllegalStateException}.
 */
public final class RigidBody {
  private final World world;
  private final RecordTable table;
  private final int id;
  private @Nullable Object userData;
  private @Nullable Handle handle;

  RigidBody(World world, int id, @Nullable Object userData) {
    this.world = world;
    this.table = world.read().records.bodies();
    this.id = id;
    this.userData = userData;
  }

  /** Returns whether the body is still in an open world. */
  public boolean isValid() {
    return !world.isClosed() && world.bodies.holds(id, this);
  }

  /** Returns the id by which records name this body. A later body may have it after removal. */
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
    if (handle == null) {
      handle = new Handle(table, this::id);
    }
    return handle;
  }

  /** Returns what moves the body. */
  public MotionType motionType() {
    return MotionType.of(table.getInt(at(RigidBodyData.motion$offset())));
  }

  /** Returns the body's shape. */
  public Shape shape() {
    return world.read().bodies.shape(id());
  }

  /** Gets the position of the shape's origin, in metres. */
  public Vector3d position(Vector3d dest) {
    return Vectors.read(table, at(RigidBodyData.position$offset()), dest);
  }

  /** Gets the orientation. */
  public Quaternionf orientation(Quaternionf dest) {
    return Vectors.read(table, at(RigidBodyData.orientation$offset()), dest);
  }

  /** Gets the position of the centre of mass, in metres; the origin, unless the body is dynamic. */
  public Vector3d centerOfMass(Vector3d dest) {
    return toWorld(Vectors.readFloats(table, at(RigidBodyData.localCenter$offset()), dest), dest);
  }

  /** Gets where a point of the body's frame is in the world. {@code dest} may be the point. */
  public Vector3d toWorld(Vector3dc local, Vector3d dest) {
    return BodyFrames.pointToWorld(table, at(0), dest.set(local));
  }

  /** Gets where a point of the world is in the body's frame. {@code dest} may be the point. */
  public Vector3d toLocal(Vector3dc point, Vector3d dest) {
    return BodyFrames.pointToLocal(table, at(0), dest.set(point));
  }

  /** Teleports the body, in metres. Its contacts end, and what rested on it wakes. */
  public void setPosition(double x, double y, double z) {
    Require.vector("position", x, y, z, Require.MAX_COORDINATE);
    Vectors.writeDoubles(table, at(RigidBodyData.position$offset()), x, y, z);
    world.edit().recollide(id);
  }

  /** Teleports the body as {@link #setPosition(double, double, double)} does. */
  public void setPosition(Vector3dc position) {
    setPosition(position.x(), position.y(), position.z());
  }

  /** Turns the body about its origin at once. Its contacts end, and what rested on it wakes. */
  public void setOrientation(float x, float y, float z, float w) {
    Quaternionf unit = Require.rotation("orientation", x, y, z, w, new Quaternionf());
    Vectors.write(table, at(RigidBodyData.orientation$offset()), unit);
    world.edit().recollide(id);
  }

  /** Turns the body as {@link #setOrientation(float, float, float, float)} does. */
  public void setOrientation(Quaternionfc orientation) {
    setOrientation(orientation.x(), orientation.y(), orientation.z(), orientation.w());
  }

  /** Gets the velocity of the centre of mass, in m/s. */
  public Vector3f linearVelocity(Vector3f dest) {
    return Vectors.read(table, at(RigidBodyData.linearVelocity$offset()), dest);
  }

  /** Sets the velocity of the centre of mass, in m/s. */
  public void setLinearVelocity(float x, float y, float z) {
    BodyDef.checkVelocity("linearVelocity", motionType(), x, y, z);
    wake();
    Vectors.write(table, at(RigidBodyData.linearVelocity$offset()), x, y, z);
  }

  /** Sets the velocity of the centre of mass, in m/s. */
  public void setLinearVelocity(Vector3fc velocity) {
    setLinearVelocity(velocity.x(), velocity.y(), velocity.z());
  }

  /** Gets the spin, in rad/s. */
  public Vector3f angularVelocity(Vector3f dest) {
    return Vectors.read(table, at(RigidBodyData.angularVelocity$offset()), dest);
  }

  /** Sets the spin, in rad/s. */
  public void setAngularVelocity(float x, float y, float z) {
    BodyDef.checkVelocity("angularVelocity", motionType(), x, y, z);
    wake();
    Vectors.write(table, at(RigidBodyData.angularVelocity$offset()), x, y, z);
  }

  /** Sets the spin, in rad/s. */
  public void setAngularVelocity(Vector3fc velocity) {
    setAngularVelocity(velocity.x(), velocity.y(), velocity.z());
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
    applyForce(force.x(), force.y(), force.z());
  }

  /** Adds a force, in newtons, at a point in the world, for the next step. */
  public void applyForce(Vector3fc force, Vector3dc point) {
    Require.vector("point", point.x(), point.y(), point.z(), Require.MAX_COORDINATE);
    loads("force", force.x(), force.y(), force.z()).forceAt(id, force, point);
  }

  /** Adds a torque for the next step, in N·m within ±1e18. */
  public void applyTorque(float x, float y, float z) {
    loads("torque", x, y, z).torque(id, x, y, z);
  }

  /** Adds a torque as {@link #applyTorque(float, float, float)} does. */
  public void applyTorque(Vector3fc torque) {
    applyTorque(torque.x(), torque.y(), torque.z());
  }

  /** Changes the velocity at once, by an impulse through the centre of mass in N·s within ±1e18. */
  public void applyImpulse(float x, float y, float z) {
    loads("impulse", x, y, z).impulse(id, x, y, z);
  }

  /** Changes the velocity as {@link #applyImpulse(float, float, float)} does. */
  public void applyImpulse(Vector3fc impulse) {
    applyImpulse(impulse.x(), impulse.y(), impulse.z());
  }

  /** Changes velocity and spin at once, by an impulse in N·s at a point in the world. */
  public void applyImpulse(Vector3fc impulse, Vector3dc point) {
    Require.vector("point", point.x(), point.y(), point.z(), Require.MAX_COORDINATE);
    loads("impulse", impulse.x(), impulse.y(), impulse.z()).impulseAt(id, impulse, point);
  }

  /** Changes the spin at once, by an angular impulse in N·m·s within ±1e18. */
  public void applyAngularImpulse(float x, float y, float z) {
    loads("angular impulse", x, y, z).angularImpulse(id, x, y, z);
  }

  /** Changes the spin as {@link #applyAngularImpulse(float, float, float)} does. */
  public void applyAngularImpulse(Vector3fc impulse) {
    applyAngularImpulse(impulse.x(), impulse.y(), impulse.z());
  }

  /** Returns the mass in kg; infinite unless the body is dynamic. */
  public float mass() {
    return 1 / table.getFloat(at(RigidBodyData.inverseMass$offset()));
  }

  /** Gets the inverse of the inertia about the centre of mass, in the body's frame; or zero. */
  public Matrix3f inverseInertia(Matrix3f dest) {
    return Vectors.readSymmetric(table, at(RigidBodyData.inverseInertia$offset()), dest);
  }

  /** Returns the friction coefficient. */
  public float friction() {
    return table.getFloat(at(RigidBodyData.friction$offset()));
  }

  /**
   * Sets the friction coefficient. A change ends the body's contacts; the next step finds them
   * again.
   */
  public void setFriction(float friction) {
    setSurface(RigidBodyData.friction$offset(), Require.friction(friction));
  }

  /** Returns the restitution. */
  public float restitution() {
    return table.getFloat(at(RigidBodyData.restitution$offset()));
  }

  /** Sets the restitution. A change ends the body's contacts; the next step finds them again. */
  public void setRestitution(float restitution) {
    setSurface(RigidBodyData.restitution$offset(), Require.restitution(restitution));
  }

  /** Returns the rate at which velocity decays, per second. */
  public float linearDamping() {
    return table.getFloat(at(RigidBodyData.linearDamping$offset()));
  }

  /** Returns the rate at which spin decays, per second. */
  public float angularDamping() {
    return table.getFloat(at(RigidBodyData.angularDamping$offset()));
  }

  /** Sets the rates at which velocity and spin decay, per second. */
  public void setDamping(float linear, float angular) {
    Require.damping("linear", linear);
    Require.damping("angular", angular);
    wake();
    table.setFloat(at(RigidBodyData.linearDamping$offset()), linear);
    table.setFloat(at(RigidBodyData.angularDamping$offset()), angular);
  }

  /** Returns whether steps simulate the body: it is dynamic or kinematic, and not asleep. */
  public boolean isAwake() {
    return table.isActive(id());
  }

  /** Wakes the body and its island, or restarts its wait for sleep. A static body ignores it. */
  public void wake() {
    // Waking a body that is awake moves no record, so a loop over a span may push its bodies.
    boolean movesRecords = !isAwake() && motionType() != MotionType.STATIC;
    (movesRecords ? world.edit() : world.read()).islands.wake(id);
  }

  /** Returns the game's number for this body. */
  public long userId() {
    return table.blob().get(ValueLayout.JAVA_LONG, at(RigidBodyData.userId$offset()));
  }

  /** Sets the game's number for this body, without waking it. */
  public void setUserId(long userId) {
    table.blob().set(ValueLayout.JAVA_LONG, at(RigidBodyData.userId$offset()), userId);
  }

  /** Returns the game's object for this body, or null. */
  public @Nullable Object userData() {
    return userData;
  }

  /** Sets the game's object for this body, without waking it. */
  public void setUserData(@Nullable Object userData) {
    id();
    this.userData = userData;
  }

  @Override
  public String toString() {
    return "RigidBody " + id;
  }

  boolean belongsTo(World other) {
    return world.equals(other);
  }

  private long at(long field) {
    return table.start(id()) + field;
  }

  private Loads loads(String name, float x, float y, float z) {
    Require.vector(name, x, y, z, Require.MAX_LOAD);
    if (motionType() == MotionType.DYNAMIC) {
      wake();
    }
    return world.read().loads;
  }

  private void setSurface(long field, float value) {
    if (table.getFloat(at(field)) != value) {
      table.setFloat(at(field), value);
      world.edit().recollide(id);
    }
  }
}
