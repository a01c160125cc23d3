package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Vectors;
import dev.jounce.engine.collider.InverseMass;
import dev.jounce.engine.collider.Mass;
import dev.jounce.engine.collider.MassOverride;
import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.shape.Shape;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix3fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A recipe for a body. Each setter checks its value, changes this definition and returns it. A
 * world copies what it needs, so one definition can make many bodies.
 */
public final class BodyDef {
  private final MotionType motion;
  private final List<ColliderDef> colliders = new ArrayList<>(1);
  private final Vector3d position = new Vector3d();
  private final Quaternionf rotation = new Quaternionf();
  private final Vector3f velocity = new Vector3f();
  private final Vector3f spin = new Vector3f();
  private MassOverride override = MassOverride.NONE;
  private float gravityScale = 1;
  private int locks;
  private boolean continuous;
  private boolean asleep;
  private float linearDamping;
  private float angularDamping;
  private long userId;
  private @Nullable Object userData;

  /** The mass that the colliders and the override come to, until either changes. */
  private @Nullable InverseMass mass;

  private BodyDef(MotionType motion) {
    this.motion = Require.present("motion", motion);
  }

  /** Starts a body without colliders. */
  public static BodyDef of(MotionType motion) {
    return new BodyDef(motion);
  }

  /** Starts a static body, which never moves by itself. */
  public static BodyDef fixed(Shape shape) {
    return of(MotionType.STATIC).adopt(shape);
  }

  /** Starts a static body from its colliders. */
  public static BodyDef fixed(ColliderDef... colliders) {
    return of(MotionType.STATIC).add(colliders);
  }

  /** Starts a kinematic body, which keeps the velocity or follows the targets that it is given. */
  public static BodyDef kinematic(Shape shape) {
    return of(MotionType.KINEMATIC).adopt(shape);
  }

  /** Starts a kinematic body from its colliders. */
  public static BodyDef kinematic(ColliderDef... colliders) {
    return of(MotionType.KINEMATIC).add(colliders);
  }

  /** Starts a dynamic body, whose shape must be convex. */
  public static BodyDef dynamic(Shape shape) {
    return of(MotionType.DYNAMIC).adopt(shape);
  }

  /** Starts a dynamic body from its colliders, whose shapes must be convex. */
  public static BodyDef dynamic(ColliderDef... colliders) {
    return of(MotionType.DYNAMIC).add(colliders);
  }

  /** Adds colliders, as their definitions are now. */
  public BodyDef add(ColliderDef... colliders) {
    for (ColliderDef collider : Require.present("colliders", colliders)) {
      Require.present("each collider", collider).build(motion);
    }
    for (ColliderDef collider : colliders) {
      this.colliders.add(collider.copy());
    }
    mass = null;
    return this;
  }

  /** Sets the position of the body's origin, in metres within ±1e9. */
  public BodyDef at(double x, double y, double z) {
    Require.vector("position", x, y, z, Require.MAX_COORDINATE);
    position.set(x, y, z);
    return this;
  }

  /** Sets the position as {@link #at(double, double, double)} does. */
  public BodyDef at(Vector3dc position) {
    return at(Require.present("position", position).x(), position.y(), position.z());
  }

  /** Sets the orientation from a quaternion, which need not be of unit length. */
  public BodyDef rotation(float x, float y, float z, float w) {
    Require.rotation("rotation", x, y, z, w, rotation);
    return this;
  }

  /** Sets the orientation from a quaternion, which need not be of unit length. */
  public BodyDef rotation(Quaternionfc rotation) {
    Require.present("rotation", rotation);
    return rotation(rotation.x(), rotation.y(), rotation.z(), rotation.w());
  }

  /** Sets the velocity of the centre of mass, in m/s within ±1e6; zero for a static body. */
  public BodyDef linearVelocity(float x, float y, float z) {
    checkVelocity("linearVelocity", motion, x, y, z);
    velocity.set(x, y, z);
    return this;
  }

  /** Sets the velocity as {@link #linearVelocity(float, float, float)} does. */
  public BodyDef linearVelocity(Vector3fc velocity) {
    return linearVelocity(Require.present("velocity", velocity).x(), velocity.y(), velocity.z());
  }

