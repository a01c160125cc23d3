package dev.jounce.samples.demo;

import dev.jounce.BodyDef;
import dev.jounce.MotionType;
import dev.jounce.RigidBody;
import dev.jounce.SoftBody;
import dev.jounce.SoftBodyDef;
import dev.jounce.shape.Box;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.Sphere;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Cloth over a ball, and a hammock. Their surfaces are drawn from their particles. */
final class ClothDemo extends Stage {
  private static final int SIDE = 15;

  private final SoftBody drape;
  private final SoftBody hammock;

  ClothDemo() {
    super(6);
    SoftBodyDef sheet = SoftBodyDef.sheet(3, 3, SIDE, SIDE).mass(4).thickness(0.03f);
    world.createBody(BodyDef.fixed(new Sphere(0.8f)).at(-2.2, 0.8, 0));
    drape = new SoftBody(world, sheet, new Vector3d(-2.2, 2.2, 0), new Quaternionf());

    hammock = new SoftBody(world, sheet, new Vector3d(2, 1.6, 0), new Quaternionf());
    for (int corner : new int[] {0, SIDE - 1, SIDE * (SIDE - 1), SIDE * SIDE - 1}) {
      RigidBody particle = hammock.particles().get(corner);
      particle.setMotionType(MotionType.STATIC);
      Vector3d top = particle.position(new Vector3d());
      world.createBody(BodyDef.fixed(new Cylinder(0.04f, 0.78f)).at(top.x, 0.78, top.z));
    }
    world.createBody(BodyDef.dynamic(new Sphere(0.35f)).mass(1).at(2.3, 2.6, 0.2));
    world.createBody(BodyDef.dynamic(new Box(0.25f, 0.25f, 0.25f)).mass(1).at(1.6, 3.2, -0.3));
  }

  @Override
  public void draw(Canvas canvas) {
    draw(drape, canvas, 0xd9534f);
    draw(hammock, canvas, 0x3f8fd2);
  }

  private static void draw(SoftBody cloth, Canvas canvas, int color) {
    List<Vector3d> points =
        cloth.particles().stream().map(each -> each.position(new Vector3d())).toList();
    int[] corners = cloth.triangles();
    for (int i = 0; i < corners.length; i += 3) {
      Vector3d a = points.get(corners[i]);
      Vector3d b = points.get(corners[i + 1]);
      Vector3d c = points.get(corners[i + 2]);
      canvas.triangle(a, b, c, color);
      canvas.triangle(a, c, b, color);
    }
  }

  @Override
  public String caption() {
    return "Cloth is particles and springs, and its surface collides";
  }

  @Override
  public Viewpoint viewpoint() {
    return Viewpoint.above(0.8, 8);
  }
}
