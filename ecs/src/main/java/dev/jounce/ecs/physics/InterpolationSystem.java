package dev.jounce.ecs.physics;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.RateManager;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.rate.CatchUpRate;
import dev.jounce.ecs.standard.FixedStepGroup;
import dev.jounce.ecs.standard.PresentationGroup;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** Writes {@link Interpolated} for the bodies that moved. The physics system adds it. */
@UpdateInGroup(value = PresentationGroup.class, first = true)
public final class InterpolationSystem extends EcsSystem {
  private final Poses poses;

  /** The entities that have been given a blank pose, which a body at rest would never fill. */
  private long[] blank = {};

  private int blankCount;
  private final LongConsumer observer = this::noteBlank;

  InterpolationSystem(Poses poses) {
    this.poses = poses;
  }

  @Override
  protected void onCreate() {
    reads(Transform.class);
    writes(Interpolated.class);
    world().addObserver(Interpolated.class, observer);
  }

  @Override
  protected void onDestroy() {
    world().removeObserver(observer);
  }

  @Override
  protected void onUpdate() {
    dependency().settle();
    while (blankCount > 0) {
      long entity = blank[--blankCount];
      if (world().exists(entity)) {
        poses.fill(entity);
      }
    }
    RateManager rate = world().system(FixedStepGroup.class).rateManager().orElse(null);
    poses.interpolate(rate instanceof CatchUpRate catchUp ? catchUp.fraction() : 1);
  }

  private void noteBlank(long entity) {
    if (blankCount == blank.length) {
      blank = Arrays.copyOf(blank, 2 * blankCount + 1);
    }
    blank[blankCount++] = entity;
  }
}
