package dev.jounce.shape;

/**
 * A solid cone with its base at y = −halfHeight and its tip at y = halfHeight, so its centre of
 * mass is at y = −halfHeight / 2. It has no facets.
 */
public final class Cone extends RoundSolid {
  /**
   * Creates a cone.
   *
   * @param radius in metres, from {@link #MIN_SIZE} to {@link #MAX_SIZE}
   * @param halfHeight half the length along Y, in the same range
   */
  public Cone(float radius, float halfHeight) {
    super(radius, halfHeight, true);
  }

  @Override
  Shape stretch(float x, float y, float z) {
    return Math.abs(x) == Math.abs(z) && y > 0
        ? new Cone(radius() * Math.abs(x), halfHeight() * y)
        : new ScaledShape(this, x, y, z);
  }

  @Override
  public MassProperties massProperties() {
    double r = radius();
    double h = halfHeight();
    double volume = 2 * Math.PI * r * r * h / 3;
    double across = 0.15 * volume * (r * r + h * h);
    return new MassProperties(volume, 0, -h / 2, 0, across, 0.3 * volume * r * r, across, 0, 0, 0);
  }
}
