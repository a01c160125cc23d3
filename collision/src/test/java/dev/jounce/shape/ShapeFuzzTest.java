package dev.jounce.shape;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.math.Vec3;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Whatever the numbers, a hull or a mesh is sound or is refused by name. Jazzer can drive this. */
public class ShapeFuzzTest {
  private static final int HEADER = 8;

  /** Reads a header that says how to place the points, and then points and indices. */
  public static void fuzzerTestOneInput(byte[] data) {
    if (data.length < HEADER) {
      return;
    }
    if (data[0] >= 0) {
      float[] points = points(data, data.length);
      build(() -> new ConvexHull(points)).ifPresent(hull -> checkHull(hull, points));
    } else {
      int half = (data.length + HEADER) / 2;
      float[] points = points(data, half);
      int[] indices = new int[(data.length - half) / 3 * 3];
      Arrays.setAll(indices, i -> data[half + i] == -1 ? -1 : pick(data[half + i], points));
      build(() -> new TriangleMesh(points, indices)).ifPresent(ShapeFuzzTest::checkMesh);
    }
  }

  @Test
  void randomBytesGiveSoundShapesOrRefusals() {
    var random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      byte[] data = new byte[random.nextInt(HEADER, 200)];
      random.nextBytes(data);
      fuzzerTestOneInput(data);
    }
  }

  @Test
  void aSliverWhoseCentreWouldLieOutsideAFaceIsRefused() {
    byte[] data =
        HexFormat.of()
            .parseHex("4c45c1f72e000cca00005cfff72e000cea5cffffff000078787845ffc6ff5c5dff5d3b");
    assertEquals(Optional.empty(), build(() -> new ConvexHull(points(data, data.length))));
  }

  private static int pick(byte number, float[] points) {
    return Byte.toUnsignedInt(number) % Math.max(1, points.length / 3);
  }

  /** Lattices give ties, and stretching, turning and moving them gives near ties. */
  private static float[] points(byte[] data, int end) {
    ByteBuffer bytes = ByteBuffer.wrap(data, HEADER, end - HEADER);
    int width = 1 << Math.min(2, data[0] & 3);
    int lattice = -1 << (data[0] >> 2 & 7);
    float[] points = new float[bytes.remaining() / (3 * width) * 3];
    var stretch = new Vector3d(power(data[1]), power(data[2]), power(data[3]));
    var turn = new Quaterniond().rotateXYZ(data[4] / 64.0, data[5] / 64.0, data[6] / 64.0);
    double shift = data[7] < 0 ? 0 : Math.pow(10, data[7] / 21.0) - 1;
    var point = new Vector3d();
    for (int i = 0; i < points.length; i += 3) {
      for (int axis = 0; axis < 3; axis++) {
        point.setComponent(
            axis,
            switch (width) {
              case 1 -> (bytes.get() & lattice) / 0x1p7;
              case 2 -> bytes.getShort() / 0x1p15;
              default -> bytes.getFloat();
            });
      }
      point.mul(stretch).rotate(turn).add(shift, 0, -shift);
      points[i] = (float) point.x;
      points[i + 1] = (float) point.y;
      points[i + 2] = (float) point.z;
    }
    return points;
  }

  private static double power(byte exponent) {
    return Math.pow(10, exponent / 25.0 + 1);
  }

  private static <T> Optional<T> build(Supplier<T> builder) {
    try {
      return Optional.of(builder.get());
    } catch (IllegalArgumentException e) {
      assertTrue(e.getMessage().matches("(points|vertices|indices)\\S* must .*"), e.getMessage());
      return Optional.empty();
    }
  }

  private static void checkHull(ConvexHull hull, float[] cloud) {
    MassProperties mass = hull.massProperties();
    for (double value :
        new double[] {hull.innerRadius(), mass.volume(), mass.xx(), mass.yy(), mass.zz()}) {
      assertTrue(value > 0 && value < Double.MAX_VALUE, () -> hull.innerRadius() + " in " + mass);
    }
    Polytope core = Polytope.of(hull);
    double slack = 2e-3 + 3e-5 * hull.reach();
    // A sliver's rim is finer than the builder's tolerance, so it may lose much of that.
    boolean stout = hull.innerRadius() > hull.reach() / 500 && hull.innerRadius() > 1e-5;
    for (int face = 0; face < core.faceOffsets.length; face++) {
      float[] normals = core.topology.faceNormals;
      var normal = new Vec3(normals[3 * face], normals[3 * face + 1], normals[3 * face + 2]);
      double extent = extent(core.vertices, normal);
      assertEquals(extent, core.faceOffsets[face], slack, "a face's plane");
      int support = core.support(normal, face % core.vertexCount);
      assertEquals(extent, normal.dot(core.vertices, support), slack, "a support point");
      if (stout && cloud.length <= 3 * ConvexHull.MAX_VERTICES) {
        assertEquals(extent(cloud, normal), extent, slack, "the cloud's extent");
      }
    }
    // A file holds a hull as its points.
    if (stout) {
      assertEquals(hull.reach(), new ConvexHull(hull.points()).reach(), slack);
    }
    assertMeasurable(hull, cloud);
  }

  private static double extent(float[] points, Vec3 direction) {
    return IntStream.range(0, points.length / 3)
        .mapToDouble(i -> direction.dot(points, i))
        .max()
        .orElseThrow();
  }

  private static void checkMesh(TriangleMesh mesh) {
    var copy = new TriangleMesh(mesh.vertices(), mesh.indices());
    assertArrayEquals(mesh.triangles(), copy.triangles());
    assertMeasurable(mesh, mesh.vertices());
    assertMeasurable(mesh.scaled(-0.5f, 0.25f, 0.5f), mesh.vertices());
  }

  private static void assertMeasurable(Shape shape, float[] points) {
    var at = new Vector3d(points[0], points[1], points[2]);
    var unturned = new Quaternionf();
    for (Shape probe : new Shape[] {new Sphere(0.5f), new Box(1, 2, 3)}) {
      float gap = new Separation().measure(shape, new Vector3d(), unturned, probe, at, unturned);
      assertTrue(Float.isFinite(gap), () -> gap + " to " + probe);
    }
  }
}
