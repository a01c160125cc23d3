package dev.jounce.collision.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.shape.TriangleMesh;
import org.junit.jupiter.api.Test;

class SurfaceTest {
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
    Surface sheet = surface(points, new int[] {0, 1, 2, 1, 0, 2, 0, 1, 3, 1, 0, 3});
    for (short flags : sheet.flags) {
      assertEquals(Surface.CONVEX_EDGE * 0b110, flags & (Surface.CONVEX_EDGE * 0b111));
    }
  }

  /** Returns the flags of the edge between a level triangle and one whose tip is at a height. */
  private static int hinge(float tip) {
    float[] points = {0, 0, 0, 0, 0, 1, 1, 0, 0, -1, tip, 0};
    return surface(points, new int[] {0, 1, 2, 1, 0, 3}).flags[0]
        & (Surface.CONVEX_EDGE | Surface.CONCAVE_EDGE | Surface.SHARP_EDGE);
  }

  private static Surface surface(float[] points, int[] indices) {
    return Surface.of(new TriangleMesh(points, indices));
  }
}
