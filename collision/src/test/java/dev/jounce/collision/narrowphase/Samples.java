package dev.jounce.collision.narrowphase;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Shapes for tests. */
public final class Samples {
  public enum Kind {
    SPHERE,
    CAPSULE,
    BOX,
    HULL
  }

  private Samples() {}

  public static Shape convex(Kind kind, Random random, float size) {
    float x = size * random.nextFloat(0.3f, 1);
    float y = size * random.nextFloat(0.3f, 1);
    float z = size * random.nextFloat(0.3f, 1);
    return switch (kind) {
      case SPHERE -> new Sphere(x);
      case CAPSULE -> new Capsule(x / 2, y);
      case BOX -> new Box(x, y, z);
      case HULL ->
          random.nextInt(3) == 0
              ? prism(random.nextInt(3, 7), x, y)
              : rock(random, random.nextInt(8, 15), x, y, z);
    };
  }

  public static ConvexHull prism(int sides, float radius, float halfHeight) {
    float[] points = new float[6 * sides];
    for (int i = 0; i < 2 * sides; i++) {
      double angle = 2 * Math.PI * (i >> 1) / sides;
      points[3 * i] = (float) (radius * Math.cos(angle));
      points[3 * i + 1] = i % 2 == 0 ? halfHeight : -halfHeight;
      points[3 * i + 2] = (float) (radius * Math.sin(angle));
    }
    return new ConvexHull(points);
  }

  public static ConvexHull hullOf(Box box) {
    return hullOf(Solid.of(box).points());
  }

  public static ConvexHull hullOf(List<Vector3d> points) {
    float[] flat = new float[3 * points.size()];
    for (int i = 0; i < flat.length; i++) {
      flat[i] = (float) points.get(i / 3).get(i % 3);
    }
    return new ConvexHull(flat);
  }

  /** Its centre is off its origin. */
  public static ConvexHull rock(Random random, int points, float x, float y, float z) {
    return hullOf(
        IntStream.range(0, points)
            .mapToObj(i -> Placement.randomDirection(random).add(0.3, 0, 0).mul(x, y, z))
            .toList());
  }

  /** A square grid about the origin that faces up. */
  public static TriangleMesh terrain(int cells, float cell, DoubleBinaryOperator height) {
    int n = cells + 1;
    float[] vertices = new float[3 * n * n];
    for (int i = 0; i < n * n; i++) {
      int row = i / n;
      vertices[3 * i] = (row - cells / 2f) * cell;
      vertices[3 * i + 2] = (i % n - cells / 2f) * cell;
      vertices[3 * i + 1] = (float) height.applyAsDouble(vertices[3 * i], vertices[3 * i + 2]);
    }
    int[] indices =
        IntStream.range(0, cells * cells)
            .map(i -> i / cells * n + i % cells)
            .flatMap(a -> IntStream.of(a, a + 1, a + n, a + 1, a + n + 1, a + n))
            .toArray();
    return new TriangleMesh(vertices, indices);
  }

  public static double hills(double x, double z) {
    return 0.6 * Math.sin(0.5 * x) * Math.cos(0.4 * z);
  }

  /** A height field and scaled copies of it and of a mesh. Each covers x and z from 0 to 8. */
  public static List<Shape> roughSurfaces() {
    float[] heights = new float[9 * 11];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = (float) (0.4 * Math.sin(2.3 * (i % 9) + i / 9) * Math.cos(1.5 * (i / 9)));
    }
    HeightField field = new HeightField(9, 11, heights, 1, 0.8f);
    Shape mirrored = new TriangleMesh(field.scaled(-4, 1, 0.5f).triangles());
    return List.of(field, field.scaled(1, 0.2f, 1), mirrored.scaled(-0.25f, 1, 2));
  }
}
