package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ONE;
import static dev.jounce.kernels.graph.Real.ZERO;

import dev.jounce.kernels.graph.Mat3;
import dev.jounce.kernels.graph.Quat;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import java.util.List;

/** The ways of measuring how a joint's second frame is turned in its first. */
final class Angles {
  /**
   * One measure.
   *
   * @param axis in the first frame; the relative spin along it is the angle's rate
   * @param periodic whether it is known only up to whole turns
   */
  record Angle(Real value, Vec3 axis, boolean periodic) {}

  private static final Vec3 X = new Vec3(ONE, ZERO, ZERO);
  private static final Vec3 Y = new Vec3(ZERO, ONE, ZERO);

  /** Keeps the axes finite where a swing of half a turn leaves them undefined. */
  private static final Real NEAR_ZERO = Real.of(0.02f);

  /** Of atan(t) / t in t², highest first; good to 2e-8 (Abramowitz and Stegun, 4.4.49). */
  private static final double[] ARC_TANGENT = {
    0.0028662257,
    -0.0161657367,
    0.0429096138,
    -0.07528964,
    0.1065626393,
    -0.1420889944,
    0.1999355085,
    -0.3333314528,
    1
  };

  private Angles() {}

  /**
   * A twist about X, followed by a swing that takes X the shortest way to where it points. Gives
   * the twist, the swing's rotation vector along Y and Z, and the swing's whole angle.
   */
  static List<Angle> swingTwist(Quat q) {
    Vec3 x = q.matrix().x();
    Vec3 across = X.cross(x);
    Real swing = atan2(across.length(), x.x());
    Vec3 n = across.directionOr(Y);
    // Moving sideways by s turns the swing's axis by s / sin(swing).
    Real stretch = swing.add(1e-6f).div(across.length().add(1e-6f).max(x.x().neg().mul(NEAR_ZERO)));
    Vec3 sideways = x.cross(n).mul(stretch);
    Vec3 turned = X.cross(n);
    return List.of(
        new Angle(
            atan2(q.v().x(), q.w()).mul(2),
            X.add(x).mul(x.x().add(1).max(NEAR_ZERO).reciprocal()),
            true),
        new Angle(swing.mul(n.y()), n.mul(n.y()).add(sideways.mul(turned.y())), false),
        new Angle(swing.mul(n.z()), n.mul(n.z()).add(sideways.mul(turned.z())), false),
        new Angle(swing, n, false));
  }

  /**
   * Turns about the first frame's X, the cross's Y and the second frame's Z; the second stays
   * small.
   */
  static List<Angle> cardan(Quat q) {
    Mat3 m = q.matrix();
    Vec3 across = m.z().cross(X);
    return List.of(
        new Angle(atan2(m.z().y().neg(), m.z().z()), X, true),
        new Angle(atan2(m.z().x(), across.length()), across.directionOr(Y), false),
        new Angle(atan2(m.y().x().neg(), m.x().x()), m.z(), true));
  }

  /** The angle that differs from another by whole turns and is nearest to a third. */
  static Real nearest(Real angle, Real near) {
    return angle.add(near.sub(angle).mul((float) (1 / Math.TAU)).round().mul((float) Math.TAU));
  }

  private static Real atan2(Real y, Real x) {
    Real t = y.abs().min(x.abs()).div(y.abs().max(x.abs()).max(Real.of(Float.MIN_NORMAL)));
    Real series = ZERO;
    for (double coefficient : ARC_TANGENT) {
      series = series.mul(t.squared()).add((float) coefficient);
    }
    Real octant = series.mul(t);
    Real quadrant = x.abs().ifBelow(y.abs(), Real.of((float) Math.PI / 2).sub(octant), octant);
    Real half = x.ifBelow(ZERO, Real.of((float) Math.PI).sub(quadrant), quadrant);
    return y.ifBelow(ZERO, half.neg(), half);
  }
}
