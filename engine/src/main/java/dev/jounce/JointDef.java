package dev.jounce;

import dev.jounce.engine.joint.JointRecord;
import dev.jounce.engine.joint.Joints;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.Header;
import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A recipe for a joint. Each setter checks its value, changes this definition and returns it.
 *
 * <p>A joint has a frame on each body, and says how the second may move in the first. The factories
 * take points and directions in the world, as the bodies will stand when the joint is created;
 * every position is then zero. Points are in metres, within 1e6 of the bodies, and directions need
 * not be of unit length. A first body of null is the world.
 */
public final class JointDef {
  private static final JointFrame ORIGIN = new JointFrame(new Vector3d(), new Quaternionf(), true);
  private static final int AXES = Axis.values().length;

  final JointType type;
  final @Nullable RigidBody first;
  final RigidBody second;
  @Nullable RowSource rows;
  @Nullable Object userData;

  private JointFrame onFirst = ORIGIN;
  private JointFrame onSecond = ORIGIN;
  private final float[] lowers = new float[AXES];
  private final float[] uppers = new float[AXES];
  private final Drive[] drives = new Drive[AXES];

  /** NaN where none was given. */
  private final float[] near = new float[AXES];

  private float swingLimit = Float.POSITIVE_INFINITY;
  private float ratio = 1;
  private float breakForce = Float.POSITIVE_INFINITY;
  private float breakTorque = Float.POSITIVE_INFINITY;
  private boolean collide;
  private boolean enabled = true;

  private JointDef(JointType type, @Nullable RigidBody first, RigidBody second) {
    this.type = Require.present("type", type);
    this.first = first;
    this.second = Require.present("second", second);
    if (second.equals(first)) {
      throw new IllegalArgumentException("first and second must be different bodies");
    }
    Arrays.fill(drives, Drive.NONE);
    Arrays.fill(near, Float.NaN);
    for (Axis axis : Axis.values()) {
      uppers[axis.index()] = type.startsLocked(axis) ? 0 : Float.POSITIVE_INFINITY;
      lowers[axis.index()] = 0 - uppers[axis.index()];
    }
  }

  /**
   * Starts any type of joint with its frames at the bodies' own, for {@link #localFrames} to move.
   */
  public static JointDef of(JointType type, @Nullable RigidBody first, RigidBody second) {
    return new JointDef(type, first, second);
  }

  /** Starts a ball joint, which holds two bodies together at a point and lets them turn freely. */
  public static JointDef ball(@Nullable RigidBody first, RigidBody second, Vector3dc anchor) {
    return of(JointType.BALL, first, second).at("anchor", anchor, ORIGIN.axes());
  }

  /** Starts a ball joint as {@link #ball(RigidBody, RigidBody, Vector3dc)} does. */
  public static JointDef ball(
      @Nullable RigidBody first, RigidBody second, double x, double y, double z) {
    return ball(first, second, new Vector3d(x, y, z));
  }

  /** Starts a ball joint whose twist is about an axis, and whose {@link #swingLimit} is from it. */
  public static JointDef ball(
      @Nullable RigidBody first, RigidBody second, Vector3dc anchor, Vector3fc axis) {
    return along(JointType.BALL, first, second, anchor, axis);
  }

  /** Starts a hinge. */
  public static JointDef hinge(
      @Nullable RigidBody first, RigidBody second, Vector3dc anchor, Vector3fc axis) {
    return along(JointType.HINGE, first, second, anchor, axis);
  }

  /** Starts a slider. */
  public static JointDef slider(
      @Nullable RigidBody first, RigidBody second, Vector3dc anchor, Vector3fc axis) {
    return along(JointType.SLIDER, first, second, anchor, axis);
  }

  /** Starts a weld. */
  public static JointDef weld(@Nullable RigidBody first, RigidBody second, Vector3dc anchor) {
    return of(JointType.WELD, first, second).at("anchor", anchor, ORIGIN.axes());
  }

  /** Starts a universal joint from the two pins of its cross, which are at right angles. */
  public static JointDef universal(
      @Nullable RigidBody first,
      RigidBody second,
      Vector3dc anchor,
      Vector3fc firstAxis,
      Vector3fc secondAxis) {
    return of(JointType.UNIVERSAL, first, second)
        .at("anchor", anchor, JointFrame.along("firstAxis", firstAxis, "secondAxis", secondAxis));
  }

