package dev.jounce.bench.engines;

import dev.jounce.Material;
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
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import physx.NativeObject;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultCpuDispatcher;
import physx.common.PxErrorCallback;
import physx.common.PxErrorCallbackImpl;
import physx.common.PxErrorCodeEnum;
import physx.common.PxQuat;
import physx.common.PxRefCounted;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.cooking.PxConvexFlagEnum;
import physx.cooking.PxConvexMeshDesc;
import physx.cooking.PxCookingParams;
import physx.cooking.PxTriangleMeshDesc;
import physx.extensions.PxJoint;
import physx.extensions.PxRigidBodyExt;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxCapsuleGeometry;
import physx.geometry.PxConvexMesh;
import physx.geometry.PxConvexMeshGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxSphereGeometry;
import physx.geometry.PxTriangleMesh;
import physx.geometry.PxTriangleMeshGeometry;
import physx.physics.PxCombineModeEnum;
import physx.physics.PxConstraintFlagEnum;
import physx.physics.PxFilterData;
import physx.physics.PxMaterial;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBodyFlagEnum;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.physics.PxShape;

/** PhysX, through physx-jni. */
final class PhysxSimulation implements Simulation {
  // PhysX allows one foundation for each process.
  private static final int VERSION = PxTopLevelFunctions.getPHYSICS_VERSION();
  private static final PxErrorCallback ERRORS =
      new PxErrorCallbackImpl() {
        @Override
        public void reportError(PxErrorCodeEnum code, String message, String file, int line) {
          System.err.println("physx: " + message);
        }
      };
  private static final PxTolerancesScale TOLERANCES = new PxTolerancesScale();
  private static final PxCookingParams COOKING = new PxCookingParams(TOLERANCES);
  static final PxPhysics PHYSICS =
      PxTopLevelFunctions.CreatePhysics(
          VERSION,
          PxTopLevelFunctions.CreateFoundation(VERSION, new PxDefaultAllocator(), ERRORS),
          TOLERANCES);

  /** PhysX's capsules lie along X. */
  static final Pose X_TO_Y =
      new Pose(Vector.ZERO, new Rotation(0, 0, Math.sqrt(0.5), Math.sqrt(0.5)));

  private record Skin(int shape, Material material) {}

  private record Driven(PxRigidDynamic actor, SceneBody body) {}

  private final Deque<Runnable> releases = new ArrayDeque<>();
  private final Map<Skin, PxShape> shapes = new HashMap<>();
  private final Map<Material, PxMaterial> materials = new HashMap<>();
  final List<PxRigidActor> actors = new ArrayList<>();
  private final List<Driven> driven = new ArrayList<>();
  private final PxVec3 vector = own(new PxVec3(), PxVec3::destroy);
  private final PxTransform transform = own(new PxTransform(), PxTransform::destroy);
  private final PxTransform secondTransform = own(new PxTransform(), PxTransform::destroy);
  private final Scene scene;
  final List<PxGeometry> geometries;
  final PxScene world;
  private int steps;

  PhysxSimulation(Scene scene, int threads) {
    PeerLimits.check(Engine.PHYSX, scene);
    this.scene = scene;
    geometries = scene.shapes().stream().map(this::geometry).toList();
    PxSceneDesc settings = own(new PxSceneDesc(TOLERANCES), PxSceneDesc::destroy);
    settings.setGravity(vector(scene.gravity()));
    // The calling thread only waits for the workers, unless there are none.
    settings.setCpuDispatcher(
        own(
            PxTopLevelFunctions.DefaultCpuDispatcherCreate(threads == 1 ? 0 : threads),
            PxDefaultCpuDispatcher::destroy));
    settings.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
    world = PHYSICS.createScene(settings);
    scene.bodies().forEach(this::add);
    own(actors, all -> all.forEach(PxRigidActor::release));
    scene.joints().forEach(this::add);
    // Released first, since taking actors out of a live scene one by one is slow.
    own(world, PxScene::release);
  }

  @Override
  public void step() {
    steps++;
    for (Driven each : driven) {
      each.actor().setKinematicTarget(set(transform, KinematicPath.after(steps, each.body())));
    }
    world.simulate(Scene.TIME_STEP);
    world.fetchResults(true);
  }

  @Override
  public List<Pose> poses() {
    return actors.stream().map(actor -> pose(actor.getGlobalPose())).toList();
  }

  @Override
  public void close() {
    releases.forEach(Runnable::run);
  }

  /** Builds a shape, and frees it. */
  void buildAndDrop(ShapeSource source) {
    int kept = releases.size();
    if (source.isMesh()) {
      mesh(source.points(), source.indices());
    } else {
      hull(source.points());
    }
    while (releases.size() > kept) {
      releases.pop().run();
    }
  }

  PxShape shape(int index, Material material) {
    return shapes.computeIfAbsent(new Skin(index, material), this::shape);
  }

  private void add(SceneBody body) {
    PxShape shape = shape(body.collider().shape(), body.collider().material());
    set(transform, body.pose());
    PxRigidActor actor =
        body.motion() == MotionType.STATIC
            ? PHYSICS.createRigidStatic(transform)
            : PHYSICS.createRigidDynamic(transform);
    actor.attachShape(shape);
    if (actor instanceof PxRigidDynamic moving) {
      PxRigidBodyExt.updateMassAndInertia(moving, body.collider().density());
      moving.setAngularDamping(0);
      if (!scene.sleep()) {
        moving.setSleepThreshold(0);
      }
      if (body.motion() == MotionType.KINEMATIC) {
        moving.setRigidBodyFlag(PxRigidBodyFlagEnum.eKINEMATIC, true);
        driven.add(new Driven(moving, body));
      } else {
        moving.setLinearVelocity(vector(body.linearVelocity()));
        moving.setAngularVelocity(vector(body.angularVelocity()));
      }
    }
    world.addActor(actor);
    actors.add(actor);
  }

