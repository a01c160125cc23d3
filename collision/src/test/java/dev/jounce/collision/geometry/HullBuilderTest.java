package dev.jounce.collision.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.ConvexHull;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class HullBuilderTest {
  @Test
  void noisyRepeatsOfACubesCornersGiveACube() {
    Random random = new Random(1);
    assertUnitCube(cloud(800, i -> (i / 3 >> (i % 3) & 1) - 0.5 + random.nextGaussian() * 1e-7), 0);
  }

  @Test
  void aLatticeFarFromTheOriginGivesACube() {
    int[] strides = {1, 33, 33 * 33};
    assertUnitCube(
        cloud(33 * 33 * 33, i -> 9999.5 + (i / 3 + 777) / strides[i % 3] % 33 / 32.0), 1e4);
  }

  @Test
  void aDenseBallKeepsItsMostProminentPoints() {
    Random random = new Random(2);
    float[] points = cloud(200_000, i -> random.nextGaussian());
    for (int i = 0; i < points.length / 3; i++) {
      Points.put(points, i, Points.get(points, i).normalize());
    }
    ConvexHull hull = new ConvexHull(points);
    assertEquals(3 * ConvexHull.MAX_VERTICES, hull.points().length);
    assertEquals(0.98, hull.innerRadius(), 0.015);
  }

  /** Flattened, lattice-like and noisy clouds bring near ties of every kind. */
  @Property(tries = 300, seed = "1")
  void facesAreFlatCloseTheSurfaceAndHoldEveryPoint(@ForAll long seed) {
    Random random = new Random(seed);
    double noise = Math.pow(10, -random.nextDouble(8));
    double[] stretch = {1, Math.pow(10, -random.nextDouble(2)), 1};
    float[] points =
        cloud(
            random.nextInt(20, 200),
            i -> (random.nextInt(3) + noise * random.nextGaussian()) * stretch[i % 3]);
    Quaterniond turn = new Quaterniond().rotateXYZ(random.nextInt(2), random.nextInt(2), 0);
    for (int i = 0; i < points.length / 3; i++) {
      Points.put(points, i, Points.get(points, i).rotate(turn));
    }
    Polytope hull = HullBuilder.build(points);
    Topology topology = hull.topology;
    Vector3d closure = new Vector3d();
    for (int face = 0; face < topology.faceCount(); face++) {
      Vector3d normal = Points.get(topology.faceNormals, face);
      int start = topology.firstCorner[face];
      int count = topology.firstCorner[face + 1] - start;
      for (int k = 0; k < count; k++) {
        Vector3d corner = Points.get(hull.vertices, topology.cornerVertices[start + k]);
        assertEquals(extent(points, normal), corner.dot(normal), 3e-3);
        closure.add(
            corner.cross(
                Points.get(hull.vertices, topology.cornerVertices[start + (k + 1) % count])));
      }
    }
    assertEquals(0, closure.length(), 0.02);
    for (int i = 0; i < 50; i++) {
      Vector3d d = new Vector3d(random.nextGaussian(), random.nextGaussian(), 0.3).normalize();
      d = i % 2 == 0 ? d : Points.get(topology.faceNormals, i % topology.faceCount());
      int support =
          hull.support(new Vec3((float) d.x, (float) d.y, (float) d.z), i % hull.vertexCount);
      assertEquals(extent(points, d), Points.get(hull.vertices, support).dot(d), 3e-3);
    }
  }

  private static double extent(float[] points, Vector3d direction) {
    return IntStream.range(0, points.length / 3)
        .mapToDouble(i -> Points.get(points, i).dot(direction))
        .max()
        .orElseThrow();
  }

  private static void assertUnitCube(float[] points, double center) {
    ConvexHull hull = new ConvexHull(points);
    assertEquals(24, hull.points().length);
    assertEquals(6, Polytope.of(hull).topology.faceCount());
    assertEquals(1, hull.massProperties().volume(), 1e-5);
    assertEquals(center, hull.massProperties().centerY(), 1e-5);
    assertEquals(1 / 6.0, hull.massProperties().xx(), 1e-5);
    assertEquals(0.5, hull.innerRadius(), 1e-5);
  }

  private static float[] cloud(int count, IntToDoubleFunction coordinate) {
    float[] points = new float[3 * count];
    for (int i = 0; i < points.length; i++) {
      points[i] = (float) coordinate.applyAsDouble(i);
    }
    return points;
  }
}
