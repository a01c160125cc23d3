package dev.jounce.scene;

import dev.jounce.Axis;
import dev.jounce.Collider;
import dev.jounce.Constraint;
import dev.jounce.Drive;
import dev.jounce.Inventory;
import dev.jounce.JointType;
import dev.jounce.Lock;
import dev.jounce.MotionType;
import dev.jounce.RawData;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.scene.SceneJoint.Limit;
import dev.jounce.scene.SceneJoint.Setting;
import dev.jounce.shape.ScaledShape;
import dev.jounce.shape.Shape;
import dev.jounce.shape.SupportShape;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Describes a world as a scene, once. */
final class Capture {
  private static final int MOST_NAMED = 5;
  private static final Limit LOCKED = new Limit(0, 0);
  private static final Limit FREE = new Limit(Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);

  private final World world;
  private final List<Shape> shapes = new ArrayList<>();
  private final IdentityHashMap<Shape, Integer> shapeIndices = new IdentityHashMap<>();
  private final IdentityHashMap<RigidBody, Integer> bodyIndices = new IdentityHashMap<>();
  private final List<String> refused = new ArrayList<>();
  private final Vector3d point = new Vector3d();
  private final Vector3f vector = new Vector3f();
  private final Quaternionf rotation = new Quaternionf();

  Capture(World world) {
    this.world = world;
  }

  Scene scene(String name) {
    var inventory = new Inventory(world);
    refused.addAll(inventory.extras());
    var bodies = new ArrayList<SceneBody>();
    var ignored = new ArrayList<Scene.Pair>();
    for (RigidBody body : inventory.bodies()) {
      bodyIndices.put(body, bodies.size());
      bodies.add(body(body));
      for (RigidBody other : inventory.ignoredBy(body)) {
        if (other.id() < body.id()) {
          ignored.add(new Scene.Pair(index(other), index(body)));
        }
      }
    }
    if (!refused.isEmpty()) {
      int named = Math.min(refused.size(), MOST_NAMED);
      throw new IllegalArgumentException(
          "a scene cannot hold "
              + String.join("; ", refused.subList(0, named))
              + (named < refused.size() ? "; and " + (refused.size() - named) + " more" : ""));
    }
    RawData raw = world.rawData();
    return new Scene(
        name,
        Scene.DEFAULT_STEPS,
        0,
        Vector.of(world.gravity(vector)),
        inventory.allowsSleep(),
        inventory.stepOptions(),
        Scene.Check.NONE,
        new Scene.Capacity(
            raw.bodies().capacity(), raw.contacts().capacity(), raw.constraints().capacity()),
        shapes,
        bodies,
        inventory.joints().stream().map(this::joint).toList(),
        ignored);
  }

  private SceneBody body(RigidBody body) {
    Vector3f center = body.centerOfMassOverride(new Vector3f());
    Matrix3f m = body.inertiaOverride(new Matrix3f());
    var traits =
        new SceneBody.Traits(
            body.linearDamping(),
            body.angularDamping(),
            body.gravityScale(),
            Stream.of(Lock.values()).filter(body::isLocked).collect(Collectors.toSet()),
            body.isContinuous(),
            body.motionType() == MotionType.DYNAMIC && !body.isAwake(),
            body.massOverride(),
            center == null ? null : Vector.of(center),
            m == null
                ? null
                : List.of(m.m00, m.m01, m.m02, m.m10, m.m11, m.m12, m.m20, m.m21, m.m22));
    return new SceneBody(
        body.motionType(),
        new Pose(Vector.of(body.position(point)), Rotation.of(body.orientation(rotation))),
        Vector.of(body.linearVelocity(vector)),
        Vector.of(body.angularVelocity(vector)),
        body.colliders().stream().map(this::collider).toList(),
        traits,
        OptionalLong.of(body.userId()));
  }

  private SceneCollider collider(Collider collider) {
    return new SceneCollider(
        index(collider.shape(), collider),
        new Pose(
            Vector.of(collider.localPosition(vector)),
            Rotation.of(collider.localRotation(rotation))),
        collider.materials(),
        collider.filter(),
        collider.isSensor(),
        collider.density(),
        collider.massOverride(),
        collider.leastHitSpeed());
  }

  private int index(Shape shape, Collider user) {
    Integer known = shapeIndices.get(shape);
    if (known != null) {
      return known;
    }
    if (shape instanceof ScaledShape scaled) {
      index(scaled.base(), user);
    } else if (shape instanceof SupportShape) {
      refused.add("the support shape on " + user);
    }
    shapeIndices.put(shape, shapes.size());
    shapes.add(shape);
    return shapes.size() - 1;
  }

  private int index(RigidBody body) {
    return Objects.requireNonNull(bodyIndices.get(body));
  }

  private SceneJoint joint(Constraint joint) {
    var axes = new EnumMap<Axis, Setting>(Axis.class);
    for (Axis axis : Axis.values()) {
      axes.put(axis, setting(joint, axis));
    }
    axes.values().removeIf(Setting.NONE::equals);
    RigidBody first = joint.firstBody();
    return new SceneJoint(
        joint.type(),
        first == null ? SceneJoint.WORLD : index(first),
        index(joint.secondBody()),
        new Pose(
            Vector.of(joint.firstLocalAnchor(point)), Rotation.of(joint.firstLocalAxes(rotation))),
        new Pose(
            Vector.of(joint.secondLocalAnchor(point)),
            Rotation.of(joint.secondLocalAxes(rotation))),
        axes,
        new SceneJoint.Options(
            joint.swingLimit(),
            joint.ratio(),
            joint.breakForce(),
            joint.breakTorque(),
            joint.collides(),
            joint.isEnabled()));
  }

  private static Setting setting(Constraint joint, Axis axis) {
    JointType type = joint.type();
    var limit = new Limit(joint.lowerLimit(axis), joint.upperLimit(axis));
    Drive drive = joint.drive(axis);
    // A file's distance joint is a rod unless it says otherwise, and a drive frees a locked axis.
    boolean implied =
        type.startsLocked(axis)
            ? limit.equals(LOCKED) && drive.equals(Drive.NONE)
            : limit.equals(FREE) && type != JointType.DISTANCE;
    boolean twoPins = type == JointType.UNIVERSAL || type == JointType.WHEEL;
    boolean countsTurns = axis == Axis.TURN_X || (axis == Axis.TURN_Z && twoPins);
    boolean turns = countsTurns && (type.isAdjustable(axis) || type == JointType.GEAR);
    return new Setting(
        implied || !type.isAdjustable(axis) ? null : limit,
        drive,
        turns ? (Float) (float) joint.position(axis) : null);
  }
}
