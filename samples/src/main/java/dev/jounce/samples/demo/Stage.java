package dev.jounce.samples.demo;

import dev.jounce.BodyDef;
import dev.jounce.World;
import dev.jounce.shape.Box;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A demo in a world of its own, with a floor whose top is at y = 0. */
abstract class Stage implements Demo {
  static final Vector3fc UNSCALED = new Vector3f(1);

  final World world = new World();

  Stage(float halfWidth) {
    world.createBody(BodyDef.fixed(new Box(halfWidth, 0.5f, halfWidth)).at(0, -0.5, 0));
  }

  @Override
  public Optional<World> physics() {
    return Optional.of(world);
  }

  @Override
  public void step(Controls controls) {
    world.step(STEP);
  }

  @Override
  public boolean canRewind() {
    return true;
  }

  @Override
  public void close() {
    world.close();
  }
}
