package dev.jounce.kernels.graph;

import java.util.List;

/** A quaternion in a formula. */
public record Quat(Vec3 v, Real w) implements Compound {
  /**
   * The rotation by |θ| about θ. It goes through the modified Rodrigues parameters, tan(|θ|/4)
   * along the axis, which give a unit quaternion however poor the series for the tangent becomes.
   */
  public static Quat exp(Vec3 theta) {
    Real square = theta.lengthSquared();
    Real tangentOverAngle = square.mul(1f / 7680).add(1f / 192).mul(square).add(0.25f);
    Real scale = Real.of(2).div(tangentOverAngle.squared().mul(square).add(1));
    return new Quat(theta.mul(tangentOverAngle.mul(scale)), scale.sub(Real.ONE));
  }

  public Quat mul(Quat b) {
    return new Quat(v.cross(b.v).add(v.mul(b.w)).add(b.v.mul(w)), w.mul(b.w).sub(v.dot(b.v)));
  }

  /** One Newton step, for a nearly unit quaternion. Dividing by the length rounds with a bias. */
  public Quat normalized() {
    Real change = v.addDot(w.squared().sub(Real.ONE), v).mul(-0.5f);
    return new Quat(v.add(v.mul(change)), w.add(w.mul(change)));
  }

  /** How far this rotation moves the point {@code p}. */
  public Vec3 shift(Vec3 p) {
    Vec3 twice = v.add(v).cross(p);
    return v.cross(twice).add(twice.mul(w));
  }

  public Vec3 rotate(Vec3 p) {
    return p.add(shift(p));
  }

  public Mat3 matrix() {
    Vec3 d = v.add(v);
    Vec3 turn = d.mul(w);
    Real xy = v.x().mul(d.y());
    Real xz = v.x().mul(d.z());
    Real yz = v.y().mul(d.z());
    Real xx = v.x().mul(d.x());
    Real yy = v.y().mul(d.y());
    Real zz = v.z().mul(d.z());
    return new Mat3(
        new Vec3(Real.ONE.sub(yy.add(zz)), xy.add(turn.z()), xz.sub(turn.y())),
        new Vec3(xy.sub(turn.z()), Real.ONE.sub(xx.add(zz)), yz.add(turn.x())),
        new Vec3(xz.add(turn.y()), yz.sub(turn.x()), Real.ONE.sub(xx.add(yy))));
  }

  @Override
  public List<Real> parts() {
    return List.of(v.x(), v.y(), v.z(), w);
  }
}
