package dev.jounce.shape;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ShapeArgumentsTest {
  private static final float[] TRIANGLE = {0, 0, 0, 0, 0, 1, 1, 0, 0};

  @Test
  void sizesMustBeFiniteAndInRange() {
    for (float bad : new float[] {Float.NaN, -1, Float.POSITIVE_INFINITY, 2e6f}) {
      assertRefused("radius", () -> new Sphere(bad));
      assertRefused("halfY", () -> new Box(1, bad, 1));
      assertRefused("halfHeight", () -> new Capsule(1, bad));
    }
    assertRefused("radius", () -> new Capsule(0, 1));
    assertEquals(new Sphere(1).massProperties(), new Capsule(1, 0).massProperties());
  }

  @Test
  void aHullNeedsAVolume() {
    assertRefused("length is 0", () -> new ConvexHull());
    assertRefused("length is 13", () -> new ConvexHull(new float[13]));
    assertRefused("coincide", () -> new ConvexHull(new float[30]));
    assertRefused("line", () -> new ConvexHull(0, 0, 0, 1, 2, 3, 2, 4, 6, 0.1f, 0.2f, 0.3f));
    assertRefused("plane", () -> new ConvexHull(0, 0, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1));
    assertRefused("points[4]", () -> new ConvexHull(0, 0, 0, 1, Float.NaN, 0, 0, 1, 0, 0, 0, 1));
  }

  @Test
  void aMeshNeedsValidTriangles() {
    assertRefused("indices[2]", () -> new TriangleMesh(TRIANGLE, new int[] {0, 1, 3}));
    assertRefused("indices[0]", () -> new TriangleMesh(TRIANGLE, new int[] {-1, 1, 2}));
    assertRefused("length is 2", () -> new TriangleMesh(TRIANGLE, new int[] {0, 1}));
    assertRefused("area", () -> new TriangleMesh(TRIANGLE, new int[] {0, 1, 1}));
  }

  @Test
  void shapesShareNoArrayWithTheirCaller() {
    float[] vertices = TRIANGLE.clone();
    TriangleMesh mesh = new TriangleMesh(vertices, new int[] {0, 1, 2});
    vertices[0] = 7;
    mesh.vertices()[1] = 7;
    mesh.indices()[0] = 2;
    assertArrayEquals(TRIANGLE, mesh.vertices());
    assertArrayEquals(new int[] {0, 1, 2}, mesh.indices());
  }

  @Test
  void radiiDescribeTheCore() {
    assertRadii(new Sphere(2), 2, 0, 2);
    assertRadii(new Capsule(1, 3), 1, 3, 1);
    assertRadii(new Box(2, 3, 6), 0, 7, 2);
    assertRadii(new TriangleMesh(TRIANGLE, new int[] {0, 1, 2}), 0, (float) Math.sqrt(2), 0);
  }

  private static void assertRadii(Shape shape, float... expected) {
    assertArrayEquals(
        expected, new float[] {shape.roundness(), shape.reach(), shape.innerRadius()});
  }

  private static void assertRefused(String words, Executable creation) {
    String message = assertThrows(IllegalArgumentException.class, creation).getMessage();
    assertTrue(message.contains(words), message);
  }
}