  private void add(SceneJoint joint) {
    SceneBody a = scene.bodies().get(joint.first());
    SceneBody b = scene.bodies().get(joint.second());
    if (a.motion() == MotionType.DYNAMIC || b.motion() == MotionType.DYNAMIC) {
      PxJoint made =
          PhysxJoints.create(
              joint,
              actors.get(joint.first()),
              set(transform, joint.firstFrame()),
              actors.get(joint.second()),
              set(secondTransform, joint.secondFrame()));
      made.setConstraintFlag(PxConstraintFlagEnum.eCOLLISION_ENABLED, joint.options().collide());
      own(made, PxJoint::release);
    }
  }

  private PxShape shape(Skin skin) {
    PxMaterial material = materials.computeIfAbsent(skin.material(), this::material);
    PxShape shape = PHYSICS.createShape(geometries.get(skin.shape()), material, false);
    shape.setSimulationFilterData(own(new PxFilterData(1, 1, 0, 0), PxFilterData::destroy));
    if (scene.shapes().get(skin.shape()) instanceof Capsule) {
      shape.setLocalPose(set(transform, X_TO_Y));
    }
    return own(shape, PxShape::release);
  }

  private PxMaterial material(Material source) {
    // The product of square roots is the geometric mean.
    float friction = (float) Math.sqrt(source.friction());
    PxMaterial material = PHYSICS.createMaterial(friction, friction, source.restitution());
    material.setFrictionCombineMode(PxCombineModeEnum.eMULTIPLY);
    material.setRestitutionCombineMode(PxCombineModeEnum.eMAX);
    return own(material, PxMaterial::release);
  }

  private PxGeometry geometry(Shape shape) {
    return switch (shape) {
      case Box box ->
          own(new PxBoxGeometry(box.halfX(), box.halfY(), box.halfZ()), PxBoxGeometry::destroy);
      case Sphere sphere -> own(new PxSphereGeometry(sphere.radius()), PxSphereGeometry::destroy);
      case Capsule capsule ->
          own(
              new PxCapsuleGeometry(capsule.radius(), capsule.halfHeight()),
              PxCapsuleGeometry::destroy);
      case ConvexHull hull -> hull(hull.points());
      case TriangleMesh mesh -> mesh(mesh.vertices(), mesh.indices());
      default -> throw PeerLimits.refusal(Engine.PHYSX, shape);
    };
  }

  private PxGeometry hull(float[] points) {
    return own(new PxConvexMeshGeometry(cook(points)), PxConvexMeshGeometry::destroy);
  }

  private PxGeometry mesh(float[] vertices, int[] indices) {
    return own(
        new PxTriangleMeshGeometry(cook(vertices, indices)), PxTriangleMeshGeometry::destroy);
  }

  private PxConvexMesh cook(float[] points) {
    try (Arena arena = Arena.ofConfined()) {
      PxConvexMeshDesc source = own(new PxConvexMeshDesc(), PxConvexMeshDesc::destroy);
      pointAt(source.getPoints(), arena.allocateFrom(ValueLayout.JAVA_FLOAT, points));
      source.getFlags().raise(PxConvexFlagEnum.eCOMPUTE_CONVEX);
      return cooked(PxTopLevelFunctions.CreateConvexMesh(COOKING, source), "hull");
    }
  }

  private PxTriangleMesh cook(float[] vertices, int[] indices) {
    try (Arena arena = Arena.ofConfined()) {
      PxTriangleMeshDesc source = own(new PxTriangleMeshDesc(), PxTriangleMeshDesc::destroy);
      pointAt(source.getPoints(), arena.allocateFrom(ValueLayout.JAVA_FLOAT, vertices));
      pointAt(source.getTriangles(), arena.allocateFrom(ValueLayout.JAVA_INT, indices));
      return cooked(PxTopLevelFunctions.CreateTriangleMesh(COOKING, source), "mesh");
    }
  }

  private <T extends PxRefCounted> T cooked(@Nullable T result, String kind) {
    if (result == null) {
      throw new IllegalArgumentException("physx cannot build a " + kind + " of this scene");
    }
    return own(result, PxRefCounted::release);
  }

  private static void pointAt(PxBoundedData data, MemorySegment triples) {
    int stride = 3 * Integer.BYTES;
    data.setData(NativeObject.wrapPointer(triples.address()));
    data.setStride(stride);
    data.setCount((int) (triples.byteSize() / stride));
  }

  private <T> T own(T object, Consumer<T> release) {
    releases.push(() -> release.accept(object));
    return object;
  }

  private PxVec3 vector(Vector value) {
    return set(vector, value);
  }

  private static PxVec3 set(PxVec3 target, Vector value) {
    target.setX((float) value.x());
    target.setY((float) value.y());
    target.setZ((float) value.z());
    return target;
  }

  static PxTransform set(PxTransform target, Pose pose) {
    set(target.getP(), pose.position());
    PxQuat q = target.getQ();
    q.setX((float) pose.rotation().x());
    q.setY((float) pose.rotation().y());
    q.setZ((float) pose.rotation().z());
    q.setW((float) pose.rotation().w());
    return target;
  }

  private static Pose pose(PxTransform source) {
    PxVec3 p = source.getP();
    PxQuat q = source.getQ();
    return new Pose(
        new Vector(p.getX(), p.getY(), p.getZ()),
        new Rotation(q.getX(), q.getY(), q.getZ(), q.getW()));
  }
}
