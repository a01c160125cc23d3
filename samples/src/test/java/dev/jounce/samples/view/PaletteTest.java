package dev.jounce.samples.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.jounce.BodyDef;
import dev.jounce.Constraint;
import dev.jounce.JointDef;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.shape.Sphere;
import org.junit.jupiter.api.Test;

class PaletteTest {
  @Test
  void bodiesShareAColourWhileJointsLinkThem() {
    try (var world = new World()) {
      RigidBody a = world.createBody(BodyDef.dynamic(new Sphere(1)));
      RigidBody b = world.createBody(BodyDef.dynamic(new Sphere(1)));
      RigidBody c = world.createBody(BodyDef.dynamic(new Sphere(1)));
      world.createJoint(JointDef.ball(b, c, 0, 0, 0));
      Constraint link = world.createJoint(JointDef.ball(a, b, 0, 0, 0));
      var palette = new Palette();
      palette.update(world.rawData());
      assertEquals(palette.applyAsInt(a), palette.applyAsInt(c));

      world.remove(link);
      palette.update(world.rawData());
      assertEquals(palette.applyAsInt(b), palette.applyAsInt(c));
      assertNotEquals(palette.applyAsInt(a), palette.applyAsInt(c));
    }
  }
}
