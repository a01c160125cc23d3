package dev.jounce.samples.demo;

import dev.jounce.BodyDef;
import dev.jounce.Snapshot;
import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector3d;

/** Replays a crash from a snapshot, and counts the replays that end in the same bits. */
final class RollbackDemo extends Stage {
  private static final int STEPS = 180;

  private final Snapshot start;
  private final Set<Long> endings = new HashSet<>();
  private int steps;

  RollbackDemo() {
    super(12);
    var brick = BodyDef.dynamic(new Box(0.3f, 0.3f, 0.3f));
    for (int level = 0; level < 10; level++) {
      for (int i = 0; i < 10 - level; i++) {
        world.createBody(brick.at(0.62 * (i + level / 2.0 - 4.5), 0.3 + 0.6 * level, 0));
      }
    }
    world.createBody(
        BodyDef.dynamic(new Sphere(0.8f)).density(3000).at(0.2, 2, 9).linearVelocity(0, 3, -14));
    start = world.snapshot(new Snapshot());
  }

  @Override
  public void step(Controls controls) {
    super.step(controls);
    if (++steps % STEPS == 0) {
      endings.add(world.stateHash());
      world.restore(start);
    }
  }

  @Override
  public boolean canRewind() {
    return false;
  }

  @Override
  public String caption() {
    return "Replays from one snapshot: %d. Different endings: %d. Touch something to make another"
        .formatted(steps / STEPS, endings.size());
  }

  @Override
  public Viewpoint viewpoint() {
    return new Viewpoint(new Vector3d(0, 2.2, 0), 14, 0.9f, 0.3f);
  }
}
