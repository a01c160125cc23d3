package dev.jounce.engine.body;

import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.StepSettings;
import org.joml.Matrix3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** Applies forces and impulses to bodies' records. Only dynamic bodies take them. */
public final class Loads {
  /** Sums are capped far above any sensible load, and far enough below overflow for the solver. */
  private static final double MAX_SUM = 2e18;

  private final Bodies bodies;
  private final RecordTable table;
  private final StepSettings settings;
  private final Vector3d vector = new Vector3d();
  private final Vector3d sum = new Vector3d();
  private final Matrix3f inverseInertia = new Matrix3f();

  public Loads(Bodies bodies, StepSettings settings) {
    this.bodies = bodies;
    this.table = bodies.table();
    this.settings = settings;
  }

  public void force(int id, double x, double y, double z) {
    add(id, RigidBodyData.force$offset(), vector.set(x, y, z), MAX_SUM);
  }

  public void torque(int id, double x, double y, double z) {
    add(id, RigidBodyData.torque$offset(), vector.set(x, y, z), MAX_SUM);
  }

  public void forceAt(int id, Vector3fc force, Vector3dc point) {
    force(id, force.x(), force.y(), force.z());
    Vector3d moment = moment(id, force, point);
    torque(id, moment.x, moment.y, moment.z);
  }

  /** Whether a force or a torque waits for the next step. */
  public boolean isLoaded(int id) {
    long start = table.start(id);
    Vector3d load = new Vector3d();
    return !Vectors.readFloats(table, start + RigidBodyData.force$offset(), load).equals(0, 0, 0)
        || !Vectors.readFloats(table, start + RigidBodyData.torque$offset(), load).equals(0, 0, 0);
  }

  public void impulse(int id, double x, double y, double z) {
    vector.set(x, y, z).mul(bodies.get(id, RigidBodyData.inverseMass$offset()));
    add(id, RigidBodyData.linearVelocity$offset(), vector, settings.maxSpeed);
  }

  public void angularImpulse(int id, double x, double y, double z) {
    long start = table.start(id);
    Vectors.readSymmetric(table, start + RigidBodyData.inverseInertia$offset(), inverseInertia);
    BodyFrames.directionToLocal(table, start, vector.set(x, y, z)).mul(inverseInertia);
    BodyFrames.directionToWorld(table, start, vector);
    add(id, RigidBodyData.angularVelocity$offset(), vector, settings.maxSpin);
  }

  public void impulseAt(int id, Vector3fc impulse, Vector3dc point) {
    impulse(id, impulse.x(), impulse.y(), impulse.z());
    Vector3d moment = moment(id, impulse, point);
    angularImpulse(id, moment.x, moment.y, moment.z);
  }

  /**
   * The speed that a unit impulse along a unit direction gives a point of a body, along that
   * direction.
   */
  public double inverseMassAt(int id, Vector3dc direction, Vector3dc point) {
    long start = table.start(id);
    Vectors.readSymmetric(table, start + RigidBodyData.inverseInertia$offset(), inverseInertia);
    BodyFrames.directionToLocal(table, start, arm(id, point).cross(direction));
    return bodies.get(id, RigidBodyData.inverseMass$offset())
        + vector.mul(inverseInertia, sum).dot(vector);
  }

  /** The moment, about the centre of mass, of a load at a point. */
  private Vector3d moment(int id, Vector3fc load, Vector3dc point) {
    return arm(id, point).cross(load.x(), load.y(), load.z());
  }

  private Vector3d arm(int id, Vector3dc point) {
    long start = table.start(id);
    Vectors.readFloats(table, start + RigidBodyData.localCenter$offset(), vector);
    return point.sub(BodyFrames.pointToWorld(table, start, vector), vector);
  }

  private void add(int id, long field, Vector3d change, double limit) {
    if (bodies.isDynamic(id)) {
      long at = table.start(id) + field;
      double length = Vectors.readFloats(table, at, sum).add(change).length();
      sum.mul(length > limit ? limit / length : 1);
      Vectors.write(table, at, sum.x, sum.y, sum.z);
    }
  }
}
