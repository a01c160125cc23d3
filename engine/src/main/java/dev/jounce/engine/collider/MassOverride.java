package dev.jounce.engine.collider;

import org.joml.Matrix3dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * What the user has set in place of what a body's colliders give. Nobody changes the JOML objects.
 *
 * @param kilograms 0 if not set
 */
public record MassOverride(
    double kilograms, @Nullable Vector3dc center, @Nullable Matrix3dc inertia) {
  public static final MassOverride NONE = new MassOverride(0, null, null);

  public MassOverride withKilograms(double other) {
    return new MassOverride(other, center, inertia);
  }

  public MassOverride withCenter(Vector3dc other) {
    return new MassOverride(kilograms, other, inertia);
  }

  public MassOverride withInertia(Matrix3dc other) {
    return new MassOverride(kilograms, center, other);
  }

  /** The mass of a dynamic body whose colliders add up to {@code sum}. */
  public Mass applyTo(Mass sum) {
    Mass own = sum.kilograms() > 0 ? sum : Mass.FALLBACK;
    Mass scaled = kilograms > 0 ? own.scaledTo(kilograms) : own;
    if (center == null && inertia == null) {
      return scaled;
    }
    return new Mass(
        scaled.kilograms(),
        center == null ? scaled.center() : center,
        inertia == null ? scaled.inertia() : inertia);
  }
}
