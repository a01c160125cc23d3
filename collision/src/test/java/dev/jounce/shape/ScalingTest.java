package dev.jounce.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.narrowphase.Model;
import dev.jounce.collision.narrowphase.Placement;
import dev.jounce.collision.narrowphase.ShapeBounds;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Scaled shapes, and the bounds and drawings of all shapes. */
class ScalingTest {
  @Property(tries = 80, seed = "1")
  void drawingsAndBoundsFitEveryScaledShape(@ForAll Model.Kind kind, @ForAll long seed) {
    Random random = new Random(seed);
    Model model = Model.of(kind, random, 1);
    if (random.nextBoolean()) {
      model = model.scaled(random.nextBoolean() ? 2 : -2, random.nextBoolean() ? 2 : -0.7f, 2);
    }
    Shape shape = model.shape();
    double volume = shape.massProperties().volume();
    assertEquals(volume, volumeWithin(shape.triangles()), 0.04 * volume);
    float[] lines = shape.outline();
    for (int i = 0; i < lines.length; i += 3 * 11) {
      assertEquals(0, model.distanceTo(new Vector3d(lines[i], lines[i + 1], lines[i + 2])), 1e-5);
    }

    Placement at = Placement.random(random, new Vector3d(3, -4, 5));
    Aabb box = new Aabb();
    ShapeBounds.compute(shape, at.pose(), box);
    box.expand(1e-5f);
    for (int i = 0; i < 20; i++) {
      Vector3d p = model.at(at).farthest(Model.direction(random));
      assertTrue(box.contains((float) p.x, (float) p.y, (float) p.z));
      assertTrue(p.distance(at.position()) <= shape.reach() + shape.roundness() + 1e-5);
    }
  }

  /** Is positive if the triangles face outwards. */
  private static double volumeWithin(float[] t) {
    double volume = 0;
    for (int i = 0; i < t.length; i += 9) {
      Vector3d a = new Vector3d(t[i], t[i + 1], t[i + 2]);
      volume += a.cross(t[i + 3], t[i + 4], t[i + 5]).dot(t[i + 6], t[i + 7], t[i + 8]) / 6;
    }
    return volume;
  }

  @Test
  void aScaledMeshSharesItsTrianglesAndKeepsThemFacingOut() {
    Shape mesh = new TriangleMesh(new Box(1, 1, 1).triangles()).withMaterials(new int[12]);
    Shape scaled = mesh.scaled(-1, 2, 1).scaled(3, 1, 1);
    assertSame(Surface.of(mesh).triangles, Surface.of(scaled).triangles);
    assertSame(mesh, ((ScaledShape) scaled).base());
    assertEquals(-3, ((ScaledShape) scaled).scaleX());
    assertEquals(48, volumeWithin(scaled.triangles()), 1e-9);
    assertEquals(18 * 6, scaled.outline().length);
  }

  @Test
  void aShapeKeepsItsClassWhereThatCanDescribeIt() {
    assertEquals(6, assertInstanceOf(Sphere.class, new Sphere(2).scaled(3, -3, 3)).radius());
    assertEquals(4, assertInstanceOf(Cone.class, new Cone(1, 2).scaled(3, 2, 3)).halfHeight());
    assertInstanceOf(Cylinder.class, new Cylinder(1, 1).scaled(2, 1, 1).scaled(1, -5, 2));
    assertInstanceOf(ScaledShape.class, new Capsule(1, 1).scaled(1, 2, 1));
  }
}
