package dev.jounce.bench.engines;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.joints.Point2PointJoint;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.util.BufferUtils;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Pose;
import dev.jounce.scene.Rotation;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneBody;
import dev.jounce.scene.SceneBody.Motion;
import dev.jounce.scene.SceneJoint;
import dev.jounce.scene.SceneShape;
import dev.jounce.scene.Vector;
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
    this.scene = scene;
    world.setGravity(vector(scene.gravity()));
    // Otherwise Bullet recomputes the bounds of static and sleeping bodies in every step.
    world.setForceUpdateAllAabbs(false);
    List<CollisionShape> shapes = scene.shapes().stream().map(BulletSimulation::shape).toList();
    scene.bodies().forEach(body -> add(body, shapes.get(body.shape())));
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
    double mass = body.motion() == Motion.STATIC ? 0 : body.material().density() * volume(body);
    var rigid = new PhysicsRigidBody(shape, (float) mass);
    rigid.setPhysicsLocation(vector(body.pose().position()));
    rigid.setPhysicsRotation(quaternion(body.pose().rotation()));
    // The product of square roots is the geometric mean.
    rigid.setFriction((float) Math.sqrt(body.material().friction()));
    rigid.setRestitution((float) body.material().restitution());
    if (body.motion() == Motion.KINEMATIC) {
      rigid.setKinematic(true);
      rigid.setEnableSleep(false);
      driven.add(new Driven(rigid, body));
    } else if (body.motion() == Motion.DYNAMIC) {
      rigid.setEnableSleep(scene.sleep());
      rigid.setLinearVelocity(vector(body.linearVelocity()));
      rigid.setAngularVelocity(vector(body.angularVelocity()));
    }
    world.addCollisionObject(rigid);
    bodies.add(rigid);
  }

  /** Bullet takes a mass, not a density. */
  private double volume(SceneBody body) {
    return volumes.computeIfAbsent(
        body.shape(), i -> LoadedScene.toShape(scene.shapes().get(i)).massProperties().volume());
  }

  private void add(SceneJoint joint) {
    PhysicsRigidBody a = bodies.get(joint.bodyA());
    PhysicsRigidBody b = bodies.get(joint.bodyB());
    if (a.isDynamic() || b.isDynamic()) {
      var ball =
          new Point2PointJoint(a, b, pivot(joint, joint.bodyA()), pivot(joint, joint.bodyB()));
      ball.setCollisionBetweenLinkedBodies(joint.collide());
      world.addJoint(ball);
    }
  }

  private Vector3f pivot(SceneJoint joint, int body) {
    return vector(scene.bodies().get(body).pose().toLocal(joint.anchor()));
  }

  private static CollisionShape shape(SceneShape shape) {
    return switch (shape) {
      case SceneShape.Box(Vector half) -> new BoxCollisionShape(vector(half));
      case SceneShape.Sphere(double radius) -> new SphereCollisionShape((float) radius);
      case SceneShape.Capsule(double radius, double halfHeight) ->
          new CapsuleCollisionShape((float) radius, (float) (2 * halfHeight));
      case SceneShape.Hull hull -> new HullCollisionShape(hull.points());
      case SceneShape.Mesh mesh ->
          new MeshCollisionShape(
              true,
              new IndexedMesh(
                  BufferUtils.createFloatBuffer(mesh.vertices()),
                  BufferUtils.createIntBuffer(mesh.indices())));
    };
  }

  private static Quaternion quaternion(Rotation q) {
    return new Quaternion((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w());
  }

  private static Pose pose(PhysicsRigidBody rigid) {
    Vector3f p = rigid.getPhysicsLocation(new Vector3f());
    Quaternion q = rigid.getPhysicsRotation(new Quaternion());
    return new Pose(
        new Vector(p.x, p.y, p.z), new Rotation(q.getX(), q.getY(), q.getZ(), q.getW()));
  }

  private static Vector3f vector(Vector v) {
    return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
  }
}
