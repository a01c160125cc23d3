package dev.jounce.shape;

import dev.jounce.collision.geometry.Polytope;

/** A solid cylinder with hemispherical caps, centred on the origin and lying along Y. */
public final class Capsule extends Shape {
  private final float halfHeight;

  /**
   * Creates a capsule.
   *
   * @param radius in metres, from {@link #MIN_SIZE} to {@link #MAX_SIZE}
   * @param halfHeight half the length without the caps, in metres, from 0 to {@link #MAX_SIZE}
   */
  public Capsule(float radius, float halfHeight) {
    super(
        Polytope.segment(Arguments.within("halfHeight", halfHeight, 0)),
        Arguments.size("radius", radius));
    this.halfHeight = Math.abs(halfHeight);
  }

  /** Returns the radius in metres. */
  public float radius() {
    return roundness();
  }

  /** Returns half the length without the caps, in metres. */
  public float halfHeight() {
    return halfHeight;
  }

  @Override
  Shape stretch(float x, float y, float z) {
    float factor = Math.abs(x);
    return factor == Math.abs(y) && factor == Math.abs(z)
        ? new Capsule(radius() * factor, halfHeight * factor)
        : new ScaledShape(this, x, y, z);
  }

  @Override
  public MassProperties massProperties() {
    return massProperties(radius(), halfHeight);
  }

  static MassProperties massProperties(double r, double h) {
    double cylinder = 2 * Math.PI * r * r * h;
    double caps = 4 * Math.PI * r * r * r / 3;
    double along = (cylinder / 2 + 0.4 * caps) * r * r;
    // Each cap's centre of mass lies 3r/8 beyond the end of the cylinder.
    double across =
        cylinder * (r * r / 4 + h * h / 3) + caps * (0.4 * r * r + h * h + 0.75 * h * r);
    return MassProperties.centered(cylinder + caps, across, along, across);
  }

  @Override
  public String toString() {
    return "Capsule[radius=" + radius() + ", halfHeight=" + halfHeight + "]";
  }
}
