package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Vectors;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.collider.Mass;
import dev.jounce.engine.collider.MassOverride;
import dev.jounce.engine.collider.Masses;
import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix3dc;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A body in a {@link World}. Getters store their result in {@code dest} and return it. Vectors are
 * along the world's axes, and ranges are those of {@link BodyDef}. Every change wakes the body.
 *
 * <p>Once the body is removed or its world closed, all but {@link #isValid}, {@link #userId} and
 * {@link #userData} throw {@link IllegalStateException}. The user id outlives only a removal.
 */
public final class RigidBody extends MovingBody {
  private long lastUserId;

  RigidBody(World world, int id, @Nullable Object userData) {
    super(world, id);
    this.userData = userData;
  }

  /**
   * Sets what moves the body. Its contacts are found again. A joint whose bodies are then both
   * immovable does nothing until one is dynamic again.
   *
   * @throws IllegalArgumentException if a dynamic body cannot have the colliders
   */
  public void setMotionType(MotionType type) {
    if (Require.present("type", type) == motionType()) {
      return;
    }
    if (type == MotionType.DYNAMIC) {
      forEachCollider(collider -> ColliderDef.check(collider.shape(), type));
      Masses masses = world.read().masses;
      BodyDef.checkMass(masses.override(id).applyTo(masses.sum(id)));
    }
    world.edit().edits.setMotion(id, type.code);
  }

  /** Returns the number of colliders, which may be 0. */
  public int colliderCount() {
    return world.read().colliders.countOf(id());
  }

  /**
   * Returns the oldest collider, which for most bodies is the only one.
   *
   * @throws IllegalStateException if there is none
   */
  public Collider collider() {
    if (colliderCount() == 0) {
      throw new IllegalStateException("the body has no collider");
    }
    return world.colliders.get(world.read().colliders.first(id));
  }

  /** Gives an action each collider, oldest first. It must not edit the world. */
  public void forEachCollider(Consumer<Collider> action) {
    Require.present("action", action);
    Colliders colliders = world.read().colliders;
    long version = world.version();
    for (int each = colliders.first(id()); each != Colliders.NONE; each = colliders.next(each)) {
      action.accept(world.colliders.get(each));
      world.requireVersion(version, "the walk");
    }
  }

  /** Returns a new list of the colliders, oldest first. */
  public List<Collider> colliders() {
    List<Collider> list = new ArrayList<>(colliderCount());
    forEachCollider(list::add);
    return list;
  }

  /** Adds a collider, which {@link World#remove(Collider)} takes off again. The mass follows. */
  public Collider addCollider(ColliderDef definition) {
    Fixture fixture = Require.present("definition", definition).build(motionType());
    checkExchange(Mass.NONE, Mass.of(fixture));
    world.requireColliderRoom(1);
    return attach(world.edit().edits.addCollider(id, fixture), definition.userData);
  }

  /** Sets the friction of every collider. */
  public void setFriction(float friction) {
    Require.friction(friction);
    colliders().forEach(collider -> collider.redefine(collider.definition().friction(friction)));
  }

  /** Sets the restitution of every collider. */
  public void setRestitution(float restitution) {
    Require.restitution(restitution);
    colliders()
        .forEach(collider -> collider.redefine(collider.definition().restitution(restitution)));
  }

  /** Sets the filter of every collider. */
  public void setFilter(Filter filter) {
    Require.present("filter", filter);
    colliders().forEach(collider -> collider.setFilter(filter));
  }

  /** Starts a cursor on the body's arbiters, and returns it. */
  public ArbiterCursor arbiters(ArbiterCursor cursor) {
    Require.present("cursor", cursor).start(world, id());
    return cursor;
  }

  /** Returns the mass in kg; infinite unless the body is dynamic. */
  public float mass() {
    return 1 / world.bodyTable.getFloat(at(RigidBodyData.inverseMass$offset()));
  }

  /**
   * Gets the inverse of the inertia about the centre of mass, in the body's frame. It is zero
   * unless the body is dynamic, and all but zero about locked axes.
   */
  public Matrix3f inverseInertia(Matrix3f dest) {
    Require.dest(dest);
    return Vectors.readSymmetric(world.bodyTable, at(RigidBodyData.inverseInertia$offset()), dest);
  }

  /**
   * Sets the mass in kg, whatever the colliders have. The inertia scales with it, unless it is set.
   */
  public void setMass(double mass) {
    override(override().withKilograms(Require.mass("mass", mass)));
  }

  /** Sets the centre of mass, in metres in the body's frame. The inertia about it is as before. */
  public void setCenterOfMass(float x, float y, float z) {
    override(override().withCenter(Require.center(x, y, z)));
  }

  /** Sets the inertia about the centre of mass, in kg·m² in the body's frame. */
  public void setInertia(Matrix3fc inertia) {
    override(override().withInertia(Require.inertia(inertia)));
  }

  /** Returns the mass that was set, in kg, or 0 if the colliders decide. */
  public double massOverride() {
    return override().kilograms();
  }

  /** Gets the centre of mass that was set, or returns null if the colliders decide. */
  public @Nullable Vector3f centerOfMassOverride(Vector3f dest) {
    Require.dest(dest);
    Vector3dc center = override().center();
    return center == null ? null : dest.set(center);
  }

  /** Gets the inertia that was set, or returns null if the colliders decide. */
  public @Nullable Matrix3f inertiaOverride(Matrix3f dest) {
    Require.dest(dest);
    Matrix3dc m = override().inertia();
    // JOML's indexed and array methods load its use of Unsafe, for which the JVM prints a warning.
    return m == null
        ? null
        : dest.set(
            (float) m.m00(),
            (float) m.m01(),
            (float) m.m02(),
            (float) m.m10(),
            (float) m.m11(),
            (float) m.m12(),
            (float) m.m20(),
            (float) m.m21(),
            (float) m.m22());
  }

  /** Lets mass, centre of mass and inertia follow from the colliders again. */
  public void resetMass() {
    if (motionType() == MotionType.DYNAMIC) {
      BodyDef.checkMass(MassOverride.NONE.applyTo(world.read().masses.sum(id)));
    }
    override(MassOverride.NONE);
  }

  /** Returns the rate at which velocity decays, per second. */
  public float linearDamping() {
    return world.bodyTable.getFloat(at(RigidBodyData.linearDamping$offset()));
  }

  /** Returns the rate at which spin decays, per second. */
  public float angularDamping() {
    return world.bodyTable.getFloat(at(RigidBodyData.angularDamping$offset()));
  }

  /** Sets the rates at which velocity and spin decay, per second. */
  public void setDamping(float linear, float angular) {
    Require.damping("linear", linear);
    Require.damping("angular", angular);
    wake();
    world.bodyTable.setFloat(at(RigidBodyData.linearDamping$offset()), linear);
    world.bodyTable.setFloat(at(RigidBodyData.angularDamping$offset()), angular);
  }

  /** Returns the factor on the world's gravity. */
  public float gravityScale() {
    return world.bodyTable.getFloat(at(RigidBodyData.gravityScale$offset()));
  }

  /** Sets the factor on the world's gravity. */
  public void setGravityScale(float scale) {
    Require.gravityScale(scale);
    wake();
    world.bodyTable.setFloat(at(RigidBodyData.gravityScale$offset()), scale);
  }

  /** Returns whether a motion is locked. */
  public boolean isLocked(Lock lock) {
    return (world.read().bodies.flags(id()) & Require.present("lock", lock).bit) != 0;
  }

  /** Locks the given motions, and frees the others. */
  public void setLocks(Lock... locks) {
    int bits = Lock.bits(locks);
    id();
    world.edit().edits.setLocks(id, bits);
  }

  /** Returns whether the body is kept from crossing bodies that move. */
  public boolean isContinuous() {
    return (world.read().bodies.flags(id()) & Header.JOUNCE_CONTINUOUS()) != 0;
  }

  /** Sets what {@link BodyDef#continuous} does, without waking the body. */
  public void setContinuous(boolean continuous) {
    Bodies bodies = world.write().bodies;
    int others = bodies.flags(id()) & ~Header.JOUNCE_CONTINUOUS();
    bodies.setFlags(id, others | (continuous ? Header.JOUNCE_CONTINUOUS() : 0));
  }

  /** Returns the game's number for this body. */
  public long userId() {
    if (!world.bodies.holds(id, this)) {
      return lastUserId;
    }
    return world.bodyTable.blob().get(ValueLayout.JAVA_LONG, at(RigidBodyData.userId$offset()));
  }

  /** Sets the game's number for this body, without waking it. */
  public void setUserId(long userId) {
    world.write();
    world.bodyTable.blob().set(ValueLayout.JAVA_LONG, at(RigidBodyData.userId$offset()), userId);
  }

  @Override
  public String toString() {
    return "RigidBody " + id;
  }

  RigidBody copyFor(World other) {
    RigidBody copy = new RigidBody(other, id, userData);
    copy.lastUserId = lastUserId;
    return copy;
  }

  Collider attach(int collider, @Nullable Object data) {
    Collider object = new Collider(this, collider, data);
    world.colliders.set(collider, object);
    return object;
  }

  /** Keeps what events will need once the record is gone. */
  void beforeRemoval() {
    lastUserId =
        world
            .bodyTable
            .blob()
            .get(ValueLayout.JAVA_LONG, world.bodyTable.start(id) + RigidBodyData.userId$offset());
  }

  /** Checks that a collider's new mass, in place of its old one, leaves the body's in range. */
  void checkExchange(Mass old, Mass next) {
    if (motionType() == MotionType.DYNAMIC
        && massOverride() == 0
        && next.kilograms() > 0
        && next.kilograms() != old.kilograms()) {
      double others = Math.max(0, world.read().masses.sum(id).kilograms() - old.kilograms());
      BodyDef.checkMass(next.scaledTo(others + next.kilograms()));
    }
  }

  private MassOverride override() {
    return world.read().masses.override(id());
  }

  private void override(MassOverride override) {
    id();
    Simulation simulation = world.edit();
    simulation.masses.setOverride(id, override);
    simulation.edits.remass(id);
  }
}
