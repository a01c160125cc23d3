package dev.jounce.collision.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SurfaceTest {
  @Property(tries = 100, seed = "1")
  void theTreeFindsWhatASearchOfAllTrianglesFinds(@ForAll long seed) {
    Random random = new Random(seed);
    int count = random.nextInt(1, random.nextBoolean() ? 8 : 700);
    float[] points = new float[9 * count];
    for (int i = 0; i < points.length; i++) {
      points[i] = i % 9 < 3 ? random.nextFloat(20) : points[i - 3] + random.nextFloat(-2, 2);
    }
    Surface surface = new Surface(points, IntStream.range(0, 3 * count).toArray());
    assertEquals(3 * count, Arrays.stream(surface.corners).distinct().count());
    Aabb box = new Aabb();
    Vec3 center = new Vec3(random.nextFloat(20), random.nextFloat(20), random.nextFloat(20));
    box.setAround(center, random.nextFloat(15), random.nextFloat(15), random.nextFloat(15));
    TriangleTree.Hits hits = new TriangleTree.Hits();
    surface.tree.query(box, hits);
    List<Integer> found = IntStream.range(0, hits.count()).mapToObj(hits::triangle).toList();
    assertTrue(found.stream().allMatch(t -> t < count));
    for (int t = 0; t < count; t++) {
      Aabb own = new Aabb();
      own.enclose(
          Points.select(surface.vertices, Arrays.copyOfRange(surface.corners, 3 * t, 3 * t + 3)));
      float gap = Math.max(own.minX - box.maxX, box.minX - own.maxX);
      gap = Math.max(gap, Math.max(own.minY - box.maxY, box.minY - own.maxY));
      gap = Math.max(gap, Math.max(own.minZ - box.maxZ, box.minZ - own.maxZ));
      assertTrue(found.contains(t) ? gap < 1e-3 : gap > 0);
    }
  }

  @Test
  void edgesAreToldApartByTheirTurn() {
    assertEquals(0, hinge(0));
    assertEquals(Surface.CONCAVE_EDGE, hinge(0.1f));
    assertEquals(Surface.CONVEX_EDGE, hinge(-0.1f));
    assertEquals(Surface.CONVEX_EDGE | Surface.SHARP_EDGE, hinge(-2));
  }

  @Test
  void aDoubleSidedSheetIsFlatOnBothSides() {
    float[] points = {0, 0, 0, 0, 0, 1, 1, 0, 0, -1, 0, 0};
    Surface sheet = new Surface(points, new int[] {0, 1, 2, 1, 0, 2, 0, 1, 3, 1, 0, 3});
    for (short flags : sheet.flags) {
      assertEquals(Surface.CONVEX_EDGE * 0b110, flags & (Surface.CONVEX_EDGE * 0b111));
    }
  }

  /** Returns the flags of the edge between a level triangle and one whose tip is at a height. */
  private static int hinge(float tip) {
    float[] points = {0, 0, 0, 0, 0, 1, 1, 0, 0, -1, tip, 0};
    return new Surface(points, new int[] {0, 1, 2, 1, 0, 3}).flags[0]
        & (Surface.CONVEX_EDGE | Surface.CONCAVE_EDGE | Surface.SHARP_EDGE);
  }
}
