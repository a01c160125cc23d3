package dev.jounce.bench.engines;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShapeSettings;
import com.github.stephengold.joltjni.CapsuleShapeSettings;
import com.github.stephengold.joltjni.CollisionGroup;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.CylinderShapeSettings;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.GroupFilterTable;
import com.github.stephengold.joltjni.GroupFilterTableRef;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MassProperties;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.ShapeResult;
import com.github.stephengold.joltjni.ShapeSettings;
import com.github.stephengold.joltjni.SphereShapeSettings;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.VertexList;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.EOverrideMassProperties;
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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Jolt, through jolt-jni. */
final class JoltSimulation implements Simulation {
  private static final int STATIC_LAYER = 0;
  static final int MOVING_LAYER = 1;
  private static final int LAYERS = 2;

  /** The density that Jolt gives a shape unless told otherwise. */
  private static final double SHAPE_DENSITY = 1000;

  /** Each step takes scratch memory for every possible contact, from a pool of under 2 GB. */
  private static final int MOST_CONTACTS = 1 << 20;

  private static final int SCRATCH_BYTES_PER_CONTACT = 1024;
  private static final int OTHER_SCRATCH_BYTES = 256 << 20;

  /** Jolt's table of pairs that do not collide has a bit for each pair, indexed by an int. */
  private static final int MOST_FILTERED_BODIES = 46_000;

  static {
    NativeLibraries.load("/linux/x86-64/com/github/stephengold/libjoltjni.so");
    Jolt.registerDefaultAllocator();
    Jolt.newFactory();
    Jolt.registerTypes();
  }

  private final Deque<JoltPhysicsObject> owned = new ArrayDeque<>();
  final List<Body> bodies = new ArrayList<>();
  private final Scene scene;
  final TempAllocator scratch;
  private final JobSystem jobs;
  final PhysicsSystem world;
  final List<ShapeRefC> shapes;

  JoltSimulation(Scene scene, int threads) {
    this(scene, threads, scene.bodies().size() + 1);
  }

  JoltSimulation(Scene scene, int threads, int mostBodies) {
    PeerLimits.check(Engine.JOLT, scene);
    this.scene = scene;
    shapes = scene.shapes().stream().map(this::shape).toList();
    int contacts = Math.clamp(scene.capacity().contacts(), 1024, MOST_CONTACTS);
    scratch =
        own(new TempAllocatorImpl(OTHER_SCRATCH_BYTES + contacts * SCRATCH_BYTES_PER_CONTACT));
    // The calling thread runs jobs too.
    jobs =
        own(new JobSystemThreadPool(Jolt.cMaxPhysicsJobs, Jolt.cMaxPhysicsBarriers, threads - 1));
    MapObj2Bp layers =
        own(new MapObj2Bp(LAYERS, LAYERS))
            .add(STATIC_LAYER, STATIC_LAYER)
            .add(MOVING_LAYER, MOVING_LAYER);
    var treeFilter = own(new ObjVsBpFilter(LAYERS, LAYERS)).disablePair(STATIC_LAYER, STATIC_LAYER);
    var pairFilter = own(new ObjVsObjFilter(LAYERS)).disablePair(STATIC_LAYER, STATIC_LAYER);
    world = own(new PhysicsSystem());
    world.init(mostBodies, 0, 2 * contacts, contacts, layers, treeFilter, pairFilter);
    world.setGravity(vector(scene.gravity()));
    scene.bodies().forEach(body -> add(body, shapes.get(body.collider().shape())));
    scene.joints().forEach(this::add);
    keepApart(scene.joints().stream().filter(joint -> !joint.options().collide()).toList());
    world.optimizeBroadPhase();
  }

  @Override
  public void step() {
    if (world.update(Scene.TIME_STEP, 1, scratch, jobs) != 0) {
      throw new IllegalStateException("jolt ran out of room for contacts: raise capacity.contacts");
    }
  }

  @Override
  public List<Pose> poses() {
    return bodies.stream().map(JoltSimulation::pose).toList();
  }

  @Override
  public void close() {
    owned.forEach(JoltPhysicsObject::close);
  }

  /** Builds a shape, and frees it. */
  void buildAndDrop(ShapeSource source) {
    int kept = owned.size();
    float[] points = source.points();
    build(source.isMesh() ? meshSettings(points, source.indices()) : hullSettings(points));
    while (owned.size() > kept) {
      owned.pop().close();
    }
  }

