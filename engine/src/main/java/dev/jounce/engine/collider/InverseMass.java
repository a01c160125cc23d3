package dev.jounce.engine.collider;

import org.joml.Matrix3d;
import org.joml.Vector3f;

/**
 * A mass in the form that a body's record has. Nobody changes the JOML objects.
 *
 * @param offCenter the centre's distance from the body's origin
 * @param diagonal xx, yy and zz of the inverse inertia
 * @param products its xy, xz and yz
 */
public record InverseMass(
    Mass mass,
    float ofKilograms,
    Vector3f center,
    float offCenter,
    Vector3f diagonal,
    Vector3f products) {
  /** That of an immovable body. */
  public static final InverseMass NONE = of(Mass.NONE);

  public static InverseMass of(Mass mass) {
    boolean none = mass.kilograms() == 0;
    Matrix3d m = none ? new Matrix3d().zero() : mass.inertia().invert(new Matrix3d());
    Vector3f center = new Vector3f().set(mass.center());
    return new InverseMass(
        mass,
        none ? 0 : (float) (1 / mass.kilograms()),
        center,
        center.length(),
        new Vector3f((float) m.m00, (float) m.m11, (float) m.m22),
        new Vector3f((float) m.m01, (float) m.m02, (float) m.m12));
  }
}
