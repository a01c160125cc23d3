package dev.jounce.shape;

/** A solid cylinder with sharp rims, centred on the origin and lying along Y. It has no facets. */
public final class Cylinder extends RoundSolid {
  /**
   * Creates a cylinder.
   *
   * @param radius in metres, from {@link #MIN_SIZE} to {@link #MAX_SIZE}
   * @param halfHeight half the length along Y, in the same range
   */
  public Cylinder(float radius, float halfHeight) {
    super(radius, halfHeight, false);
  }

  @Override
  Shape stretch(float x, float y, float z) {
    return Math.abs(x) == Math.abs(z)
        ? new Cylinder(radius() * Math.abs(x), halfHeight() * Math.abs(y))
        : new ScaledShape(this, x, y, z);
  }

  @Override
  public MassProperties massProperties() {
    double r = radius();
    double h = halfHeight();
    double volume = 2 * Math.PI * r * r * h;
    double across = volume * (r * r / 4 + h * h / 3);
    return MassProperties.centered(volume, across, volume * r * r / 2, across);
  }
}
