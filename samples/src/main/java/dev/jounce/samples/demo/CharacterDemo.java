package dev.jounce.samples.demo;

import dev.jounce.BodyDef;
import dev.jounce.CharacterController;
import dev.jounce.CharacterDef;
import dev.jounce.RigidBody;
import dev.jounce.shape.Box;
import dev.jounce.shape.Cylinder;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A course of stairs, a ramp, a turntable, a lift and crates. */
final class CharacterDemo extends Stage {
  private final CharacterController player =
      new CharacterController(world, CharacterDef.capsule(0.3f, 1.8f).at(0, 0, 4));
  private final RigidBody lift =
      world.createBody(
          BodyDef.kinematic(new Box(1, 0.1f, 1)).at(-2.6, 0.1, -4.5).linearVelocity(0, 0.7f, 0));

  CharacterDemo() {
    super(15);
    for (int i = 1; i <= 8; i++) {
      world.createBody(
          BodyDef.fixed(new Box(1.5f, 0.125f * i, 0.2f)).at(0, 0.125 * i, 0.4 - 0.4 * i));
    }
    world.createBody(BodyDef.fixed(new Box(1.5f, 1, 1.5f)).at(0, 1, -4.5));
    world.createBody(
        BodyDef.fixed(new Box(2.7f, 0.1f, 1.2f))
            .at(3.95, 0.9, -4.5)
            .rotation(new Quaternionf().rotateZ(-0.38f)));
    world.createBody(
        BodyDef.kinematic(new Cylinder(2, 0.1f)).at(-5, 0.1, 1).angularVelocity(0, 0.8f, 0));
    var crate = BodyDef.dynamic(new Box(0.35f, 0.35f, 0.35f)).mass(15);
    world.createBody(crate.at(-6, 0.6, 1));
    for (int i = 0; i < 6; i++) {
      int level = i / 3;
      world.createBody(crate.at(3.5 + 0.75 * (i % 3), 0.35 + 0.7 * level, 0.5));
    }
  }

  @Override
  public void step(Controls controls) {
    Vector3f velocity = controls.direction().mul(4);
    player.walk(velocity.x, velocity.z);
    if (controls.action()) {
      player.jump(5);
    }
    double height = lift.position(new Vector3d()).y;
    if (height < 0.1 || height > 1.9) {
      lift.setLinearVelocity(0, height < 1 ? 0.7f : -0.7f, 0);
    }
    super.step(controls);
  }

  @Override
  public void follow(Vector3d target) {
    player.body().position(target).add(0, 1.2, 0);
  }

  @Override
  public String caption() {
    return "Arrows walk and Space jumps";
  }

  @Override
  public Viewpoint viewpoint() {
    return new Viewpoint(new Vector3d(), 8, 0.15f, 0.4f);
  }
}