  /** Sets the spin about the world's axes, in rad/s within ±1e6; zero for a static body. */
  public BodyDef angularVelocity(float x, float y, float z) {
    checkVelocity("angularVelocity", motion, x, y, z);
    spin.set(x, y, z);
    return this;
  }

  /** Sets the spin as {@link #angularVelocity(float, float, float)} does. */
  public BodyDef angularVelocity(Vector3fc velocity) {
    return angularVelocity(Require.present("velocity", velocity).x(), velocity.y(), velocity.z());
  }

  /**
   * Sets the {@linkplain ColliderDef#density density} of the colliders so far, and has the mass
   * follow from them. A dynamic body's must come to between 1e-9 and 1e12 kg; if its colliders give
   * it none, it has that of a 1 kg ball 1 m across.
   */
  public BodyDef density(float density) {
    Require.within("density", density, Float.MIN_NORMAL, Float.MAX_VALUE);
    return override(override.withKilograms(0)).each(collider -> collider.density(density));
  }

  /** Sets the mass itself, from 1e-9 to 1e12 kg. The inertia scales with it, unless it is set. */
  public BodyDef mass(double mass) {
    return override(override.withKilograms(Require.mass("mass", mass)));
  }

  /**
   * Sets the centre of mass in the body's frame, in metres within ±1e6. The inertia about it is as
   * before.
   */
  public BodyDef centerOfMass(float x, float y, float z) {
    return override(override.withCenter(Require.center(x, y, z)));
  }

  /**
   * Sets the inertia about the centre of mass, in the body's frame. It must be symmetric and
   * positive definite, with moments from 1e-18 to 1e24 kg·m².
   */
  public BodyDef inertia(Matrix3fc inertia) {
    return override(override.withInertia(Require.inertia(inertia)));
  }

  /** Sets the material of the colliders so far. */
  public BodyDef material(Material material) {
    return each(collider -> collider.material(material));
  }

  /** Sets the {@linkplain Material#friction friction} of the colliders so far; by default 0.5. */
  public BodyDef friction(float friction) {
    return each(collider -> collider.friction(friction));
  }

  /**
   * Sets the {@linkplain Material#restitution restitution} of the colliders so far; by default 0.
   */
  public BodyDef restitution(float restitution) {
    return each(collider -> collider.restitution(restitution));
  }

  /** Sets the filter of the colliders so far. */
  public BodyDef filter(Filter filter) {
    return each(collider -> collider.filter(filter));
  }

  /** Sets the factor on the world's gravity, within ±1,000. The default is 1. */
  public BodyDef gravityScale(float scale) {
    gravityScale = Require.gravityScale(scale);
    return this;
  }

  /** Sets the motions that the body is denied while it is dynamic. By default there are none. */
  public BodyDef lock(Lock... locks) {
    this.locks = Lock.bits(locks);
    return this;
  }

  /**
   * Sets whether a dynamic body's actual path through each step is also checked against bodies that
   * move, as a bullet's should be. Every body's is checked against static ones.
   */
  public BodyDef continuous(boolean continuous) {
    this.continuous = continuous;
    return this;
  }

  /**
   * Sets whether a dynamic body starts asleep, even in mid-air, and so without velocity. It stays
   * so until it is disturbed, unless the world allows no sleep.
   */
  public BodyDef asleep(boolean asleep) {
    this.asleep = asleep;
    return this;
  }

  /** Sets the rate at which velocity decays, as exp(-rate t); from 0 (the default) to 1e6 per s. */
  public BodyDef linearDamping(float rate) {
    linearDamping = Require.damping("linearDamping", rate);
    return this;
  }

  /** Sets the rate at which spin decays, as exp(-rate t); from 0 (the default) to 1e6 per s. */
  public BodyDef angularDamping(float rate) {
    angularDamping = Require.damping("angularDamping", rate);
    return this;
  }

  /** Sets a number of the game's own, which is kept in the body's record. */
  public BodyDef userId(long userId) {
    this.userId = userId;
    return this;
  }

  /** Sets an object of the game's own. */
  public BodyDef userData(@Nullable Object userData) {
    this.userData = userData;
    return this;
  }

  static void checkVelocity(String name, MotionType motion, float x, float y, float z) {
    Require.vector(name, x, y, z, Require.MAX_RATE);
    if (motion == MotionType.STATIC && (x != 0 || y != 0 || z != 0)) {
      throw new IllegalArgumentException(name + " must be zero for a static body");
    }
  }

