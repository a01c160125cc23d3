package dev.jounce.shape;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ShapeArgumentsTest {
  private static final float[] TRIANGLE = {0, 0, 0, 0, 0, 1, 1, 0, 0};

  @Test
  void sizesMustBeFiniteAndInRange() {
    for (float bad : new float[] {Float.NaN, -1, Float.POSITIVE_INFINITY, 2e6f}) {
      assertRefused("radius", () -> new Sphere(bad));
      assertRefused("radius", () -> new Cylinder(bad, 1));
      assertRefused("halfHeight", () -> new Cone(1, bad));
      assertRefused("spacingZ", () -> new HeightField(2, 2, new float[4], 1, bad));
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
  void everyFormOfMeshGivesTheSameOne() {
    float[] padded = {7, 0, 0, 0, 0, 0, 1, 1, 0, 0, 7};
    FloatBuffer points =
        ByteBuffer.allocateDirect(44).asFloatBuffer().put(padded).limit(10).position(1);
    List<TriangleMesh> meshes =
        List.of(
            new TriangleMesh(TRIANGLE),
            new TriangleMesh(TRIANGLE, new short[] {0, 1, 2}),
            new TriangleMesh(points),
            new TriangleMesh(
                points.asReadOnlyBuffer(), IntBuffer.wrap(new int[] {9, 0, 1, 2}, 1, 3)),
            new TriangleMesh(points, ShortBuffer.wrap(new short[] {9, 0, 1, 2}, 1, 3)));
    meshes.forEach(mesh -> assertArrayEquals(TRIANGLE, mesh.triangles()));
    assertEquals(1, points.position());

    float[] many = new float[3 * 40_003];
    System.arraycopy(TRIANGLE, 0, many, 3 * 40_000, 9);
    short[] high = {(short) 40_000, (short) 40_001, (short) 40_002};
    assertArrayEquals(TRIANGLE, new TriangleMesh(many, high).triangles());
    assertRefused("nine values", () -> new TriangleMesh(new float[12]));
  }

  @Test
  void aMeshAndAFieldCanBeRebuiltFromTheirAccessors() {
    float[] soup = new Sphere(1).triangles();
    Arrays.fill(soup, 18, 27, 0);
    int[] numbers = IntStream.range(0, soup.length / 9).toArray();
    TriangleMesh mesh = new TriangleMesh(soup).withMaterials(numbers);
    float[] vertices = mesh.vertices();
    int[] indices = mesh.indices();
    for (int i = 0; i < soup.length; i++) {
      assertEquals(soup[i], vertices[3 * indices[i / 3] + i % 3], 1e-4);
    }
    assertArrayEquals(numbers, mesh.materials());
    assertEquals(numbers.length, mesh.materialCount());

    float[] heights = {1, 2, 3, 4, 5, 6};
    HeightField field = new HeightField(3, 2, heights, 2, 3).withMaterials(HeightField.HOLE, 4);
    assertArrayEquals(heights, field.heights());
    assertArrayEquals(new int[] {HeightField.HOLE, 4}, field.materials());
    assertArrayEquals(
        new float[] {2, 2, 0, 2, 5, 3, 4, 3, 0, 4, 6, 3, 4, 3, 0, 2, 5, 3}, field.triangles());
  }

  @Test
  void fieldsMaterialsAndScalesAreChecked() {
    assertRefused("samplesX", () -> new HeightField(1, 4, new float[4], 1, 1));
    assertRefused("product", () -> new HeightField(70_000, 70_000, new float[4], 1, 1));
    assertRefused("length is 5", () -> new HeightField(2, 2, new float[5], 1, 1));
    assertRefused(
        "heights[1]", () -> new HeightField(2, 2, new float[] {0, Float.NaN, 0, 0}, 1, 1));
    TriangleMesh mesh = new TriangleMesh(TRIANGLE);
    assertRefused("length is 2", () -> mesh.withMaterials(0, 0));
    assertRefused("materials[0]", () -> mesh.withMaterials(HeightField.HOLE));
    assertRefused("y must", () -> mesh.scaled(1, 0, 1));
    assertRefused("z must", () -> mesh.scaled(1, 1, Float.NaN));
    assertRefused("x must keep", () -> new Sphere(1e3f).scaled(1e4f, 1, 1));
    assertRefused("y must be positive", () -> new Plane().scaled(1, -1, 1));
  }

  @Test
  void aSupportFunctionMustDescribeASolid() {
    assertRefused("NaN", () -> new SupportShape((d, out) -> {}));
    assertRefused("plane", () -> new SupportShape((d, out) -> out.set(d.x(), 0, d.z())));
    assertRefused("farthest", () -> new SupportShape((d, out) -> out.set(d).negate()));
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
  void separationTakesRotationsOfAnyLengthButZero() {
    Shape plank = new Box(3, 1, 1);
    Vector3d origin = new Vector3d();
    Vector3d above = new Vector3d(0, 10, 0);
    Separation separation = new Separation();
    for (float part : new float[] {Float.MIN_VALUE, 1e-7f, 1, Float.MAX_VALUE}) {
      Quaternionf upright = new Quaternionf(0, 0, part, part);
      assertEquals(4, separation.measure(plank, origin, upright, plank, above, upright), 1e-5);
    }
    Quaternionf zero = new Quaternionf(0, 0, 0, 0);
    assertThrows(
        IllegalArgumentException.class,
        () -> separation.measure(plank, origin, zero, plank, above, zero));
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
