package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Measures a shape by calling its support function over grids on the six sides of a cube. */
final class SupportSampler {
  private static final int FACET_CELLS = 12;
  private static final int INTEGRATION_CELLS = 96;

  final Aabb bounds = new Aabb();

  private final BiConsumer<Vector3fc, Vector3f> function;
  private final Vec3 scale;
  private final float maxSize;

  SupportSampler(BiConsumer<Vector3fc, Vector3f> function, Vec3 scale, float maxSize) {
    this.function = function;
    this.scale = scale;
    this.maxSize = maxSize;
    bounds.set(-1, -1, -1, 1, 1, 1);
    bounds.enclose(sample(2));
  }

  /** Returns {@code answer}, set to the farthest point of the scaled shape. */
  Vector3f ask(float x, float y, float z, Vector3f asked, Vector3f answer) {
    Vector3f unit = asked.set(x * scale.x, y * scale.y, z * scale.z);
    unit.mul((float) (1 / Math.sqrt(unit.x * unit.x + unit.y * unit.y + unit.z * unit.z)));
    function.accept(unit, answer.set(Float.NaN));
    return answer.mul(scale.x, scale.y, scale.z);
  }

  Polytope facets() {
    return HullBuilder.build(sample(FACET_CELLS));
  }

  Moments integrate(Vec3 apex) {
    int row = INTEGRATION_CELLS + 1;
    float[] points = sample(INTEGRATION_CELLS);
    Moments moments = new Moments(new Vector3d(apex.x, apex.y, apex.z));
    for (int at = 0; at < points.length / 3; at++) {
      if (at % row < INTEGRATION_CELLS && at / row % row < INTEGRATION_CELLS) {
        moments.add(points, at, at + 1, at + row + 1);
        moments.add(points, at, at + row + 1, at + row);
      }
    }
    return moments;
  }

  /** Directions are divided by the shape's extents, which spreads the points evenly over it. */
  private float[] sample(int cells) {
    int row = cells + 1;
    float[] points = new float[3 * 6 * row * row];
    float least = 1e-6f * bounds.reach() + 1e-12f;
    float[] d = new float[3];
    Vector3f asked = new Vector3f();
    Vector3f answer = new Vector3f();
    for (int at = 0; at < points.length / 3; at++) {
      int side = at / (row * row);
      int sign = 1 - 2 * (side & 1);
      d[side / 2] = sign * cells;
      d[(side / 2 + 1) % 3] = sign * (2 * (at % row) - cells);
      d[(side / 2 + 2) % 3] = 2 * (at / row % row) - cells;
      ask(
          d[0] / (bounds.maxX - bounds.minX + least),
          d[1] / (bounds.maxY - bounds.minY + least),
          d[2] / (bounds.maxZ - bounds.minZ + least),
          asked,
          answer);
      for (int axis = 0; axis < 3; axis++) {
        points[3 * at + axis] = answer.get(axis);
        if (!(Math.abs(answer.get(axis)) <= maxSize)) {
          throw new IllegalArgumentException(
              "function must give points within %s m of 0, but gave a coordinate of %s"
                  .formatted(maxSize, answer.get(axis)));
        }
      }
    }
    return points;
  }
}
