package dev.jounce.kernels.graph;

import static dev.jounce.kernels.graph.Real.ZERO;

import java.util.List;
import java.util.function.IntFunction;

/** A 3×3 matrix in a formula, by columns. */
public record Mat3(Vec3 x, Vec3 y, Vec3 z) implements Compound {
  public static final Mat3 NULL = new Mat3(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);

  /** From xx, yy, zz, xy, xz, yz. */
  public static Mat3 symmetric(List<Real> e) {
    return new Mat3(
        new Vec3(e.get(0), e.get(3), e.get(4)),
        new Vec3(e.get(3), e.get(1), e.get(5)),
        new Vec3(e.get(4), e.get(5), e.get(2)));
  }

  /** From the six entries on and below the diagonal, column by column. */
  public static Mat3 lowerTriangular(List<Real> e) {
    return new Mat3(
        new Vec3(e.get(0), e.get(1), e.get(2)),
        new Vec3(ZERO, e.get(3), e.get(4)),
        new Vec3(ZERO, ZERO, e.get(5)));
  }

  public static Mat3 diagonal(Real s) {
    return symmetric(List.of(s, s, s, ZERO, ZERO, ZERO));
  }

  public static Mat3 of(IntFunction<Vec3> column) {
    return new Mat3(column.apply(0), column.apply(1), column.apply(2));
  }

  public Vec3 column(int index) {
    return List.of(x, y, z).get(index);
  }

  public Mat3 add(Mat3 b) {
    return new Mat3(x.add(b.x), y.add(b.y), z.add(b.z));
  }

  public Vec3 mul(Vec3 v) {
    return addMul(Vec3.ZERO, v);
  }

  /** {@code start + this v}, as fused operations. */
  public Vec3 addMul(Vec3 start, Vec3 v) {
    return start.add(x.mul(v.x())).add(y.mul(v.y())).add(z.mul(v.z()));
  }

  public Mat3 mul(Mat3 b) {
    return new Mat3(mul(b.x), mul(b.y), mul(b.z));
  }

  public Mat3 transposed() {
    return new Mat3(
        new Vec3(x.x(), y.x(), z.x()),
        new Vec3(x.y(), y.y(), z.y()),
        new Vec3(x.z(), y.z(), z.z()));
  }

  /** The lower triangular L with {@code L Lᵀ = this}, which is symmetric and positive definite. */
  public Mat3 cholesky() {
    Real xx = x.x().sqrt();
    Real yx = x.y().mul(xx.reciprocal());
    Real zx = x.z().mul(xx.reciprocal());
    Real yy = pivot(y.y(), yx.squared()).sqrt();
    Real zy = y.z().sub(zx.mul(yx)).mul(yy.reciprocal());
    Real zz = pivot(z.z(), zx.squared().add(zy.squared())).sqrt();
    return lowerTriangular(List.of(xx, yx, zx, yy, zy, zz));
  }

  /** Solves {@code this u = v}, where this is lower triangular. */
  public Vec3 solveLower(Vec3 v) {
    // A rounded reciprocal would err the same way in every step, and spin would creep.
    Real ux = v.x().div(x.x());
    Real uy = v.y().sub(x.y().mul(ux)).div(y.y());
    Real uz = v.z().sub(x.z().mul(ux).add(y.z().mul(uy))).div(z.z());
    return new Vec3(ux, uy, uz);
  }

  /** Solves {@code thisᵀ u = v}, where this is lower triangular. */
  public Vec3 solveTransposedLower(Vec3 v) {
    Real uz = v.z().mul(z.z().reciprocal());
    Real uy = v.y().sub(y.z().mul(uz)).mul(y.y().reciprocal());
    Real ux = v.x().sub(x.y().mul(uy).add(x.z().mul(uz))).mul(x.x().reciprocal());
    return new Vec3(ux, uy, uz);
  }

  /** Solves {@code this u = v}, where this is symmetric and positive definite, as L D Lᵀ. */
  public Vec3 solveSymmetric(Vec3 v) {
    Real overX = x.x().reciprocal();
    Real yx = x.y().mul(overX);
    Real zx = x.z().mul(overX);
    Real overY = pivot(y.y(), yx.mul(x.y())).reciprocal();
    Real coupling = y.z().sub(zx.mul(x.y()));
    Real zy = coupling.mul(overY);
    Real overZ = pivot(z.z(), zx.mul(x.z()).add(zy.mul(coupling))).reciprocal();

    Real wy = v.y().sub(yx.mul(v.x()));
    Real uz = v.z().sub(zx.mul(v.x()).add(zy.mul(wy))).mul(overZ);
    Real uy = wy.mul(overY).sub(zy.mul(uz));
    return new Vec3(v.x().mul(overX).sub(yx.mul(uy).add(zx.mul(uz))), uy, uz);
  }

  /** A difference that is positive on paper, kept so when rounding cancels it. */
  private static Real pivot(Real diagonal, Real eliminated) {
    return diagonal.sub(eliminated).max(diagonal.mul(1e-6f));
  }

  @Override
  public List<Real> parts() {
    return Compound.join(x, y, z);
  }
}
