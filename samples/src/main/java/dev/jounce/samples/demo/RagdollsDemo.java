package dev.jounce.samples.demo;

import dev.jounce.BodyDef;
import dev.jounce.Drive;
import dev.jounce.Ragdoll;
import dev.jounce.RagdollDef;
import dev.jounce.shape.Box;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Ragdolls on a flight of stairs, which stiffen while a key is down. */
final class RagdollsDemo extends Stage {
  private final List<Ragdoll> dolls = new ArrayList<>();
  private boolean stiff;

  RagdollsDemo() {
    super(8);
    for (int i = 0; i < 8; i++) {
      float half = 0.17f * (8 - i);
      world.createBody(BodyDef.fixed(new Box(3.5f, half, 0.2f)).at(0, half, 0.4 * i - 2));
    }
    RagdollDef person = RagdollDef.humanoid(1.8f, 75);
    for (int i = 0; i < 10; i++) {
      var place = new Vector3d(1.3 * (i % 5 - 2), i < 5 ? 2.8 : 5, i < 5 ? -1.7 : -1);
      dolls.add(new Ragdoll(world, person, place, new Quaternionf().rotateX(0.6f).rotateY(i)));
    }
  }

  @Override
  public void step(Controls controls) {
    if (controls.action() != stiff) {
      stiff = controls.action();
      dolls.forEach(stiff ? doll -> doll.drive(Drive.spring(20, 1)) : Ragdoll::relax);
    }
    super.step(controls);
  }

  @Override
  public String caption() {
    return "Hold Space to drive the ragdolls to their standing pose";
  }

  @Override
  public Viewpoint viewpoint() {
    return Viewpoint.above(1.1, 8.5f);
  }
}
