package dev.jounce.samples.demo;

import dev.jounce.BodyDef;
import dev.jounce.ColliderDef;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Cone;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Sphere;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Every kind of convex shape, and a compound, falling on a height field. */
final class ShapesDemo extends Stage {
  private static final int SAMPLES = 41;

  ShapesDemo() {
    super(11);
    float[] heights = new float[SAMPLES * SAMPLES];
    for (int i = 0; i < heights.length; i++) {
      double x = (i % SAMPLES - 20) / 2.0;
      int row = i / SAMPLES;
      double z = (row - 20) / 2.0;
      heights[i] = (float) (0.4 + 0.3 * Math.sin(x) * Math.cos(z) + 0.012 * (x * x + z * z));
    }
    world.createBody(
        BodyDef.fixed(new HeightField(SAMPLES, SAMPLES, heights, 0.5f, 0.5f)).at(-10, 0, -10));

    ColliderDef weight = ColliderDef.of(new Sphere(0.3f));
    List<BodyDef> kinds =
        List.of(
            BodyDef.dynamic(new Sphere(0.45f)),
            BodyDef.dynamic(new Box(0.5f, 0.3f, 0.4f)),
            BodyDef.dynamic(new Capsule(0.25f, 0.4f)),
            BodyDef.dynamic(new Cylinder(0.45f, 0.25f)),
            BodyDef.dynamic(new Cone(0.45f, 0.5f)),
            BodyDef.dynamic(
                new ConvexHull(
                    0, 0.7f, 0, 0.6f, -0.2f, 0, -0.3f, -0.2f, 0.5f, -0.3f, -0.2f, -0.5f, 0, -0.6f,
                    0)),
            BodyDef.dynamic(ColliderDef.of(new Capsule(0.08f, 0.5f)))
                .add(weight.at(0, 0.5f, 0))
                .add(weight.at(0, -0.5f, 0)));
    for (int i = 0; i < 150; i++) {
      int layer = i / 25;
      world.createBody(
          kinds
              .get(i % kinds.size())
              .at(1.8 * (i % 5 - 2), 3 + 1.8 * layer, 1.8 * (i / 5 % 5 - 2))
              .rotation(new Quaternionf().rotateXYZ(i, 2 * i, 0)));
    }
  }

  @Override
  public String caption() {
    return "Spheres, boxes, capsules, cylinders, cones, hulls and compounds on a height field";
  }

  @Override
  public Viewpoint viewpoint() {
    return new Viewpoint(new Vector3d(0, 1, 0), 19, 0.45f, 0.6f);
  }
}