  /**
   * Starts a wheel at its hub. It travels along and steers about {@code up} once those axes are
   * freed, and turns about an axle at right angles to that.
   */
  public static JointDef wheel(
      @Nullable RigidBody chassis, RigidBody wheel, Vector3dc hub, Vector3fc up, Vector3fc axle) {
    return of(JointType.WHEEL, chassis, Require.present("wheel", wheel))
        .at("hub", hub, JointFrame.along("up", up, "axle", axle));
  }

  /**
   * Starts a gear between two bodies that other joints hold on their axes. It couples their spins
   * in the world, so their bearings should not turn about those axes themselves.
   */
  public static JointDef gear(
      RigidBody first, RigidBody second, Vector3fc firstAxis, Vector3fc secondAxis, float ratio) {
    JointDef gear = of(JointType.GEAR, Require.present("first", first), second).ratio(ratio);
    gear.onFirst =
        JointFrame.of(
            "first", first.position(new Vector3d()), JointFrame.along("firstAxis", firstAxis));
    gear.onSecond =
        JointFrame.of(
            "second", second.position(new Vector3d()), JointFrame.along("secondAxis", secondAxis));
    return gear;
  }

  /** Starts a joint whose six axes are all locked until they are set. */
  public static JointDef sixAxis(
      @Nullable RigidBody first, RigidBody second, Vector3dc anchor, Quaternionfc axes) {
    return of(JointType.SIX_AXIS, first, second).at("anchor", anchor, axes);
  }

  /**
   * Starts a rod that keeps two points as far apart as they are. A {@link #limit} gives it a range.
   */
  public static JointDef distance(
      @Nullable RigidBody first, RigidBody second, Vector3dc firstAnchor, Vector3dc secondAnchor) {
    JointDef rod = of(JointType.DISTANCE, first, second);
    rod.onFirst = JointFrame.of("firstAnchor", firstAnchor, ORIGIN.axes());
    rod.onSecond = JointFrame.of("secondAnchor", secondAnchor, ORIGIN.axes());
    float length = (float) firstAnchor.distance(secondAnchor);
    return rod.limit(length, length).target(length);
  }

  /** Starts a rope, which keeps two points within a length of each other. */
  public static JointDef rope(
      @Nullable RigidBody first,
      RigidBody second,
      Vector3dc firstAnchor,
      Vector3dc secondAnchor,
      float length) {
    return distance(first, second, firstAnchor, secondAnchor)
        .limit(Float.NEGATIVE_INFINITY, length);
  }

  /**
   * Starts a {@linkplain Drive#spring spring} between two points, at rest until a {@link #target}
   * says otherwise.
   */
  public static JointDef spring(
      @Nullable RigidBody first,
      RigidBody second,
      Vector3dc firstAnchor,
      Vector3dc secondAnchor,
      float hertz,
      float dampingRatio) {
    return distance(first, second, firstAnchor, secondAnchor).spring(hertz, dampingRatio);
  }

  /** Starts a constraint that keeps a point of the second body on a line of the first. */
  public static JointDef pointOnLine(
      @Nullable RigidBody first, RigidBody second, Vector3dc point, Vector3fc direction) {
    return of(JointType.POINT_ON_LINE, first, second)
        .at("point", point, JointFrame.along("direction", direction));
  }

  /** Starts a constraint that keeps a point of the second body in a plane of the first. */
  public static JointDef pointOnPlane(
      @Nullable RigidBody first, RigidBody second, Vector3dc point, Vector3fc normal) {
    return of(JointType.POINT_ON_PLANE, first, second)
        .at("point", point, JointFrame.along("normal", normal));
  }

  /** Starts a constraint that keeps two bodies from turning against each other. */
  public static JointDef fixedAngle(@Nullable RigidBody first, RigidBody second) {
    return about(JointType.FIXED_ANGLE, first, second, new Vector3f(1, 0, 0));
  }

  /** Starts a constraint that lets two bodies turn against each other only about an axis. */
  public static JointDef hingeAngle(@Nullable RigidBody first, RigidBody second, Vector3fc axis) {
    return about(JointType.HINGE_ANGLE, first, second, axis);
  }