  /** Checks what no single setter can. */
  void check() {
    checkMass(mass().mass());
  }

  static void checkMass(Mass mass) {
    if (mass.kilograms() != 0) {
      Require.mass("the mass that density gives the colliders", mass.kilograms());
    }
  }

  /** A copy for which this one's pose and velocities are in a frame that has the given pose. */
  BodyDef placedIn(Vector3dc origin, Quaternionfc axes) {
    BodyDef copy =
        of(motion)
            .at(axes.transform(position, new Vector3d()).add(origin))
            .rotation(axes.mul(rotation, new Quaternionf()));
    colliders.forEach(collider -> copy.colliders.add(collider.copy()));
    axes.transform(velocity, copy.velocity);
    axes.transform(spin, copy.spin);
    copy.override = override;
    copy.mass = mass;
    copy.gravityScale = gravityScale;
    copy.locks = locks;
    copy.continuous = continuous;
    copy.asleep = asleep;
    return copy.linearDamping(linearDamping)
        .angularDamping(angularDamping)
        .userId(userId)
        .userData(userData);
  }

  /** A joint's frame in that of this body. */
  JointFrame toLocal(JointFrame frame) {
    return frame.seenFrom(position, rotation);
  }

  int colliderCount() {
    return colliders.size();
  }

  RigidBody addTo(World world) {
    Simulation simulation = world.edit();
    Bodies bodies = simulation.bodies;
    RecordTable table = bodies.table();
    boolean dormant = motion == MotionType.DYNAMIC && asleep && world.allowsSleep();
    boolean moves = velocity.lengthSquared() + spin.lengthSquared() > 0;
    boolean active = motion == MotionType.DYNAMIC ? !dormant : moves;
    int id = bodies.add(motion.code, active);
    writeRecord(table, table.start(id), active && moves);
    if (continuous) {
      bodies.setFlags(id, Header.JOUNCE_CONTINUOUS());
    }
    if (locks != 0) {
      simulation.locks.set(id, locks);
    }
    simulation.masses.setOverride(id, override);

    RigidBody body = new RigidBody(world, id, userData);
    world.bodies.set(id, body);
    for (int i = 0; i < colliders.size(); i++) {
      ColliderDef collider = colliders.get(i);
      body.attach(simulation.colliders.add(id, collider.build(motion)), collider.userData);
    }
    simulation.edits.admit(id, mass());
    if (dormant) {
      simulation.islands.addDormant(id);
    }
    return body;
  }

  private void writeRecord(RecordTable table, long start, boolean moving) {
    table.setFloat(start + RigidBodyData.gravityScale$offset(), gravityScale);
    table.setFloat(start + RigidBodyData.angularDamping$offset(), angularDamping);
    table.setFloat(start + RigidBodyData.linearDamping$offset(), linearDamping);
    table.blob().set(ValueLayout.JAVA_LONG, start + RigidBodyData.userId$offset(), userId);
    Vectors.writeDoubles(
        table, start + RigidBodyData.position$offset(), position.x, position.y, position.z);
    Vectors.write(table, start + RigidBodyData.orientation$offset(), rotation);
    if (moving) {
      Vectors.write(table, start + RigidBodyData.linearVelocity$offset(), velocity);
      Vectors.write(table, start + RigidBodyData.angularVelocity$offset(), spin);
    }
  }

  private InverseMass mass() {
    InverseMass known = motion == MotionType.DYNAMIC ? mass : InverseMass.NONE;
    if (known == null) {
      Mass sum = Mass.NONE;
      for (ColliderDef collider : colliders) {
        sum = sum.plus(Mass.of(collider.build(motion)));
      }
      known = InverseMass.of(override.applyTo(sum));
      mass = known;
    }
    return known;
  }

  private BodyDef adopt(Shape shape) {
    colliders.add(ColliderDef.of(shape));
    ColliderDef.check(shape, motion);
    return this;
  }

  private BodyDef override(MassOverride next) {
    override = next;
    mass = null;
    return this;
  }

  private BodyDef each(Consumer<ColliderDef> change) {
    colliders.forEach(change);
    return this;
  }
}
