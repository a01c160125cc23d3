package dev.jounce;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;

/** One shape of each convex kind. Each just fits a cube, so all rest at the same height. */
enum Solid {
  SPHERE,
  BOX,
  CAPSULE,
  HULL;

  /** The shape that is {@code size} tall. */
  Shape shape(float size) {
    float half = size / 2;
    return switch (this) {
      case SPHERE -> new Sphere(half);
      case BOX -> new Box(half, half, half);
      case CAPSULE -> new Capsule(half / 2, half / 2);
      case HULL -> new ConvexHull(corners(half, half, half, 0));
    };
  }

  /** A dynamic body of 1 m and 1 kg. */
  BodyDef body() {
    return BodyDef.dynamic(shape(1)).mass(1);
  }

  /** The corners of a box whose centre lies {@code shift} along each axis from the origin. */
  static float[] corners(float halfX, float halfY, float halfZ, float shift) {
    float[] points = new float[24];
    for (int i = 0; i < 8; i++) {
      points[3 * i] = shift + ((i & 1) == 0 ? -halfX : halfX);
      points[3 * i + 1] = shift + ((i & 2) == 0 ? -halfY : halfY);
      points[3 * i + 2] = shift + ((i & 4) == 0 ? -halfZ : halfZ);
    }
    return points;
  }
}