  /** Starts a constraint that limits the twist about an axis, in radians. */
  public static JointDef twistLimit(
      @Nullable RigidBody first, RigidBody second, Vector3fc axis, float lower, float upper) {
    return about(JointType.TWIST, first, second, axis).limit(lower, upper);
  }

  /**
   * Starts a constraint that keeps an axis of the second body within an angle, in radians, of the
   * first's.
   */
  public static JointDef coneLimit(
      @Nullable RigidBody first, RigidBody second, Vector3fc axis, float angle) {
    return about(JointType.CONE_LIMIT, first, second, axis).swingLimit(angle);
  }

  /** Starts a motor that moves the second body's centre of mass along an axis of the first. */
  public static JointDef linearMotor(
      @Nullable RigidBody first, RigidBody second, Vector3fc axis, float speed, float maxForce) {
    return about(JointType.LINEAR_MOTOR, first, second, axis).motor(speed, maxForce);
  }

  /** Starts a motor that turns the second body against the first about an axis. */
  public static JointDef angularMotor(
      @Nullable RigidBody first, RigidBody second, Vector3fc axis, float speed, float maxTorque) {
    return about(JointType.TWIST, first, second, axis).motor(speed, maxTorque);
  }

  /** Starts a constraint of the game's own. */
  public static JointDef custom(@Nullable RigidBody first, RigidBody second, RowSource rows) {
    JointDef custom = of(JointType.CUSTOM, first, second);
    custom.rows = Require.present("rows", rows);
    return custom;
  }

  /** Returns new axes whose X is a direction, as the factories choose them. */
  public static Quaternionf axesAlong(Vector3fc axis) {
    return JointFrame.along("axis", axis);
  }

  /** Returns new axes whose X and Z are two directions at right angles. */
  public static Quaternionf axesAlong(Vector3fc axis, Vector3fc secondAxis) {
    return JointFrame.along("axis", axis, "secondAxis", secondAxis);
  }

  /** Sets each frame in its body's own, or for a first body of null in the world. */
  public JointDef localFrames(
      Vector3dc firstAnchor,
      Quaternionfc firstAxes,
      Vector3dc secondAnchor,
      Quaternionfc secondAxes) {
    JointFrame checked =
        JointFrame.of("firstAnchor", firstAnchor, "firstAxes", firstAxes).asLocal();
    onSecond = JointFrame.of("secondAnchor", secondAnchor, "secondAxes", secondAxes).asLocal();
    onFirst = checked;
    return this;
  }

  /**
   * Limits an axis. Either limit is infinite or within ±1e6; if they are equal, the axis is locked
   * there.
   */
  public JointDef limit(Axis axis, float lower, float upper) {
    type.checkLimit(axis, lower, upper);
    lowers[axis.index()] = lower;
    uppers[axis.index()] = upper;
    return this;
  }

  /** Limits the main axis. */
  public JointDef limit(float lower, float upper) {
    return limit(type.mainAxis(), lower, upper);
  }

  /** Takes the limits off some axes. */
  public JointDef free(Axis... axes) {
    Stream.of(Require.present("axes", axes)).forEach(type::adjustable);
    Stream.of(axes).forEach(axis -> limit(axis, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY));
    return this;
  }

  /**
   * Limits the angle between the two frames' X axes, in radians from 0 up. Half a turn is no limit.
   */
  public JointDef swingLimit(float angle) {
    swingLimit = type.swingLimit(angle);
    return this;
  }

  /** Drives an axis, and frees it if it is locked and the drive has any force. */
  public JointDef drive(Axis axis, Drive drive) {
    int index = type.adjustable(axis);
    drives[index] = Require.present("drive", drive);
    return drive.maxForce() > 0 && lowers[index] == uppers[index] ? free(axis) : this;
  }

  /** Gives the main axis a {@linkplain Drive#motor motor}. */
  public JointDef motor(float speed, float maxForce) {
    return drive(type.mainAxis(), Drive.motor(speed, maxForce));
  }

