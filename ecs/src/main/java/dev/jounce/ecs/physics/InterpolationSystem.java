package dev.jounce.ecs.physics;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.RateManager;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.rate.CatchUpRate;
import dev.jounce.ecs.standard.FixedStepGroup;
import dev.jounce.ecs.standard.PresentationGroup;

/** Writes {@link Interpolated} for the bodies that moved. The physics system adds it. */
@UpdateInGroup(value = PresentationGroup.class, first = true)
public final class InterpolationSystem extends EcsSystem {
  private final Poses poses;

  InterpolationSystem(Poses poses) {
    this.poses = poses;
  }

  @Override
  protected void onCreate() {
    reads(Transform.class);
    writes(Interpolated.class);
  }

  @Override
  protected void onUpdate() {
    dependency().settle();
    RateManager rate = world().system(FixedStepGroup.class).rateManager().orElse(null);
    poses.interpolate(rate instanceof CatchUpRate catchUp ? catchUp.fraction() : 1);
  }
}