  private void add(SceneBody body, ShapeRefC shape) {
    Rotation q = body.pose().rotation();
    boolean fixed = body.motion() == MotionType.STATIC;
    EMotionType motion =
        switch (body.motion()) {
          case STATIC -> EMotionType.Static;
          case KINEMATIC -> EMotionType.Kinematic;
          case DYNAMIC -> EMotionType.Dynamic;
        };
    try (var settings = new BodyCreationSettings();
        MassProperties mass = shape.getMassProperties()) {
      settings
          .setShape(shape)
          .setPosition(point(body.pose().position()))
          .setRotation(new Quat((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w()))
          .setMotionType(motion)
          .setObjectLayer(fixed ? STATIC_LAYER : MOVING_LAYER)
          .setFriction(body.collider().material().friction())
          .setRestitution(body.collider().material().restitution())
          .setAllowSleeping(scene.sleep())
          .setLinearDamping(0)
          .setAngularDamping(0);
      if (!fixed) {
        mass.scaleToMass((float) (mass.getMass() * body.collider().density() / SHAPE_DENSITY));
        settings
            .setOverrideMassProperties(EOverrideMassProperties.MassAndInertiaProvided)
            .setMassPropertiesOverride(mass)
            .setLinearVelocity(vector(body.linearVelocity()))
            .setAngularVelocity(vector(body.angularVelocity()));
      }
      Body made = world.getBodyInterface().createBody(settings);
      world
          .getBodyInterface()
          .addBody(made, fixed ? EActivation.DontActivate : EActivation.Activate);
      bodies.add(made);
    }
  }

  private void add(SceneJoint joint) {
    Body a = bodies.get(joint.first());
    Body b = bodies.get(joint.second());
    if (a.isDynamic() || b.isDynamic()) {
      world.addConstraint(own(JoltJoints.settings(scene, joint)).create(a, b));
    }
  }

  private void keepApart(List<SceneJoint> joints) {
    Map<Integer, Integer> subgroups = new HashMap<>();
    for (SceneJoint joint : joints) {
      subgroups.putIfAbsent(joint.first(), subgroups.size());
      subgroups.putIfAbsent(joint.second(), subgroups.size());
    }
    if (subgroups.size() > MOST_FILTERED_BODIES) {
      throw new IllegalArgumentException(
          "jolt takes at most " + MOST_FILTERED_BODIES + " bodies on joints that do not collide");
    }
    GroupFilterTableRef table = own(new GroupFilterTable(subgroups.size()).toRef());
    subgroups.forEach(
        (body, subgroup) ->
            bodies.get(body).setCollisionGroup(own(new CollisionGroup(table, 0, subgroup))));
    for (SceneJoint joint : joints) {
      table.disableCollision(
          subgroups.getOrDefault(joint.first(), 0), subgroups.getOrDefault(joint.second(), 0));
    }
  }

  private ShapeRefC shape(Shape shape) {
    return build(
        switch (shape) {
          case Box box ->
              new BoxShapeSettings(new Vec3(box.halfX(), box.halfY(), box.halfZ()), rounding(box));
          case Sphere sphere -> new SphereShapeSettings(sphere.radius());
          case Capsule capsule -> new CapsuleShapeSettings(capsule.halfHeight(), capsule.radius());
          case Cylinder cylinder ->
              new CylinderShapeSettings(
                  cylinder.halfHeight(), cylinder.radius(), rounding(cylinder));
          case ConvexHull hull -> hullSettings(hull.points());
          case TriangleMesh mesh -> meshSettings(mesh.vertices(), mesh.indices());
          default -> throw PeerLimits.refusal(Engine.JOLT, shape);
        });
  }

  private static float rounding(Shape shape) {
    return Math.min(Jolt.cDefaultConvexRadius, shape.innerRadius() / 2);
  }

  private static ShapeSettings hullSettings(float[] points) {
    return new ConvexHullShapeSettings(
        points.length / 3, Jolt.newDirectFloatBuffer(points.length).put(points).flip());
  }

  private ShapeRefC build(ShapeSettings settings) {
    ShapeResult result = own(own(settings.toRef()).create());
    if (result.hasError()) {
      throw new IllegalArgumentException("jolt cannot build a shape: " + result.getError());
    }
    return own(result.get());
  }

  private MeshShapeSettings meshSettings(float[] points, int[] indices) {
    var vertices = new VertexList();
    vertices.resize(points.length / 3);
    for (int i = 0; i < points.length; i += 3) {
      vertices.set(i / 3, new Float3(points[i], points[i + 1], points[i + 2]));
    }
    var triangles = own(new IndexedTriangleList());
    triangles.resize(indices.length / 3);
    for (int i = 0; i < indices.length; i += 3) {
      try (var triangle = new IndexedTriangle(indices[i], indices[i + 1], indices[i + 2])) {
        triangles.set(i / 3, triangle);
      }
    }
    return new MeshShapeSettings(vertices, triangles);
  }

  <T extends JoltPhysicsObject> T own(T object) {
    owned.push(object);
    return object;
  }

  private static Pose pose(Body body) {
    RVec3 p = body.getPosition();
    Quat q = body.getRotation();
    return new Pose(
        new Vector(p.xx(), p.yy(), p.zz()), new Rotation(q.getX(), q.getY(), q.getZ(), q.getW()));
  }

  static RVec3 point(Vector v) {
    return new RVec3(v.x(), v.y(), v.z());
  }

  static Vec3 vector(Vector v) {
    return new Vec3(v.x(), v.y(), v.z());
  }
}
