package dev.jounce.shape;

import dev.jounce.collision.geometry.Polytope;

/** A solid box centred on the origin. */
public final class Box extends Shape {
  private final float halfX;
  private final float halfY;
  private final float halfZ;

  /**
   * Creates a box from half extents in metres, each from {@link #MIN_SIZE} to {@link #MAX_SIZE}.
   */
  public Box(float halfX, float halfY, float halfZ) {
    super(
        Polytope.box(
            Arguments.size("halfX", halfX),
            Arguments.size("halfY", halfY),
            Arguments.size("halfZ", halfZ)),
        0);
    this.halfX = halfX;
    this.halfY = halfY;
    this.halfZ = halfZ;
  }

  /** Returns half the extent along X, in metres. */
  public float halfX() {
    return halfX;
  }

  /** Returns half the extent along Y, in metres. */
  public float halfY() {
    return halfY;
  }

  /** Returns half the extent along Z, in metres. */
  public float halfZ() {
    return halfZ;
  }

  @Override
  Shape stretch(float x, float y, float z) {
    return new Box(halfX * Math.abs(x), halfY * Math.abs(y), halfZ * Math.abs(z));
  }

  @Override
  public MassProperties massProperties() {
    double volume = 8.0 * halfX * halfY * halfZ;
    double x = volume * halfX * halfX / 3;
    double y = volume * halfY * halfY / 3;
    double z = volume * halfZ * halfZ / 3;
    return MassProperties.centered(volume, y + z, x + z, x + y);
  }

  @Override
  public String toString() {
    return "Box[halfX=" + halfX + ", halfY=" + halfY + ", halfZ=" + halfZ + "]";
  }
}
