package dev.jounce.engine.collider;

import dev.jounce.shape.MassProperties;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A mass in kg, its centre in the body's frame, and its inertia about that centre.
 *
 * <p>Nobody changes the JOML objects.
 */
public record Mass(double kilograms, Vector3dc center, Matrix3dc inertia) {
  public static final Mass NONE = new Mass(0, new Vector3d(), new Matrix3d().zero());

  /** What a dynamic body has if its colliders give it nothing: that of a ball 1 m across. */
  public static final Mass FALLBACK = new Mass(1, new Vector3d(), new Matrix3d().scaling(0.1));

  /** Sensors, and shapes without a volume, have none. */
  public static Mass of(Fixture fixture) {
    Fixture.Spec spec = fixture.spec;
    if (spec.sensor() || !spec.shape().isConvex()) {
      return NONE;
    }
    MassProperties unit = spec.shape().massProperties();
    double kilograms = spec.mass() > 0 ? spec.mass() : spec.density() * unit.volume();
    Vector3d center = new Vector3d(unit.centerX(), unit.centerY(), unit.centerZ());
    Matrix3d inertia =
        new Matrix3d(
                unit.xx(), unit.xy(), unit.xz(), unit.xy(), unit.yy(), unit.yz(), unit.xz(),
                unit.yz(), unit.zz())
            .scale(kilograms / unit.volume());
    if (fixture.offset != null) {
      Matrix3d turn = new Matrix3d().set(new Quaterniond(spec.rotation()).normalize());
      center.mul(turn).add(spec.position());
      inertia.mulLocal(turn).mul(turn.transpose());
    }
    return new Mass(kilograms, center, inertia);
  }

  /** Both together, by the parallel-axis theorem. */
  public Mass plus(Mass other) {
    if (kilograms == 0 || other.kilograms == 0) {
      return kilograms == 0 ? other : this;
    }
    double sum = kilograms + other.kilograms;
    Vector3d d = other.center.sub(center, new Vector3d());
    Matrix3d apart =
        new Matrix3d(
            d.y * d.y + d.z * d.z,
            -d.x * d.y,
            -d.x * d.z,
            -d.x * d.y,
            d.x * d.x + d.z * d.z,
            -d.y * d.z,
            -d.x * d.z,
            -d.y * d.z,
            d.x * d.x + d.y * d.y);
    apart.scale(kilograms * other.kilograms / sum).add(inertia).add(other.inertia);
    return new Mass(sum, d.mul(other.kilograms / sum).add(center), apart);
  }

  /** The same spread of another mass, which may be negative to take this one out of a sum. */
  public Mass scaledTo(double other) {
    return other == kilograms
        ? this
        : new Mass(other, center, inertia.scale(other / kilograms, new Matrix3d()));
  }

  double trace() {
    return inertia.m00() + inertia.m11() + inertia.m22();
  }
}
