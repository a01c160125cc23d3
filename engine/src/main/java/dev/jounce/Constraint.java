package dev.jounce;

import dev.jounce.engine.joint.JointGauge;
import dev.jounce.engine.joint.JointRecord;
import dev.jounce.engine.joint.Joints;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.Header;
import dev.jounce.layout.JointAxis;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A joint in a {@link World}. Meanings and ranges are those of {@link JointDef}, and a change wakes
 * the bodies. While neither body is dynamic, the joint does nothing.
 *
 * <p>Once it or one of its bodies is removed, or the world closed, all but {@link #isValid}, {@link
 * #type}, {@link #userData} and the two bodies throw {@link IllegalStateException}.
 */
public final class Constraint extends Tagged {
  final @Nullable RowSource rows;

  private final World world;
  private final int id;
  private final JointType type;
  private final @Nullable RigidBody first;
  private final RigidBody second;
  private @Nullable Handle handle;

  Constraint(World world, int id, JointDef definition) {
    this.world = world;
    this.id = id;
    type = definition.type;
    first = definition.first;
    second = definition.second;
    rows = definition.rows;
    userData = definition.userData;
  }

  /** Returns whether the joint is still in an open world. */
  public boolean isValid() {
    return !world.isClosed() && world.constraints.holds(id, this);
  }

  /** Returns the id of the joint's record. A later joint may have it after removal. */
  @Override
  public int id() {
    world.read();
    if (!world.constraints.holds(id, this)) {
      throw new IllegalStateException("the constraint has been removed");
    }
    return id;
  }

  /**
   * Returns the way to the joint's {@code ConstraintData}. The record's body B is the dynamic one,
   * so it names the bodies the other way round if only the first is.
   */
  public Handle handle() {
    id();
    if (handle == null) {
      handle = new Handle(world.read().records.constraints(), this::id);
    }
    return handle;
  }

  /** Returns the kind of joint. */
  public JointType type() {
    return type;
  }

  /** Returns the first body, or null for the world. */
  public @Nullable RigidBody firstBody() {
    return first;
  }

  /** Returns the second body. */
  public RigidBody secondBody() {
    return second;
  }

  /** Gets where the first body holds the joint, in the world, in metres. */
  public Vector3d firstAnchor(Vector3d dest) {
    return first == null ? firstLocalAnchor(dest) : first.toWorld(firstLocalAnchor(dest), dest);
  }

  /** Gets where the second body holds the joint, in the world, in metres. */
  public Vector3d secondAnchor(Vector3d dest) {
    return second.toWorld(secondLocalAnchor(dest), dest);
  }

  /** Gets the first frame's origin in its body's frame, in metres. */
  public Vector3d firstLocalAnchor(Vector3d dest) {
    return record().anchor(id, true, Require.dest(dest));
  }

  /** Gets the second frame's origin in its body's frame, in metres. */
  public Vector3d secondLocalAnchor(Vector3d dest) {
    return record().anchor(id, false, Require.dest(dest));
  }

  /** Gets the first frame's axes in its body's frame. */
  public Quaternionf firstLocalAxes(Quaternionf dest) {
    return record().axes(id, true, Require.dest(dest));
  }

  /** Gets the second frame's axes in its body's frame. */
  public Quaternionf secondLocalAxes(Quaternionf dest) {
    return record().axes(id, false, Require.dest(dest));
  }

  /**
   * Returns the angle or travel along the main axis; for a gear, how far the second body has
   * turned.
   */
  public double position() {
    return position(type.mainAxis());
  }

  /** Returns the angle or travel along an axis, as the bodies are now. */
  public double position(Axis axis) {
    Require.present("axis", axis);
    return JointGauge.ofThisThread().position(world.read(), id(), axis.index());
  }

  /** Returns the angle between the two frames' X axes, from 0 to π. */
  public double swing() {
    return JointGauge.ofThisThread().swing(world.read(), id());
  }

  /** Gets the force that the joint put on its second body in the last step, in newtons. */
  public Vector3f force(Vector3f dest) {
    return record().force(id, world.read().settings.lastSubstep, Require.dest(dest));
  }

  /**
   * Gets the torque that it put on that body about the second anchor, in N·m; about its centre for
   * a custom joint.
   */
  public Vector3f torque(Vector3f dest) {
    return record().torque(id, Require.dest(dest));
  }

  /** Returns an axis's lower limit, which may be infinite. */
  public float lowerLimit(Axis axis) {
    return JointRecord.infinite(term(axis, JointAxis.lower$offset(), Float.NEGATIVE_INFINITY));
  }

  /** Returns an axis's upper limit, which may be infinite. */
  public float upperLimit(Axis axis) {
    return JointRecord.infinite(term(axis, JointAxis.upper$offset(), Float.POSITIVE_INFINITY));
  }

  /** Limits an axis. */
  public void setLimit(Axis axis, float lower, float upper) {
    type.checkLimit(axis, lower, upper);
    Joints joints = change();
    joints.record.setLimit(id, axis.index(), lower, upper);
    joints.retype(id);
  }

  /** Limits the main axis. */
  public void setLimit(float lower, float upper) {
    setLimit(type.mainAxis(), lower, upper);
  }

  /** Returns the swing limit, in radians; infinite if there is none. */
  public float swingLimit() {
    return JointRecord.infinite(record().get(id, ConstraintData.swingLimit$offset()));
  }

  /** Limits the swing. */
  public void setSwingLimit(float angle) {
    type.swingLimit(angle);
    Joints joints = change();
    joints.record.setSwingLimit(id, angle);
    joints.retype(id);
  }

  /** Returns a new copy of an axis's drive. */
  public Drive drive(Axis axis) {
    return new Drive(
        term(axis, JointAxis.target$offset(), 0),
        term(axis, JointAxis.speed$offset(), 0),
        term(axis, JointAxis.stiffness$offset(), 0),
        term(axis, JointAxis.damping$offset(), 0),
        term(axis, JointAxis.byFrequency$offset(), 0) != 0,
        JointRecord.infinite(term(axis, JointAxis.maxForce$offset(), 0)));
  }

  /** Drives an axis, within its limits. */
  public void setDrive(Axis axis, Drive drive) {
    int index = type.adjustable(axis);
    Require.present("drive", drive);
    Joints joints = change();
    joints.record.setDrive(id, index, drive);
    joints.retype(id);
  }

  /** Gives the main axis a {@linkplain Drive#motor motor}. */
  public void setMotor(float speed, float maxForce) {
    setDrive(type.mainAxis(), Drive.motor(speed, maxForce));
  }

  /** Sets the target of an axis's drive. The same target again wakes nothing. */
  public void setTarget(Axis axis, float target) {
    setTerm(axis, JointAxis.target$offset(), Require.setting("target", target));
  }

  /** Sets the speed of an axis's drive. The same speed again wakes nothing. */
  public void setSpeed(Axis axis, float speed) {
    setTerm(axis, JointAxis.speed$offset(), Require.setting("speed", speed));
  }

  /** Returns a gear's ratio; 1 for other joints. */
  public float ratio() {
    return record().get(id, ConstraintData.ratio$offset());
  }

  /** Returns the force above which the joint breaks, in newtons; it may be infinite. */
  public float breakForce() {
    return record().get(id, ConstraintData.breakForce$offset());
  }

  /** Returns the torque above which the joint breaks, in N·m; it may be infinite. */
  public float breakTorque() {
    return record().get(id, ConstraintData.breakTorque$offset());
  }

  /** Sets the thresholds at which the joint breaks. */
  public void setBreakAt(float force, float torque) {
    Require.threshold("force", force);
    Require.threshold("torque", torque);
    change().setThresholds(id, force, torque);
  }

  /** Returns whether the joint has broken, and so been disabled, since it was last enabled. */
  public boolean isBroken() {
    return record().has(id, Header.JOUNCE_BROKEN());
  }

  /** Returns whether the joint acts. */
  public boolean isEnabled() {
    return !record().has(id, Header.JOUNCE_DISABLED());
  }

  /** Turns the joint off, so that its bodies part and collide, or on again. */
  public void setEnabled(boolean enabled) {
    if (enabled != isEnabled()) {
      world.edit().joints.setEnabled(id, enabled);
    }
  }

  /** Returns whether the two bodies still collide with each other. */
  public boolean collides() {
    return record().has(id, Header.JOUNCE_COLLIDE());
  }

  @Override
  public String toString() {
    return "Constraint " + id;
  }

  Constraint copyFor(World other, Twins twins) {
    JointDef definition =
        JointDef.of(type, first == null ? null : twins.of(first), twins.of(second));
    definition.rows = rows;
    return new Constraint(other, id, definition.userData(userData));
  }

  boolean belongsTo(World other) {
    return world.equals(other);
  }

  private JointRecord record() {
    id();
    return world.read().joints.record;
  }

  private float term(Axis axis, long field, float ofCustom) {
    float value = record().term(id, Require.present("axis", axis).index(), field);
    return type == JointType.CUSTOM ? ofCustom : value;
  }

  private void setTerm(Axis axis, long field, float value) {
    if (record().term(id, type.adjustable(axis), field) != value) {
      Joints joints = change();
      joints.record.setTerm(id, axis.index(), field, value);
      joints.retype(id);
    }
  }

  /**
   * Wakes the bodies. If they are awake no record moves, so a loop over a span may steer its
   * joints.
   */
  private Joints change() {
    boolean awake = world.read().records.constraints().isActive(id());
    Joints joints = (awake ? world.write() : world.edit()).joints;
    joints.wake(id);
    return joints;
  }
}
