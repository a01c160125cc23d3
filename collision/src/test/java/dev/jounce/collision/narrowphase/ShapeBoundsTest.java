package dev.jounce.collision.narrowphase;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.collision.math.Aabb;
import dev.jounce.shape.Box;
import dev.jounce.shape.Shape;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;

class ShapeBoundsTest {
  @Property(tries = 200, seed = "1")
  void convexBoundsAreTight(@ForAll Samples.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Shape shape = Samples.convex(kind, random, 2);
    Placement at = Placement.random(random, Placement.randomDirection(random));
    Solid solid = Solid.of(shape).at(at);
    float[] extents = extents(shape, at);
    for (int side = 0; side < 6; side++) {
      assertEquals(solid.extent(outward(side)) + shape.roundness(), extents[side], 1e-5);
    }
  }

  @Property(tries = 50, seed = "2")
  void aMeshIsBoundedByItsRotatedBox(@ForAll long seed) {
    Random random = new Random(seed);
    Placement at = Placement.random(random, Placement.randomDirection(random));
    float[] extents = extents(Samples.terrain(2, 1, (x, z) -> 5 + x), at);
    Solid box = Solid.of(new Box(1, 1, 1)).at(Placement.at(0, 5, 0)).at(at);
    for (int side = 0; side < 6; side++) {
      assertEquals(box.extent(outward(side)), extents[side], 1e-5);
    }
  }

  private static Vector3d outward(int side) {
    return new Vector3d().setComponent(side % 3, side < 3 ? -1 : 1);
  }

  private static float[] extents(Shape shape, Placement at) {
    Aabb box = new Aabb();
    ShapeBounds.compute(shape, at.pose(), box);
    return new float[] {-box.minX, -box.minY, -box.minZ, box.maxX, box.maxY, box.maxZ};
  }
}
