package dev.jounce.kernels.graph;

import java.util.List;
import java.util.function.IntFunction;

/** A vector in a formula. */
public record Vec3(Real x, Real y, Real z) implements Compound {
  public static final Vec3 ZERO = new Vec3(Real.ZERO, Real.ZERO, Real.ZERO);

  public static Vec3 of(IntFunction<Real> component) {
    return new Vec3(component.apply(0), component.apply(1), component.apply(2));
  }

  /** This vector, or zero if it is longer than 1e18 or not a number. */
  public Vec3 ifSane() {
    return equals(ZERO)
        ? ZERO
        : of(i -> lengthSquared().ifBelow(Real.of(1e36f), get(i), Real.ZERO));
  }

  public Real get(int axis) {
    return parts().get(axis);
  }

  /** This vector at unit length, or another if this is too short to have a direction. */
  public Vec3 directionOr(Vec3 fallback) {
    Real length = length();
    Real least = Real.of(1e-7f);
    Vec3 unit = mul(length.max(least).reciprocal());
    return of(i -> length.ifBelow(least, fallback.get(i), unit.get(i)));
  }

  public Vec3 add(Vec3 b) {
    return new Vec3(x.add(b.x), y.add(b.y), z.add(b.z));
  }

  public Vec3 sub(Vec3 b) {
    return new Vec3(x.sub(b.x), y.sub(b.y), z.sub(b.z));
  }

  public Vec3 mul(Real s) {
    return new Vec3(x.mul(s), y.mul(s), z.mul(s));
  }

  public Vec3 mul(float s) {
    return mul(Real.of(s));
  }

  /** Component by component. */
  public Vec3 mul(Vec3 b) {
    return new Vec3(x.mul(b.x), y.mul(b.y), z.mul(b.z));
  }

  public Vec3 neg() {
    return ZERO.sub(this);
  }

  public Real dot(Vec3 b) {
    return addDot(Real.ZERO, b);
  }

  /** {@code start + this · b}, as three fused operations. */
  public Real addDot(Real start, Vec3 b) {
    return start.add(x.mul(b.x)).add(y.mul(b.y)).add(z.mul(b.z));
  }

  public Vec3 cross(Vec3 b) {
    return new Vec3(
        y.mul(b.z).sub(z.mul(b.y)), z.mul(b.x).sub(x.mul(b.z)), x.mul(b.y).sub(y.mul(b.x)));
  }

  public Real lengthSquared() {
    return dot(this);
  }

  public Real length() {
    return lengthSquared().sqrt();
  }

  /** This vector, shortened if need be to a length of {@code limit}, which is not negative. */
  public Vec3 limitedTo(Real limit) {
    Real length = length();
    return mul(limit.ifBelow(length, limit.div(length), Real.ONE));
  }

  /**
   * A unit vector at right angles to this unit vector (Duff et al., "Building an Orthonormal Basis,
   * Revisited", 2017).
   */
  public Vec3 perpendicular() {
    Real sign = z.ifBelow(Real.ZERO, Real.of(-1), Real.ONE);
    Real k = Real.of(-1).div(sign.add(z)).mul(y);
    return new Vec3(k.mul(x), sign.add(k.mul(y)), y.neg());
  }

  @Override
  public List<Real> parts() {
    return List.of(x, y, z);
  }
}
