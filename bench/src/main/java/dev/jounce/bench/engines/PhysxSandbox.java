package dev.jounce.bench.engines;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.jounce.scene.Pose;
import dev.jounce.scene.Rotation;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneCollider;
import dev.jounce.scene.Vector;
import dev.jounce.shape.Capsule;
import java.lang.foreign.MemorySegment;
import java.nio.FloatBuffer;
import java.util.List;
import physx.NativeObject;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxGeometry;
import physx.physics.PxOverlapBuffer10;
import physx.physics.PxRaycastBuffer10;
import physx.physics.PxRaycastHit;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxShape;
import physx.physics.PxSweepBuffer10;
import physx.physics.PxSweepHit;

/** Queries and edits through physx-jni, with every native object made once and used again. */
final class PhysxSandbox implements Sandbox {
  private static final Pose UPRIGHT = new Pose(Vector.ZERO, Rotation.IDENTITY);

  private final Scene scene;
  private final PhysxSimulation simulation;
  private final PxScene world;
  private final List<PxRigidActor> actors;
  private final PxShape shape;
  private final PxTransform pose = new PxTransform();
  private final PxVec3 position = pose.getP();
  private final PxVec3 direction = new PxVec3();
  private final PxVec3 inertia = new PxVec3(1, 1, 1);
  private final PxRaycastBuffer10 rayHits = new PxRaycastBuffer10();
  private final PxRaycastHit rayHit = rayHits.getBlock();
  private final PxSweepBuffer10 sweepHits = new PxSweepBuffer10();
  private final PxSweepHit sweepHit = sweepHits.getBlock();
  private final PxOverlapBuffer10 overlapHits = new PxOverlapBuffer10();

  PhysxSandbox(Scene scene) {
    this.scene = scene;
    simulation = new PhysxSimulation(scene, 1);
    world = simulation.world;
    actors = simulation.actors;
    shape = simulation.shape(0, SceneCollider.MATERIAL);
    world.forceDynamicTreeRebuild(true, true);
    keepOnlyNearest(rayHits, PxRaycastBuffer10.SIZEOF, rayHits.getTouches());
    keepOnlyNearest(sweepHits, PxSweepBuffer10.SIZEOF, sweepHits.getTouches());
  }

  /**
   * PhysX stops at the nearest hit only for a buffer without room for others, which the binding
   * cannot make. The room is the field after the pointer to the others.
   */
  @SuppressWarnings("restricted") // The launcher enables native access.
  private static void keepOnlyNearest(NativeObject buffer, int bytes, NativeObject others) {
    MemorySegment fields = MemorySegment.ofAddress(buffer.getAddress()).reinterpret(bytes);
    long at = 0;
    while (fields.get(JAVA_LONG, at) != others.getAddress()) {
      at += Long.BYTES;
    }
    fields.set(JAVA_INT, at + Long.BYTES, 0);
  }

  @Override
  public double rays(float[] paths) {
    double sum = 0;
    for (int at = 0; at < paths.length; at += PATH) {
      load(position, paths, at);
      load(direction, paths, at + 3);
      boolean hit = world.raycast(position, direction, paths[at + 6], rayHits);
      sum += hit ? rayHit.getDistance() : paths[at + 6];
    }
    return sum;
  }

  @Override
  public double casts(int shape, float[] paths) {
    PxGeometry probe = probe(shape);
    double sum = 0;
    for (int at = 0; at < paths.length; at += PATH) {
      load(position, paths, at);
      load(direction, paths, at + 3);
      boolean hit = world.sweep(probe, pose, direction, paths[at + 6], sweepHits);
      sum += hit ? sweepHit.getDistance() : paths[at + 6];
    }
    return sum;
  }

  @Override
  public double overlaps(int shape, float[] paths) {
    PxGeometry probe = probe(shape);
    int sum = 0;
    for (int at = 0; at < paths.length; at += PATH) {
      load(position, paths, at);
      sum += world.overlap(probe, pose, overlapHits) ? overlapHits.getNbAnyHits() : 0;
    }
    return sum;
  }

  private PxGeometry probe(int index) {
    boolean capsule = scene.shapes().get(index) instanceof Capsule;
    PhysxSimulation.set(pose, capsule ? PhysxSimulation.X_TO_Y : UPRIGHT);
    return simulation.geometries.get(index);
  }

  private static void load(PxVec3 vector, float[] values, int at) {
    vector.setX(values[at]);
    vector.setY(values[at + 1]);
    vector.setZ(values[at + 2]);
  }

  @Override
  public void readPoses(FloatBuffer poses) {
    for (PxRigidActor actor : actors) {
      PxTransform transform = actor.getGlobalPose();
      PxVec3 p = transform.getP();
      PxQuat q = transform.getQ();
      poses.put(p.getX()).put(p.getY()).put(p.getZ());
      poses.put(q.getX()).put(q.getY()).put(q.getZ()).put(q.getW());
    }
  }

  @Override
  public void move(float[] positions) {
    PhysxSimulation.set(pose, UPRIGHT);
    for (int i = 0; i < actors.size(); i++) {
      load(position, positions, 3 * i);
      actors.get(i).setGlobalPose(pose);
    }
  }

  @Override
  public void removeAll() {
    actors.forEach(PxRigidActor::release);
    actors.clear();
  }

  @Override
  public void create(float[] positions) {
    PhysxSimulation.set(pose, UPRIGHT);
    for (int i = 0; i < positions.length; i += 3) {
      load(position, positions, i);
      PxRigidDynamic actor = PhysxSimulation.PHYSICS.createRigidDynamic(pose);
      actor.attachShape(shape);
      actor.setMass(1);
      actor.setMassSpaceInertiaTensor(inertia);
      world.addActor(actor);
      actors.add(actor);
    }
  }

  @Override
  public void build(ShapeSource built) {
    simulation.buildAndDrop(built);
  }

  @Override
  public void step() {
    simulation.step();
  }

  @Override
  public void close() {
    simulation.close();
    pose.destroy();
    direction.destroy();
    inertia.destroy();
    rayHits.destroy();
    sweepHits.destroy();
    overlapHits.destroy();
  }
}
