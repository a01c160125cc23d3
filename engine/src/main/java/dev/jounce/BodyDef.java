package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.shape.Shape;
import dev.jounce.shape.TriangleMesh;
import java.lang.foreign.ValueLayout;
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
  @Nullable Object userData;

  private final MotionType motion;
  private final Shape shape;
  private final Vector3d position = new Vector3d();
  private final Quaternionf rotation = new Quaternionf();
  private final Vector3f velocity = new Vector3f();
  private final Vector3f spin = new Vector3f();
  private double mass;
  private float friction = 0.5f;
  private float restitution;
  private float linearDamping;
  private float angularDamping;
  private long userId;

  private BodyDef(MotionType motion, Shape shape) {
    this.motion = motion;
    this.shape = Require.present("shape", shape);
    if (shape instanceof TriangleMesh && motion != MotionType.STATIC) {
      throw new IllegalArgumentException("shape is a triangle mesh, which needs a static body");
    }
    density(1000);
  }

  /** Starts a static body, which never moves by itself. */
  public static BodyDef fixed(Shape shape) {
    return new BodyDef(MotionType.STATIC, shape);
  }

  /** Starts a kinematic body, which keeps the velocity it is given. Not for a mesh. */
  public static BodyDef kinematic(Shape shape) {
    return new BodyDef(MotionType.KINEMATIC, shape);
  }

  /** Starts a dynamic body. Not for a mesh. */
  public static BodyDef dynamic(Shape shape) {
    return new BodyDef(MotionType.DYNAMIC, shape);
  }

  /** Sets the position of the shape's origin, in metres within ±1e9. */
  public BodyDef at(double x, double y, double z) {
    Require.vector("position", x, y, z, Require.MAX_COORDINATE);
    position.set(x, y, z);
    return this;
  }

  /** Sets the position as {@link #at(double, double, double)} does. */
  public BodyDef at(Vector3dc position) {
    return at(position.x(), position.y(), position.z());
  }

  /** Sets the orientation from a quaternion, which need not be of unit length. */
  public BodyDef rotation(float x, float y, float z, float w) {
    Require.rotation("rotation", x, y, z, w, rotation);
    return this;
  }

  /** Sets the orientation from a quaternion, which need not be of unit length. */
  public BodyDef rotation(Quaternionfc rotation) {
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
    return linearVelocity(velocity.x(), velocity.y(), velocity.z());
  }

  /** Sets the spin about the world's axes, in rad/s within ±1e6; zero for a static body. */
  public BodyDef angularVelocity(float x, float y, float z) {
    checkVelocity("angularVelocity", motion, x, y, z);
    spin.set(x, y, z);
    return this;
  }

  /** Sets the spin as {@link #angularVelocity(float, float, float)} does. */
  public BodyDef angularVelocity(Vector3fc velocity) {
    return angularVelocity(velocity.x(), velocity.y(), velocity.z());
  }

  /**
   * Sets the mass from a density in kg/m³, by default 1,000. A dynamic body's mass must come to
   * between 1e-9 and 1e12 kg; other bodies have none.
   */
  public BodyDef density(float density) {
    Require.within("density", density, Float.MIN_NORMAL, Float.MAX_VALUE);
    mass = motion == MotionType.DYNAMIC ? density * shape.massProperties().volume() : 0;
    return this;
  }

  /**
   * Sets the mass itself, from 1e-9 to 1e12 kg, spread evenly through the shape. Only a dynamic
   * body has one.
   */
  public BodyDef mass(double mass) {
    this.mass = Require.mass("mass", mass);
    return this;
  }

  /** Sets friction, from 0 to 1,000; by default 0.5. A pair takes the geometric mean. */
  public BodyDef friction(float friction) {
    this.friction = Require.friction(friction);
    return this;
  }

  /**
   * Sets restitution, from 0 (the default) to 1. A pair takes the larger. Impacts under 1 m/s do
   * not bounce.
   */
  public BodyDef restitution(float restitution) {
    this.restitution = Require.restitution(restitution);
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
    if (motion == MotionType.DYNAMIC) {
      Require.mass("the mass that density gives this shape", mass);
    }
  }

  int addTo(Simulation simulation) {
    Bodies bodies = simulation.bodies;
    RecordTable table = bodies.table();
    boolean moves = !velocity.equals(0, 0, 0) || !spin.equals(0, 0, 0);
    boolean active = motion == MotionType.DYNAMIC || (motion == MotionType.KINEMATIC && moves);
    int id = bodies.add(shape, motion.code, active);
    long start = table.start(id);
    table.blob().set(ValueLayout.JAVA_LONG, start + RigidBodyData.userId$offset(), userId);
    Vectors.writeDoubles(
        table, start + RigidBodyData.position$offset(), position.x, position.y, position.z);
    Vectors.write(table, start + RigidBodyData.orientation$offset(), rotation);
    Vectors.write(
        table, start + RigidBodyData.linearVelocity$offset(), velocity.x, velocity.y, velocity.z);
    Vectors.write(table, start + RigidBodyData.angularVelocity$offset(), spin.x, spin.y, spin.z);
    table.setFloat(start + RigidBodyData.friction$offset(), friction);
    table.setFloat(start + RigidBodyData.restitution$offset(), restitution);
    table.setFloat(start + RigidBodyData.linearDamping$offset(), linearDamping);
    table.setFloat(start + RigidBodyData.angularDamping$offset(), angularDamping);
    if (motion == MotionType.DYNAMIC) {
      bodies.setMass(id, mass);
    }
    simulation.admit(id);
    return id;
  }
}
