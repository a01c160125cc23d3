package dev.jounce.engine.joint;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Vectors;
import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Measures a joint from its bodies' poses, in doubles, for one thread. */
public final class JointGauge {
  /** Any thread may read a world, and the scratch holds nothing of one. */
  private static final ThreadLocal<JointGauge> GAUGES = ThreadLocal.withInitial(JointGauge::new);

  private final Vector3d first = new Vector3d();
  private final Vector3d second = new Vector3d();
  private final Quaternionf scratch = new Quaternionf();
  private final Quaterniond firstAxes = new Quaterniond();
  private final Quaterniond turn = new Quaterniond();

  private JointGauge() {}

  public static JointGauge ofThisThread() {
    return GAUGES.get();
  }

  public double position(Simulation simulation, int id, int axis) {
    JointRecord record = simulation.joints.record;
    int type = record.type(id);
    load(simulation, id);
    if (axis < 3) {
      second.sub(first);
      return axis == 0 && type == Header.JOUNCE_DISTANCE_JOINT()
          ? second.length()
          : firstAxes.transformInverse(second).get(axis);
    }
    double last = record.angle(id, axis);
    if (type == Header.JOUNCE_GEAR_JOINT()) {
      return last;
    }
    if (type == Header.JOUNCE_CARDAN_JOINT()) {
      return cardan(axis - 3, last);
    }
    return axis == 3 ? twist(turn, last) : swing(turn, first).get(axis - 3);
  }

  public double swing(Simulation simulation, int id) {
    load(simulation, id);
    return swing(turn, first).length();
  }

  /** A rotation's twist about X; of those that differ by whole turns, the nearest to an angle. */
  public static double twist(Quaterniond rotation, double near) {
    return nearest(2 * StrictMath.atan2(rotation.x, rotation.w), near);
  }

  /** The rotation vector of the shortest turn that takes X where a rotation takes it. */
  public static Vector3d swing(Quaterniond rotation, Vector3d dest) {
    rotation.transformPositiveX(dest);
    double sine = Math.sqrt(dest.y * dest.y + dest.z * dest.z);
    double angle = StrictMath.atan2(sine, dest.x);
    return sine < 1e-12 ? dest.set(0, angle, 0) : dest.set(0, -dest.z, dest.y).mul(angle / sine);
  }

  private double cardan(int index, double last) {
    turn.transformPositiveZ(second);
    return switch (index) {
      case 0 -> nearest(StrictMath.atan2(-second.y, second.z), last);
      case 1 -> StrictMath.asin(Math.clamp(second.x, -1, 1));
      default ->
          nearest(
              StrictMath.atan2(
                  -turn.transformPositiveY(second).x, turn.transformPositiveX(first).x),
              last);
    };
  }

  private static double nearest(double angle, double near) {
    return angle + Math.TAU * Math.rint((near - angle) / Math.TAU);
  }

  private void load(Simulation simulation, int id) {
    frame(simulation, id, true, first, firstAxes);
    frame(simulation, id, false, second, turn);
    turn.premul(-firstAxes.x, -firstAxes.y, -firstAxes.z, firstAxes.w).normalize();
  }

  private void frame(
      Simulation simulation, int id, boolean isFirst, Vector3d anchor, Quaterniond axes) {
    JointRecord record = simulation.joints.record;
    record.anchor(id, isFirst, anchor);
    axes.set(record.axes(id, isFirst, scratch));
    int body = record.body(id, isFirst);
    if (body != Header.JOUNCE_WORLD()) {
      RecordTable bodies = simulation.records.bodies();
      BodyFrames.pointToWorld(bodies, bodies.start(body), anchor);
      Vectors.read(bodies, bodies.start(body) + RigidBodyData.orientation$offset(), scratch);
      axes.premul(scratch.x, scratch.y, scratch.z, scratch.w);
    }
  }
}
