package dev.jounce.ecs.phase;

import dev.jounce.ecs.EcsSystem;
import org.jspecify.annotations.Nullable;

/**
 * A system's place in a phase.
 *
 * @param side negative for before, positive for after: of the anchor, or else of the whole phase
 * @param offset the system's own, or {@link EcsSystem#AUTOMATIC_OFFSET}
 */
record Registration(
    Enum<?> phase,
    EcsSystem system,
    int side,
    @Nullable EcsSystem anchor,
    int interval,
    int offset) {

  Registration {
    if (interval < 1 || Integer.bitCount(interval) != 1) {
      throw new IllegalArgumentException(
          "%s's interval in %s must be a power of two, but is %s"
              .formatted(system, phase, interval));
    }
    if (offset < EcsSystem.AUTOMATIC_OFFSET || offset >= interval) {
      throw new IllegalArgumentException(
          "%s's offset in %s must be automatic or from 0 to %s, but is %s"
              .formatted(system, phase, interval - 1, offset));
    }
  }
}
