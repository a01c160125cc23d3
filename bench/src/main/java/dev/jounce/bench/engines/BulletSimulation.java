package dev.jounce.bench.engines;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.joints.Constraint;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.util.BufferUtils;
import dev.jounce.MotionType;
import dev.jounce.scene.Pose;
import dev.jounce.scene.Rotation;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneBody;
import dev.jounce.scene.SceneJoint;
import dev.jounce.scene.Vector;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Bullet, through Libbulletjme. It multiplies a pair's restitutions, which no setting changes. */
final class BulletSimulation implements Simulation {
  /** Held, because a logger that is collected forgets its level. */
  private static final Logger LOG = Logger.getLogger("com.jme3");

  static {
    LOG.setLevel(Level.WARNING);
    NativeLibraries.load("/native/linux/x86_64/libbulletjme.so");
    NativeLibrary.setStartupMessageEnabled(false);
  }

  private record Driven(PhysicsRigidBody rigid, SceneBody body) {}

  private final PhysicsSpace world = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
  private final List<PhysicsRigidBody> bodies = new ArrayList<>();
  private final List<Driven> driven = new ArrayList<>();
  private final Map<Integer, Double> volumes = new HashMap<>();
  private final Scene scene;
  private int steps;

  BulletSimulation(Scene scene) {
    PeerLimits.check(Engine.BULLET, scene);
    this.scene = scene;
    world.setGravity(vector(scene.gravity()));
    // Otherwise Bullet recomputes the bounds of static and sleeping bodies in every step.
    world.setForceUpdateAllAabbs(false);
    List<CollisionShape> shapes = scene.shapes().stream().map(BulletSimulation::shape).toList();
    scene.bodies().forEach(body -> add(body, shapes.get(body.collider().shape())));
    scene.joints().forEach(this::add);
  }

  @Override
  public void step() {
    steps++;
    for (Driven each : driven) {
      Pose target = KinematicPath.after(steps, each.body());
      // Bullet takes the velocity from the last call alone, so a body that turns seems not to move.
      each.rigid().setPhysicsLocation(vector(target.position()));
      if (each.body().angularVelocity().length() > 0) {
        each.rigid().setPhysicsRotation(quaternion(target.rotation()));
      }
    }
    world.update(Scene.TIME_STEP, 0);
  }

  @Override
  public List<Pose> poses() {
    return bodies.stream().map(BulletSimulation::pose).toList();
  }

  /** Libbulletjme frees its native objects when they are collected. */
  @Override
  public void close() {}

  private void add(SceneBody body, CollisionShape shape) {
    double mass = body.motion() == MotionType.STATIC ? 0 : body.collider().density() * volume(body);
    var rigid = new PhysicsRigidBody(shape, (float) mass);
    rigid.setPhysicsLocation(vector(body.pose().position()));
    rigid.setPhysicsRotation(quaternion(body.pose().rotation()));
    // The product of square roots is the geometric mean.
    rigid.setFriction((float) Math.sqrt(body.collider().material().friction()));
    rigid.setRestitution(body.collider().material().restitution());
    if (body.motion() == MotionType.KINEMATIC) {
      rigid.setKinematic(true);
      rigid.setEnableSleep(false);
      driven.add(new Driven(rigid, body));
    } else if (body.motion() == MotionType.DYNAMIC) {
      rigid.setEnableSleep(scene.sleep());
      rigid.setLinearVelocity(vector(body.linearVelocity()));
      rigid.setAngularVelocity(vector(body.angularVelocity()));
    }
    world.addCollisionObject(rigid);
    bodies.add(rigid);
  }

  /** Bullet takes a mass, not a density. */
  private double volume(SceneBody body) {
    Shape shape = scene.shapes().get(body.collider().shape());
    return volumes.computeIfAbsent(body.collider().shape(), _ -> shape.massProperties().volume());
  }

  private void add(SceneJoint joint) {
    PhysicsRigidBody a = bodies.get(joint.first());
    PhysicsRigidBody b = bodies.get(joint.second());
    if (a.isDynamic() || b.isDynamic()) {
      Constraint made = BulletJoints.create(scene, joint, a, b);
      made.setCollisionBetweenLinkedBodies(joint.options().collide());
      world.addJoint(made);
    }
  }

  private static CollisionShape shape(Shape shape) {
    return switch (shape) {
      case Box box -> new BoxCollisionShape(box.halfX(), box.halfY(), box.halfZ());
      case Sphere sphere -> new SphereCollisionShape(sphere.radius());
      case Capsule capsule -> new CapsuleCollisionShape(capsule.radius(), 2 * capsule.halfHeight());
      case Cylinder cylinder ->
          new CylinderCollisionShape(
              cylinder.radius(), 2 * cylinder.halfHeight(), PhysicsSpace.AXIS_Y);
      case ConvexHull hull -> new HullCollisionShape(hull.points());
      case TriangleMesh mesh ->
          new MeshCollisionShape(
              true,
              new IndexedMesh(
                  BufferUtils.createFloatBuffer(mesh.vertices()),
                  BufferUtils.createIntBuffer(mesh.indices())));
      default -> throw PeerLimits.refusal(Engine.BULLET, shape);
    };
  }

  static Quaternion quaternion(Rotation q) {
    return new Quaternion((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w());
  }

  private static Pose pose(PhysicsRigidBody rigid) {
    Vector3f p = rigid.getPhysicsLocation(new Vector3f());
    Quaternion q = rigid.getPhysicsRotation(new Quaternion());
    return new Pose(
        new Vector(p.x, p.y, p.z), new Rotation(q.getX(), q.getY(), q.getZ(), q.getW()));
  }

  static Vector3f vector(Vector v) {
    return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
  }
}