  /**
   * Gives a {@linkplain Drive#spring spring} to the main axis; to a ball's three turns; to all of a
   * weld's six axes.
   */
  public JointDef spring(float hertz, float dampingRatio) {
    Drive spring = Drive.spring(hertz, dampingRatio);
    boolean all = type == JointType.BALL || type == JointType.WELD;
    for (Axis axis : Axis.values()) {
      if (all ? type.isAdjustable(axis) : axis == type.mainAxis()) {
        drive(axis, spring.towards(drives[axis.index()].target()));
      }
    }
    return this;
  }

  /** Sets the position that the main axis's spring pulls towards. */
  public JointDef target(float target) {
    int index = type.adjustable(type.mainAxis());
    drives[index] = drives[index].towards(target);
    return this;
  }

  /**
   * Says which of the angles that differ by whole turns an axis starts at: the one nearest to this,
   * within ±1e6. By default that is the one nearest to zero, or to the middle of limits that are
   * less than a turn apart.
   */
  public JointDef startNear(Axis axis, float angle) {
    near[Require.present("axis", axis).index()] = Require.setting("angle", angle);
    return this;
  }

  /** Sets how many times a gear's second body turns for each turn of its first, within ±1e6. */
  public JointDef ratio(float ratio) {
    if (type != JointType.GEAR) {
      throw new IllegalArgumentException("a " + type + " joint has no ratio");
    }
    this.ratio = Require.setting("ratio", ratio);
    return this;
  }

  /**
   * Has the joint break when its force or torque over a step passes a threshold, from 0 to
   * infinity.
   */
  public JointDef breakAt(float force, float torque) {
    Require.threshold("force", force);
    breakTorque = Require.threshold("torque", torque);
    breakForce = force;
    return this;
  }

  /** Sets whether the two bodies still collide with each other. By default they do not. */
  public JointDef collide(boolean collide) {
    this.collide = collide;
    return this;
  }

  /** Sets whether the joint acts. By default it does. */
  public JointDef enabled(boolean enabled) {
    this.enabled = enabled;
    return this;
  }

  /** Sets an object of the game's own. */
  public JointDef userData(@Nullable Object userData) {
    this.userData = userData;
    return this;
  }

  /** Checks what depends on where the bodies are now, and then adds the joint. */
  int addTo(World world) {
    JointFrame ofFirst = onFirst.on(first);
    JointFrame ofSecond = onSecond.on(second);
    if (type == JointType.CUSTOM && rows == null) {
      throw new IllegalArgumentException("a custom joint must come from JointDef.custom");
    }
    Joints joints = world.edit().joints;
    int id =
        joints.create(type.family(), first == null ? Header.JOUNCE_WORLD() : first.id, second.id);
    JointRecord record = joints.record;
    record.setFrame(id, true, ofFirst.anchor(), ofFirst.axes());
    record.setFrame(id, false, ofSecond.anchor(), ofSecond.axes());
    for (int axis = 0; axis < AXES && rows == null; axis++) {
      record.setLimit(id, axis, lowers[axis], uppers[axis]);
      record.setDrive(id, axis, drives[axis]);
      boolean narrow = uppers[axis] - lowers[axis] < Math.TAU;
      float usual =
          narrow ? (lowers[axis] + uppers[axis]) / 2 : Math.clamp(0f, lowers[axis], uppers[axis]);
      record.setAngle(id, axis, Float.isNaN(near[axis]) ? usual : near[axis]);
    }
    record.setSwingLimit(id, swingLimit);
    record.set(id, ConstraintData.ratio$offset(), ratio);
    record.setFlag(id, Header.JOUNCE_COLLIDE(), collide);
    record.setFlag(id, Header.JOUNCE_DISABLED(), !enabled);
    joints.setThresholds(id, breakForce, breakTorque);
    joints.resume(id);
    return id;
  }

  private static JointDef along(
      JointType type,
      @Nullable RigidBody first,
      RigidBody second,
      Vector3dc anchor,
      Vector3fc axis) {
    return of(type, first, second).at("anchor", anchor, JointFrame.along("axis", axis));
  }

  private static JointDef about(
      JointType type, @Nullable RigidBody first, RigidBody second, Vector3fc axis) {
    return along(
        type, first, second, Require.present("second", second).centerOfMass(new Vector3d()), axis);
  }

  private JointDef at(String name, Vector3dc anchor, Quaternionfc axes) {
    onFirst = JointFrame.of(name, anchor, axes);
    onSecond = onFirst;
    return this;
  }
}
